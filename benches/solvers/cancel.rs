//! How long a solve runs on after it is cancelled.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use ringnim::sticks::{Monitor, Position, Puzzle, Shape, Solver, Table};

use crate::programs::Programs;
use crate::report::time;

/// Spread so as to fall into each phase: listing the moves, finding the reachable blocks, and the solve itself.
const DELAYS_IN_MS: [u64; 9] = [0, 1, 2, 5, 10, 20, 40, 80, 250];

pub fn run(_: &Programs) -> Result<()> {
    let mut worst = Duration::ZERO;
    for (patterns, places) in [
        (4, 2..=3),
        (1000, 2..=10),
        (10_000, 3..=6),
        (10_000, 6..=12),
    ] {
        let mut shape = Shape::default();
        (shape.patterns, shape.places, shape.alice) = (patterns, places, 12..=12);
        let puzzle = shape.puzzle(1)?;
        let building = longest_wait(&puzzle, |puzzle, monitor| {
            drop(Table::build(puzzle, monitor))
        });
        let searching = longest_wait(&puzzle, |puzzle, monitor| {
            drop(Solver::new(puzzle, monitor).ranked(Position::START))
        });
        let explaining = longest_wait(&puzzle, |puzzle, monitor| {
            drop(Solver::new(puzzle, monitor).defenses(Position::START))
        });
        worst = worst.max(building).max(searching).max(explaining);
    }
    println!("\nA cancelled solve stops within {}.", time(worst));
    Ok(())
}

/// A solve that ends before it is cancelled causes no wait.
fn longest_wait(puzzle: &Puzzle, solve: fn(&Puzzle, &Monitor)) -> Duration {
    let waits = DELAYS_IN_MS.iter().filter_map(|&delay| {
        let monitor = Monitor::new();
        thread::scope(|scope| {
            let solving = scope.spawn(|| {
                solve(puzzle, &monitor);
                Instant::now()
            });
            thread::sleep(Duration::from_millis(delay));
            let cancelled = Instant::now();
            monitor.cancel();
            solving
                .join()
                .expect("a solve does not panic")
                .checked_duration_since(cancelled)
        })
    });
    waits.max().unwrap_or_default()
}
