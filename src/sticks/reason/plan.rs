//! Plans, and the choice of the one to show.

use crate::player::Player;
use crate::sticks::{Line, Move, Position, SolveError, Solver, Sticks};

/// Moves that together fell all of a player's standing sticks, and spare more of the opponent's than the opponent can
/// fell in the meantime. They win in any order and against any defense, if a move that has become empty is skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Whose plan it is.
    pub player: Player,
    /// Its moves.
    pub moves: Vec<Move>,
    /// The opponent's standing sticks that none of the moves hits.
    pub spares: Sticks,
    /// The fewest moves that hit all of `spares`. It is greater than `replies`.
    pub opponent_needs: u8,
    /// How many moves the opponent gets before the plan's last.
    pub replies: u8,
}

/// What a plan must do.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub player: Player,
    /// The sticks that are down before it starts.
    pub down: Sticks,
    /// The most moves that it may have.
    pub count: usize,
    pub replies: usize,
}

impl Solver {
    /// A plan that wins in exactly as many turns as the optimal `line` from `position` has.
    pub(super) fn winning_plan(
        &mut self,
        position: Position,
        line: &Line,
        earlier: Option<&Plan>,
    ) -> Result<Option<Plan>, SolveError> {
        let (player, turns) = (line.winner, line.moves.len());
        let moves_first = position.mover() == player;
        if moves_first != (turns % 2 == 1) {
            return Ok(None);
        }
        let goal = Goal {
            player,
            down: position.down(),
            count: turns.div_ceil(2),
            replies: turns / 2,
        };
        let own_moves = line.moves.iter().skip(usize::from(!moves_first));
        let own_moves: Vec<Move> = own_moves.step_by(2).copied().collect();
        let standing = self.puzzle().owned(player) - position.down();
        let mut kept = earlier.map_or(Vec::new(), |plan| plan.moves.clone());
        kept.retain(|&pair| !(self.puzzle().hits(pair) & standing).is_empty());

        for start in openings(&own_moves, &kept, moves_first) {
            if let Some(plan) = self.plan_from(goal, &start)? {
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }

    /// A plan that starts with these moves.
    pub(super) fn plan_from(
        &mut self,
        goal: Goal,
        start: &[Move],
    ) -> Result<Option<Plan>, SolveError> {
        let Goal {
            player, replies, ..
        } = goal;
        let Some(count) = goal.count.checked_sub(start.len()) else {
            return Ok(None);
        };
        self.ask_search(|prover, puzzle| {
            let down_after = |moves: &[Move]| {
                moves
                    .iter()
                    .fold(goal.down, |down, &pair| down | puzzle.hits(pair))
            };
            let Some(mut rest) = prover.plan(puzzle, player, down_after(start), count, replies)?
            else {
                return Ok(None);
            };
            rest.sort_unstable();
            let moves = [start, &rest].concat();
            let down = down_after(&moves);
            Ok(Some(Plan {
                player,
                moves,
                spares: puzzle.owned(player.opponent()) - down,
                opponent_needs: prover.needs(player.opponent(), down)?,
                replies: replies as u8,
            }))
        })
    }
}

/// The ways to start a plan, from the most to the least wanted. `own_moves` are the winner's on the optimal line, and
/// `kept` is what is left of the plan that was shown before.
fn openings(own_moves: &[Move], kept: &[Move], moves_first: bool) -> Vec<Vec<Move>> {
    let mut openings = Vec::new();
    let whole_kept = (kept.len() == own_moves.len()).then(|| kept.to_vec());
    if let Some(kept) = &whole_kept {
        if moves_first {
            // The optimal move goes first, in place of itself or else of any one move.
            let mut replaced: Vec<usize> = (0..kept.len()).collect();
            replaced.sort_by_key(|&index| kept[index] != own_moves[0]);
            for index in replaced {
                openings.push([&own_moves[..1], &kept[..index], &kept[index + 1..]].concat());
            }
        } else {
            openings.push(kept.clone());
        }
    }
    for length in (1..=own_moves.len()).rev() {
        openings.push(own_moves[..length].to_vec());
    }
    openings.extend(whole_kept);
    openings.push(Vec::new());
    openings
}
