//! The solver, which chooses between two engines: search first, on a budget, and then the table.
//!
//! `values.rs` asks them for values. `plan.rs` and `proof/` ask them why a player wins.

mod budget;
mod engine;
mod monitor;
mod plan;
mod proof;
mod search;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod values;

pub use self::monitor::{Monitor, SolveError};
pub use self::plan::{Needs, Plan};
pub use self::proof::{
    Case, Defense, Defenses, Explanation, MAX_PROOF_REPLIES, MAX_PROOF_SIZE, Proof, Response,
};
pub use self::table::Table;
pub use self::values::{Solver, solve};
