//! What both tabs are built from: keys, the prompt, menus, the theme and drawing. It knows neither game's screen.

pub mod autoplay;
pub mod coach;
pub mod example;
pub mod file;
pub mod key;
pub mod keymap;
pub mod menu;
pub mod page;
pub mod paths;
pub mod pointer;
pub mod prompt;
pub mod question;
pub mod screen;
pub mod shell;
pub mod tab;
pub mod text;
pub mod theme;
