//! The stick game: 24 owned sticks in a ring, felled by rotated patterns.
//!
//! A [`Puzzle`] knows the rules. [`solve`] finds its one optimal [`Line`]. A [`Solver`] values any move in any position,
//! gives an [`Explanation`] or a whole [`Proof`] of a win, and judges another program's answer. A [`Table`] holds all
//! values at once, a [`Study`] holds variations, and a [`Composer`] finds a puzzle to order.
//!
//! ```
//! use ringnim::Player;
//! use ringnim::sticks::{Monitor, Position, Puzzle, Solver};
//!
//! let puzzle: Puzzle = "ABABABABABABABABABABABAB
//!     2
//!     110000000000000000000001
//!     101000000000000000000010".parse()?;
//! let mut solver = Solver::new(&puzzle, &Monitor::new());
//! let (best, outcome) = solver.best(Position::START)?.expect("the game has not ended");
//! assert_eq!((best.to_string(), outcome.winner, outcome.turns), ("(1,0)".into(), Player::Alice, 7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod compose;
mod misreading;
#[cfg(test)]
mod naive;
mod notation;
mod outcome;
mod puzzle_format;
mod random;
mod ring;
mod rules;
mod solver;
mod study;
mod study_format;

pub use check::Fault;
pub use compose::{Composer, WishError, Wishes};
pub use misreading::Misreading;
pub use notation::Answer;
pub use outcome::{Concession, Line, Outcome};
pub use random::Shape;
pub use ring::{Rotation, Stick, Sticks};
pub use rules::{Ending, IllegalMove, MAX_PATTERNS, Move, Position, Puzzle, PuzzleError};
pub use solver::{
    Case, Defense, Defenses, Explanation, MAX_PROOF_REPLIES, MAX_PROOF_SIZE, Monitor, Needs, Plan,
    Proof, Response, SolveError, Solver, Table, solve,
};
pub use study::{Node, Study};

pub(crate) use puzzle_format::{
    is_pattern, is_ring, read_puzzle, resembles_pattern, resembles_ring, starts_puzzle,
};
pub(crate) use study_format::{read_study, starts_study};
