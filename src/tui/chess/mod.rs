//! The Chess tab.
//!
//! The [`state`] holds an [`open_script`], which is cheap to clone. The [`follower`] keeps the board at its step, and a
//! [`playout`] is the line of play from that board. [`game`] makes all this a game for the one board.
//!
//! A typed insert goes this way: [`typing`] reads it, which makes the edited script. Until Enter that is the state's
//! preview, which the follower and the [`view`] take in place of the document's script. Enter then commits it.

mod aim;
mod check;
mod commands;
mod follower;
mod game;
mod hue;
mod open_script;
mod paste;
mod playout;
mod state;
mod typing;
pub mod view;

pub use open_script::OpenScript;
pub use paste::is_answer;
pub use state::ChessGame;
