//! The short reasons for a win. A [`Plan`] is also the first choice for an [`Explanation`](super::Explanation). The
//! other kinds are for users of the library: the commands and the explorer show a table of defenses instead.

mod lookahead;
mod plan;
#[cfg(test)]
mod tests;

pub use self::lookahead::{Exception, Lookahead, Threat};
pub use self::plan::{Fork, Plan};

use super::monitor::SolveError;
use super::outcome::Outcome;
use super::ring::Sticks;
use super::rules::{Ending, Position};
use super::solver::Solver;
use crate::player::Player;

/// Why the winner of a position wins. Everything that it states has been verified. The first kind that fits is given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The game has ended by this rule.
    Over(Ending),
    /// The winner has a plan that takes exactly the optimal number of turns.
    Plan(Plan),
    /// The winner has a fork that takes exactly the optimal number of turns.
    Fork(Fork),
    /// The optimal line ends on a turn of the loser, on which every move fells either nothing or all that stands.
    #[non_exhaustive]
    ForcedBackfire {
        /// Who wins, and how soon.
        outcome: Outcome,
        /// The sticks that stand before that turn.
        last: Sticks,
    },
    /// The winner wins with fewer moves than they need, because the loser cannot avoid felling some of their sticks.
    #[non_exhaustive]
    ForcedHelp {
        /// Who wins.
        winner: Player,
        /// How many moves the winner would need alone.
        needs: u8,
        /// How many are enough against any defense.
        moves: u8,
    },
    /// The winner threatens to win with one move. The loser can meet that by felling all the sticks that it spares, so
    /// that it would backfire, but every reply leaves the winner a plan or a fork.
    Shield(Threat),
    /// The winner threatens to carry out a plan. Some replies meet that, but every reply leaves the winner a plan or a fork.
    Threat(Threat),
    /// The loser's next move, but for a few exceptions, leaves the winner a plan or a fork.
    Lookahead(Lookahead),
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
    /// A short reason why the winner of a position wins, if one is found. [`Solver::explain`] has one for every position.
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
        let (outcome, winner) = (line.outcome(), line.winner);
        let moves_first = position.mover() == winner;
        if moves_first != (outcome.turns % 2 == 1) {
            let last = !self
                .puzzle()
                .down_after(position.down(), &line.moves[..line.moves.len() - 1]);
            return Ok(Reason::ForcedBackfire { outcome, last });
        }
        if let Some(plan) = self.winning_plan(position, &line, earlier)? {
            return Ok(Reason::Plan(plan));
        }
        if let Some(fork) = self.winning_fork(position, &line)? {
            return Ok(Reason::Fork(fork));
        }
        let (needs, moves) = (self.needs(position)?.of(winner), outcome.turns.div_ceil(2));
        if needs > moves {
            return Ok(Reason::ForcedHelp {
                winner,
                needs,
                moves,
            });
        }
        let reason = self.look_ahead(position, &line)?;
        Ok(reason.unwrap_or(Reason::Unexplained(outcome)))
    }
}
