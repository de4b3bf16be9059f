//! Whether a player, the *attacker*, can force a win within some number of turns.
//!
//! Each position is first tried by the two proofs of the race, and only then move by move. The attacker needs one move
//! that wins, and the defender one that does not lose in time.

use super::memory::Key;
use super::prover::Prover;
use super::race::{Candidate, Race};
use crate::sticks::Sticks;
use crate::sticks::solver::monitor::Stopped;

/// The work of a position that is not settled at a glance, beside that of its moves.
const POSITION_COST: usize = 24;
/// The work of ranking and sorting one move.
const SORTING_COST: usize = 3;
/// The work of the bounds that every position is tried by.
const GLANCE_COST: usize = 2;
/// Moves are sorted for a position this many at a time, since one of the first often decides it.
const BATCH: usize = 256;

impl Prover<'_> {
    /// Whether the attacker, who is to move, wins within `turns`.
    #[inline]
    pub(super) fn wins_moving(&mut self, race: Race, turns: usize) -> Result<bool, Stopped> {
        let turns = self.usable(turns, 1);
        let count = turns.div_ceil(2);
        self.meter.count(GLANCE_COST);
        if race.own.len() > self.side(race.player).reach(count, turns - count) {
            return Ok(false);
        }
        if turns == 1 {
            return Ok(self.finisher(race).is_some());
        }
        if self.recent_plan(race, count, count - 1)?.is_some() {
            return Ok(true);
        }
        let key = Key::new(race.own | race.theirs, race.player);
        if let Some(wins) = self.learned.memory.recall(key, race.player, turns) {
            return Ok(wins);
        }
        let wins = self.attack(race, turns)?;
        self.learned.memory.record(key, race.player, turns, wins);
        Ok(wins)
    }

    /// Whether the attacker wins within `turns`, of which the defender has the first.
    #[inline]
    pub(super) fn wins_waiting(&mut self, race: Race, turns: usize) -> Result<bool, Stopped> {
        let turns = self.usable(turns, 0);
        let count = turns / 2;
        self.meter.count(GLANCE_COST);
        if race.own.len() > self.side(race.player).reach(count, turns - count) {
            return Ok(false);
        }
        // Just before the attacker's last move, most positions are settled faster than they could be recalled.
        if turns == 2 {
            if self.saves(race, self.killer(race, turns), turns)? {
                return Ok(false);
            }
            if let Some(threat) = self.finisher(race) {
                return Ok(!self.can_parry(race, threat)?);
            }
        }
        let key = Key::new(race.own | race.theirs, race.player.opponent());
        if let Some(wins) = self.learned.memory.recall(key, race.player, turns) {
            return Ok(wins);
        }
        let wins = !self.defend(race, turns)?;
        self.learned.memory.record(key, race.player, turns, wins);
        Ok(wins)
    }

    /// Unless a backfire can be forced, a game ends on its winner's turn, so that only turns of one parity count.
    #[inline]
    pub(super) fn usable(&self, turns: usize, parity: usize) -> usize {
        if turns % 2 == parity || self.fixed.backfire_can_be_forced {
            turns
        } else {
            turns.saturating_sub(1)
        }
    }

    /// Whether the attacker's move wins within `turns`, which count it.
    #[inline]
    pub(super) fn wins_with(
        &mut self,
        race: Race,
        hit: Sticks,
        turns: usize,
    ) -> Result<bool, Stopped> {
        let next = race.after(hit);
        if next == race || next.theirs.is_empty() {
            return Ok(false);
        }
        Ok(next.own.is_empty() || self.wins_waiting(next, turns - 1)?)
    }

    /// Whether the defender's move keeps the attacker from winning within `turns`, which count it.
    #[inline]
    pub(super) fn saves(&mut self, race: Race, hit: Sticks, turns: usize) -> Result<bool, Stopped> {
        let next = race.after(hit);
        if next == race || next.own.is_empty() {
            return Ok(false);
        }
        Ok(next.theirs.is_empty() || !self.wins_moving(next, turns - 1)?)
    }

    /// A move with which the player would win at once. The one that last did is tried first.
    #[inline]
    fn finisher(&mut self, race: Race) -> Option<Sticks> {
        let wins = |hit: Sticks| (race.own - hit).is_empty() && !(race.theirs - hit).is_empty();
        let moves = &self.side(race.player).moves;
        let last = &mut self.learned.finishers[race.player as usize];
        let mut candidates = moves.hitting_all(race.own, race.own.len());
        let mut hit = *last;
        while !wins(hit) {
            hit = candidates.next(self.meter)?;
        }
        *last = hit;
        Some(hit)
    }

    /// Whether the defender survives the attacker's next turn. Only a move that fells all that the `threat` spares can
    /// help: it wins, or it makes the threat backfire.
    fn can_parry(&mut self, race: Race, threat: Sticks) -> Result<bool, Stopped> {
        self.meter.spend(1)?;
        let spared = race.theirs - threat;
        let moves = &self.side(race.player.opponent()).moves;
        let mut candidates = moves.hitting_all(spared, spared.len());
        while let Some(hit) = candidates.next(self.meter) {
            if self.saves(race, hit, 2)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the attacker has a move that wins within `turns`.
    fn attack(&mut self, race: Race, turns: usize) -> Result<bool, Stopped> {
        self.meter.spend(POSITION_COST)?;
        let (side, count, replies) = (self.side(race.player), turns.div_ceil(2), turns / 2);
        let withheld = race.only(side.help.withheld(race.own, race.theirs));
        if !self.can_clear(withheld, count)? {
            return Ok(false);
        }
        if self.finisher(race).is_some() || self.quick_plan(race, count, count - 1)?.is_some() {
            return Ok(true);
        }
        if self
            .quick_plan(race.reversed(), replies, replies)?
            .is_some()
        {
            return Ok(false);
        }
        if self.wins_with(race, self.killer(race, turns), turns)? {
            return Ok(true);
        }
        // This move must fell what the later turns cannot.
        let later = side.reach(count - 1, replies);
        let needed = race.own.len().saturating_sub(later);
        for batch in side.moves.with_at_least(needed).chunks(BATCH) {
            self.meter.spend(batch.len())?;
            let start = self.learned.pending.len();
            for &hit in batch {
                if (race.own - hit).len() <= later
                    && self.can_clear(withheld.after(hit), count - 1)?
                {
                    self.learned.pending.push(Candidate::new(race, hit));
                }
            }
            if self.any_pending(start, race, turns, Self::wins_with)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the defender has a move that keeps the attacker from winning within `turns`.
    fn defend(&mut self, race: Race, turns: usize) -> Result<bool, Stopped> {
        self.meter.spend(POSITION_COST)?;
        let (side, count) = (self.side(race.player), turns / 2);
        let needs_help = !self.can_clear(race, count)?;
        if needs_help {
            let withheld = race.only(side.help.withheld(race.own, race.theirs));
            if !self.can_clear(withheld, count)? {
                return Ok(true);
            }
        } else if self.quick_plan(race, count, count)?.is_some() {
            return Ok(false);
        }
        if count > 0
            && self
                .quick_plan(race.reversed(), count, count - 1)?
                .is_some()
        {
            return Ok(true);
        }
        if self.saves(race, self.killer(race, turns), turns)? {
            return Ok(true);
        }
        if needs_help {
            let gentlest_first = side.moves.with_at_least(0).rchunks(BATCH);
            return self.any_saves(race, turns, gentlest_first, Sticks::NONE);
        }
        // A plan that would win if the attacker were to move is a threat, and only moves that meet it need be tried.
        let spared = self.quick_plan(race, count, count - 1)?.unwrap_or_default();
        let moves = &self.side(race.player.opponent()).moves;
        let needed = spared.len().saturating_sub((count - 1) * moves.most);
        self.any_saves(
            race,
            turns,
            moves.with_at_least(needed).chunks(BATCH),
            spared,
        )
    }

    /// Whether one of these moves saves the defender, whose later moves must be enough for the rest of `spared`.
    fn any_saves<'b>(
        &mut self,
        race: Race,
        turns: usize,
        batches: impl Iterator<Item = &'b [Sticks]>,
        spared: Sticks,
    ) -> Result<bool, Stopped> {
        let (defender, later) = (race.reversed(), (turns / 2).saturating_sub(1));
        for batch in batches {
            self.meter.spend(batch.len())?;
            let start = self.learned.pending.len();
            for &hit in batch {
                if self.can_clear(defender.only(spared - hit), later)? {
                    self.learned.pending.push(Candidate::new(defender, hit));
                }
            }
            if self.any_pending(start, race, turns, Self::saves)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn killer(&self, race: Race, turns: usize) -> Sticks {
        self.learned.killers[race.player as usize][turns]
    }

    /// Takes the pending moves from `start` on, and tries them by rank until one `decides` the position.
    #[inline]
    fn any_pending(
        &mut self,
        start: usize,
        race: Race,
        turns: usize,
        decides: impl Fn(&mut Self, Race, Sticks, usize) -> Result<bool, Stopped>,
    ) -> Result<bool, Stopped> {
        let end = self.learned.pending.len();
        self.learned.pending[start..].sort_unstable();
        self.meter.count(SORTING_COST * (end - start));
        let (mut decided, mut last_felled) = (false, Sticks::NONE);
        for index in start..end {
            let candidate = self.learned.pending[index];
            if candidate.felled() != last_felled && decides(self, race, candidate.hit(), turns)? {
                self.learned.killers[race.player as usize][turns] = candidate.hit();
                decided = true;
                break;
            }
            last_felled = candidate.felled();
        }
        self.learned.pending.truncate(start);
        Ok(decided)
    }
}
