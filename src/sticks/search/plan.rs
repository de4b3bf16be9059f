//! Finding plans: moves that fell all of a player's sticks, and spare more than the opponent can fell in the meantime.
//!
//! A *fork* is a plan with a choice of last moves. The player chooses after the opponent's last reply, so a fork spares
//! whatever any one of the choices does. It counts here as a plan whose last move hits only what all the choices hit.

use super::meter::Stopped;
use super::{Prover, Race};
use crate::player::Player;
use crate::sticks::{Stick, Sticks};

/// How many plans are kept for each player and length.
const RECENT: usize = 4;
/// Search gives up on a plan after this many extensions, since going through the moves is then likely to be faster.
const QUICK_TRIES: usize = 64;
/// The work of extending a plan, beside that of the moves looked at.
const EXTENSION_COST: usize = 4;

/// The plans that last worked, each as all the sticks that it hits. Neighboring positions often share a plan.
#[derive(Default)]
pub(super) struct RecentPlans([[[Sticks; RECENT]; Stick::COUNT / 2 + 1]; 2]);

/// What a plan must do.
#[derive(Clone, Copy)]
pub(in crate::sticks) struct Goal {
    pub player: Player,
    /// The sticks that are down before it starts.
    pub down: Sticks,
    /// The most moves that it may have.
    pub count: usize,
    /// The moves that the opponent gets before it ends.
    pub replies: usize,
}

/// Which plans a search looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sticks) enum Wanted {
    /// Plans, but no forks.
    Plans,
    /// Plans and forks.
    Forks,
}

/// A search for one plan.
pub(super) struct Draft {
    wanted: Wanted,
    /// The moves that the opponent gets before the plan ends.
    replies: usize,
    /// How many more times the plan may be extended before the search gives up.
    tries: usize,
    /// The moves of the plan once it is found, from the last to the first.
    hits: [Sticks; Stick::COUNT / 2],
    length: usize,
}

impl Draft {
    pub(super) fn new(wanted: Wanted, replies: usize, tries: usize) -> Draft {
        Draft {
            wanted,
            replies,
            tries,
            hits: Default::default(),
            length: 0,
        }
    }

    pub(super) fn hits(&self) -> &[Sticks] {
        &self.hits[..self.length]
    }

    fn push(&mut self, hit: Sticks) {
        self.hits[self.length] = hit;
        self.length += 1;
    }
}

impl Prover<'_> {
    /// What a recent plan of `count` moves spares, if one wins here against `replies` moves.
    #[inline]
    pub(super) fn recent_plan(
        &mut self,
        race: Race,
        count: usize,
        replies: usize,
    ) -> Result<Option<Sticks>, Stopped> {
        for hit in self.learned.plans.0[race.player as usize][count] {
            let rest = race.after(hit);
            if rest.own.is_empty() && !self.can_clear(rest.reversed(), replies)? {
                return Ok(Some(rest.theirs));
            }
        }
        Ok(None)
    }

    /// What a plan of `count` moves spares, if a short search finds one that wins against `replies` moves.
    #[inline]
    pub(super) fn quick_plan(
        &mut self,
        race: Race,
        count: usize,
        replies: usize,
    ) -> Result<Option<Sticks>, Stopped> {
        self.find_plan(race, count, Draft::new(Wanted::Plans, replies, QUICK_TRIES))
    }

    /// Fewer tries are made where each has more moves to look at, so that a search takes some milliseconds at most.
    pub(super) fn thorough_tries(&self) -> usize {
        const MOVES_LOOKED_AT: usize = 8_000_000;
        MOVES_LOOKED_AT / self.fixed.distinct_moves
    }

    /// What a recent plan spares, or else what one that completes the draft does.
    pub(super) fn find_plan(
        &mut self,
        race: Race,
        count: usize,
        mut draft: Draft,
    ) -> Result<Option<Sticks>, Stopped> {
        if let Some(spared) = self.recent_plan(race, count, draft.replies)? {
            return Ok(Some(spared));
        }
        if !self.complete(race, count, Sticks::NONE, &mut draft)? {
            return Ok(None);
        }
        let hit = draft
            .hits()
            .iter()
            .fold(Sticks::NONE, |all, &hit| all | hit);
        let recent = &mut self.learned.plans.0[race.player as usize][count];
        recent.copy_within(..RECENT - 1, 1);
        recent[0] = hit;
        Ok(Some(race.theirs - hit))
    }

    /// Whether up to `count` more moves complete a plan, in which only the last move hits the `reserved` sticks. If so,
    /// they are added to the draft.
    #[inline]
    pub(super) fn complete(
        &mut self,
        race: Race,
        count: usize,
        reserved: Sticks,
        draft: &mut Draft,
    ) -> Result<bool, Stopped> {
        if !self.can_clear(race, count)? || self.can_clear(race.reversed(), draft.replies)? {
            return Ok(false);
        }
        if race.own.is_empty() || draft.tries == 0 {
            return Ok(race.own.is_empty());
        }
        draft.tries -= 1;
        self.meter.spend(EXTENSION_COST)?;
        if count == 1 {
            self.add_last_move(race, draft)
        } else {
            self.add_earlier_move(race, count, reserved, draft)
        }
    }

    /// The order of a plan's moves does not matter, so the next is taken from those that hit the lowest stick. In a
    /// fork, that stick may instead be left to the last move.
    fn add_earlier_move(
        &mut self,
        race: Race,
        count: usize,
        mut reserved: Sticks,
        draft: &mut Draft,
    ) -> Result<bool, Stopped> {
        let moves = &self.side(race.player).moves;
        let needed = race.own.len().saturating_sub((count - 1) * moves.most);
        for stick in (race.own - reserved).iter() {
            let mut candidates = moves.hitting_all(stick.into(), needed);
            while let Some(hit) = candidates.next(self.meter) {
                if (hit & reserved).is_empty()
                    && self.complete(race.after(hit), count - 1, reserved, draft)?
                {
                    draft.push(hit);
                    return Ok(true);
                }
                if draft.tries == 0 {
                    return Ok(false);
                }
            }
            reserved = reserved | stick.into();
            if draft.wanted != Wanted::Forks || !self.can_clear(race.only(reserved), 1)? {
                break;
            }
        }
        Ok(false)
    }

    fn add_last_move(&mut self, race: Race, draft: &mut Draft) -> Result<bool, Stopped> {
        let moves = &self.side(race.player).moves;
        let mut candidates = moves.hitting_all(race.own, race.own.len());
        let mut last = Sticks::ALL;
        while let Some(hit) = candidates.next(self.meter) {
            last = if draft.wanted == Wanted::Plans {
                hit
            } else {
                last & hit
            };
            if !self.can_clear(race.after(last).reversed(), draft.replies)? {
                draft.push(last);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
