//! The explorer.
//!
//! ```text
//! inbox ──Event──▶ app ──Action──▶ sticks, chess, dialog      state: no I/O
//!   ▲               │  └──────────▶ view                      reads the state
//!   └── runtime ◀──Effect                                     terminal, files, solver threads
//! ```

pub mod action;
pub mod app;
mod autoplay;
mod chess;
mod dialog;
pub mod effect;
mod example;
mod files;
mod help;
mod history;
mod inbox;
mod keymap;
mod launch;
pub mod origin;
mod prompt;
mod runtime;
mod screen;
mod session;
mod shell;
mod sticks;
mod terminal;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod view;

pub use launch::{Options, run};
