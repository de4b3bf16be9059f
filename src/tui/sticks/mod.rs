//! The Sticks tab: an analysis board for one puzzle.

mod editor;
mod solver;
mod state;
mod update;
mod versus;
mod view;
mod why;

pub use state::SticksTab;
pub use view::draw;
