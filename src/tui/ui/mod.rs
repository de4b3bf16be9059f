//! What the explorer is built from: keys, jobs, the theme and shared widgets. It knows neither game's screen.

pub mod animation;
pub mod context;
pub mod job;
pub mod key;
pub mod line_editor;
pub mod menu;
pub mod page;
pub mod paths;
pub mod screen;
pub mod target;
pub mod text;
pub mod theme;
pub mod waiting;
