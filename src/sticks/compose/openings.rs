//! Counting the first moves that win.

use foldhash::HashSet;

use crate::player::Player;
use crate::sticks::{Position, SolveError, Solver};

impl Solver {
    /// How many first moves win for Alice. Moves that fell the same sticks count once.
    pub fn winning_openings(&mut self) -> Result<usize, SolveError> {
        if self.outcome(Position::START)?.winner == Player::Bob {
            return Ok(0);
        }
        count_up_to(self, usize::MAX)
    }
}

/// The number of winning openings, or `limit` if that is less.
pub(super) fn count_up_to(solver: &mut Solver, limit: usize) -> Result<usize, SolveError> {
    let (mut seen, mut count) = (HashSet::default(), 0);
    for pair in solver.puzzle().moves() {
        if count == limit {
            break;
        }
        if seen.insert(solver.puzzle().hits(pair)) {
            let value = solver.value(Position::START, pair)?;
            count += usize::from(value.is_some_and(|value| value.winner == Player::Alice));
        }
    }
    Ok(count)
}
