//! Seeded puzzles of the shapes that are hard for one engine or the other, which tests the choice between them.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ringnim::Player;
use ringnim::sticks::{Puzzle, Rotation, Shape, Stick, Sticks};

use crate::programs::{Programs, ringnim};
use crate::report::{Goals, geometric_mean, greatest, mebibytes, row, table, time};
use crate::timing::{LONG_CAP, fastest};
use crate::trial::Trial;

const ALLOWANCE: Duration = Duration::from_millis(25);
/// The worst puzzle is one on which search gave up. Those are timed for longer, so that noise does not decide the figure.
const LONGER_ALLOWANCE: Duration = Duration::from_millis(150);
/// Stopping `race` understates the speed against it.
const RACE_CAP: Duration = Duration::from_millis(300);

/// A kind of pattern, and how many of them a puzzle may have. Thousands of large ones would take the table too long.
struct Family {
    name: &'static str,
    places: RangeInclusive<u8>,
    /// Whether each pattern is joined with itself turned halfway around, so that backfires can be forced.
    symmetric: bool,
    counts: &'static [usize],
}

const FAMILIES: [Family; 5] = [
    Family {
        name: "1–3 places",
        places: 1..=3,
        symmetric: false,
        counts: &[1, 3, 10, 100, 5000],
    },
    Family {
        name: "3–4 places",
        places: 3..=4,
        symmetric: false,
        counts: &[1, 2, 3, 10, 30, 2000],
    },
    Family {
        name: "2–10 places",
        places: 2..=10,
        symmetric: false,
        counts: &[1, 3, 10, 30, 100, 1000],
    },
    Family {
        name: "10–20 places",
        places: 10..=20,
        symmetric: false,
        counts: &[1, 3, 10, 100, 1000],
    },
    Family {
        name: "Symmetric",
        places: 1..=4,
        symmetric: true,
        counts: &[1, 3, 10, 100, 2000],
    },
];

/// Which sticks Alice owns.
#[derive(Clone, Copy, Debug)]
enum Owners {
    Scattered(u8),
    Block(usize),
    /// Every other stick, which makes the race tight.
    Alternating,
}

const OWNERS: [Owners; 5] = [
    Owners::Scattered(12),
    Owners::Alternating,
    Owners::Block(14),
    Owners::Scattered(4),
    Owners::Block(19),
];

pub fn run(programs: &Programs, goals: &mut Goals) -> Result<()> {
    table(
        "The sweep",
        "Patterns | Puzzles | `race` ÷ `solve` | `race all` ÷ `analyze` | Table ÷ `analyze` | Longest `analyze`",
    );
    let mut all = Vec::new();
    for family in &FAMILIES {
        let first = all.len();
        for (&count, owners) in family
            .counts
            .iter()
            .flat_map(|count| OWNERS.map(|owners| (count, owners)))
        {
            let puzzle = family.puzzle(count, owners, all.len() as u64)?;
            let input = programs.write("sweep.in", &puzzle.to_string())?;
            let mut trial = measure(programs, &input)
                .with_context(|| format!("{count} patterns, {}, {owners:?}", family.name))?;
            // A child's peak memory starts from this process's, which must stay small.
            (
                trial.analyze.output,
                trial.table.output,
                trial.race_all.output,
            ) = (None, None, None);
            all.push(trial);
        }
        print_row(family.name, &all[first..]);
    }
    goals.at_least(
        "Sweep, `solve`: speed against `race`, mean",
        1.0,
        solve_against_race(&all),
        "×",
    );
    goals.at_least(
        "Sweep, `analyze --json`: speed against `race all`, mean",
        1.0,
        analyze_against_race(&all),
        "×",
    );
    let worst = greatest(all.iter().map(|trial| trial.analyze.ratio(&trial.table)));
    goals.at_most(
        "Sweep, `analyze --json`: time against the table, worst puzzle",
        1.5,
        worst,
        "×",
    );
    let memory = greatest(all.iter().map(|trial| mebibytes(trial.memory())));
    goals.at_most("Sweep: peak memory", 96.0, memory, " MiB");
    goals.at_most(
        "`check` of a wrong answer on 10,000 patterns: time against `solve`",
        10.0,
        check_against_solve(programs)?,
        "×",
    );
    Ok(())
}

fn measure(programs: &Programs, input: &Path) -> Result<Trial> {
    let trial = Trial::run(programs, input, ALLOWANCE, RACE_CAP)?;
    if trial.analyze.time > trial.table.time {
        return Trial::run(programs, input, LONGER_ALLOWANCE, RACE_CAP);
    }
    Ok(trial)
}

impl Family {
    fn puzzle(&self, count: usize, owners: Owners, seed: u64) -> Result<Puzzle> {
        let mut shape = Shape::default();
        (shape.patterns, shape.places) = (count, self.places.clone());
        if let Owners::Scattered(sticks) = owners {
            shape.alice = sticks..=sticks;
        }
        let random = shape.puzzle(seed)?;
        let alice: Sticks = match owners {
            Owners::Scattered(_) => random.owned(Player::Alice),
            Owners::Block(sticks) => Stick::all().take(sticks).collect(),
            Owners::Alternating => Stick::all().step_by(2).collect(),
        };
        let mut patterns = random.patterns().to_vec();
        if self.symmetric {
            let halfway = Rotation::default().turned(Stick::COUNT as i8 / 2);
            for pattern in &mut patterns {
                *pattern = *pattern | pattern.rotated(halfway);
            }
        }
        Ok(Puzzle::new(alice, patterns)?)
    }
}

fn solve_against_race(trials: &[Trial]) -> f64 {
    geometric_mean(trials.iter().map(|trial| trial.race.ratio(&trial.solve)))
}

fn analyze_against_race(trials: &[Trial]) -> f64 {
    geometric_mean(
        trials
            .iter()
            .map(|trial| trial.race_all.ratio(&trial.analyze)),
    )
}

fn print_row(name: &str, trials: &[Trial]) {
    let against_table =
        geometric_mean(trials.iter().map(|trial| trial.table.ratio(&trial.analyze)));
    let longest = trials.iter().map(|trial| trial.analyze.time).max();
    let cells = [
        name.to_owned(),
        trials.len().to_string(),
        format!("{:.2}×", solve_against_race(trials)),
        format!("{:.2}×", analyze_against_race(trials)),
        format!("{against_table:.1}×"),
        time(longest.unwrap_or_default()),
    ];
    println!("{}", row(&cells));
}

/// The worst ratio over the families, for an answer whose first move is the last pair of the puzzle.
fn check_against_solve(programs: &Programs) -> Result<f64> {
    const PATTERNS: usize = 10_000;
    let answer = programs.write("wrong.out", &format!("Alice 24 {} 23", PATTERNS - 1))?;
    let mut ratios = Vec::new();
    for family in &FAMILIES {
        let puzzle = family.puzzle(PATTERNS, Owners::Scattered(12), 0)?;
        let input = programs.write("sweep.in", &puzzle.to_string())?;
        let mut check = ringnim("check -");
        check.arg(&answer);
        let [check, solve] = fastest(
            &input,
            4 * ALLOWANCE,
            [(check, LONG_CAP), (ringnim("solve"), LONG_CAP)],
        )?;
        ensure!(
            check.finished()?.starts_with("Wrong"),
            "`check` accepted a wrong answer"
        );
        ratios.push(check.ratio(&solve));
    }
    Ok(greatest(ratios.into_iter()))
}
