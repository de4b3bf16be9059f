//! The chess game: colored pieces that slide left on a row of cells.
//!
//! A [`Board`] names its winner under both [`Rule`]s as it is edited. A [`Script`] is a board and its edits, a
//! [`Timeline`] steps through one, and a [`Game`] plays a board out.
//!
//! ```
//! use ringnim::Player;
//! use ringnim::chess::{Board, Cell, Game, Operation, Piece, Rule, Slide};
//!
//! // The smallest board on which the rules disagree.
//! let mut board = Board::new(3)?;
//! for (cell, color) in [(1, "red"), (3, "blue")] {
//!     board.apply(&Operation::Insert(Piece { cell: Cell(cell), color: color.parse()? }))?;
//! }
//! assert_eq!((board.winner(Rule::Formula), board.winner(Rule::Play)), (Player::Bob, Player::Alice));
//! assert_eq!(Game::new(&board).winning_move(), Some(Slide { cell: Cell(3), distance: 1 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod body;
mod check;
mod chunk;
mod comments;
mod counted;
mod game;
mod notation;
mod parallel;
mod piece;
mod random;
mod ranked;
mod replay;
mod row;
mod script;
mod spot;
mod staircase;
mod steps;
#[cfg(test)]
mod tests;
mod timeline;

pub use board::Board;
pub use check::{Answer, Fault, FaultKind, check};
pub use comments::Excerpt;
pub use game::{Game, IllegalSlide, Slide};
pub use piece::{
    BoardError, Cell, Color, MAX_CELLS, MAX_ENTRIES, Operation, Piece, Rule, Standing,
};
pub use random::Shape;
pub use script::{Edited, Layout, Script};
pub use spot::Spot;
pub use steps::Step;
pub use timeline::Timeline;

pub(crate) use notation::{header_fault, is_typed_operation, read_script, starts_script};
pub(crate) use piece::lookalikes;
