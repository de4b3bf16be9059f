//! The launch, the event loop with its threads, the terminal and signals.

mod event_loop;
mod inbox;
pub(super) mod launch;
mod paint;
mod signals;
mod terminal;

pub use launch::{Given, Options, run};
