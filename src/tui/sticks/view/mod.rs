//! The Sticks tab's screens. Each is a [`ring`] and a [`column`] of sections, and sees nothing but a [`scene`].

mod column;
pub mod editor;
pub mod lesson;
mod lists;
pub mod position;
pub mod ring;
pub mod scene;
mod why;

use ringnim::sticks::{Move, Stick};

use super::draft::Row;

/// What the mouse can point at.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Ring,
    Stick(Stick),
    Patterns,
    Pattern(usize),
    Line,
    /// The place after this many moves of the current line.
    Turn(usize),
    /// Another move than the current line's, after this many of its moves.
    Variation(usize, Move),
    /// A row of the reason.
    Reason(usize),
    /// A row of the editor.
    Row(Row),
}
