//! The Chess tab: a workbench for one script.

mod command;
mod duel;
mod state;
mod update;
mod view;
mod why;

pub use command::COMMANDS;
pub use state::ChessTab;
pub use update::Request;
pub use view::draw;
