//! Random puzzles.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::ring::{Stick, Sticks};
use super::rules::{MAX_PATTERNS, Puzzle, PuzzleError};

/// The sizes of a random puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many patterns there are.
    pub patterns: usize,
    /// How many places a pattern may have.
    pub places: RangeInclusive<u8>,
    /// How many sticks Alice may own.
    pub alice: RangeInclusive<u8>,
}

impl Default for Shape {
    fn default() -> Shape {
        Shape {
            patterns: 3,
            places: 2..=8,
            alice: 9..=15,
        }
    }
}

impl Shape {
    /// A puzzle of this shape, the same for the same seed. Sizes above 24 count as 24.
    pub fn puzzle(&self, seed: u64) -> Result<Puzzle, PuzzleError> {
        if self.patterns > MAX_PATTERNS {
            return Err(PuzzleError::TooManyPatterns(self.patterns));
        }
        let mut rng = Rng::with_seed(seed);
        let alice = random_set(&mut rng, &self.alice);
        let patterns = (0..self.patterns).map(|_| random_set(&mut rng, &self.places));
        Puzzle::new(alice, patterns.collect())
    }
}

/// A set whose size is one of `sizes`. What a seed generates is a promise, so the order of the draws must not change.
fn random_set(rng: &mut Rng, sizes: &RangeInclusive<u8>) -> Sticks {
    if sizes.is_empty() {
        return Sticks::NONE;
    }
    let size = usize::from(rng.u8(sizes.clone())).min(Stick::COUNT);
    let mut set = Sticks::NONE;
    while set.len() < size {
        let stick_number = rng.u32(..Stick::COUNT as u32);
        set = set | Sticks(1 << stick_number);
    }
    set
}
