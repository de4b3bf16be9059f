//! The explorer.
//!
//! ```text
//! inbox ──Event──▶ app ──Action──▶ sticks, chess, dialog      state: no I/O
//!   ▲               │  └──────────▶ view                      reads the state
//!   └── runtime ◀──Effect                                     terminal, files, solver threads
//! ```

mod action;
mod app;
mod autoplay;
mod chess;
mod dialog;
mod document;
mod effect;
mod example;
mod files;
mod help;
mod history;
mod inbox;
mod keymap;
mod launch;
mod origin;
mod paths;
mod prompt;
mod runtime;
mod screen;
mod session;
mod shell;
mod sticks;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use launch::{Options, run};
