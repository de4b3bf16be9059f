//! The race: how many moves each player needs, and the plan that wins it.

use super::search::Goal;
use super::{SolveError, Solver};
use crate::player::Player;
use crate::sticks::{Move, Position, Sticks};

/// For each player, the fewest moves that hit all of their standing sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs([u8; 2]);

impl Needs {
    /// How many moves this player needs.
    pub fn of(self, player: Player) -> u8 {
        self.0[player as usize]
    }
}

/// Moves that together fell all of a player's standing sticks, and spare more of the opponent's than the opponent can
/// fell in the meantime. They win in any order and against any defense, if a move that has become empty is skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Solver {
    /// How many moves each player needs in a position.
    pub fn needs(&mut self, position: Position) -> Result<Needs, SolveError> {
        self.ask_search(|prover| {
            let alice = prover.needs(Player::Alice, position.down())?;
            Ok(Needs([alice, prover.needs(Player::Bob, position.down())?]))
        })
    }

    /// A plan that wins in exactly the optimal number of turns, if one is found. Of such plans, it is one that starts
    /// with the most of the winner's moves on the optimal line, which may be none.
    pub fn plan(&mut self, position: Position) -> Result<Option<Plan>, SolveError> {
        let line = self.line(position)?;
        let (player, waits) = (line.winner, position.mover() != line.winner);
        let ends_on_winners_turn = waits == line.moves.len().is_multiple_of(2);
        if line.moves.is_empty() || !ends_on_winners_turn {
            return Ok(None);
        }
        let from_winners_turn = line.moves.into_iter().skip(waits.into());
        let on_line: Vec<Move> = from_winners_turn.step_by(2).collect();
        let replies = on_line.len() - usize::from(!waits);
        self.ask_search(|prover| {
            let puzzle = prover.puzzle;
            for kept in (0..=on_line.len()).rev() {
                let goal = Goal {
                    player,
                    down: puzzle.down_after(position.down(), &on_line[..kept]),
                    count: on_line.len() - kept,
                    replies,
                };
                if let Some(hits) = prover.plans(goal, 1)?.pop() {
                    let move_of = |hit| puzzle.moves().find(|&chosen| puzzle.hits(chosen) == hit);
                    let mut rest: Vec<Move> = hits.into_iter().filter_map(move_of).collect();
                    rest.sort_unstable();
                    let down = puzzle.down_after(goal.down, &rest);
                    return Ok(Some(Plan {
                        player,
                        moves: [&on_line[..kept], &rest].concat(),
                        spares: puzzle.owned(player.opponent()) - down,
                        opponent_needs: prover.needs(player.opponent(), down)?,
                        replies: replies as u8,
                    }));
                }
            }
            Ok(None)
        })
    }
}
