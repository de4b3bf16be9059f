//! Finding plans: moves that fell all of a player's sticks, and spare more than the opponent can fell in the meantime.

use super::memory::{LONGEST_PLAN, RECENT};
use super::prover::Prover;
use super::race::Race;
use crate::player::Player;
use crate::sticks::Sticks;
use crate::sticks::solver::monitor::Stopped;

/// Search gives up on a plan after this many extensions, since going through the moves is then likely to be faster.
const QUICK_EXTENSIONS: usize = 64;
/// The plan that is shown gets this many extensions divided by the number of moves, which is some milliseconds' worth.
const THOROUGH_WORK: usize = 8_000_000;
/// Collecting plans for a proof stops after trying this many moves.
const MOST_MOVES_COLLECTED: usize = 20_000;
/// The work of extending a plan, beside that of the moves looked at.
const EXTENSION_COST: usize = 4;

/// What a plan must do.
#[derive(Clone, Copy)]
pub struct Goal {
    pub player: Player,
    /// The sticks that are down before it starts.
    pub down: Sticks,
    /// The most moves that it may have.
    pub count: usize,
    /// The moves that the opponent gets before it ends.
    pub replies: usize,
}

/// A search for plans, which hands each to `keep` as the sets that its moves hit.
struct Finder<F> {
    /// The moves that the opponent gets before a plan ends.
    replies: usize,
    /// The search ends when any of these three is used up.
    plans_left: usize,
    extensions_left: usize,
    moves_left: usize,
    /// The moves that are chosen so far come first.
    hits: [Sticks; LONGEST_PLAN],
    keep: F,
}

impl<F: FnMut(&[Sticks])> Finder<F> {
    /// A search for one plan, which never gives up.
    fn new(replies: usize, keep: F) -> Finder<F> {
        Finder {
            replies,
            plans_left: 1,
            extensions_left: usize::MAX,
            moves_left: usize::MAX,
            hits: Default::default(),
            keep,
        }
    }
}

impl Prover<'_> {
    /// Up to `most` plans, each as the sets that its moves hit. A search for one gives up only if it would take very
    /// long. A search for several is short, and may miss some.
    pub fn plans(&mut self, goal: Goal, most: usize) -> Result<Vec<Vec<Sticks>>, Stopped> {
        let (numbering, mut plans) = (&self.fixed.numbering, Vec::new());
        let mut finder = Finder::new(goal.replies, |hits: &[Sticks]| {
            plans.push(hits.iter().map(|&hit| numbering.on_ring(hit)).collect());
        });
        match most {
            1 => finder.extensions_left = THOROUGH_WORK / self.fixed.distinct_moves,
            _ => (finder.plans_left, finder.moves_left) = (most, MOST_MOVES_COLLECTED),
        }
        let race = self.race(goal.player, goal.down);
        self.complete(race, 0, goal.count, &mut finder)?;
        Ok(plans)
    }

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

    /// What a plan of `count` moves spares, if a recent one or a short search has one that wins against `replies` moves.
    pub(super) fn quick_plan(
        &mut self,
        race: Race,
        count: usize,
        replies: usize,
    ) -> Result<Option<Sticks>, Stopped> {
        if let Some(spared) = self.recent_plan(race, count, replies)? {
            return Ok(Some(spared));
        }
        let mut all_hits = None;
        let mut finder = Finder::new(replies, |hits: &[Sticks]| {
            all_hits = Some(hits.iter().fold(Sticks::NONE, |all, &hit| all | hit));
        });
        finder.extensions_left = QUICK_EXTENSIONS;
        self.complete(race, 0, count, &mut finder)?;
        let Some(hit) = all_hits else { return Ok(None) };
        let recent = &mut self.learned.plans.0[race.player as usize][count];
        recent.copy_within(..RECENT - 1, 1);
        recent[0] = hit;
        Ok(Some(race.theirs - hit))
    }

    /// Finds the plans that up to `count` more moves make of the `length` that are chosen, which have left `race`.
    #[inline]
    fn complete(
        &mut self,
        race: Race,
        length: usize,
        count: usize,
        finder: &mut Finder<impl FnMut(&[Sticks])>,
    ) -> Result<(), Stopped> {
        if !self.can_clear(race, count)? || self.can_clear(race.reversed(), finder.replies)? {
            return Ok(());
        }
        if race.own.is_empty() {
            (finder.keep)(&finder.hits[..length]);
            finder.plans_left -= 1;
        } else if finder.extensions_left > 0 {
            self.extend(race, length, count, finder)?;
        }
        Ok(())
    }

    /// The order of a plan's moves does not matter, so the next is taken from those that hit the lowest stick.
    fn extend(
        &mut self,
        race: Race,
        length: usize,
        count: usize,
        finder: &mut Finder<impl FnMut(&[Sticks])>,
    ) -> Result<(), Stopped> {
        finder.extensions_left -= 1;
        self.meter.spend(EXTENSION_COST)?;
        let (moves, is_last) = (&self.side(race.player).moves, count == 1);
        let needed = race.own.len().saturating_sub((count - 1) * moves.most);
        let lowest: Sticks = race.own.iter().take(1).collect();
        let mut candidates = moves.hitting_all(if is_last { race.own } else { lowest }, needed);
        while finder.plans_left > 0
            && finder.moves_left > 0
            && let Some(hit) = candidates.next(self.meter)
        {
            finder.moves_left -= 1;
            finder.hits[length] = hit;
            self.complete(race.after(hit), length + 1, count - 1, finder)?;
            if finder.extensions_left == 0 && !is_last {
                break;
            }
        }
        Ok(())
    }
}
