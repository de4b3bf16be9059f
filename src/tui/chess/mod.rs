//! The Chess tab.
//!
//! The document holds an [`open_script`], which is cheap to clone, and the [`follower`] keeps the board at its step.
//! Each [`mode`] changes the [`state`] that they all share, and has a [`view`] draw it.
//!
//! A typed insert goes this way: [`mode::typing`] has [`line`] read it, which makes the edited script. Until Enter that
//! is the state's preview, which the follower and the view take in place of the document. Enter makes it the document.

mod aim;
mod follower;
mod game;
mod line;
mod mode;
mod open_script;
mod paste;
mod play;
mod playout;
mod state;
mod view;

pub use state::TabState;
