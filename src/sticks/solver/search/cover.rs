//! Covers: how few moves hit all of a set of one player's sticks.

use super::moves::Moves;
use crate::sticks::Sticks;
use crate::sticks::ring::BITS_WITH_STICK;
use crate::sticks::solver::monitor::{Meter, Stopped};

/// The covers of one player's sets, worked out as they are asked for.
pub(super) struct Covers {
    owned: Sticks,
    /// The number of the player's first stick. A set shifted down by it is an index.
    first: u32,
    /// Made when counting the sticks first fails to answer a question.
    parts: Option<Parts>,
    /// By index, the most moves that are known to be too few and the fewest that are known to be enough. Zero means
    /// that nothing is known. The system supplies only those pages of this array that are used.
    known: Vec<[u8; 2]>,
}

impl Covers {
    pub(super) fn new(owned: Sticks) -> Covers {
        Covers {
            owned,
            first: owned.0.trailing_zeros(),
            parts: None,
            known: Vec::new(),
        }
    }

    /// Whether `count` moves can hit all of `set`.
    #[inline]
    pub(super) fn within(
        &mut self,
        set: Sticks,
        count: usize,
        moves: &Moves,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let size = set.len();
        if size <= count || size > count * moves.most {
            return Ok(size <= count);
        }
        let parts = match &self.parts {
            Some(parts) => parts,
            None => {
                self.known = vec![[0; 2]; 1 << self.owned.len()];
                self.parts.insert(Parts::new(self.owned, moves))
            }
        };
        parts.within(set.0 >> self.first, count, &mut self.known, meter)
    }
}

/// What single moves hit of one player's sticks. Sets are held as indices.
struct Parts {
    /// A bit for each set that one move can hit.
    in_one_move: Vec<u64>,
    /// For each stick, the sets that have it and are part of no larger one, from the largest.
    by_stick: Vec<Vec<u32>>,
    most: usize,
}

impl Parts {
    #[cold]
    fn new(owned: Sticks, moves: &Moves) -> Parts {
        let (first, sticks) = (owned.0.trailing_zeros(), owned.len());
        let hits = moves.with_at_least(1).iter();
        let parts = hits.map(|&hit| (hit & owned).0 >> first);
        let mut in_one_move = vec![0_u64; (1_usize << sticks).div_ceil(64)];
        for part in parts.clone() {
            in_one_move[part as usize / 64] |= 1 << (part % 64);
        }
        let mut passed_over = add_subsets(&mut in_one_move);
        let mut by_stick = vec![Vec::new(); sticks];
        for part in parts {
            if !has(&passed_over, part) {
                passed_over[part as usize / 64] |= 1 << (part % 64);
                for stick in Sticks(part).iter() {
                    by_stick[stick.number()].push(part);
                }
            }
        }
        Parts {
            in_one_move,
            by_stick,
            most: moves.most,
        }
    }

    /// `set` is not empty, and `count` is at least 1.
    #[inline]
    fn within(
        &self,
        set: u32,
        count: usize,
        known: &mut [[u8; 2]],
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        if count == 1 {
            return Ok(has(&self.in_one_move, set));
        }
        let [too_few, enough] = known[set as usize].map(usize::from);
        if count <= too_few || (1..=count).contains(&enough) {
            return Ok(count > too_few);
        }
        let within = self.branch(set, count, known, meter)?;
        known[set as usize][usize::from(within)] = count as u8;
        Ok(within)
    }

    /// Some move must hit the set's lowest stick, so it is enough to try those that do.
    fn branch(
        &self,
        set: u32,
        count: usize,
        known: &mut [[u8; 2]],
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let later = count - 1;
        let needed = Sticks(set).len().saturating_sub(later * self.most);
        let parts = &self.by_stick[set.trailing_zeros() as usize];
        let large_enough = parts.partition_point(|&part| Sticks(part).len() >= needed);
        for (tried, &part) in parts[..large_enough].iter().enumerate() {
            let rest = set & !part;
            let within = if later == 1 {
                has(&self.in_one_move, rest)
            } else {
                let size = Sticks(rest).len();
                size <= later
                    || size <= later * self.most && self.within(rest, later, known, meter)?
            };
            if within {
                meter.spend(tried + 1)?;
                return Ok(true);
            }
        }
        meter.spend(large_enough)?;
        Ok(false)
    }
}

#[inline]
fn has(sets: &[u64], set: u32) -> bool {
    sets[set as usize / 64] >> (set % 64) & 1 == 1
}

/// Adds every subset to a family of sets, held as a bit each. Returns the sets that are part of a larger one.
fn add_subsets(sets: &mut [u64]) -> Vec<u64> {
    let mut smaller = vec![0; sets.len()];
    for (word, smaller) in sets.iter_mut().zip(&mut smaller) {
        for (stick, with_stick) in BITS_WITH_STICK.into_iter().enumerate() {
            *smaller |= ((*word | *smaller) & with_stick) >> (1 << stick);
        }
        *word |= *smaller;
    }
    for half in (0..sets.len().ilog2()).map(|stick| 1 << stick) {
        let runs = sets.chunks_exact_mut(2 * half);
        for (run, smaller) in runs.zip(smaller.chunks_exact_mut(2 * half)) {
            let (without, with) = run.split_at_mut(half);
            for ((without, with), smaller) in without.iter_mut().zip(with).zip(smaller) {
                *without |= *with;
                *smaller |= *with;
            }
        }
    }
    smaller
}
