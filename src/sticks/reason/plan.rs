//! Plans and forks, and the choice of the one to show.

use crate::player::Player;
use crate::sticks::search::{Goal, Wanted};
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

/// A plan with a choice of last moves. The player picks one that spares a stick which still stands by then.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fork {
    /// Whose fork it is.
    pub player: Player,
    /// Its moves before the last, which may be played in any order.
    pub moves: Vec<Move>,
    /// The choices, each of which fells the rest of the player's sticks.
    pub last_moves: Vec<Move>,
    /// The opponent's standing sticks that are hit by none of `moves`, and are each spared by one of `last_moves`.
    pub spares: Sticks,
    /// The fewest moves that hit all of `spares`. It is greater than `replies`.
    pub opponent_needs: u8,
    /// How many moves the opponent gets before the fork's last.
    pub replies: u8,
}

impl Solver {
    /// A plan that wins in exactly the optimal number of turns, if one is found. Of such plans, it is one that starts
    /// with the most of the winner's moves on the optimal line, which may be none.
    pub fn plan(&mut self, position: Position) -> Result<Option<Plan>, SolveError> {
        let line = self.line(position)?;
        let ends_on_winners_turn = (position.mover() == line.winner) == (line.moves.len() % 2 == 1);
        if line.moves.is_empty() || !ends_on_winners_turn {
            return Ok(None);
        }
        self.winning_plan(position, &line, None)
    }

    /// A plan that wins in exactly as many turns as the optimal `line` from `position` has. That line must end
    /// on a turn of its winner.
    pub(super) fn winning_plan(
        &mut self,
        position: Position,
        line: &Line,
        earlier: Option<&Plan>,
    ) -> Result<Option<Plan>, SolveError> {
        let goal = exactly(position, line);
        let (player, moves_first) = (goal.player, position.mover() == goal.player);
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

    /// A fork that wins as [`Solver::winning_plan`] would. It starts with the optimal move if it can.
    pub(super) fn winning_fork(
        &mut self,
        position: Position,
        line: &Line,
    ) -> Result<Option<Fork>, SolveError> {
        let goal = exactly(position, line);
        if position.mover() == goal.player
            && goal.count > 1
            && let Some(fork) = self.fork_from(goal, &line.moves[..1])?
        {
            return Ok(Some(fork));
        }
        self.fork_from(goal, &[])
    }

    /// A fork that starts with these moves, which are fewer than the goal allows.
    fn fork_from(&mut self, goal: Goal, start: &[Move]) -> Result<Option<Fork>, SolveError> {
        let (player, count) = (goal.player, goal.count - start.len());
        self.ask_search(|prover, puzzle| {
            let down = puzzle.down_after(goal.down, start);
            let Some(rest) = prover.plan(
                puzzle,
                Goal {
                    down,
                    count,
                    ..goal
                },
                Wanted::Forks,
            )?
            else {
                return Ok(None);
            };
            let moves = [start, &rest].concat();
            let down = puzzle.down_after(goal.down, &moves);
            let (own, theirs) = (
                puzzle.owned(player) - down,
                puzzle.owned(player.opponent()) - down,
            );
            let (mut last_moves, mut spares) = (Vec::new(), Sticks::NONE);
            for pair in puzzle.moves() {
                let hit = puzzle.hits(pair);
                if (own - hit).is_empty() && !(theirs - hit - spares).is_empty() {
                    last_moves.push(pair);
                    spares = spares | (theirs - hit);
                }
            }
            Ok(Some(Fork {
                player,
                moves,
                last_moves,
                spares,
                opponent_needs: prover.needs(player.opponent(), !spares)?,
                replies: goal.replies as u8,
            }))
        })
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
            let down = puzzle.down_after(goal.down, start);
            let Some(mut rest) = prover.plan(
                puzzle,
                Goal {
                    down,
                    count,
                    ..goal
                },
                Wanted::Plans,
            )?
            else {
                return Ok(None);
            };
            rest.sort_unstable();
            let moves = [start, &rest].concat();
            let down = puzzle.down_after(goal.down, &moves);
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

/// The goal of winning in as many turns as `line` has, the last of which is its winner's.
fn exactly(position: Position, line: &Line) -> Goal {
    Goal {
        player: line.winner,
        down: position.down(),
        count: line.moves.len().div_ceil(2),
        replies: line.moves.len() / 2,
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
