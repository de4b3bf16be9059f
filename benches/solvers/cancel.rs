//! How long a solve runs on after it is cancelled.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ringnim::sticks::{Monitor, Puzzle, Shape, Table, search};

use crate::programs::Programs;
use crate::report::{Goals, row, table, time};

/// Spread so as to fall into each phase: listing the moves, finding the reachable blocks, and the solve itself.
const DELAYS_IN_MS: [u64; 10] = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500];

pub fn run(_: &Programs, goals: &mut Goals) -> Result<()> {
    let mut worst = Duration::ZERO;
    table(
        "Longest wait after cancelling",
        "Patterns | Places | Table | Search",
    );
    for (patterns, places) in [
        (4, 2..=3),
        (1000, 2..=10),
        (10_000, 3..=6),
        (10_000, 6..=12),
    ] {
        let mut shape = Shape::default();
        (shape.patterns, shape.places, shape.alice) = (patterns, places.clone(), 12..=12);
        let puzzle = shape.puzzle(1)?;
        let waits = [
            longest_wait(&puzzle, |puzzle, monitor| {
                drop(Table::build(puzzle, monitor))
            })?,
            longest_wait(&puzzle, |puzzle, monitor| drop(search(puzzle, monitor)))?,
        ];
        let places = format!("{}–{}", places.start(), places.end());
        println!(
            "{}",
            row(&[patterns.to_string(), places, time(waits[0]), time(waits[1])])
        );
        worst = worst.max(waits[0]).max(waits[1]);
    }
    goals.at_most(
        "A cancelled solve stops within",
        50.0,
        worst.as_secs_f64() * 1e3,
        " ms",
    );
    Ok(())
}

fn longest_wait(puzzle: &Puzzle, solve: fn(&Puzzle, &Monitor)) -> Result<Duration> {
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
    waits
        .max()
        .context("every solve ended before it was cancelled")
}
