//! A puzzle in the making, and the small random changes by which the composer climbs.
//!
//! What a seed composes is a promise, so the order of the draws must not change. No draw is of a `usize`, whose width
//! depends on the machine.

use std::ops::RangeInclusive;

use fastrand::Rng;
use foldhash::HashSet;

use super::wishes::Family;
use crate::player::Player;
use crate::sticks::{Puzzle, Rotation, Stick, Sticks};

/// How often a draft is drawn again because two of its patterns are the same. Some sizes leave no choice.
const REDRAWS: usize = 8;
/// Each move by which a player is favored is the best of this many.
const MOVES_WEIGHED: usize = 8;

/// Owners and patterns that belong to a family.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Draft {
    alice: Sticks,
    /// The places of each pattern within its first period.
    motifs: Vec<Sticks>,
}

impl Draft {
    pub(super) fn random(family: &Family, rng: &mut Rng) -> Draft {
        // One limit for all patterns, so that a draft with many of them can still have only small ones.
        let places = *family.places.start()..=rng.u8(family.places.clone());
        first_without_twins(family, || Draft {
            alice: subset(Sticks::ALL, &family.alice, rng),
            motifs: (0..family.patterns)
                .map(|_| subset(first_period(family), &places, rng))
                .collect(),
        })
    }

    /// This draft after one small change.
    pub(super) fn changed(&self, family: &Family, rng: &mut Rng) -> Draft {
        first_without_twins(family, || {
            // This ends, since trading two sticks always makes a difference.
            loop {
                let mut draft = self.clone();
                draft.change(family, rng);
                if draft != *self && draft.belongs_to(family) {
                    return draft;
                }
            }
        })
    }

    /// These patterns with new owners: `player` owns what a few moves hit, and so has a quick way to fell it all.
    pub(super) fn favoring(mut self, player: Player, family: &Family, rng: &mut Rng) -> Draft {
        let count = match player {
            Player::Alice => self.alice.len(),
            Player::Bob => (!self.alice).len(),
        };
        let patterns: Vec<Sticks> = self.patterns(family).collect();
        let mut owned = Sticks::NONE;
        while owned.len() < count {
            let hits = (0..MOVES_WEIGHED).map(|_| {
                let pattern = patterns[below(patterns.len(), rng)];
                pattern.rotated(any_rotation(rng)) - owned
            });
            let best = hits.max_by_key(|hit| hit.len()).unwrap_or_default();
            let taken = best.len().min(count - owned.len()) as u8;
            owned = owned | subset(best, &(taken..=taken), rng);
        }
        self.alice = match player {
            Player::Alice => owned,
            Player::Bob => !owned,
        };
        self
    }

    fn change(&mut self, family: &Family, rng: &mut Rng) {
        let (alice, period, die) = (self.alice, first_period(family), below(12, rng));
        let motif = &mut self.motifs[below(family.patterns, rng)];
        match die {
            // A stick of Alice's and one of Bob's trade owners, or a single stick changes its owner.
            0..=3 => self.alice = alice ^ one_of(alice, rng) ^ one_of(!alice, rng),
            4 => self.alice = alice ^ one_of(Sticks::ALL, rng),
            // Turning the ring changes no value, only which moves the tie-break picks.
            5 => self.alice = alice.rotated(any_rotation(rng)),
            // A pattern has a place moved, added or removed, or is drawn anew.
            6..=8 => *motif = *motif ^ one_of(*motif, rng) ^ one_of(period - *motif, rng),
            9 => *motif = *motif | one_of(period - *motif, rng),
            10 => *motif = *motif - one_of(*motif, rng),
            _ => *motif = subset(period, &family.places, rng),
        }
    }

    fn belongs_to(&self, family: &Family) -> bool {
        let fits = |set: Sticks, sizes: &RangeInclusive<u8>| sizes.contains(&(set.len() as u8));
        fits(self.alice, &family.alice)
            && self.motifs.iter().all(|&motif| fits(motif, &family.places))
    }

    pub(super) fn puzzle(&self, family: &Family) -> Puzzle {
        Puzzle::new(self.alice, self.patterns(family).collect())
            .expect("a family allows only the sizes of a valid puzzle")
    }

    fn patterns(&self, family: &Family) -> impl Iterator<Item = Sticks> {
        let period = usize::from(family.period());
        self.motifs
            .iter()
            .map(move |motif| compact(motif.repeated(period)))
    }
}

fn first_without_twins(family: &Family, mut draw: impl FnMut() -> Draft) -> Draft {
    let has_twins =
        |draft: &Draft| HashSet::from_iter(draft.patterns(family)).len() < family.patterns;
    let mut draft = draw();
    for _ in 0..REDRAWS {
        if !has_twins(&draft) {
            break;
        }
        draft = draw();
    }
    draft
}

/// The rotation of a pattern that starts at place 0 and ends soonest, which is the easiest to read.
fn compact(pattern: Sticks) -> Sticks {
    let rotations = Rotation::all().map(|by| pattern.rotated(by));
    rotations.min_by_key(|set| set.0).unwrap_or(pattern)
}

fn first_period(family: &Family) -> Sticks {
    Stick::all().take(family.period().into()).collect()
}

fn any_rotation(rng: &mut Rng) -> Rotation {
    Rotation::new(below(Stick::COUNT, rng)).unwrap_or_default()
}

fn below(count: usize, rng: &mut Rng) -> usize {
    rng.u32(..count as u32) as usize
}

/// One stick of a set, or none if it is empty.
fn one_of(set: Sticks, rng: &mut Rng) -> Sticks {
    let index = below(set.len().max(1), rng);
    set.iter().nth(index).map_or(Sticks::NONE, Sticks::from)
}

/// A part of `whole` whose size is one of `sizes`.
fn subset(whole: Sticks, sizes: &RangeInclusive<u8>, rng: &mut Rng) -> Sticks {
    let size = rng.u8(sizes.clone());
    (0..size).fold(Sticks::NONE, |part, _| part | one_of(whole - part, rng))
}
