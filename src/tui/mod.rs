//! The explorer. Its folders are layers, and each imports only those to its right:
//!
//! ```text
//! runtime → app → {sticks, chess, disk} → play → tab → {document, gallery} → ui
//! ```
//!
//! `runtime` turns input into events for `app`, gives its jobs threads, and has ratatui draw it.

mod app;
mod chess;
mod disk;
mod document;
mod gallery;
mod play;
mod runtime;
mod sticks;
mod tab;
#[cfg(test)]
mod tests;
mod ui;

pub use runtime::{Given, Options, run};
