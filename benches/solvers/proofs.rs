//! Tables of defenses and whole proofs: their size, and the time that they take.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::analyze_peer::{WITH_DEFENSES, WITHOUT_DEFENSES};
use crate::programs::{Programs, itself, ringnim};
use crate::report::{Goals, geometric_mean, greatest, mebibytes, row, table, time};
use crate::timing::{LONG_CAP, Run, fastest};

const COMPOSED: usize = 30;
const RANDOM: usize = 150;
const ALLOWANCE: Duration = Duration::from_millis(30);

#[derive(Deserialize)]
struct Output {
    winner: String,
    turns: u8,
    defenses: Option<Vec<Defense>>,
    proof: Proof,
}

#[derive(Deserialize)]
struct Defense {
    answer: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Proof {
    plans: Vec<IgnoredAny>,
    answers: Vec<IgnoredAny>,
}

impl Proof {
    fn size(&self) -> usize {
        self.plans.len() + self.answers.len()
    }
}

/// The figures of one puzzle.
struct Measured {
    /// The rows with an answer in the first table, if there is one.
    rows: Option<usize>,
    size: usize,
    baseline_size: usize,
    proof: Run,
    baseline: Run,
    /// How many times as long `analyze --json` takes with the defenses as without.
    defenses_ratio: f64,
}

pub fn run(programs: &Programs, goals: &mut Goals) -> Result<()> {
    let composed =
        (1..=COMPOSED).map(|seed| format!("compose --openings 1 --min-turns 7 --seed {seed}"));
    let random =
        (1..=RANDOM).map(|seed| format!("random sticks --patterns {} --seed {seed}", 1 + seed % 3));
    let composed: Vec<Measured> = composed
        .map(|command| measure(programs, &command))
        .collect::<Result<_>>()?;
    let random: Vec<Measured> = random
        .map(|command| measure(programs, &command))
        .collect::<Result<_>>()?;
    table(
        "Whole proofs",
        "Puzzles | Need more than one plan | Median size | Largest | Slowest | `proof`: median size | Largest | Slowest",
    );
    print_row(&format!("{COMPOSED} composed"), &composed);
    print_row(&format!("{RANDOM} random"), &random);

    let rows = median(composed.iter().filter_map(|puzzle| puzzle.rows));
    goals.at_most(
        "Rows with an answer in the first table, composed puzzles: median",
        3.0,
        rows as f64,
        "",
    );
    let all = || composed.iter().chain(&random);
    let hard = || all().filter(|puzzle| puzzle.baseline_size > 1);
    let size =
        geometric_mean(hard().map(|puzzle| puzzle.size as f64 / puzzle.baseline_size as f64));
    goals.at_most("A whole proof: size against `proof`, mean", 1.0, size, "×");
    let time = geometric_mean(hard().map(|puzzle| puzzle.proof.ratio(&puzzle.baseline)));
    goals.at_most("A whole proof: time against `proof`, mean", 1.0, time, "×");
    let memory = greatest(all().map(|puzzle| mebibytes(puzzle.proof.memory)));
    goals.at_most("A whole proof: peak memory", 96.0, memory, " MiB");
    let with_table = all().filter(|puzzle| puzzle.rows.is_some());
    let ratio = geometric_mean(with_table.map(|puzzle| puzzle.defenses_ratio));
    goals.at_most(
        "`analyze --json` where it has `defenses`: time against leaving them out, mean",
        2.0,
        ratio,
        "×",
    );
    Ok(())
}

/// Measures the puzzle that this command of `ringnim` prints.
fn measure(programs: &Programs, command: &str) -> Result<Measured> {
    let puzzle = String::from_utf8(ringnim(command).output()?.stdout)?;
    let input = programs.write("proof.in", &puzzle)?;
    let commands = [
        ringnim("analyze --json --proof"),
        programs.baseline("proof"),
        itself(WITH_DEFENSES)?,
        itself(WITHOUT_DEFENSES)?,
    ];
    let [mut proof, mut baseline, with, without] = fastest(
        &input,
        ALLOWANCE,
        commands.map(|command| (command, LONG_CAP)),
    )?;
    let ours: Output = serde_json::from_str(proof.finished()?)?;
    let theirs: Output = serde_json::from_str(baseline.finished()?)?;
    ensure!(
        (&ours.winner, ours.turns) == (&theirs.winner, theirs.turns),
        "{command}: the proofs are of different results"
    );
    // A child's peak memory starts from this process's, so the outputs are not kept.
    (proof.output, baseline.output) = (None, None);
    let answered = |rows: Vec<Defense>| rows.iter().filter(|row| row.answer.is_some()).count();
    Ok(Measured {
        rows: ours.defenses.map(answered),
        size: ours.proof.size(),
        baseline_size: theirs.proof.size(),
        proof,
        baseline,
        defenses_ratio: with.ratio(&without),
    })
}

fn print_row(name: &str, puzzles: &[Measured]) {
    let hard = || puzzles.iter().filter(|puzzle| puzzle.baseline_size > 1);
    let figures = |size: fn(&Measured) -> usize, run: fn(&Measured) -> &Run| {
        [
            median(hard().map(size)).to_string(),
            hard().map(size).max().unwrap_or(0).to_string(),
            time(
                hard()
                    .map(|puzzle| run(puzzle).time)
                    .max()
                    .unwrap_or_default(),
            ),
        ]
    };
    let mut cells = vec![name.to_owned(), hard().count().to_string()];
    cells.extend(figures(|puzzle| puzzle.size, |puzzle| &puzzle.proof));
    cells.extend(figures(
        |puzzle| puzzle.baseline_size,
        |puzzle| &puzzle.baseline,
    ));
    println!("{}", row(&cells));
}

/// Of two in the middle, the greater.
fn median(figures: impl Iterator<Item = usize>) -> usize {
    let mut figures: Vec<usize> = figures.collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied().unwrap_or(0)
}
