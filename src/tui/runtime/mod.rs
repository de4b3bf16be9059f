//! Everything that touches the world: the launch, the event loop, the terminal, jobs, files and kept work.

mod event_loop;
pub(super) mod files;
mod header;
mod inbox;
mod jobs;
pub(super) mod keeper;
pub(super) mod launch;
mod migration;
mod paint;
pub(super) mod reader;
mod signals;
pub(super) mod store;
mod terminal;
mod worker;

pub use launch::{Options, run};
