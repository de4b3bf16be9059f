//! The row for a script that is known in advance.
//!
//! Every cell that the script will ever use gets a rank, by one sort. Finding a piece's neighbors is then a scan of a
//! few words, where an ordered map waits for a cache miss on each of its levels.

use super::piece::{Cell, Color, Operation, Piece};
use super::row::Entry;

pub(super) struct Replay<'a> {
    operations: &'a [Operation],
    /// The rank of each operation's cell.
    ranks: Vec<u32>,
    /// By rank: the cell, and the color that stands on it.
    slots: Vec<(Cell, Option<Color>)>,
    occupied: RankSet,
}

impl<'a> Replay<'a> {
    /// From pieces on distinct cells, and operations that are legal one after another.
    pub(super) fn new(pieces: &[Piece], operations: &'a [Operation]) -> Replay<'a> {
        let cells = operations
            .iter()
            .map(Operation::cell)
            .chain(pieces.iter().map(|piece| piece.cell));
        let mut mentions: Vec<(Cell, usize)> = cells.zip(0..).collect();
        mentions.sort_unstable_by_key(|&(cell, _)| cell);

        let mut ranks = vec![0; mentions.len()];
        let mut slots = Vec::with_capacity(mentions.len());
        for same_cell in mentions.chunk_by(|a, b| a.0 == b.0) {
            same_cell
                .iter()
                .for_each(|&(_, index)| ranks[index] = slots.len() as u32);
            slots.push((same_cell[0].0, None));
        }
        let mut occupied = RankSet::new(slots.len());
        for (piece, rank) in pieces.iter().zip(ranks.drain(operations.len()..)) {
            slots[rank as usize].1 = Some(piece.color.clone());
            occupied.flip(rank as usize);
        }
        Replay {
            operations,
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
        let (cell, color) = &self.slots[rank];
        Some((cell, color.as_ref()?))
    }

    /// What `observe` makes of each operation, given the piece that comes or goes between its neighbors.
    pub(super) fn map<T>(
        mut self,
        mut observe: impl FnMut(&Operation, Option<Entry>, Entry, Option<Entry>) -> T,
    ) -> Vec<T> {
        let mut results = Vec::with_capacity(self.operations.len());
        for (operation, &rank) in self.operations.iter().zip(&self.ranks) {
            let rank = rank as usize;
            let deleted = self.slots[rank].1.take();
            if let Operation::Insert(piece) = operation {
                self.slots[rank].1 = Some(piece.color.clone());
            }
            self.occupied.flip(rank);
            let before = self
                .occupied
                .before(0, rank)
                .and_then(|rank| self.entry(rank));
            let after = self
                .occupied
                .after(0, rank)
                .and_then(|rank| self.entry(rank));
            let (cell, inserted) = &self.slots[rank];
            let color = inserted
                .as_ref()
                .or(deleted.as_ref())
                .expect("a legal delete finds a piece");
            results.push(observe(operation, before, (cell, color), after));
        }
        results
    }
}

/// A bit for each rank, and on each level above, a bit for each word below that is not zero.
struct RankSet {
    levels: Vec<Vec<u64>>,
}

impl RankSet {
    fn new(ranks: usize) -> RankSet {
        let widths = std::iter::successors(Some(ranks.div_ceil(64)), |&words| {
            (words > 1).then(|| words.div_ceil(64))
        });
        RankSet {
            levels: widths.map(|words| vec![0; words]).collect(),
        }
    }

    fn flip(&mut self, mut index: usize) {
        for level in &mut self.levels {
            let bit = 1 << (index % 64);
            index /= 64;
            level[index] ^= bit;
            if level[index] & !bit != 0 {
                break;
            }
        }
    }

    /// The nearest set bit below `index` on a level.
    fn before(&self, level: usize, index: usize) -> Option<usize> {
        let words = self.levels.get(level)?;
        let (word, bits) = match words[index / 64] & !(u64::MAX << (index % 64)) {
            0 => self
                .before(level + 1, index / 64)
                .map(|word| (word, words[word]))?,
            bits => (index / 64, bits),
        };
        Some(64 * word + bits.ilog2() as usize)
    }

    /// The nearest set bit above `index` on a level.
    fn after(&self, level: usize, index: usize) -> Option<usize> {
        let words = self.levels.get(level)?;
        let (word, bits) = match words[index / 64] & (!1 << (index % 64)) {
            0 => self
                .after(level + 1, index / 64)
                .map(|word| (word, words[word]))?,
            bits => (index / 64, bits),
        };
        Some(64 * word + bits.trailing_zeros() as usize)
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
                assert_eq!(
                    set.before(0, rank),
                    model.range(..rank).next_back().copied()
                );
                assert_eq!(set.after(0, rank), model.range(rank + 1..).next().copied());
            }
        }
    }
}
