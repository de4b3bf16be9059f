//! The Sticks tab: an analysis board for one puzzle.
//!
//! Each [`mode`] changes the [`state`] that they all share, and says what it wants to know; [`analysis`] finds that out
//! in a job. A mode has [`view`] draw a scene of the state, with or without the answers.

mod aim;
mod analysis;
mod content;
mod draft;
mod fresh;
mod game;
mod mode;
mod play;
mod replay;
mod state;
mod variations;
mod view;

pub use state::TabState;
