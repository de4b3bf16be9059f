//! Whole proofs against those of `proof`: their size, and the time that they take.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::programs::{Programs, ringnim};
use crate::report::{geometric_mean, row, table, time};
use crate::timing::{LONG_CAP, fastest};

const COMPOSED: usize = 30;
const RANDOM: usize = 150;
const ALLOWANCE: Duration = Duration::from_millis(30);

#[derive(Deserialize)]
struct Output {
    winner: String,
    turns: u8,
    proof: Proof,
}

#[derive(Deserialize)]
struct Proof {
    plans: Vec<IgnoredAny>,
    answers: Vec<IgnoredAny>,
}

/// One program's proof of one puzzle.
struct Measured {
    size: usize,
    time: Duration,
}

pub fn run(programs: &Programs) -> Result<()> {
    table(
        "Whole proofs",
        "Puzzles | Need more than one plan | Size ÷ `proof`'s | Time ÷ `proof`'s | Largest | Slowest",
    );
    let composed =
        (1..=COMPOSED).map(|seed| format!("compose --openings 1 --min-turns 7 --seed {seed}"));
    print_row(programs, &format!("{COMPOSED} composed"), composed)?;
    let random =
        (1..=RANDOM).map(|seed| format!("random sticks --patterns {} --seed {seed}", 1 + seed % 3));
    print_row(programs, &format!("{RANDOM} random"), random)
}

/// Measures the puzzles that these commands of `ringnim` print.
fn print_row(
    programs: &Programs,
    name: &str,
    commands: impl Iterator<Item = String>,
) -> Result<()> {
    let (mut ours, mut sizes, mut times) = (Vec::new(), Vec::new(), Vec::new());
    for command in commands {
        let [own, peer] = measure(programs, &command)?;
        if peer.size > 1 {
            sizes.push(own.size as f64 / peer.size as f64);
            times.push(own.time.div_duration_f64(peer.time));
            ours.push(own);
        }
    }
    let largest = ours.iter().map(|proof| proof.size).max();
    let slowest = ours.iter().map(|proof| proof.time).max();
    let cells = [
        name.to_owned(),
        ours.len().to_string(),
        format!("{:.2}×", geometric_mean(sizes.into_iter())),
        format!("{:.2}×", geometric_mean(times.into_iter())),
        largest.unwrap_or_default().to_string(),
        time(slowest.unwrap_or_default()),
    ];
    println!("{}", row(&cells));
    Ok(())
}

/// Our proof of the puzzle that a command prints, and the peer's.
fn measure(programs: &Programs, command: &str) -> Result<[Measured; 2]> {
    let puzzle = String::from_utf8(ringnim(command).output()?.stdout)?;
    let input = programs.write("proof.in", &puzzle)?;
    let commands = [
        ringnim("analyze --json --proof"),
        programs.baseline("proof"),
    ];
    let [own, peer] = fastest(
        &input,
        ALLOWANCE,
        commands.map(|command| (command, LONG_CAP)),
    )?;
    let ours: Output = serde_json::from_str(own.finished()?)?;
    let theirs: Output = serde_json::from_str(peer.finished()?)?;
    ensure!(
        (&ours.winner, ours.turns) == (&theirs.winner, theirs.turns),
        "{command}: the proofs are of different results"
    );
    Ok([(ours, own), (theirs, peer)].map(|(output, run)| Measured {
        size: output.proof.plans.len() + output.proof.answers.len(),
        time: run.time,
    }))
}
