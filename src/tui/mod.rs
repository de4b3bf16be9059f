//! The explorer: one board and one prompt. Its parts are layers, and each imports only those to its right:
//!
//! ```text
//! runtime → app → document → board → {sticks, chess} → game → words → disk → ui
//! ```
//!
//! `runtime` turns input into events for `app`, gives its jobs threads, and has ratatui draw it.

mod app;
mod board;
mod chess;
mod disk;
mod document;
mod gallery;
mod game;
mod runtime;
mod sticks;
#[cfg(test)]
mod tests;
mod ui;
mod words;

pub use runtime::{Given, Options, run};
