//! How little a defender can help: the fewest of the attacker's sticks that must fall along with the defender's own.
//!
//! This is the proof that a defender holds out. Let C be a set of the attacker's standing sticks that k moves cannot
//! fell, and let each of the defender's standing sticks be hit by some move that misses all of C. The defender always
//! plays such a move for a stick that still stands, so no move of theirs is empty. A stick of C stands until the
//! attacker's move k + 1, so until then the attacker does not win by felling their own, and the defender does not
//! backfire.

use super::moves::Moves;
use crate::sticks::{Stick, Sticks};

/// How many of the gentlest moves are weighed for each of the defender's sticks.
const CHOICES: usize = 12;

/// The defender's gentlest moves against one attacker.
pub(super) struct Help {
    /// The defender's sticks that some move hits without any of the attacker's.
    pub(super) free: Sticks,
    /// For each other stick of the defender, the gentlest moves that hit it.
    choices: [Vec<Sticks>; Stick::COUNT],
    /// The most of the attacker's sticks that the defender can be made to hit in one turn.
    pub(super) most: usize,
}

impl Help {
    /// `owned` and `moves` are the attacker's.
    pub(super) fn new(owned: Sticks, moves: &Moves) -> Help {
        let mut help = Help {
            free: Sticks::NONE,
            choices: Default::default(),
            most: 0,
        };
        let mut open = !owned;
        for &hit in moves.with_at_least(0).iter().rev() {
            if (hit & owned).is_empty() {
                help.free = help.free | hit;
                open = open - hit;
            }
            for stick in (hit & open).iter() {
                let choices = &mut help.choices[stick.number()];
                if choices.is_empty() {
                    help.most = (hit & owned).len();
                }
                choices.push(hit);
                if choices.len() == CHOICES {
                    open = open - stick.into();
                }
            }
            if open.is_empty() {
                break;
            }
        }
        help
    }

    /// Some of the attacker's `own` sticks that the defender never has to hit: each of `theirs` can be felled by a move
    /// that avoids them all.
    #[inline]
    pub(super) fn withheld(&self, mut own: Sticks, theirs: Sticks) -> Sticks {
        let mut unserved = theirs - self.free;
        while !unserved.is_empty() && !own.is_empty() {
            let choices = self.choices[unserved.0.trailing_zeros() as usize].iter();
            let gentlest = choices.copied().min_by_key(|&hit| (hit & own).len());
            let gentlest = gentlest.unwrap_or(Sticks::ALL);
            (own, unserved) = (own - gentlest, unserved - gentlest);
        }
        own
    }
}
