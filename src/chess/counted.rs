//! The `play` rule's nim sum, for pieces that are all known in advance.
//!
//! A piece that comes or goes flips which pieces of its color to its left are counted, so the nim sum changes by the
//! XOR of all their gaps. Each piece of the script gets a fixed seat, by color and then by cell, and a tree over the
//! seats gives that XOR. A [`Staircase`](super::staircase::Staircase) takes any cell, and is several times slower.

use std::array::from_fn;
use std::hint::{black_box, select_unpredictable};

use super::chunk::Record;

/// No gap has this bit. It is set for each piece on the board, so an XOR also says whether its pieces are odd in number.
const PRESENT: u64 = 1 << 63;
/// The children of a node of the tree, which together are as long as a cache line.
const GROUP: usize = 8;

/// The seat of each piece of a script.
pub(super) struct Seats {
    /// By rank, how many pieces of the same color have a lower rank.
    within_color: Vec<u32>,
    /// The first seat of each color, and then the number of seats.
    starts: Vec<usize>,
}

impl Seats {
    /// From all the records, in the order of their ranks, which are below `ranks`.
    pub(super) fn new<'a>(
        records: impl Iterator<Item = (usize, &'a Record)>,
        ranks: usize,
        colors: usize,
    ) -> Seats {
        // The deletes are counted last, and get no seats.
        let (mut counts, mut within_color) = (vec![0; colors + 1], vec![0; ranks]);
        records.for_each(|(rank, record)| {
            let count = &mut counts[(record.color as usize).min(colors)];
            (within_color[rank], *count) = (*count, *count + 1);
        });
        let mut starts = vec![0];
        for color in 0..colors {
            starts.push(starts[color] + counts[color] as usize);
        }
        Seats {
            within_color,
            starts,
        }
    }

    /// A change to the gap of the piece with this rank and this color.
    pub(super) fn change(&self, rank: usize, color: u32, bits: u64) -> GapChange {
        let color = color as usize;
        let seat = self.starts[color] + self.within_color[rank] as usize;
        GapChange { seat, color, bits }
    }
}

/// Some bits that flip in one piece's gap. The gap of an absent piece is 0.
#[derive(Clone, Copy)]
pub(super) struct GapChange {
    seat: usize,
    color: usize,
    bits: u64,
}

/// The gaps of the pieces on a board, by their seats.
pub(super) struct CountedGaps<'a> {
    seats: &'a Seats,
    /// For each seat, level 0 has the XOR of the seats before it in its group. Each level above has the same for the
    /// groups of the level below. The top level is one group.
    levels: Vec<Vec<[u64; GROUP]>>,
    /// The XOR of each color's seats.
    totals: Vec<u64>,
    nim_sum: u64,
}

impl<'a> CountedGaps<'a> {
    /// From the pieces of a board, from left to right.
    pub(super) fn new(
        seats: &'a Seats,
        pieces: impl Iterator<Item = GapChange>,
    ) -> CountedGaps<'a> {
        let colors = seats.starts.len() - 1;
        let (mut totals, mut nim_sum) = (vec![0; colors], 0);
        let mut level = vec![[0; GROUP]; seats.starts[colors].div_ceil(GROUP)];
        pieces.for_each(|GapChange { seat, color, bits }| {
            level.as_flattened_mut()[seat] = bits | PRESENT;
            totals[color] ^= bits | PRESENT;
            // A gap is added once for each piece of its color from there on, so it stays in the sum if it is counted.
            nim_sum ^= totals[color];
        });
        let mut levels = Vec::new();
        while levels.last().is_none_or(|top: &Vec<_>| top.len() > 1) {
            let mut above = vec![[0; GROUP]; level.len().div_ceil(GROUP)];
            for (group, total) in level.iter_mut().zip(above.as_flattened_mut()) {
                for value in group {
                    (*value, *total) = (*total, *total ^ *value);
                }
            }
            levels.push(std::mem::replace(&mut level, above));
        }
        CountedGaps {
            seats,
            levels,
            totals,
            nim_sum,
        }
    }

    /// Brings the groups of some seats into the cache, all at once.
    pub(super) fn fetch(&self, changes: &[GapChange]) {
        for change in changes {
            let group = &self.levels[0][change.seat / GROUP];
            black_box(group[0] ^ group[GROUP - 1]);
        }
    }

    /// Inserts or deletes a piece, changes the gap of the next, and returns the new nim sum.
    pub(super) fn edit(&mut self, is_insert: bool, [own, next]: [GapChange; 2]) -> u64 {
        let bits = own.bits | PRESENT;
        let (earlier_gaps, is_odd) = self.apply(GapChange { bits, ..own });
        // A deleted piece is no longer among the pieces that `is_odd` counts, so for it the test is the reverse.
        self.nim_sum ^= earlier_gaps ^ select_unpredictable(is_odd == is_insert, own.bits, 0);
        let (_, is_odd) = self.apply(next);
        self.nim_sum ^= select_unpredictable(is_odd, next.bits, 0);
        self.nim_sum & !PRESENT
    }

    /// Returns the XOR of the color's earlier seats, and whether it now has an odd number of pieces from this seat on.
    #[inline]
    fn apply(&mut self, change: GapChange) -> (u64, bool) {
        let (mut seat, color, bits) = (change.seat, change.color, change.bits);
        /// The masks of a group's children that come after child `i` start at place `GROUP - 1 - i`.
        const MASKS: [[u64; GROUP]; 2] = [[0; GROUP], [u64::MAX; GROUP]];
        let (mut earlier, mut start) = (0, self.seats.starts[color]);
        for level in &mut self.levels {
            earlier ^= level.as_flattened()[seat] ^ level.as_flattened()[start];
            let masks = &MASKS.as_flattened()[GROUP - 1 - seat % GROUP..];
            let group = &mut level[seat / GROUP];
            *group = from_fn(|child| group[child] ^ (masks[child] & bits));
            (seat, start) = (seat / GROUP, start / GROUP);
        }
        self.totals[color] ^= bits;
        (earlier, (self.totals[color] ^ earlier) & PRESENT != 0)
    }
}
