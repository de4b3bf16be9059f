//! The explorer: one board and one prompt. Its parts are layers, and each imports only those to its right:
//!
//! ```text
//! runtime → app → document → board → {sticks, chess} → game → words → disk → ui
//! ```
//!
//! `runtime` turns input into events for `app`, gives its jobs threads, and has ratatui draw it.
//!
//! Some words have a fixed meaning here:
//!
//! | Word | Meaning |
//! |---|---|
//! | the answers | Who wins and why, and the best moves. The user can hide them. |
//! | aimed | A move that is chosen and shown, but not yet played |
//! | work | What `save` would write. A move in a game, or one that was only looked at, is no work. |
//! | kept | Written to the state folder by the autosave |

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
