//! The table: the value of every move in every reachable position.
//!
//! This file schedules the work and answers questions; `kernel.rs` draws the layout and does the work.

mod kernel;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use memmap2::MmapMut;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use self::kernel::{Group, Job, LANE_STICKS, TILE_GROUPS, TILES};
use super::monitor::{Monitor, SolveError};
use crate::player::Player;
use crate::sticks::ring::BITS_WITH_STICK;
use crate::sticks::{Move, Outcome, Position, Puzzle, Stick};

/// A solved puzzle, in 32 MiB. A [`Solver`](super::Solver) builds one when it needs to, and then only looks values up.
///
/// ```
/// use ringnim::Player;
/// use ringnim::sticks::{Monitor, Position, Puzzle, Table};
///
/// let puzzle: Puzzle = "ABABABABABABABABABABABAB
///     2
///     110000000000000000000001
///     101000000000000000000010".parse()?;
/// let table = Table::build(&puzzle, &Monitor::new())?;
/// let (best, outcome) = table.best(Position::START).expect("the game has not ended");
/// assert_eq!((best.to_string(), outcome.winner, outcome.turns), ("(1,0)".into(), Player::Alice, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table {
    puzzle: Puzzle,
    values: MmapMut,
}

impl Table {
    /// Solves a puzzle with the widest vectors that the processor has, on as many threads as rayon chooses.
    pub fn build(puzzle: &Puzzle, monitor: &Monitor) -> Result<Table, SolveError> {
        Table::build_at(Level::new(), puzzle, monitor)
    }

    fn build_at(level: Level, puzzle: &Puzzle, monitor: &Monitor) -> Result<Table, SolveError> {
        let mut values = MmapMut::map_anon(TILES * TILE_GROUPS * size_of::<Group>())
            .map_err(SolveError::Memory)?;
        // Faulting in small pages takes longer than solving an easy puzzle. This is only a hint, and may be refused.
        #[cfg(target_os = "linux")]
        let _ = values.advise(memmap2::Advice::HugePage);

        let mut hits: Vec<u32> = puzzle.distinct_hits().iter().map(|hit| hit.0).collect();
        hits.sort_unstable();
        let (alice, reachable) = (
            puzzle.owned(Player::Alice),
            reachable_blocks(&hits, monitor),
        );
        let job = Job::new(level, alice.0, &hits, &reachable, monitor);

        // A tile reads only tiles with more fallen sticks, so those with equally many are independent.
        let groups: &mut [Group] = values.as_chunks_mut().0.as_chunks_mut().0;
        let mut waiting: Vec<(usize, &mut [Group])> =
            groups.chunks_mut(TILE_GROUPS).enumerate().collect();
        let mut finished: Vec<&[Group]> = vec![&[]; TILES];
        // Rayon's global pool would panic if it could not start.
        let pool = ThreadPoolBuilder::new().build();
        let pool = pool.map_err(SolveError::Threads)?;
        for fallen in (0..=TILES.ilog2()).rev() {
            let mut tier: Vec<_> = waiting
                .extract_if(.., |(index, _)| index.count_ones() == fallen)
                .collect();
            let solve = |(index, tile): &mut (usize, &mut [Group])| {
                if !monitor.is_cancelled() {
                    job.solve_tile(*index, tile, &finished);
                    monitor.advance(Monitor::WHOLE / TILES as u32);
                }
            };
            pool.install(|| tier.par_iter_mut().with_max_len(1).for_each(solve));
            monitor.go_on()?;
            for (index, tile) in tier {
                finished[index] = tile;
            }
        }
        let puzzle = puzzle.clone();
        Ok(Table { puzzle, values })
    }

    /// The one optimal move and its value, unless the game has ended.
    pub fn best(&self, position: Position) -> Option<(Move, Outcome)> {
        if position.ending().is_some() {
            return None;
        }
        let outcome = self.outcome(position);
        let after = |chosen: Move| self.outcome(self.puzzle.after(position, chosen));
        let is_optimal = |&chosen: &Move| after(chosen).a_turn_earlier() == outcome;
        let mut optimal = self.puzzle.moves().filter(is_optimal);
        // Of equal moves, the winner takes the smallest pair, and the loser the largest.
        let best = if outcome.winner == position.mover() {
            optimal.next()
        } else {
            optimal.next_back()
        };
        Some((best?, outcome))
    }

    /// Who wins from a position, and how soon.
    pub(super) fn outcome(&self, position: Position) -> Outcome {
        if let Some(winner) = position.winner() {
            return Outcome { winner, turns: 0 };
        }
        // The kernel values having moved to a position, which counts that move.
        let last_mover = position.mover().opponent();
        let Outcome { winner, turns } =
            kernel::look_up(&self.values, position.down().0, last_mover);
        let turns = turns.saturating_sub(1);
        Outcome { winner, turns }
    }
}

/// Which blocks a game can reach: the unions of the moves' parts above the lane sticks. There is one bit per block, and
/// so one byte per group. `hits` must be in ascending order.
fn reachable_blocks(hits: &[u32], monitor: &Monitor) -> Vec<u8> {
    const BLOCKS: usize = 1 << (Stick::COUNT - LANE_STICKS);
    let mut words = vec![0_u64; BLOCKS / 64];
    words[0] = 1;
    for part in hits.iter().map(|&hit| hit as usize >> LANE_STICKS) {
        let (word_part, bit_part) = (part / 64, part % 64);
        // A union of earlier moves adds nothing. Its subsets all came before it, so this skips most moves.
        if words[word_part] >> bit_part & 1 == 1 || monitor.is_cancelled() {
            continue;
        }
        // Neither this move nor an earlier one has a stick beyond this many words.
        for index in 0..(word_part + 1).next_power_of_two() {
            let mut word = words[index];
            if word == 0 {
                continue;
            }
            for (stick, down) in BITS_WITH_STICK.into_iter().enumerate() {
                if bit_part >> stick & 1 == 1 {
                    word = (word | word << (1 << stick)) & down;
                }
            }
            words[index | word_part] |= word;
        }
    }
    words.into_iter().flat_map(u64::to_le_bytes).collect()
}
