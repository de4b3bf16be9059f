//! The explorer. Its folders are layers, and each imports only those to its right:
//!
//! ```text
//! runtime → app → {sticks, chess} → {tab, play} → document → ui
//! ```
//!
//! Only `runtime` touches the world. It turns input and the results of jobs into events for `app`, performs the
//! effects that `app` asks for, and has ratatui draw `app`.

mod app;
mod chess;
mod document;
mod play;
mod runtime;
mod sticks;
mod tab;
#[cfg(test)]
mod tests;
mod ui;

pub use runtime::{Options, run};
