//! The explorer. Its folders are layers, and each imports only those to its right:
//!
//! ```text
//! runtime → app → {sticks, chess} → work → ui
//! ```
//!
//! Only `runtime` touches the world. It turns input and the results of jobs into events for `app`, performs the
//! effects that `app` asks for, and paints the frames that `app` draws.

mod app;
mod chess;
mod runtime;
mod sticks;
#[cfg(test)]
mod tests;
mod ui;
mod work;

pub use runtime::{Options, run};
