//! `solve` and `analyze` against `race`: on the puzzles of `benches/puzzles`, and on a sweep of seeded ones whose shapes
//! are hard for one engine or the other.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ringnim::Player;
use ringnim::sticks::{Puzzle, Rotation, Shape, Stick, Sticks};
use serde::Deserialize;

use crate::programs::{Programs, benches, ringnim};
use crate::report::{duration, geometric_mean, mebibytes, row, table, time};
use crate::timing::{LONG_CAP, Run, fastest};

/// In order of their number of patterns.
const PUZZLES: [&str; 11] = [
    "single-stick",
    "sample-1",
    "triples-3",
    "pairs-4",
    "sparse-8",
    "medium-16",
    "dense-16",
    "small-32",
    "mixed-64",
    "many-1000",
    "blocks-1000",
];

/// For how long each program is run again and again on one puzzle.
const PUZZLE_ALLOWANCE: Duration = Duration::from_millis(300);
const SWEEP_ALLOWANCE: Duration = Duration::from_millis(25);
/// Stopping `race` in the sweep understates the speed against it.
const RACE_CAP: Duration = Duration::from_millis(300);

/// A kind of pattern, and how many of them a puzzle may have.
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

pub fn puzzles(programs: &Programs) -> Result<()> {
    table(
        "Sticks",
        "Puzzle | `solve` | `race` | `analyze --json` | `race all`",
    );
    for name in PUZZLES {
        let input = benches().join(format!("puzzles/{name}.in"));
        let trial = Trial::run(programs, &input, PUZZLE_ALLOWANCE, LONG_CAP).context(name)?;
        let answer = fs::read_to_string(input.with_extension("out"))?;
        ensure!(
            trial.solve.agrees_with(&answer),
            "{name}: the line is not {answer:?}"
        );
        let mut cells = vec![name.to_owned()];
        cells.extend([&trial.solve, &trial.race, &trial.analyze, &trial.race_all].map(duration));
        println!("{}", row(&cells));
    }
    Ok(())
}

pub fn sweep(programs: &Programs) -> Result<()> {
    table(
        "The sweep",
        "Patterns | Puzzles | `race` ÷ `solve` | `race all` ÷ `analyze` | Longest `analyze` | Peak memory",
    );
    let mut all = Vec::new();
    for family in &FAMILIES {
        let first = all.len();
        for &count in family.counts {
            for owners in OWNERS {
                let puzzle = family.puzzle(count, owners, all.len() as u64)?;
                let input = programs.write("sweep.in", &puzzle.to_string())?;
                let trial = Trial::run(programs, &input, SWEEP_ALLOWANCE, RACE_CAP);
                let name = || format!("{count} patterns, {}, {owners:?}", family.name);
                all.push(trial.with_context(name)?);
            }
        }
        print_row(family.name, &all[first..]);
    }
    print_row("All", &all);
    Ok(())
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

fn print_row(name: &str, trials: &[Trial]) {
    let mean = |ratio: fn(&Trial) -> f64| geometric_mean(trials.iter().map(ratio));
    let longest = trials.iter().map(|trial| trial.analyze.time).max();
    let memory = trials.iter().map(|trial| trial.analyze.memory).max();
    let cells = [
        name.to_owned(),
        trials.len().to_string(),
        format!("{:.2}×", mean(|trial| trial.race.ratio(&trial.solve))),
        format!("{:.2}×", mean(|trial| trial.race_all.ratio(&trial.analyze))),
        time(longest.unwrap_or_default()),
        format!("{:.0} MiB", mebibytes(memory.unwrap_or_default())),
    ];
    println!("{}", row(&cells));
}

/// One puzzle, put to `solve`, to `analyze` and to `race`, which must all agree.
struct Trial {
    solve: Run,
    analyze: Run,
    race: Run,
    race_all: Run,
}

#[derive(Deserialize)]
struct Analysis {
    winner: String,
    turns: u8,
    line: Vec<[usize; 2]>,
    moves: Vec<Value>,
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Value {
    pattern: usize,
    rotation: usize,
    winner: String,
    turns: u8,
}

impl Trial {
    /// Each program is run again and again for `allowance`. `race` is stopped at `race_cap`.
    fn run(
        programs: &Programs,
        input: &Path,
        allowance: Duration,
        race_cap: Duration,
    ) -> Result<Trial> {
        let commands = [
            (ringnim("solve"), LONG_CAP),
            (ringnim("analyze --json"), LONG_CAP),
            (programs.baseline("race"), race_cap),
            (programs.baseline_with("race", "all"), race_cap),
        ];
        let [solve, analyze, race, race_all] = fastest(input, allowance, commands)?;
        let mut trial = Trial {
            solve,
            analyze,
            race,
            race_all,
        };
        trial.ensure_agreement()?;
        // A child's peak memory starts from this process's, so the long outputs are not kept.
        for run in [&mut trial.analyze, &mut trial.race_all] {
            run.output = run.output.take().map(|_| String::new());
        }
        Ok(trial)
    }

    fn ensure_agreement(&self) -> Result<()> {
        let mut analysis: Analysis = serde_json::from_str(self.analyze.finished()?)?;
        let pairs = analysis
            .line
            .iter()
            .map(|[pattern, rotation]| format!(" {pattern} {rotation}"));
        let line = format!(
            "{} {}{}\n",
            analysis.winner,
            analysis.turns,
            pairs.collect::<String>()
        );
        ensure!(
            self.solve.finished()? == line,
            "`solve` and `analyze` differ"
        );
        ensure!(self.race.agrees_with(&line), "`race` and `analyze` differ");
        analysis.moves.sort();
        let row = |value: &Value| {
            format!(
                "{} {} {} {}\n",
                value.pattern, value.rotation, value.winner, value.turns
            )
        };
        let values: String = analysis.moves.iter().map(row).collect();
        ensure!(
            self.race_all.agrees_with(&values),
            "`race all` and `analyze` differ"
        );
        Ok(())
    }
}
