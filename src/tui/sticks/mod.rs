//! The Sticks tab.
//!
//! The [`state`] holds a study, and says what it wants to know about it; [`analysis`] finds that out in a job. [`game`]
//! makes it a game for the one board, and [`view`] draws a scene of it, with or without the answers.

mod aim;
mod analysis;
mod answers;
mod commands;
mod draft;
mod editor;
mod fresh;
mod game;
mod replay;
mod state;
mod variations;
pub mod view;

pub use draft::{Draft, StudyAndDraft};
pub use fresh::Recipe;
pub use state::SticksGame;
