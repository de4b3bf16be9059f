//! `solve` against bounded search on seeded puzzles of every shape, which tests the choice between the engines.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, ensure};
use ringnim::sticks::Shape;

use crate::programs::{Programs, ringnim};
use crate::race::race;
use crate::report::{Goals, geometric_mean, mebibytes, row, table, time};

const PATTERNS: [usize; 7] = [1, 3, 10, 30, 100, 1000, 10_000];
const PLACES: [RangeInclusive<u8>; 4] = [1..=3, 3..=6, 2..=10, 10..=20];
const ALICE: [u8; 5] = [2, 7, 12, 17, 22];

const ALLOWANCE: Duration = Duration::from_millis(50);
/// Shorter runs mostly measure how fast a process starts.
const MORE_THAN_STARTING: Duration = Duration::from_millis(5);

pub fn run(programs: &Programs, goals: &mut Goals) -> Result<()> {
    let (mut seed, mut least, mut most_memory) = (0, f64::MAX, 0);
    table(
        "Sweep",
        "Patterns | Mean speedup | Least speedup | On | Slower on | `search` stopped on | Longest `solve`",
    );
    for patterns in PATTERNS {
        let (mut speedups, mut stopped, mut longest) = (Vec::new(), 0, Duration::ZERO);
        let mut worst = (f64::MAX, String::new());
        for (places, alice) in PLACES
            .iter()
            .flat_map(|places| ALICE.map(|alice| (places, alice)))
        {
            let mut shape = Shape::default();
            (shape.patterns, shape.places, shape.alice) = (patterns, places.clone(), alice..=alice);
            let input = programs.write("sweep.in", &shape.puzzle(seed)?.to_string())?;

            let [solve] = race(
                &input,
                ALLOWANCE,
                [(ringnim("solve"), Duration::from_secs(120))],
            )?;
            // Stopping the baseline understates the speedup, but it can never hide a loss.
            let cap = Duration::from_millis(500).max(solve.time * 3 / 2);
            let [search] = race(&input, ALLOWANCE, [(programs.sticks("search"), cap)])?;
            let line = solve.finished()?;
            ensure!(
                search.output.as_ref().is_none_or(|other| other == line),
                "the lines differ: {shape:?}, seed {seed}"
            );

            let speedup = search.ratio(&solve);
            if speedup < worst.0 {
                let (places, times) = (
                    format!("{}–{}", places.start(), places.end()),
                    [solve.time, search.time].map(time),
                );
                worst = (
                    speedup,
                    format!(
                        "{places} places, Alice owns {alice}: {}",
                        times.join(" against ")
                    ),
                );
            }
            if search.time > MORE_THAN_STARTING {
                least = least.min(speedup);
            }
            speedups.push(speedup);
            seed += 1;
            stopped += usize::from(search.output.is_none());
            longest = longest.max(solve.time);
            most_memory = most_memory.max(solve.memory);
        }
        let cells = [
            patterns.to_string(),
            format!("{:.1}×", geometric_mean(&speedups)),
            format!("{:.2}×", worst.0),
            worst.1,
            speedups
                .iter()
                .filter(|&&speedup| speedup < 1.0)
                .count()
                .to_string(),
            stopped.to_string(),
            time(longest),
        ];
        println!("{}", row(&cells));
    }
    goals.at_least(
        "Sweep: speed against `search`, worst puzzle on which it takes over 5 ms",
        1.0,
        least,
        "×",
    );
    goals.at_most("Sweep: peak memory", 96.0, mebibytes(most_memory), " MiB");
    Ok(())
}
