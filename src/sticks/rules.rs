//! Puzzles, moves, positions, and the rules that end a game.

use std::fmt;

use foldhash::HashSet;

use super::ring::{Rotation, Stick, Sticks};
use crate::player::Player;

/// The most patterns that a puzzle may have.
pub const MAX_PATTERNS: usize = 10_000;
/// The most lines that a study may have. Adding one looks at all the others.
pub(super) const MAX_LINES: usize = 10_000;

/// Who owns each stick, and the patterns that may be played. A `Puzzle` is always valid.
///
/// It parses from, and displays as, the judge's input format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    alice: Sticks,
    patterns: Vec<Sticks>,
}

/// Why owners and patterns do not make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// This player owns every stick.
    #[error("the ring has one owner: {} has no stick", .0.opponent())]
    OneOwner(Player),
    /// There is no pattern.
    #[error("there are no patterns")]
    NoPatterns,
    /// The pattern with this number has no place.
    #[error("pattern {0} is empty")]
    EmptyPattern(usize),
    /// There are this many patterns, more than [`MAX_PATTERNS`].
    #[error("{0} patterns are more than the limit of {MAX_PATTERNS}")]
    TooManyPatterns(usize),
}

/// A pair of a pattern and a rotation. Moves are ordered as the tie-break orders them, and display as `(1,23)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The pattern's number, from 0.
    pub pattern: usize,
    /// How far it is turned.
    pub rotation: Rotation,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.pattern, self.rotation.places()))
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The puzzle has no pattern with this number.
    #[error("there is no pattern {0}")]
    NoSuchPattern(usize),
    /// The move would start one line more than a [`Study`](super::Study) may hold.
    #[error("a study holds at most {MAX_LINES} lines")]
    StudyFull,
}

/// The rule that ended a game. The first that applies decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Nothing new fell, so the mover loses.
    EmptyMove,
    /// All of the opponent's sticks are down, so the mover loses.
    Backfire,
    /// All of the mover's sticks are down, so the mover wins.
    Cleared,
}

/// A state of play, reached from [`Position::START`] by [`Puzzle::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    down: Sticks,
    mover: Player,
    ending: Option<Ending>,
}

impl Position {
    /// Every stick stands, and Alice is to move.
    pub const START: Position = Position {
        down: Sticks::NONE,
        mover: Player::Alice,
        ending: None,
    };

    /// The sticks that have fallen.
    pub fn down(self) -> Sticks {
        self.down
    }

    /// Whose turn it is, or would be had the game not ended.
    pub fn mover(self) -> Player {
        self.mover
    }

    /// The rule that ended the game, if it has ended.
    pub fn ending(self) -> Option<Ending> {
        self.ending
    }

    /// Who has won, if the game has ended.
    pub fn winner(self) -> Option<Player> {
        self.ending.map(|ending| {
            if ending == Ending::Cleared {
                self.mover.opponent()
            } else {
                self.mover
            }
        })
    }
}

impl Puzzle {
    /// The puzzle in which Alice owns these sticks and Bob the rest. A pattern is the set it hits at rotation 0.
    pub fn new(alice: Sticks, patterns: Vec<Sticks>) -> Result<Puzzle, PuzzleError> {
        match (
            alice,
            patterns.len(),
            patterns.iter().position(|pattern| pattern.is_empty()),
        ) {
            (Sticks::ALL, ..) => Err(PuzzleError::OneOwner(Player::Alice)),
            (Sticks::NONE, ..) => Err(PuzzleError::OneOwner(Player::Bob)),
            (_, 0, _) => Err(PuzzleError::NoPatterns),
            (_, count, _) if count > MAX_PATTERNS => Err(PuzzleError::TooManyPatterns(count)),
            (.., Some(empty)) => Err(PuzzleError::EmptyPattern(empty)),
            _ => Ok(Puzzle { alice, patterns }),
        }
    }

    /// The sticks that a player owns.
    pub fn owned(&self, player: Player) -> Sticks {
        match player {
            Player::Alice => self.alice,
            Player::Bob => !self.alice,
        }
    }

    /// Whose stick it is.
    pub fn owner(&self, stick: Stick) -> Player {
        if self.alice.contains(stick) {
            Player::Alice
        } else {
            Player::Bob
        }
    }

    /// The patterns, each as the sticks that it hits at rotation 0.
    pub fn patterns(&self) -> &[Sticks] {
        &self.patterns
    }

    /// Every move, from the smallest pair to the largest.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + Clone + use<> {
        (0..self.patterns.len())
            .flat_map(|pattern| Rotation::all().map(move |rotation| Move { pattern, rotation }))
    }

    /// Of each group of moves that fell the same sticks in a position, the smallest.
    pub fn distinct_moves(&self, position: Position) -> Vec<Move> {
        let mut seen = HashSet::default();
        let is_new = |&chosen: &Move| seen.insert(self.fells(position, chosen));
        self.moves().filter(is_new).collect()
    }

    /// The standing sticks that a move hits.
    #[inline]
    pub fn fells(&self, position: Position, chosen: Move) -> Sticks {
        self.hits(chosen) - position.down
    }

    /// The sticks that a move hits, standing or not. A move with an unknown pattern hits none.
    #[inline]
    pub fn hits(&self, chosen: Move) -> Sticks {
        self.patterns
            .get(chosen.pattern)
            .map_or(Sticks::NONE, |pattern| pattern.rotated(chosen.rotation))
    }

    /// The position after a move.
    #[inline]
    pub fn play(&self, position: Position, chosen: Move) -> Result<Position, IllegalMove> {
        if position.ending.is_some() {
            Err(IllegalMove::GameOver)
        } else if chosen.pattern >= self.patterns.len() {
            Err(IllegalMove::NoSuchPattern(chosen.pattern))
        } else {
            Ok(self.after(position, chosen))
        }
    }

    /// The position after these moves from the start.
    pub fn replay(&self, moves: &[Move]) -> Result<Position, IllegalMove> {
        moves.iter().try_fold(Position::START, |position, &chosen| {
            self.play(position, chosen)
        })
    }

    /// The position after a move that is known to be legal. [`Puzzle::play`] checks that first.
    #[inline]
    pub fn after(&self, position: Position, chosen: Move) -> Position {
        let (down, mover) = (position.down | self.hits(chosen), position.mover);
        let ending = if down == position.down {
            Some(Ending::EmptyMove)
        } else if (self.owned(mover.opponent()) - down).is_empty() {
            Some(Ending::Backfire)
        } else if (self.owned(mover) - down).is_empty() {
            Some(Ending::Cleared)
        } else {
            None
        };
        Position {
            down,
            mover: mover.opponent(),
            ending,
        }
    }

    /// The sticks that are down once these moves have added to `down`, whether or not the game would end on the way.
    pub(super) fn down_after(&self, down: Sticks, moves: &[Move]) -> Sticks {
        moves
            .iter()
            .fold(down, |down, &chosen| down | self.hits(chosen))
    }

    /// The different sets that moves hit.
    pub(super) fn distinct_hits(&self) -> Vec<Sticks> {
        // Patterns that are rotations of each other give the same sets, and others give none in common.
        let least_rotation =
            |pattern: &Sticks| Rotation::all().map(|by| pattern.rotated(by).0).min();
        let mut shapes: Vec<u32> = self.patterns.iter().filter_map(least_rotation).collect();
        shapes.sort_unstable();
        shapes.dedup();
        let mut hits = Vec::with_capacity(shapes.len() * Stick::COUNT);
        for shape in shapes.into_iter().map(Sticks) {
            let turned = Rotation::all().skip(1).map(|by| shape.rotated(by));
            hits.push(shape);
            hits.extend(turned.take_while(|&hit| hit != shape));
        }
        hits
    }
}
