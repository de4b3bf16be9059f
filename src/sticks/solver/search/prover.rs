//! Search's state: what follows from the puzzle, and what it has learned.

use super::cover::Covers;
use super::help::Help;
use super::memory::{Memory, RecentPlans};
use super::moves::{Moves, Numbering};
use super::race::{Candidate, Race};
use crate::player::Player;
use crate::sticks::solver::monitor::{Meter, Stopped};
use crate::sticks::{Puzzle, Rotation, Stick, Sticks};

/// Every turn but the last fells a stick and leaves two standing.
pub(super) const LONGEST: usize = Stick::COUNT - 1;

/// A search of one puzzle. It keeps what it learns from one question to the next.
pub struct Search {
    fixed: Fixed,
    learned: Learned,
}

/// What follows from the puzzle alone.
pub(super) struct Fixed {
    pub numbering: Numbering,
    sides: [Side; 2],
    pub distinct_moves: usize,
    /// A player must backfire only if every move that hits some stick also hits a certain other one, which needs a
    /// rotation that maps every pattern to itself.
    pub backfire_can_be_forced: bool,
}

/// How one player's sticks can fall.
pub(super) struct Side {
    pub owned: Sticks,
    pub moves: Moves,
    pub help: Help,
}

impl Side {
    fn new(owned: Sticks, hits: &[Sticks]) -> Side {
        let moves = Moves::new(owned, hits);
        let help = Help::new(owned, &moves);
        Side { owned, moves, help }
    }

    /// The most of the player's sticks that `count` moves fell, with the replies of an opponent who spares them.
    #[inline]
    pub(super) fn reach(&self, count: usize, replies: usize) -> usize {
        self.moves.most * count + self.help.most * replies
    }
}

/// What search has found out so far.
pub(super) struct Learned {
    pub covers: [Covers; 2],
    pub memory: Memory,
    pub plans: RecentPlans,
    /// By attacker and turns left, the move that last decided a position. It is played again elsewhere, so it is all
    /// that the move hits, not only what fell.
    pub killers: [[Sticks; LONGEST + 1]; 2],
    /// By player, the move that last won at once.
    pub finishers: [Sticks; 2],
    /// The moves still to be tried, of every position on the way to the current one.
    pub pending: Vec<Candidate>,
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Search {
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
    pub fn distinct_moves(&self) -> usize {
        self.fixed.distinct_moves
    }

    /// Whether some rotation maps every pattern to itself, so that sticks only fall in groups.
    pub fn is_symmetric(&self) -> bool {
        self.fixed.backfire_can_be_forced
    }

    /// Readies search for questions about its puzzle, whose work is counted on `meter`.
    pub fn metered<'a>(&'a mut self, puzzle: &'a Puzzle, meter: &'a mut Meter) -> Prover<'a> {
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
pub struct Prover<'a> {
    pub puzzle: &'a Puzzle,
    pub(super) fixed: &'a Fixed,
    pub(super) learned: &'a mut Learned,
    pub(super) meter: &'a mut Meter,
}

impl<'a> Prover<'a> {
    pub(super) fn race(&self, player: Player, down: Sticks) -> Race {
        let (owned, down) = (self.side(player).owned, self.fixed.numbering.of(down));
        Race {
            player,
            own: owned - down,
            theirs: !owned - down,
        }
    }

    #[inline]
    pub(super) fn side(&self, player: Player) -> &'a Side {
        &self.fixed.sides[player as usize]
    }

    /// Whether `count` moves can hit all of the player's standing sticks.
    #[inline]
    pub(super) fn can_clear(&mut self, race: Race, count: usize) -> Result<bool, Stopped> {
        let moves = &self.side(race.player).moves;
        self.learned.covers[race.player as usize].within(race.own, count, moves, self.meter)
    }
}
