//! The state of the race: how many moves each player needs, and what a move does to that.

use super::monitor::SolveError;
use super::ring::Sticks;
use super::rules::{Ending, Move, Position};
use super::solver::Solver;
use crate::player::Player;

/// For each player, the fewest moves that hit all of their standing sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs([u8; 2]);

impl Needs {
    /// How many moves this player needs.
    pub fn of(self, player: Player) -> u8 {
        self.0[player as usize]
    }
}

/// What one move does to the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceChange {
    /// Who makes the move.
    pub mover: Player,
    /// What the players need before it.
    pub before: Needs,
    /// What they need after it.
    pub after: Needs,
    /// The rule by which it ends the game, if it does.
    pub ending: Option<Ending>,
    felled: [Sticks; 2],
}

impl RaceChange {
    /// The standing sticks of this player that the move fells.
    pub fn fells(&self, player: Player) -> Sticks {
        self.felled[player as usize]
    }
}

impl Solver {
    /// How many moves each player needs in a position.
    pub fn needs(&mut self, position: Position) -> Result<Needs, SolveError> {
        self.ask_search(|prover, _| {
            let alice = prover.needs(Player::Alice, position.down())?;
            Ok(Needs([alice, prover.needs(Player::Bob, position.down())?]))
        })
    }

    /// What a move does to the race. A move that cannot be played fells nothing and changes nothing.
    pub fn race_change(
        &mut self,
        position: Position,
        pair: Move,
    ) -> Result<RaceChange, SolveError> {
        let played = self.puzzle().play(position, pair).ok();
        let next = played.unwrap_or(position);
        let felled = next.down() - position.down();
        Ok(RaceChange {
            mover: position.mover(),
            before: self.needs(position)?,
            after: self.needs(next)?,
            ending: played.and_then(Position::ending),
            felled: [Player::Alice, Player::Bob].map(|player| felled & self.puzzle().owned(player)),
        })
    }
}
