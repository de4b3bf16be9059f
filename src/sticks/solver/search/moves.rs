//! The moves, arranged for felling one player's sticks.

use crate::player::Player;
use crate::sticks::solver::monitor::Meter;
use crate::sticks::{Puzzle, Stick, Sticks};

/// How many moves share one word of the index.
const BLOCK: usize = u64::BITS as usize;

/// Search numbers the sticks afresh: Alice's first, then Bob's. A set of one player's sticks is then a short run of
/// bits, which can index an array.
pub(super) struct Numbering {
    /// For each byte of a set and each value of it, the sticks that it stands for.
    bytes: [[Sticks; 256]; 3],
    /// By search's number, the stick of the ring.
    in_order: Vec<Stick>,
}

impl Numbering {
    pub(super) fn new(puzzle: &Puzzle) -> Numbering {
        let in_order = puzzle.owned(Player::Alice).iter();
        let in_order: Vec<Stick> = in_order.chain(puzzle.owned(Player::Bob).iter()).collect();
        let mut renumbered = [Sticks::NONE; Stick::COUNT];
        for (old, new) in in_order.iter().zip(Stick::all()) {
            renumbered[old.number()] = new.into();
        }
        let mut bytes = [[Sticks::NONE; 256]; 3];
        for (sets, sticks) in bytes.iter_mut().zip(renumbered.chunks(8)) {
            for byte in 1..sets.len() {
                let without_lowest = byte & (byte - 1);
                sets[byte] = sets[without_lowest] | sticks[byte.trailing_zeros() as usize];
            }
        }
        Numbering { bytes, in_order }
    }

    /// Translates a set back to the ring's numbers.
    pub(super) fn on_ring(&self, sticks: Sticks) -> Sticks {
        sticks
            .iter()
            .map(|stick| self.in_order[stick.number()])
            .collect()
    }

    /// Translates a set from the ring's numbers.
    #[inline]
    pub(super) fn of(&self, sticks: Sticks) -> Sticks {
        let [low, middle, high, _] = sticks.0.to_le_bytes().map(usize::from);
        self.bytes[0][low] | self.bytes[1][middle] | self.bytes[2][high]
    }
}

/// Every different set that a move hits, sorted and indexed for one player.
pub(super) struct Moves {
    /// Those with the most of the player's sticks come first, and among them those with the fewest others.
    hits: Vec<Sticks>,
    /// For each block of moves and each stick, a bit for each move that hits the stick.
    hitting: Vec<[u64; Stick::COUNT]>,
    /// For each count, how many moves hit at least that many of the player's sticks.
    at_least: [usize; Stick::COUNT + 1],
    /// The most of the player's sticks that one move hits.
    pub(super) most: usize,
}

impl Moves {
    pub(super) fn new(owned: Sticks, unsorted: &[Sticks]) -> Moves {
        // A counting sort, in which a row of ranks holds the moves that miss equally many of the player's sticks.
        let (own_count, row) = (owned.len(), (!owned).len() + 1);
        let rank = |&hit: &Sticks| ((owned - hit).len() * row + (hit - owned).len()) as u8;
        let ranks: Vec<u8> = unsorted.iter().map(rank).collect();
        let mut starts = [0; 257];
        for &rank in &ranks {
            starts[usize::from(rank) + 1] += 1;
        }
        for rank in 1..starts.len() {
            starts[rank] += starts[rank - 1];
        }
        let at_least = std::array::from_fn(|count| match own_count.checked_sub(count) {
            Some(missed) => starts[(missed + 1) * row],
            None => 0,
        });
        let mut hits = vec![Sticks::NONE; unsorted.len()];
        for (&hit, &rank) in unsorted.iter().zip(&ranks) {
            let next = &mut starts[usize::from(rank)];
            hits[*next] = hit;
            *next += 1;
        }
        Moves {
            hitting: hits.chunks(BLOCK).map(transposed).collect(),
            most: (hits[0] & owned).len(),
            at_least,
            hits,
        }
    }

    /// The moves that hit at least `count` of the player's sticks, standing or not.
    #[inline]
    pub(super) fn with_at_least(&self, count: usize) -> &[Sticks] {
        &self.hits[..self.at_least[count]]
    }

    /// The moves that hit all of `sticks`, and at least `count` of the player's.
    #[inline]
    pub(super) fn hitting_all(&self, sticks: Sticks, count: usize) -> Hitting<'_> {
        Hitting {
            hits: self.with_at_least(count),
            hitting: &self.hitting,
            sticks,
            next_block: 0,
            found: 0,
        }
    }
}

/// A pass over the moves that hit all of some sticks, which tests a block of moves at a time.
pub(super) struct Hitting<'a> {
    hits: &'a [Sticks],
    hitting: &'a [[u64; Stick::COUNT]],
    sticks: Sticks,
    next_block: usize,
    /// The moves of the block before `next_block` that are still to be returned.
    found: u64,
}

impl Hitting<'_> {
    #[inline]
    pub(super) fn next(&mut self, meter: &mut Meter) -> Option<Sticks> {
        while self.found == 0 {
            if self.next_block * BLOCK >= self.hits.len() {
                return None;
            }
            meter.count(2);
            let hitting = &self.hitting[self.next_block];
            let sticks = self.sticks.iter();
            self.found = sticks.fold(u64::MAX, |moves, stick| moves & hitting[stick.number()]);
            self.next_block += 1;
        }
        meter.count(1);
        let index = (self.next_block - 1) * BLOCK + self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        self.hits.get(index).copied()
    }
}

/// From the sticks of each move in a block to the moves of each stick.
fn transposed(block: &[Sticks]) -> [u64; Stick::COUNT] {
    // Two squares of 32 by 32 bits lie side by side. Each round swaps the off-diagonal quarters of ever smaller squares.
    const SIDE: usize = 32;
    let mut rows = [0_u64; SIDE];
    for (index, hit) in block.iter().enumerate() {
        rows[index % SIDE] |= u64::from(hit.0) << (index / SIDE * SIDE);
    }
    let mut low_columns = 0x0000_ffff_0000_ffff_u64;
    for half in [16, 8, 4, 2, 1] {
        for square in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & low_columns;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
        low_columns ^= low_columns << (half / 2);
    }
    std::array::from_fn(|stick| rows[stick])
}
