//! Finding plans: moves that fell all of a player's sticks, and spare more than the opponent can fell in the meantime.

use super::meter::Stopped;
use super::{Prover, Race};
use crate::sticks::{Stick, Sticks};

/// How many plans are kept for each player and length.
const RECENT: usize = 4;

/// The plans that last worked, each as all the sticks that it hits. Neighboring positions often share a plan.
#[derive(Default)]
pub(super) struct RecentPlans([[[Sticks; RECENT]; Stick::COUNT / 2 + 1]; 2]);

/// A search for one plan.
pub(super) struct Draft {
    /// The moves that the opponent gets before the plan ends.
    replies: usize,
    /// How many more moves may be tried before the search gives up.
    tries: usize,
    /// The moves of the plan once it is found, from the last to the first.
    hits: [Sticks; Stick::COUNT / 2],
    length: usize,
}

impl Draft {
    pub(super) fn new(replies: usize, tries: usize) -> Draft {
        Draft {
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
    pub(super) fn quick_plan(
        &mut self,
        race: Race,
        count: usize,
        replies: usize,
    ) -> Result<Option<Sticks>, Stopped> {
        if let Some(spared) = self.recent_plan(race, count, replies)? {
            return Ok(Some(spared));
        }
        let mut draft = Draft::new(replies, super::tune(0));
        if !self.complete(race, count, &mut draft)? {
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

    /// Whether up to `count` more moves complete a plan. If so, they are added to the draft.
    #[inline]
    pub(super) fn complete(
        &mut self,
        race: Race,
        count: usize,
        draft: &mut Draft,
    ) -> Result<bool, Stopped> {
        if !self.can_clear(race, count)? || self.can_clear(race.reversed(), draft.replies)? {
            return Ok(false);
        }
        Ok(race.own.is_empty() || self.extend(race, count, draft)?)
    }

    /// The order of a plan's moves does not matter, so the next is taken from those that hit the lowest stick.
    fn extend(&mut self, race: Race, count: usize, draft: &mut Draft) -> Result<bool, Stopped> {
        if draft.tries == 0 {
            return Ok(false);
        }
        draft.tries -= 1;
        self.meter.spend(4)?;
        let moves = &self.side(race.player).moves;
        let needed = race.own.len().saturating_sub((count - 1) * moves.most);
        let aim = if count == 1 {
            race.own
        } else {
            race.own.lowest()
        };
        let mut candidates = moves.hitting_all(aim, needed);
        while let Some(hit) = candidates.next(self.meter) {
            if self.complete(race.after(hit), count - 1, draft)? {
                draft.push(hit);
                return Ok(true);
            }
            if draft.tries == 0 {
                break;
            }
        }
        Ok(false)
    }
}
