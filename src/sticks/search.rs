//! Pruned search for the optimal line alone. It beats the table when the game is short.
//!
//! It asks, for growing `turns`, whether a player (the *attacker*) can force a win within that many, and it gives up
//! when its budget of work is spent.

use super::monitor::Monitor;
use super::outcome::Line;
use super::ring::{Rotation, Stick, Sticks};
use super::rules::{Position, Puzzle};
use crate::player::Player;

/// The budget is spent, or the solve was cancelled.
struct GaveUp;

/// The optimal line, if it can be found within `budget` units of work. A unit is about one move looked at.
pub(super) fn optimal_line(
    puzzle: &Puzzle,
    hits: &[Sticks],
    budget: u64,
    monitor: &Monitor,
) -> Option<Line> {
    let symmetric = |by: Rotation| {
        puzzle
            .patterns()
            .iter()
            .all(|&pattern| pattern.rotated(by) == pattern)
    };
    let sides = [Player::Alice, Player::Bob].map(|player| Side::new(puzzle.owned(player), hits));
    let mut search = Search {
        puzzle,
        sides: &sides,
        backfire_can_be_forced: Rotation::all().skip(1).any(symmetric),
        bounds: Vec::new(),
        killers: [[Sticks::NONE; LONGEST + 1]; 2],
        finishers: [Sticks::NONE; 2],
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
    /// The most that the opponent can be made to hit, who may always aim at a standing stick of their own.
    forced: usize,
}

impl Side {
    fn new(owned: Sticks, hits: &[Sticks]) -> Side {
        let mut by_count: [Vec<Sticks>; Stick::COUNT + 1] = Default::default();
        for &hit in hits {
            by_count[(hit & owned).len()].push(hit);
        }
        let hits: Vec<Sticks> = by_count.iter().rev().flatten().copied().collect();
        let column = |hits: &[Sticks], stick: usize| {
            hits.iter()
                .rev()
                .fold(0, |moves, hit| moves << 1 | u64::from(hit.0 >> stick & 1))
        };
        let hitting = hits
            .chunks(64)
            .map(|hits| std::array::from_fn(|stick| column(hits, stick)))
            .collect();
        let at_least = std::array::from_fn(|count| by_count[count..].iter().map(Vec::len).sum());
        let most = by_count
            .iter()
            .rposition(|hits| !hits.is_empty())
            .unwrap_or(0);
        let mut aimed_at = owned;
        let covers_the_rest = |hits: &Vec<Sticks>| {
            aimed_at = hits.iter().fold(aimed_at, |all, &hit| all | hit);
            aimed_at == Sticks::ALL
        };
        let forced = by_count.iter().position(covers_the_rest).unwrap_or(most);
        Side {
            owned,
            hits,
            hitting,
            at_least,
            most,
            forced,
        }
    }

    /// The most of the player's sticks that can be brought down in `turns`, against an opponent who spares them.
    fn reach(&self, turns: usize, moves_first: bool) -> usize {
        let own_turns = (turns + usize::from(moves_first)) / 2;
        self.most * own_turns + self.forced * (turns - own_turns)
    }

    /// A move that hits all of `own`, which are the player's sticks, and is `wanted`. Adds its work to `spent`.
    #[inline]
    fn find_covering(
        &self,
        own: Sticks,
        spent: &mut u64,
        mut wanted: impl FnMut(Sticks, &mut u64) -> bool,
    ) -> Option<Sticks> {
        for (hitting, hits) in self
            .hitting
            .iter()
            .zip(self.hits[..self.at_least[own.len()]].chunks(64))
        {
            *spent += 1;
            let mut covering = own
                .iter()
                .fold(u64::MAX, |moves, stick| moves & hitting[stick.number()]);
            while let Some(&hit) = hits.get(covering.trailing_zeros() as usize) {
                *spent += 1;
                if wanted(hit, spent) {
                    return Some(hit);
                }
                covering &= covering - 1;
            }
        }
        None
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
    /// By attacker and turns left, the move that last decided a position. It is played again elsewhere, so it must
    /// be a move's whole set of hits, not only those that fell.
    killers: [[Sticks; LONGEST + 1]; 2],
    /// By player, the move that last won at once.
    finishers: [Sticks; 2],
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
                let pair = if winning {
                    candidates.next()
                } else {
                    candidates.next_back()
                }
                .ok_or(GaveUp)?;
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
    fn wins(
        &mut self,
        attacker: Player,
        position: Position,
        mut turns: usize,
    ) -> Result<bool, GaveUp> {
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
        if (side.owned - position.down()).len() > side.reach(turns, attacking) {
            return Ok(false);
        }
        if attacking && turns == 1 {
            return Ok(self.clearing(attacker, position.down()).is_some());
        }
        // Just before the attacker's last move, most positions are settled faster than the cache could recall them.
        if turns == 2 && !attacking {
            let killer = self.killers[attacker as usize][turns];
            if !self.wins(attacker, self.puzzle.fell(position, killer), 1)? {
                return Ok(false);
            }
            if let Some(threat) = self.clearing(attacker, position.down()) {
                return Ok(!self.can_parry(position, threat));
            }
        }
        self.recall_or_expand(attacker, position, turns)
    }

    /// A move with which `player` would win at once. The one that last did is tried first.
    fn clearing(&mut self, player: Player, down: Sticks) -> Option<Sticks> {
        let (side, finisher) = (
            &self.sides[player as usize],
            &mut self.finishers[player as usize],
        );
        let (own, other) = (side.owned - down, !side.owned - down);
        let spares = |hit: Sticks| !(other - hit).is_empty();
        if !((own - *finisher).is_empty() && spares(*finisher)) {
            *finisher = side.find_covering(own, &mut self.spent, |hit, _| spares(hit))?;
        }
        Some(*finisher)
    }

    /// Whether the mover survives the next turn, when the opponent threatens to win with `threat`. Only a move that
    /// fells all of the mover's sticks that the threat spares can help: it wins, or it makes the threat backfire.
    fn can_parry(&mut self, position: Position, threat: Sticks) -> bool {
        let (mover, sides, puzzle) = (position.mover(), self.sides, self.puzzle);
        let (side, opponent) = (&sides[mover as usize], &sides[mover.opponent() as usize]);
        let parries = |hit: Sticks, spent: &mut u64| {
            let next = puzzle.fell(position, hit);
            let (own, other) = (side.owned - next.down(), opponent.owned - next.down());
            match next.winner() {
                Some(winner) => winner == mover,
                None => opponent
                    .find_covering(other, spent, |hit, _| !(own - hit).is_empty())
                    .is_none(),
            }
        };
        side.find_covering(
            side.owned - position.down() - threat,
            &mut self.spent,
            parries,
        )
        .is_some()
    }

    fn recall_or_expand(
        &mut self,
        attacker: Player,
        position: Position,
        turns: usize,
    ) -> Result<bool, GaveUp> {
        const NODE_COST: u64 = 4;
        self.spent += NODE_COST;
        if self.spent > self.budget || self.monitor.is_cancelled() {
            return Err(GaveUp);
        }
        let key =
            position.down().0 << 3 | (position.mover() as u32) << 2 | (attacker as u32) << 1 | 1;
        let known = *self.slot(key);
        if known.proven != 0 && usize::from(known.proven) <= turns {
            return Ok(true);
        }
        if usize::from(known.refuted) >= turns {
            return Ok(false);
        }
        let wins = self.expand(attacker, position, turns)?;
        let bounds = self.slot(key);
        *(if wins {
            &mut bounds.proven
        } else {
            &mut bounds.refuted
        }) = turns as u8;
        Ok(wins)
    }

    /// The attacker needs one move that wins, and the defender one that does not.
    fn expand(
        &mut self,
        attacker: Player,
        position: Position,
        turns: usize,
    ) -> Result<bool, GaveUp> {
        let (attacking, sides) = (position.mover() == attacker, self.sides);
        if self.clearing(position.mover(), position.down()).is_some() {
            return Ok(attacking);
        }
        let killer = self.killers[attacker as usize][turns];
        let mut decides = |search: &mut Self, hit: Sticks| -> Result<bool, GaveUp> {
            let decides =
                search.wins(attacker, search.puzzle.fell(position, hit), turns - 1)? == attacking;
            if decides {
                search.killers[attacker as usize][turns] = hit;
            }
            Ok(decides)
        };
        if decides(self, killer)? {
            return Ok(attacking);
        }
        let side = &sides[attacker as usize];
        let standing = side.owned - position.down();
        // The attacker's move must fell what the later turns cannot.
        let needed = if attacking {
            standing.len().saturating_sub(side.reach(turns - 1, false))
        } else {
            0
        };
        let hits = &side.hits[..side.at_least[needed]];
        let enough = hits
            .iter()
            .copied()
            .filter(|&hit| needed == 0 || (hit & standing).len() >= needed);
        // Sorting pays only far from the end. Nearer to it, the attacker's own order serves, reversed for the defender.
        let found = if turns > 4 {
            self.spent += 2 * hits.len() as u64;
            self.any(
                most_promising_first(enough, position.down(), self.puzzle.owned(position.mover())),
                &mut decides,
            )?
        } else if attacking {
            self.spent += hits.len() as u64 / 4;
            self.any(enough, &mut decides)?
        } else {
            self.any(enough.rev(), &mut decides)?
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
        let index = |key: u32, slots: usize| {
            (key.wrapping_mul(0x9e37_79b1) >> (32 - slots.ilog2())) as usize
        };
        if self.bounds.len() < SLOTS.end && self.spent >= 32 * self.bounds.len() as u64 {
            let mut grown = vec![Bounds::default(); (8 * self.bounds.len()).max(SLOTS.start)];
            let slots = grown.len();
            self.bounds
                .iter()
                .filter(|old| old.key != 0)
                .for_each(|old| grown[index(old.key, slots)] = *old);
            self.bounds = grown;
        }
        let slots = self.bounds.len();
        let slot = &mut self.bounds[index(key, slots)];
        if slot.key != key {
            *slot = Bounds {
                key,
                ..Bounds::default()
            };
        }
        slot
    }
}

/// One move for each set that can be felled: first those with more of the mover's `own` sticks and fewer others.
fn most_promising_first(
    hits: impl Iterator<Item = Sticks>,
    down: Sticks,
    own: Sticks,
) -> impl Iterator<Item = Sticks> {
    // Plain numbers sort fastest: the rank, then what the move fells, then what it hits.
    let key = |hit: Sticks| {
        let fell = hit - down;
        let rank = 2 * (own - fell).len() + (fell - own).len();
        (rank as u64) << 56 | u64::from(fell.0) << 32 | u64::from(hit.0)
    };
    let mut keys: Vec<u64> = hits.map(key).collect();
    keys.sort_unstable();
    keys.dedup_by_key(|key| *key >> 32);
    keys.into_iter().map(|key| Sticks(key as u32))
}
