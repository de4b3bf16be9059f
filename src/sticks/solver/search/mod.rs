//! Search: the engine that values one position at a time, by the two proofs of the race: that of a plan, in
//! `docs/games.md`, and that of a defender who holds out, in `help.rs`.
//!
//! This file holds search's state, and translates questions about a puzzle for the files that do the work:
//!
//! ```text
//! prove.rs   whether a player wins within some turns      cover.rs    how few moves fell a set
//! plan.rs    the proof that a player does                 moves.rs    the moves: renumbered, sorted and indexed
//! help.rs    the proof that a player does not             memory.rs   the positions already settled
//! ```

mod cover;
mod help;
mod memory;
mod moves;
mod plan;
mod prove;
#[cfg(test)]
mod tests;

pub(super) use self::plan::Goal;

use self::cover::Covers;
use self::help::Help;
use self::memory::Memory;
use self::moves::{Moves, Numbering};
use self::plan::RecentPlans;
use self::prove::Candidate;
use super::monitor::{Meter, Stopped};
use crate::player::Player;
use crate::sticks::{Move, Outcome, Position, Puzzle, Rotation, Stick, Sticks};

/// Every turn but the last fells a stick and leaves two standing.
const LONGEST: usize = Stick::COUNT - 1;

/// A search of one puzzle. It keeps what it learns from one question to the next.
pub(super) struct Search {
    fixed: Fixed,
    learned: Learned,
}

/// What follows from the puzzle alone.
struct Fixed {
    numbering: Numbering,
    sides: [Side; 2],
    distinct_moves: usize,
    /// A player must backfire only if every move that hits some stick also hits a certain other one, which needs a
    /// rotation that maps every pattern to itself.
    backfire_can_be_forced: bool,
}

/// How one player's sticks can fall.
struct Side {
    owned: Sticks,
    moves: Moves,
    help: Help,
}

impl Side {
    fn new(owned: Sticks, hits: &[Sticks]) -> Side {
        let moves = Moves::new(owned, hits);
        let help = Help::new(owned, &moves);
        Side { owned, moves, help }
    }

    /// The most of the player's sticks that `count` moves fell, with the replies of an opponent who spares them.
    #[inline]
    fn reach(&self, count: usize, replies: usize) -> usize {
        self.moves.most * count + self.help.most * replies
    }
}

/// What search has found out so far.
struct Learned {
    covers: [Covers; 2],
    memory: Memory,
    plans: RecentPlans,
    /// By attacker and turns left, the move that last decided a position. It is played again elsewhere, so it is all
    /// that the move hits, not only what fell.
    killers: [[Sticks; LONGEST + 1]; 2],
    /// By player, the move that last won at once.
    finishers: [Sticks; 2],
    /// The moves still to be tried, of every position on the way to the current one.
    pending: Vec<Candidate>,
}

/// The standing sticks as one player sees them, in search's numbering.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Race {
    player: Player,
    own: Sticks,
    theirs: Sticks,
}

impl Race {
    #[inline]
    fn after(self, hit: Sticks) -> Race {
        Race {
            player: self.player,
            own: self.own - hit,
            theirs: self.theirs - hit,
        }
    }

    /// The race in which the player has only these of their sticks to fell.
    #[inline]
    fn only(self, own: Sticks) -> Race {
        Race { own, ..self }
    }

    /// The same sticks as the opponent sees them.
    #[inline]
    fn reversed(self) -> Race {
        Race {
            player: self.player.opponent(),
            own: self.theirs,
            theirs: self.own,
        }
    }
}

impl Search {
    pub(super) fn new(puzzle: &Puzzle) -> Search {
        let numbering = Numbering::new(puzzle);
        let mut hits = puzzle.distinct_hits();
        for hit in &mut hits {
            *hit = numbering.of(*hit);
        }
        let owned = [Player::Alice, Player::Bob].map(|player| numbering.of(puzzle.owned(player)));
        let is_symmetry = |by: Rotation| {
            let mut patterns = puzzle.patterns().iter();
            patterns.all(|&pattern| pattern.rotated(by) == pattern)
        };
        Search {
            fixed: Fixed {
                numbering,
                sides: owned.map(|owned| Side::new(owned, &hits)),
                distinct_moves: hits.len(),
                backfire_can_be_forced: Rotation::all().skip(1).any(is_symmetry),
            },
            learned: Learned {
                covers: owned.map(Covers::new),
                memory: Memory::new(),
                plans: RecentPlans::default(),
                killers: Default::default(),
                finishers: Default::default(),
                pending: Vec::new(),
            },
        }
    }

    /// How many different sets the moves hit.
    pub(super) fn distinct_moves(&self) -> usize {
        self.fixed.distinct_moves
    }

    /// Whether some rotation maps every pattern to itself, so that sticks only fall in groups.
    pub(super) fn is_symmetric(&self) -> bool {
        self.fixed.backfire_can_be_forced
    }

    /// Readies search for questions about its puzzle, whose work is counted on `meter`.
    pub(super) fn metered<'a>(
        &'a mut self,
        puzzle: &'a Puzzle,
        meter: &'a mut Meter,
    ) -> Prover<'a> {
        // A question that was stopped leaves its moves behind.
        self.learned.pending.clear();
        Prover {
            puzzle,
            fixed: &self.fixed,
            learned: &mut self.learned,
            meter,
        }
    }
}

/// Search at work.
pub(super) struct Prover<'a> {
    pub puzzle: &'a Puzzle,
    fixed: &'a Fixed,
    learned: &'a mut Learned,
    meter: &'a mut Meter,
}

impl<'a> Prover<'a> {
    /// Who wins from a position, and how soon.
    pub(super) fn outcome(&mut self, position: Position) -> Result<Outcome, Stopped> {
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
    pub(super) fn wins_within(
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
    pub(super) fn best(&mut self, position: Position, outcome: Outcome) -> Result<Move, Stopped> {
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
    pub(super) fn needs(&mut self, player: Player, down: Sticks) -> Result<u8, Stopped> {
        let (race, mut count) = (self.race(player, down), 0);
        while !self.can_clear(race, usize::from(count))? {
            count += 1;
        }
        Ok(count)
    }

    /// Whether `count` moves can hit all of `player`'s sticks but those that are `down`.
    pub(super) fn can_fell(
        &mut self,
        player: Player,
        down: Sticks,
        count: usize,
    ) -> Result<bool, Stopped> {
        self.meter.spend(1)?;
        self.can_clear(self.race(player, down), count)
    }

    fn race(&self, player: Player, down: Sticks) -> Race {
        let (owned, down) = (self.side(player).owned, self.fixed.numbering.of(down));
        Race {
            player,
            own: owned - down,
            theirs: !owned - down,
        }
    }

    #[inline]
    fn side(&self, player: Player) -> &'a Side {
        &self.fixed.sides[player as usize]
    }

    /// Whether `count` moves can hit all of the player's standing sticks.
    #[inline]
    fn can_clear(&mut self, race: Race, count: usize) -> Result<bool, Stopped> {
        let moves = &self.side(race.player).moves;
        self.learned.covers[race.player as usize].within(race.own, count, moves, self.meter)
    }
}
