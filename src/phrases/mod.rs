//! The words that the commands, the explorer and the exports share, so that all of them say a thing the same way.

pub mod chess;
pub mod sticks;
