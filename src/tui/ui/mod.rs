//! What the explorer is built from: modes, keys, the theme and shared widgets. It knows neither game's screen.

pub mod animation;
pub mod context;
pub mod file;
pub mod job;
pub mod key;
pub mod keymap;
pub mod menu;
pub mod mode;
pub mod page;
pub mod paths;
pub mod prompt;
pub mod question;
pub mod screen;
pub mod stack;
pub mod text;
pub mod theme;
pub mod visibility;
pub mod waiting;
