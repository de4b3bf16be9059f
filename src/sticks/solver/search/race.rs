//! A position and a move as search sees them.

use crate::player::Player;
use crate::sticks::Sticks;

/// The standing sticks as one player sees them, in search's numbering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Race {
    pub player: Player,
    pub own: Sticks,
    pub theirs: Sticks,
}

impl Race {
    #[inline]
    pub fn after(self, hit: Sticks) -> Race {
        Race {
            player: self.player,
            own: self.own - hit,
            theirs: self.theirs - hit,
        }
    }

    /// The race in which the player has only these of their sticks to fell.
    #[inline]
    pub fn only(self, own: Sticks) -> Race {
        Race { own, ..self }
    }

    /// The same sticks as the opponent sees them.
    #[inline]
    pub fn reversed(self) -> Race {
        Race {
            player: self.player.opponent(),
            own: self.theirs,
            theirs: self.own,
        }
    }
}

/// A move to try, as one number for fast sorting: its rank, then what it fells, then all that it hits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u64);

impl Candidate {
    /// `race` is the mover's. The more of the mover's sticks and the fewer others a move fells, the sooner it is tried.
    #[inline]
    pub fn new(race: Race, hit: Sticks) -> Candidate {
        let rank = ((race.own - hit) | (race.theirs & hit)).len();
        let felled = hit & (race.own | race.theirs);
        Candidate((rank as u64) << 56 | u64::from(felled.0) << 32 | u64::from(hit.0))
    }

    #[inline]
    pub fn felled(self) -> Sticks {
        Sticks((self.0 >> 32) as u32) & Sticks::ALL
    }

    #[inline]
    pub fn hit(self) -> Sticks {
        Sticks(self.0 as u32)
    }
}
