//! Finds each operation's neighbors in a script that is known in advance.
//!
//! The cells that the script uses are sorted once, and a cell's rank is its index in that order. The occupied ranks
//! are a bit set, so finding a neighbor scans a few words. An ordered map would miss the cache on each of its levels.

use super::piece::{Cell, Color, Operation, Piece};
use super::row::{Edit, Entry};
use super::steps::{Step, Steps};

/// A script that is ready to be run once, from its starting board.
pub(super) struct Replay<'a> {
    steps: &'a Steps,
    /// The rank of each operation's cell.
    ranks: Vec<u32>,
    /// Indexed by rank.
    slots: Vec<Slot>,
    occupied: RankSet,
}

/// A cell that the script uses.
struct Slot {
    cell: Cell,
    /// The color that stands on it now.
    color: Option<Color>,
}

impl<'a> Replay<'a> {
    /// From pieces on distinct cells, and operations that are legal one after another.
    pub(super) fn new(pieces: &[Piece], steps: &'a Steps) -> Replay<'a> {
        let cells = steps
            .iter()
            .map(|step| step.operation.cell())
            .chain(pieces.iter().map(|piece| piece.cell));
        // Each cell with its index in that list, where the operations come before the pieces.
        let mut mentions: Vec<(Cell, usize)> = cells.zip(0..).collect();
        mentions.sort_unstable_by_key(|&(cell, _)| cell);

        let mut ranks = vec![0; mentions.len()];
        let mut slots = Vec::with_capacity(mentions.len());
        for same_cell in mentions.chunk_by(|a, b| a.0 == b.0) {
            for &(_, index) in same_cell {
                ranks[index] = slots.len() as u32;
            }
            let (cell, _) = same_cell[0];
            slots.push(Slot { cell, color: None });
        }
        let mut occupied = RankSet::new(slots.len());
        for (piece, rank) in pieces.iter().zip(ranks.drain(steps.len()..)) {
            slots[rank as usize].color = Some(piece.color.clone());
            occupied.flip(rank as usize);
        }
        Replay {
            steps,
            ranks,
            slots,
            occupied,
        }
    }

    /// The starting pieces, from left to right.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.slots.len()).filter_map(|rank| self.entry(rank))
    }

    fn entry(&self, rank: usize) -> Option<Entry<'_>> {
        let Slot { cell, color } = &self.slots[rank];
        Some((cell, color.as_ref()?))
    }

    /// Runs the operations, and collects what `observe` returns for each.
    pub(super) fn map<T>(mut self, mut observe: impl FnMut(Edit) -> T) -> Vec<T> {
        let mut results = Vec::with_capacity(self.steps.len());
        for (Step { operation, .. }, &rank) in self.steps.iter().zip(&self.ranks) {
            let rank = rank as usize;
            let deleted = self.slots[rank].color.take();
            if let Operation::Insert(piece) = operation {
                self.slots[rank].color = Some(piece.color.clone());
            }
            self.occupied.flip(rank);

            let slot = &self.slots[rank];
            let color = slot.color.as_ref().or(deleted.as_ref());
            results.push(observe(Edit {
                operation,
                before: self.occupied.before(rank).and_then(|rank| self.entry(rank)),
                piece: (&slot.cell, color.expect("a legal delete finds a piece")),
                after: self.occupied.after(rank).and_then(|rank| self.entry(rank)),
            }));
        }
        results
    }
}

const WORD_BITS: usize = u64::BITS as usize;

/// A set of ranks that finds the nearest member on either side of a rank.
struct RankSet {
    /// Level 0 has a bit for each rank. Each level above has a bit for each word below it, set if that word is not
    /// zero. The top level is one word.
    levels: Vec<Vec<u64>>,
}

impl RankSet {
    fn new(ranks: usize) -> RankSet {
        let mut words = ranks.div_ceil(WORD_BITS);
        let mut levels = vec![vec![0; words]];
        while words > 1 {
            words = words.div_ceil(WORD_BITS);
            levels.push(vec![0; words]);
        }
        RankSet { levels }
    }

    /// Adds a rank that is absent, or removes one that is present.
    fn flip(&mut self, rank: usize) {
        let mut index = rank;
        for level in &mut self.levels {
            let (word, bit) = (index / WORD_BITS, 1 << (index % WORD_BITS));
            level[word] ^= bit;
            // A word with another bit set was not zero and still is not, so the levels above stay as they are.
            if level[word] & !bit != 0 {
                break;
            }
            index = word;
        }
    }

    /// The greatest member that is less than `rank`.
    fn before(&self, rank: usize) -> Option<usize> {
        self.set_bit_before(0, rank)
    }

    /// The least member that is greater than `rank`.
    fn after(&self, rank: usize) -> Option<usize> {
        self.set_bit_after(0, rank)
    }

    fn set_bit_before(&self, level: usize, index: usize) -> Option<usize> {
        let words = self.levels.get(level)?;
        let mut word = index / WORD_BITS;
        let lower_bits = !(u64::MAX << (index % WORD_BITS));
        let mut bits = words[word] & lower_bits;
        if bits == 0 {
            word = self.set_bit_before(level + 1, word)?;
            bits = words[word];
        }
        Some(WORD_BITS * word + bits.ilog2() as usize)
    }

    fn set_bit_after(&self, level: usize, index: usize) -> Option<usize> {
        let words = self.levels.get(level)?;
        let mut word = index / WORD_BITS;
        let higher_bits = (u64::MAX << 1) << (index % WORD_BITS);
        let mut bits = words[word] & higher_bits;
        if bits == 0 {
            word = self.set_bit_after(level + 1, word)?;
            bits = words[word];
        }
        Some(WORD_BITS * word + bits.trailing_zeros() as usize)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::RankSet;

    #[test]
    fn neighbors_are_found_across_every_level() {
        const RANKS: usize = 300_000;
        let mut rng = fastrand::Rng::with_seed(1);
        for spots in [2, 20, 2000] {
            let spots: Vec<usize> = (0..spots)
                .map(|_| rng.usize(..RANKS))
                .chain([0, 63, 64, RANKS - 1])
                .collect();
            let (mut set, mut model) = (RankSet::new(RANKS), BTreeSet::new());
            for _ in 0..5000 {
                let rank = spots[rng.usize(..spots.len())];
                set.flip(rank);
                if !model.remove(&rank) {
                    model.insert(rank);
                }
                assert_eq!(set.before(rank), model.range(..rank).next_back().copied());
                assert_eq!(set.after(rank), model.range(rank + 1..).next().copied());
            }
        }
    }
}
