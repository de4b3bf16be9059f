//! How much search may do before it gives up.
//!
//! The table's cost can be foreseen and search's cannot. So search gets about a third of the time that the table would
//! take, which bounds the time lost when it fails. The unit is that of search's meter, about one move looked at.

use super::search::Search;

// The table's time, as measured, grows with the number of different moves. It grows more slowly once
// there are enough of them for the table to share work between them.
const BASE: u64 = 200_000;
const EARLY_MOVES: u64 = 400;
const PER_EARLY_MOVE: u64 = 5000;
const PER_LATE_MOVE: u64 = 2000;
/// Where sticks only fall in groups a game reaches few positions, and the table skips all others.
const SYMMETRIC_BASE: u64 = 100_000;
const PER_SYMMETRIC_MOVE: u64 = 600;

/// Each question earns back this fraction of a shared budget, so that easy questions never add up to a table.
const REFUND_DIVISOR: u64 = 256;

/// The work that all questions share. When all of it is spent, the table is built.
#[derive(Default)]
pub(super) struct Budget {
    spent: u64,
    /// Whether search never gives up.
    #[cfg(test)]
    pub(super) is_unlimited: bool,
}

impl Budget {
    /// The work that the next question may do.
    pub(super) fn allowance(&self, search: &Search) -> u64 {
        let whole = self.whole(search);
        whole - self.spent.saturating_sub(whole / REFUND_DIVISOR)
    }

    /// Takes note of how much of its allowance a question has `left`.
    pub(super) fn settle(&mut self, search: &Search, left: u64) {
        self.spent = self.whole(search) - left;
    }

    fn whole(&self, search: &Search) -> u64 {
        #[cfg(test)]
        if self.is_unlimited {
            return u64::MAX;
        }
        let moves = search.distinct_moves() as u64;
        if search.is_symmetric() {
            return SYMMETRIC_BASE + moves * PER_SYMMETRIC_MOVE;
        }
        let early = moves.min(EARLY_MOVES);
        BASE + early * PER_EARLY_MOVE + (moves - early) * PER_LATE_MOVE
    }
}
