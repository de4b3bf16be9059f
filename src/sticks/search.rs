//! Pruned search for the optimal line alone. It beats the table when the game is short.
//!
//! It asks, for growing `turns`, whether a player (the *attacker*) can force a win within that many, and it gives up
//! when its budget of work is spent.

use std::cmp::Reverse;

use super::monitor::Monitor;
use super::outcome::Line;
use super::ring::{Rotation, Stick, Sticks};
use super::rules::{Position, Puzzle};
use crate::player::Player;

/// The budget is spent, or the solve was cancelled.
struct GaveUp;

/// The optimal line, if it can be found within `budget` units of work. A unit is about one move looked at.
pub(super) fn optimal_line(puzzle: &Puzzle, hits: &[Sticks], budget: u64, monitor: &Monitor) -> Option<Line> {
    let symmetric = |by: Rotation| puzzle.patterns().iter().all(|&pattern| pattern.rotated(by) == pattern);
    let sides = [Player::Alice, Player::Bob].map(|player| Side::new(puzzle.owned(player), hits));
    let mut search = Search {
        puzzle,
        sides: &sides,
        backfire_can_be_forced: Rotation::all().skip(1).any(symmetric),
        bounds: Vec::new(),
        killers: [[Sticks::NONE; LONGEST + 1]; 2],
        spent: 0,
        budget,
        monitor,
    };
    search.line().ok()
}

/// Every turn but the last fells a stick and leaves two standing.
const LONGEST: usize = Stick::COUNT;

/// The moves, arranged for felling one player's sticks.
struct Side {
    owned: Sticks,
    /// The most of the player's sticks first.
    hits: Vec<Sticks>,
    /// For each 64 moves and each stick, a bit for each move that hits it.
    hitting: Vec<[u64; Stick::COUNT]>,
    /// For each count, how many moves hit at least that many of the player's sticks.
    at_least: [usize; Stick::COUNT + 1],
    /// The most of the player's sticks that one move hits.
    most: usize,
}

impl Side {
    fn new(owned: Sticks, hits: &[Sticks]) -> Side {
        let mut by_count: [Vec<Sticks>; Stick::COUNT + 1] = Default::default();
        for &hit in hits {
            by_count[(hit & owned).len()].push(hit);
        }
        let hits: Vec<Sticks> = by_count.iter().rev().flatten().copied().collect();
        let mut hitting = vec![[0; Stick::COUNT]; hits.len().div_ceil(64)];
        for (index, hit) in hits.iter().enumerate() {
            hit.iter().for_each(|stick| hitting[index / 64][stick.number()] |= 1 << (index % 64));
        }
        let at_least = std::array::from_fn(|count| by_count[count..].iter().map(Vec::len).sum());
        let most = by_count.iter().rposition(|hits| !hits.is_empty()).unwrap_or(0);
        Side { owned, hits, hitting, at_least, most }
    }

    /// Whether one move fells all that stands of the player's sticks, but not of the other's. Adds its work to `spent`.
    fn can_clear(&self, down: Sticks, spent: &mut u64) -> bool {
        let (own, other) = (self.owned - down, !self.owned - down);
        let candidates = &self.hitting[..self.at_least[own.len()].div_ceil(64)];
        candidates.iter().any(|hitting| {
            *spent += 1;
            let all_of = |sticks: Sticks| sticks.iter().fold(u64::MAX, |moves, stick| moves & hitting[stick.number()]);
            let clearing = all_of(own);
            clearing != 0 && clearing & !all_of(other) != 0
        })
    }
}

/// What is known of one attacker in one position.
#[derive(Clone, Copy, Default)]
struct Bounds {
    key: u32,
    /// The attacker wins within this many turns, if it is not zero.
    proven: u8,
    /// The attacker does not win within this many.
    refuted: u8,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    sides: &'a [Side; 2],
    /// A player must backfire only if every move that hits some stick also hits a certain other one, which needs a
    /// rotation that maps every pattern to itself. Without one, each game ends on its winner's turn.
    backfire_can_be_forced: bool,
    /// A cache that grows with the work done, so that a short search touches little memory.
    bounds: Vec<Bounds>,
    /// By attacker and turns left, the move that last decided a position.
    killers: [[Sticks; LONGEST + 1]; 2],
    spent: u64,
    budget: u64,
    monitor: &'a Monitor,
}

impl Search<'_> {
    fn line(&mut self) -> Result<Line, GaveUp> {
        for turns in 1..=LONGEST {
            for attacker in [Player::Alice, Player::Bob] {
                if self.wins(attacker, Position::START, turns)? {
                    return self.trace(attacker, turns);
                }
            }
        }
        Err(GaveUp)
    }

    /// Follows the tie-break through a game that `winner` wins in exactly `turns`.
    fn trace(&mut self, winner: Player, turns: usize) -> Result<Line, GaveUp> {
        let (mut position, mut moves) = (Position::START, Vec::new());
        for left in (0..turns).rev() {
            let winning = position.mover() == winner;
            let mut candidates = self.puzzle.moves();
            loop {
                let pair = if winning { candidates.next() } else { candidates.next_back() }.ok_or(GaveUp)?;
                let next = self.puzzle.fell(position, self.puzzle.hits(pair));
                let optimal = match winning {
                    true => self.wins(winner, next, left)?,
                    false => left == 0 || !self.wins(winner, next, left - 1)?,
                };
                if optimal {
                    moves.push(pair);
                    position = next;
                    break;
                }
            }
        }
        Ok(Line { winner, moves })
    }

    /// Whether `attacker` can force a win within `turns`.
    #[inline]
    fn wins(&mut self, attacker: Player, position: Position, mut turns: usize) -> Result<bool, GaveUp> {
        self.spent += 1;
        if let Some(winner) = position.winner() {
            return Ok(winner == attacker);
        }
        let attacking = position.mover() == attacker;
        if !self.backfire_can_be_forced && (turns % 2 == 1) != attacking {
            turns = turns.saturating_sub(1);
        }
        // Whoever fells them, all of the attacker's sticks must fall.
        let side = &self.sides[attacker as usize];
        if (side.owned - position.down()).len() > side.most * turns {
            return Ok(false);
        }
        if attacking && turns == 1 {
            return Ok(side.can_clear(position.down(), &mut self.spent));
        }
        self.recall_or_expand(attacker, position, turns)
    }

    fn recall_or_expand(&mut self, attacker: Player, position: Position, turns: usize) -> Result<bool, GaveUp> {
        const NODE_COST: u64 = 4;
        self.spent += NODE_COST;
        if self.spent > self.budget || self.monitor.is_cancelled() {
            return Err(GaveUp);
        }
        let key = position.down().0 << 3 | (position.mover() as u32) << 2 | (attacker as u32) << 1 | 1;
        let known = *self.slot(key);
        if known.proven != 0 && usize::from(known.proven) <= turns {
            return Ok(true);
        }
        if usize::from(known.refuted) >= turns {
            return Ok(false);
        }
        let wins = self.expand(attacker, position, turns)?;
        let bounds = self.slot(key);
        *(if wins { &mut bounds.proven } else { &mut bounds.refuted }) = turns as u8;
        Ok(wins)
    }

    /// The attacker needs one move that wins, and the defender one that does not.
    fn expand(&mut self, attacker: Player, position: Position, turns: usize) -> Result<bool, GaveUp> {
        let (attacking, sides) = (position.mover() == attacker, self.sides);
        if sides[position.mover() as usize].can_clear(position.down(), &mut self.spent) {
            return Ok(attacking);
        }
        let killer = self.killers[attacker as usize][turns];
        let mut decides = |search: &mut Self, hit: Sticks| -> Result<bool, GaveUp> {
            let decides = search.wins(attacker, search.puzzle.fell(position, hit), turns - 1)? == attacking;
            if decides {
                search.killers[attacker as usize][turns] = hit;
            }
            Ok(decides)
        };
        if decides(self, killer)? {
            return Ok(attacking);
        }
        // Both players race to fell their own sticks and spare the other's.
        let hits = &sides[attacker as usize].hits;
        let found = if turns > 3 {
            let own = self.puzzle.owned(position.mover());
            let mut fells: Vec<Sticks> = hits.iter().map(|&hit| hit - position.down()).collect();
            let (own_weight, other_weight) = if attacking { (3, 1) } else { (1, 3) };
            fells.sort_by_cached_key(|&fell| {
                (Reverse(own_weight * (fell & own).len() as i32 - other_weight * (fell - own).len() as i32), fell.0)
            });
            fells.dedup();
            self.spent += 4 * hits.len() as u64;
            self.any(fells.into_iter(), &mut decides)?
        } else if attacking {
            self.any(hits.iter().copied(), &mut decides)?
        } else {
            self.any(hits.iter().rev().copied(), &mut decides)?
        };
        Ok(found == attacking)
    }

    fn any(
        &mut self,
        hits: impl Iterator<Item = Sticks>,
        decides: &mut impl FnMut(&mut Self, Sticks) -> Result<bool, GaveUp>,
    ) -> Result<bool, GaveUp> {
        for hit in hits {
            if self.spent > self.budget || self.monitor.is_cancelled() {
                return Err(GaveUp);
            }
            if decides(self, hit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The cache entry for `key`, which evicts any other.
    fn slot(&mut self, key: u32) -> &mut Bounds {
        const SLOTS: std::ops::Range<usize> = 1 << 10..1 << 19;
        let index = |key: u32, slots: usize| (key.wrapping_mul(0x9e37_79b1) >> (32 - slots.ilog2())) as usize;
        if self.bounds.len() < SLOTS.end && self.spent >= 32 * self.bounds.len() as u64 {
            let mut grown = vec![Bounds::default(); (8 * self.bounds.len()).max(SLOTS.start)];
            let slots = grown.len();
            self.bounds.iter().filter(|old| old.key != 0).for_each(|old| grown[index(old.key, slots)] = *old);
            self.bounds = grown;
        }
        let slots = self.bounds.len();
        let slot = &mut self.bounds[index(key, slots)];
        if slot.key != key {
            *slot = Bounds { key, ..Bounds::default() };
        }
        slot
    }
}
