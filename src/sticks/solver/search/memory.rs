//! What search remembers of the positions that it has settled, and of the plans that did so.

use crate::player::Player;
use crate::sticks::{Stick, Sticks};

/// The cache starts small, so that a short search touches little memory, and ends at 8 MiB.
const FEWEST_SLOTS: usize = 1 << 9;
const MOST_SLOTS: usize = 1 << 20;
const GROWTH: usize = 4;
/// How many plans are kept for each player and length.
pub(super) const RECENT: usize = 4;
/// A player has at most this many moves in a game.
pub(super) const LONGEST_PLAN: usize = Stick::COUNT / 2;

/// What is known of one position.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// Zero if the slot is unused.
    key: u32,
    /// By player: they win within this many turns, if it is not zero.
    proven: [u8; 2],
    /// By player: they do not win within this many turns.
    refuted: [u8; 2],
}

/// A position in which the game goes on, so that some stick stands.
#[derive(Clone, Copy)]
pub(super) struct Key(u32);

impl Key {
    #[inline]
    pub(super) fn new(standing: Sticks, mover: Player) -> Key {
        Key(standing.0 << 1 | mover as u32)
    }
}

/// A cache of bounds, in which a position evicts any other from its slot.
pub(super) struct Memory {
    slots: Vec<Slot>,
    /// How many times a slot has been given to a new position.
    filled: usize,
}

impl Memory {
    pub(super) fn new() -> Memory {
        Memory {
            slots: vec![Slot::default(); FEWEST_SLOTS],
            filled: 0,
        }
    }

    /// Whether `attacker` wins within `turns`, if that is known.
    #[inline]
    pub(super) fn recall(&self, key: Key, attacker: Player, turns: usize) -> Option<bool> {
        let slot = &self.slots[self.index(key.0)];
        let (attacker, defender) = (attacker as usize, attacker.opponent() as usize);
        if slot.key != key.0 {
            None
        } else if (1..=turns).contains(&usize::from(slot.proven[attacker])) {
            Some(true)
        } else if turns <= usize::from(slot.refuted[attacker]) || slot.proven[defender] != 0 {
            Some(false)
        } else {
            None
        }
    }

    /// Records an answer that [`Memory::recall`] did not know.
    #[inline]
    pub(super) fn record(&mut self, key: Key, attacker: Player, turns: usize, wins: bool) {
        if 2 * self.filled > self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let index = self.index(key.0);
        let slot = &mut self.slots[index];
        if slot.key != key.0 {
            self.filled += 1;
            *slot = Slot::default();
            slot.key = key.0;
        }
        let bounds = if wins {
            &mut slot.proven
        } else {
            &mut slot.refuted
        };
        bounds[attacker as usize] = turns as u8;
    }

    #[cold]
    fn grow(&mut self) {
        let grown = vec![Slot::default(); (GROWTH * self.slots.len()).min(MOST_SLOTS)];
        for slot in std::mem::replace(&mut self.slots, grown) {
            if slot.key != 0 {
                let index = self.index(slot.key);
                self.slots[index] = slot;
            }
        }
    }

    #[inline]
    fn index(&self, key: u32) -> usize {
        /// 2³² divided by the golden ratio, which spreads similar keys evenly.
        const SPREAD: u32 = 0x9e37_79b1;
        ((u64::from(key.wrapping_mul(SPREAD)) * self.slots.len() as u64) >> u32::BITS) as usize
    }
}

/// The plans that last worked, each as all the sticks that it hits. Neighboring positions often share a plan.
#[derive(Default)]
pub(super) struct RecentPlans(pub [[[Sticks; RECENT]; LONGEST_PLAN + 1]; 2]);
