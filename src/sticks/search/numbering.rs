//! Search numbers the sticks afresh: Alice's first, then Bob's. A set of one player's sticks is then a short run of
//! bits, which can index an array.

use crate::player::Player;
use crate::sticks::{Puzzle, Stick, Sticks};

/// Translates sets from the ring's numbers to search's.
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

    #[inline]
    pub(super) fn of(&self, sticks: Sticks) -> Sticks {
        let [low, middle, high, _] = sticks.0.to_le_bytes().map(usize::from);
        self.bytes[0][low] | self.bytes[1][middle] | self.bytes[2][high]
    }
}
