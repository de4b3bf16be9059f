//! An open document on its tab, whichever its game: the stack of its modes, and the actions that both games have.

mod actions;
mod annotating;
mod game;
mod modes;

pub use actions::{FORWARD, Shared};
pub use game::{Game, Paste};
pub use modes::{AnyTab, Tab};
