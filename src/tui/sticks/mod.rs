//! The Sticks tab: an analysis board for one puzzle.
//!
//! Each [`mode`] changes the [`state`] that they all share, and says what it wants to know; [`analysis`] finds that out
//! on a worker. A mode draws a scene of the state, with or without the answers, with the panels of [`view`].

mod aim;
mod analysis;
mod draft;
mod fall;
mod fresh;
mod game;
mod mode;
mod play;
mod replay;
mod state;
mod variations;
mod view;
mod work;

pub use state::TabState;
