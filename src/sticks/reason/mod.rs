//! Why a player wins, as data. `docs/games.md` has the terms and the proofs.

mod plan;

pub use self::plan::Plan;

use super::monitor::SolveError;
use super::outcome::Outcome;
use super::rules::{Ending, Position};
use super::solver::Solver;

/// Why the winner of a position wins. Everything that it states has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The game has ended by this rule.
    Over(Ending),
    /// The winner has a plan that takes exactly the optimal number of turns.
    Plan(Plan),
    /// No short reason was found for this outcome.
    Unexplained(Outcome),
}

impl Reason {
    /// The plan that proves the win in exactly the optimal number of turns, if that is the reason.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Reason::Plan(plan) => Some(plan),
            _ => None,
        }
    }
}

impl Solver {
    /// Why the winner of a position wins.
    ///
    /// `earlier` is the plan of the position before on the line. It is kept while it holds, except that a winner who is
    /// to move gets a plan that starts with the optimal move, if there is one.
    pub fn reason(
        &mut self,
        position: Position,
        earlier: Option<&Plan>,
    ) -> Result<Reason, SolveError> {
        if let Some(ending) = position.ending() {
            return Ok(Reason::Over(ending));
        }
        let line = self.line(position)?;
        if let Some(plan) = self.winning_plan(position, &line, earlier)? {
            return Ok(Reason::Plan(plan));
        }
        Ok(Reason::Unexplained(line.outcome()))
    }
}
