//! The Chess tab.
//!
//! The document holds a [`work::Work`], which is cheap to clone, and the board is a [`cache`] of it. Each [`mode`]
//! changes the [`state`] that they all share, and has [`view`] draw it.

mod aim;
mod cache;
mod chip;
mod game;
mod lesson;
mod line;
mod mode;
mod motion;
mod outlook;
mod paste;
mod play;
mod playout;
mod revision;
mod state;
mod view;
pub mod words;
mod work;

pub use state::TabState;
