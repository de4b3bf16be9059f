//! Search: the engine that values one position at a time, by the two proofs of the race: that of a plan, in
//! `docs/games.md`, and that of a defender who holds out, in `help.rs`.
//!
//! ```text
//! questions.rs  what the solver asks about a puzzle          race.rs    a position and a move, as search sees them
//! prove.rs      whether a player wins within some turns      cover.rs   how few moves fell a set
//! plan.rs       the proof that a player does                 moves.rs   the moves: renumbered, sorted and indexed
//! help.rs       the proof that a player does not             memory.rs  the positions already settled, and recent plans
//! prover.rs     the state that these share
//! ```

mod cover;
mod help;
mod memory;
mod moves;
mod plan;
mod prove;
mod prover;
mod questions;
mod race;
#[cfg(test)]
mod tests;

pub(super) use self::plan::Goal;
pub(super) use self::prover::{Prover, Search};
