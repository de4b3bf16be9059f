//! Questions about a puzzle, translated into those about a race.

use super::prover::{LONGEST, Prover};
use crate::player::Player;
use crate::sticks::solver::monitor::Stopped;
use crate::sticks::{Move, Outcome, Position, Sticks};

impl Prover<'_> {
    /// Who wins from a position, and how soon.
    pub fn outcome(&mut self, position: Position) -> Result<Outcome, Stopped> {
        if let Some(winner) = position.winner() {
            return Ok(Outcome { winner, turns: 0 });
        }
        let race = self.race(position.mover(), position.down());
        for turns in 1..=LONGEST {
            self.meter.spend(1)?;
            let outcome = |winner| Outcome {
                winner,
                turns: turns as u8,
            };
            if self.usable(turns, 1) == turns && self.wins_moving(race, turns)? {
                return Ok(outcome(race.player));
            }
            if self.usable(turns, 0) == turns && self.wins_waiting(race.reversed(), turns)? {
                return Ok(outcome(race.player.opponent()));
            }
        }
        // Only a position from another puzzle can get here.
        Err(Stopped)
    }

    /// Whether `player` can force a win within `turns`, in a position where the game goes on.
    pub fn wins_within(
        &mut self,
        position: Position,
        player: Player,
        turns: usize,
    ) -> Result<bool, Stopped> {
        self.meter.spend(1)?;
        let race = self.race(player, position.down());
        if position.mover() == player {
            self.wins_moving(race, turns)
        } else {
            self.wins_waiting(race, turns)
        }
    }

    /// The move that the tie-break picks in a position whose outcome is known.
    pub fn best(&mut self, position: Position, outcome: Outcome) -> Result<Move, Stopped> {
        let race = self.race(outcome.winner, position.down());
        let (puzzle, turns) = (self.puzzle, usize::from(outcome.turns));
        if position.mover() == outcome.winner {
            for chosen in puzzle.moves() {
                self.meter.spend(1)?;
                if self.wins_with(race, self.fixed.numbering.of(puzzle.hits(chosen)), turns)? {
                    return Ok(chosen);
                }
            }
        } else {
            for chosen in puzzle.moves().rev() {
                self.meter.spend(1)?;
                let hit = self.fixed.numbering.of(puzzle.hits(chosen));
                if turns == 1 || self.saves(race, hit, turns - 1)? {
                    return Ok(chosen);
                }
            }
        }
        Err(Stopped)
    }

    /// The fewest moves that hit all of `player`'s sticks but those that are `down`.
    pub fn needs(&mut self, player: Player, down: Sticks) -> Result<u8, Stopped> {
        let (race, mut count) = (self.race(player, down), 0);
        while !self.can_clear(race, usize::from(count))? {
            count += 1;
        }
        Ok(count)
    }

    /// Whether `count` moves can hit all of `player`'s sticks but those that are `down`.
    pub fn can_fell(
        &mut self,
        player: Player,
        down: Sticks,
        count: usize,
    ) -> Result<bool, Stopped> {
        self.meter.spend(1)?;
        self.can_clear(self.race(player, down), count)
    }
}
