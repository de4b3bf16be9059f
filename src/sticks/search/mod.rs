//! Search: the engine that values one position at a time, by the two proofs of the race: that of a plan, in
//! `docs/games.md`, and that of a defender who holds out, in `help.rs`.
//!
//! This file holds search's state, and translates questions about a puzzle for the files that do the work:
//!
//! ```text
//! prove.rs      whether a player wins within some turns      cover.rs    how few moves fell a set
//! plan.rs       the proof that a player does                 moves.rs    the moves, sorted and indexed
//! help.rs       the proof that a player does not             memory.rs   the positions already settled
//! collect.rs    many plans for one position                  meter.rs    the budget, and cancelling
//! numbering.rs  the sticks' numbers within search
//! ```

mod collect;
mod cover;
mod help;
mod memory;
mod meter;
mod moves;
mod numbering;
mod plan;
mod prove;
#[cfg(test)]
mod tests;

pub(super) use self::meter::{Meter, Stopped};
pub(super) use self::plan::{Goal, Wanted};

use self::cover::Covers;
use self::help::Help;
use self::memory::Memory;
use self::moves::Moves;
use self::numbering::Numbering;
use self::plan::{Draft, RecentPlans};
use self::prove::Candidate;
use super::outcome::Outcome;
use super::ring::{Rotation, Stick, Sticks};
use super::rules::{Move, Position, Puzzle};
use crate::player::Player;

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

    /// Readies search for questions whose work is counted on `meter`.
    pub(super) fn metered<'a>(&'a mut self, meter: &'a mut Meter) -> Prover<'a> {
        // A question that was stopped leaves its moves behind.
        self.learned.pending.clear();
        Prover {
            fixed: &self.fixed,
            learned: &mut self.learned,
            meter,
        }
    }
}

/// Search at work.
pub(super) struct Prover<'a> {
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
    pub(super) fn best(
        &mut self,
        puzzle: &Puzzle,
        position: Position,
        outcome: Outcome,
    ) -> Result<Move, Stopped> {
        let (race, turns) = (
            self.race(outcome.winner, position.down()),
            usize::from(outcome.turns),
        );
        if position.mover() == outcome.winner {
            for pair in puzzle.moves() {
                self.meter.spend(1)?;
                if self.wins_with(race, self.fixed.numbering.of(puzzle.hits(pair)), turns)? {
                    return Ok(pair);
                }
            }
        } else {
            for pair in puzzle.moves().rev() {
                self.meter.spend(1)?;
                let hit = self.fixed.numbering.of(puzzle.hits(pair));
                if turns == 1 || self.saves(race, hit, turns - 1)? {
                    return Ok(pair);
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

    /// Up to `most` plans, each as the sets that its moves hit. The search is short, and may miss some.
    pub(super) fn some_plans(
        &mut self,
        goal: Goal,
        most: usize,
    ) -> Result<Vec<Vec<Sticks>>, Stopped> {
        let mut plans = self.collect_plans(self.race(goal.player, goal.down), goal, most)?;
        for hit in plans.iter_mut().flatten() {
            *hit = self.fixed.numbering.on_ring(*hit);
        }
        Ok(plans)
    }

    /// The moves of a plan, or those of a fork without its last. `None` if there is none, or if it would take very long
    /// to find.
    pub(super) fn plan(
        &mut self,
        puzzle: &Puzzle,
        goal: Goal,
        wanted: Wanted,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let mut draft = Draft::new(wanted, goal.replies, self.thorough_tries());
        if !self.complete(
            self.race(goal.player, goal.down),
            goal.count,
            Sticks::NONE,
            &mut draft,
        )? {
            return Ok(None);
        }
        let hits = draft
            .hits()
            .iter()
            .skip(usize::from(wanted != Wanted::Plans));
        let numbering = &self.fixed.numbering;
        let pair = |&hit: &Sticks| {
            puzzle
                .moves()
                .find(|&pair| numbering.of(puzzle.hits(pair)) == hit)
        };
        Ok(hits.map(pair).collect())
    }

    /// Whether the player to move has a plan or a fork of up to `most` moves.
    pub(super) fn has_plan(&mut self, position: Position, most: usize) -> Result<bool, Stopped> {
        self.meter.spend(1)?;
        let race = self.race(position.mover(), position.down());
        // With no tries only the recent plans are looked at, and one of them usually serves.
        for tries in [0, self.thorough_tries()] {
            for count in 1..=most {
                let draft = Draft::new(Wanted::Forks, count - 1, tries);
                if self.find_plan(race, count, draft)?.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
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
