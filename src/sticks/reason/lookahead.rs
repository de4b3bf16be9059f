//! Reasons for positions in which the winner has no plan yet, but will have one once the loser has moved.

use super::{Plan, Reason};
use crate::player::Player;
use crate::sticks::search::Goal;
use crate::sticks::{Line, Move, Needs, Position, SolveError, Solver};

/// With more exceptions than this, a reason is no longer short.
const MOST_EXCEPTIONS: usize = 6;

/// Every reply of the loser, but for a few exceptions, loses at once or leaves the winner a plan or a fork.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lookahead {
    /// Who wins.
    pub winner: Player,
    /// The optimal move, if the winner is to move. The rest describes the position after it.
    pub first: Option<Move>,
    /// What the players need before the reply.
    pub needs: Needs,
    /// The most moves that the winner takes after the reply.
    pub moves: u8,
    /// The other replies: one move for each set of sticks that they fell.
    pub exceptions: Vec<Exception>,
}

/// A reply that leaves the winner no plan or fork yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exception {
    /// The loser's move.
    pub reply: Move,
    /// The winner's optimal answer, after which every reply does leave a plan or a fork.
    pub answer: Move,
}

/// A plan that would win if it were the winner's turn, in a position where it is the loser's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The shortest such plan that was found.
    pub plan: Plan,
    /// The loser's moves after which the game goes on and this plan no longer holds. There is at least one.
    pub met_by: Vec<Move>,
    /// The most moves that the winner takes after any reply.
    pub moves: u8,
}

impl Solver {
    /// The reason in a position whose optimal `line` ends on a turn of its winner, if looking ahead finds one.
    pub(super) fn look_ahead(
        &mut self,
        position: Position,
        line: &Line,
    ) -> Result<Option<Reason>, SolveError> {
        let (winner, moves) = (line.winner, line.outcome().turns / 2);
        let first = (position.mover() == winner).then(|| line.moves[0]);
        let waiting = first.map_or(position, |first| self.after(position, first));
        let Some(exceptions) = self.exceptions(waiting, moves)? else {
            return Ok(None);
        };
        if first.is_none()
            && exceptions.is_empty()
            && let Some(threat) = self.threat(position, moves)?
        {
            return Ok(Some(match threat.plan.moves.len() {
                1 => Reason::Shield(threat),
                _ => Reason::Threat(threat),
            }));
        }
        Ok(Some(Reason::Lookahead(Lookahead {
            winner,
            first,
            needs: self.needs(waiting)?,
            moves,
            exceptions,
        })))
    }

    /// The loser's replies that leave no plan or fork of up to `moves` moves, if they are few and each has an answer.
    fn exceptions(
        &mut self,
        position: Position,
        moves: u8,
    ) -> Result<Option<Vec<Exception>>, SolveError> {
        let Some(replies) = self.hard_replies(position, moves, MOST_EXCEPTIONS)? else {
            return Ok(None);
        };
        let mut exceptions = Vec::new();
        for reply in replies {
            let next = self.after(position, reply);
            let Some((answer, outcome)) = self.best(next)? else {
                return Ok(None);
            };
            if self
                .hard_replies(self.after(next, answer), outcome.turns / 2, 0)?
                .is_none()
            {
                return Ok(None);
            }
            exceptions.push(Exception { reply, answer });
        }
        Ok(Some(exceptions))
    }

    /// The replies after which the game goes on and the winner has no plan or fork of up to `moves` moves, unless they
    /// fell more than `most` different sets.
    fn hard_replies(
        &mut self,
        position: Position,
        moves: u8,
        most: usize,
    ) -> Result<Option<Vec<Move>>, SolveError> {
        self.ask_search(|prover, puzzle| {
            let (mut replies, mut reached) = (Vec::new(), Vec::new());
            for reply in puzzle.moves() {
                let next = puzzle.after(position, reply);
                if next.ending().is_some()
                    || reached.contains(&next)
                    || prover.has_plan(next, moves.into())?
                {
                    continue;
                }
                if replies.len() == most {
                    return Ok(None);
                }
                replies.push(reply);
                reached.push(next);
            }
            Ok(Some(replies))
        })
    }

    fn after(&self, position: Position, pair: Move) -> Position {
        self.puzzle().after(position, pair)
    }

    /// The shortest threat of up to `moves` moves against the player to move, if some reply meets it.
    fn threat(&mut self, position: Position, moves: u8) -> Result<Option<Threat>, SolveError> {
        for count in 1..=usize::from(moves) {
            let goal = Goal {
                player: position.mover().opponent(),
                down: position.down(),
                count,
                replies: count - 1,
            };
            if let Some(plan) = self.plan_from(goal, &[])? {
                let met_by = self.replies_that_meet(position, &plan)?;
                return Ok((!met_by.is_empty()).then_some(Threat {
                    plan,
                    met_by,
                    moves,
                }));
            }
        }
        Ok(None)
    }

    fn replies_that_meet(
        &mut self,
        position: Position,
        plan: &Plan,
    ) -> Result<Vec<Move>, SolveError> {
        self.ask_search(|prover, puzzle| {
            let mut replies = Vec::new();
            for pair in puzzle.moves() {
                let next = puzzle.after(position, pair);
                let gone = next.down() | !plan.spares;
                if next.ending().is_none() && prover.needs(position.mover(), gone)? <= plan.replies
                {
                    replies.push(pair);
                }
            }
            Ok(replies)
        })
    }
}
