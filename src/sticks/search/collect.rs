//! Collecting many plans for one position, so that a proof can take the one that serves the most other positions too.

use super::meter::Stopped;
use super::plan::Goal;
use super::{Prover, Race};
use crate::sticks::Sticks;

/// The search gives up once it has looked at this many moves.
const MOST_MOVES: usize = 20_000;

/// A search for several plans.
struct Collection {
    /// The moves that the opponent gets before a plan ends.
    replies: usize,
    most_plans: usize,
    moves_left: usize,
    /// The moves that are chosen so far.
    draft: Vec<Sticks>,
    plans: Vec<Vec<Sticks>>,
}

impl Collection {
    fn is_done(&self) -> bool {
        self.plans.len() == self.most_plans || self.moves_left == 0
    }
}

impl Prover<'_> {
    pub(super) fn collect_plans(
        &mut self,
        race: Race,
        goal: Goal,
        most_plans: usize,
    ) -> Result<Vec<Vec<Sticks>>, Stopped> {
        let mut collection = Collection {
            replies: goal.replies,
            most_plans,
            moves_left: MOST_MOVES,
            draft: Vec::new(),
            plans: Vec::new(),
        };
        self.extend(race, goal.count, &mut collection)?;
        Ok(collection.plans)
    }

    /// Adds the plans that up to `count` more moves make of the draft. The order of a plan's moves does not matter, so
    /// the next is taken from those that hit the lowest stick.
    fn extend(
        &mut self,
        race: Race,
        count: usize,
        collection: &mut Collection,
    ) -> Result<(), Stopped> {
        if !self.can_clear(race, count)? || self.can_clear(race.reversed(), collection.replies)? {
            return Ok(());
        }
        let Some(lowest) = race.own.iter().next() else {
            collection.plans.push(collection.draft.clone());
            return Ok(());
        };
        self.meter.spend(1)?;
        let moves = &self.side(race.player).moves;
        let needed = race.own.len().saturating_sub((count - 1) * moves.most);
        let to_hit = if count == 1 { race.own } else { lowest.into() };
        let mut candidates = moves.hitting_all(to_hit, needed);
        while !collection.is_done()
            && let Some(hit) = candidates.next(self.meter)
        {
            collection.moves_left -= 1;
            collection.draft.push(hit);
            self.extend(race.after(hit), count - 1, collection)?;
            collection.draft.pop();
        }
        Ok(())
    }
}
