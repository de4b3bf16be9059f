//! The table: the value of every move in every reachable position.
//!
//! This file schedules the work and answers questions; `kernel.rs` draws the layout and does the work.

mod kernel;
mod reach;
#[cfg(test)]
mod tests;
mod threads;

use std::fmt;

use fearless_simd::Level;
use memmap2::MmapMut;

use self::kernel::{Group, Job, TILE_GROUPS, TILES};
use self::threads::Threads;
use super::monitor::{Monitor, SolveError};
use super::outcome::{Line, Outcome, rank};
use super::rules::{Move, Position, Puzzle};
use crate::player::Player;

/// A solved puzzle, in 32 MiB. Every question to it is a look-up.
///
/// Positions passed to it must come from playing its own [puzzle](Table::puzzle); others get meaningless answers.
pub struct Table {
    puzzle: Puzzle,
    values: MmapMut,
}

impl Table {
    /// Solves a puzzle with the widest vectors that the processor has, on all threads of the rayon pool that it is
    /// called in. Outside a pool it starts as many threads as rayon would, or fewer if the system refuses those.
    pub fn build(puzzle: &Puzzle, monitor: &Monitor) -> Result<Table, SolveError> {
        Table::build_at(Level::new(), puzzle, monitor)
    }

    fn build_at(level: Level, puzzle: &Puzzle, monitor: &Monitor) -> Result<Table, SolveError> {
        let mut values = MmapMut::map_anon(TILES * TILE_GROUPS * size_of::<Group>())
            .map_err(SolveError::Memory)?;
        // Faulting in small pages takes longer than solving an easy puzzle. This is only a hint, and may be refused.
        #[cfg(target_os = "linux")]
        let _ = values.advise(memmap2::Advice::HugePage);

        let mut hits: Vec<u32> = puzzle
            .distinct_hits()
            .into_iter()
            .map(|hit| hit.0)
            .collect();
        hits.sort_unstable();
        let reachable = reach::blocks(&hits, monitor);
        let job = Job::new(
            level,
            puzzle.owned(Player::Alice).0,
            &hits,
            &reachable,
            monitor,
        );

        // A tile reads only tiles with more fallen sticks, so those with equally many are independent.
        let groups: &mut [Group] = values.as_chunks_mut().0.as_chunks_mut().0;
        let mut waiting: Vec<(usize, &mut [Group])> =
            groups.chunks_mut(TILE_GROUPS).enumerate().collect();
        let mut finished: Vec<&[Group]> = vec![&[]; TILES];
        let threads = Threads::start();
        for fallen in (0..=TILES.ilog2()).rev() {
            let mut tier: Vec<_> = waiting
                .extract_if(.., |(index, _)| index.count_ones() == fallen)
                .collect();
            threads.for_each(&mut tier, &|(index, tile)| {
                if !monitor.is_cancelled() {
                    job.solve_tile(*index, tile, &finished);
                    monitor.advance(Monitor::WHOLE / TILES as u32);
                }
            });
            monitor.go_on()?;
            for (index, tile) in tier {
                finished[index] = tile;
            }
        }
        Ok(Table {
            puzzle: puzzle.clone(),
            values,
        })
    }

    /// The puzzle that this table solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What a move leads to, counting the move itself. `None` if the move is illegal.
    pub fn value(&self, position: Position, pair: Move) -> Option<Outcome> {
        let next = self.puzzle.play(position, pair).ok()?;
        Some(match next.winner() {
            Some(winner) => Outcome { winner, turns: 1 },
            None => kernel::look_up(&self.values, next.down().0, position.mover()),
        })
    }

    /// The outcome of a position that some move has led to, and in which the game goes on.
    pub(super) fn outcome(&self, position: Position) -> Outcome {
        let last_mover = position.mover().opponent();
        let Outcome { winner, turns } =
            kernel::look_up(&self.values, position.down().0, last_mover);
        Outcome {
            winner,
            turns: turns.saturating_sub(1),
        }
    }

    /// Every move with its value, from the smallest pair to the largest. There are none once the game has ended.
    pub fn values(&self, position: Position) -> impl Iterator<Item = (Move, Outcome)> {
        self.puzzle
            .moves()
            .filter_map(move |pair| Some((pair, self.value(position, pair)?)))
    }

    /// Every move with its value, in the mover's order of preference, tie-break included.
    pub fn ranked(&self, position: Position) -> Vec<(Move, Outcome)> {
        rank(position.mover(), self.values(position).collect())
    }

    /// The one optimal move and its value, unless the game has ended.
    pub fn best(&self, position: Position) -> Option<(Move, Outcome)> {
        self.values(position)
            .max_by(|a, b| prefer(position.mover(), a, b))
    }

    /// The optimal line from a position to the end of the game.
    pub fn line(&self, mut position: Position) -> Line {
        let mut moves = Vec::new();
        while let Some((pair, _)) = self.best(position) {
            moves.push(pair);
            position = self.puzzle.after(position, pair);
        }
        Line {
            winner: position
                .winner()
                .expect("only an ended game has no best move"),
            moves,
        }
    }
}

/// Orders valued moves so that the mover's choice is the greatest: the winner takes the smallest of equal pairs, and
/// the loser the largest.
fn prefer(
    mover: Player,
    (a, a_value): &(Move, Outcome),
    (b, b_value): &(Move, Outcome),
) -> std::cmp::Ordering {
    a_value.compare_for(mover, *b_value).then_with(|| {
        if a_value.winner == mover {
            b.cmp(a)
        } else {
            a.cmp(b)
        }
    })
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("puzzle", &self.puzzle)
            .finish_non_exhaustive()
    }
}
