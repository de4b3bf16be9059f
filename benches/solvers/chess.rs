//! The chess commands against the fastest plain program for the formula, and the timeline that the explorer steps through.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ringnim::chess::{Script, Timeline};

use crate::programs::{Programs, ringnim};
use crate::report::{mebibytes, row, table, time};
use crate::timing::{LONG_CAP, fastest};

/// With so many pieces and operations, a script has about ten lines.
const TINY: u32 = 5;
const SMALL: u32 = 100_000;
const LARGE: u32 = 10 * SMALL;
/// Many colors make a large map of them, and few make long runs of one color.
const COLORS: [u32; 2] = [3, 1000];

pub fn run(programs: &Programs) -> Result<()> {
    table(
        "Chess",
        "M = Q | Colors | `chess-ranked` | `solve` | With a comment | `--rule play` | `check` | One thread | Peak memory",
    );
    measure(programs, TINY, COLORS[0])?;
    for size in [SMALL, LARGE] {
        for colors in COLORS {
            measure(programs, size, colors)?;
        }
    }
    Ok(())
}

/// The script is written by another process, so that this one stays small.
fn script(programs: &Programs, size: u32, colors: u32) -> Result<PathBuf> {
    let path = programs.path("script.in");
    let sizes = format!("--cells 1000000000 --pieces {size} --operations {size} --colors {colors}");
    let status = ringnim(&format!("random chess --seed 1 {sizes}"))
        .stdout(File::create(&path)?)
        .status()?;
    ensure!(status.success(), "no script was generated");
    Ok(path)
}

/// A copy of a script with a blank line and a comment in the middle of its operations.
fn with_comment(programs: &Programs, script: &Path, size: u32) -> Result<PathBuf> {
    let path = programs.path("commented.in");
    let mut copy = BufWriter::new(File::create(&path)?);
    for (number, line) in (0..).zip(BufReader::new(File::open(script)?).lines()) {
        if number == size + size / 2 {
            writeln!(copy, "\n# Halfway")?;
        }
        writeln!(copy, "{}", line?)?;
    }
    copy.flush()?;
    Ok(path)
}

/// A file with the baseline's answer.
fn answer(programs: &Programs, script: &Path) -> Result<PathBuf> {
    let path = programs.path("script.out");
    let status = programs
        .baseline("chess-ranked")
        .stdin(File::open(script)?)
        .stdout(File::create(&path)?)
        .status()?;
    ensure!(status.success(), "the baseline gave no answer");
    Ok(path)
}

fn measure(programs: &Programs, size: u32, colors: u32) -> Result<()> {
    let script = script(programs, size, colors)?;
    let with_file = |arguments: &str, file: &Path| -> Command {
        let mut command = ringnim(arguments);
        command.arg(file);
        command
    };
    let mut one_thread = ringnim("solve");
    one_thread.env("RAYON_NUM_THREADS", "1");
    let commands = [
        programs.baseline("chess-ranked"),
        ringnim("solve"),
        with_file("solve", &with_comment(programs, &script, size)?),
        ringnim("solve --rule play"),
        with_file("check -", &answer(programs, &script)?),
        one_thread,
    ];
    let allowance = Duration::from_secs(if size == LARGE { 3 } else { 1 });
    let runs = fastest(&script, allowance, commands.map(|it| (it, LONG_CAP)))?;
    let [baseline, formula, commented, play, check, one_thread] = &runs;
    for run in [formula, commented, one_thread] {
        ensure!(
            run.finished()? == baseline.finished()?,
            "the formula's answers differ from the baseline's"
        );
    }
    ensure!(
        play.finished()?.lines().count() == size as usize,
        "an answer is missing under the play rule"
    );
    ensure!(
        check.finished()?.starts_with("Right"),
        "check refuses the baseline's answers"
    );
    let mut cells = vec![size.to_string(), colors.to_string(), time(baseline.time)];
    cells.extend(
        runs[1..]
            .iter()
            .map(|run| format!("{:.2}×", run.ratio(baseline))),
    );
    // A short run's peak would be that of this process, from which it starts.
    let [plain, formula, play] = [baseline, formula, play].map(|run| mebibytes(run.memory));
    let peaks = format!("{plain:.0}, {formula:.0}, {play:.0} MiB");
    cells.push(if size == LARGE { peaks } else { String::new() });
    println!("{}", row(&cells));
    Ok(())
}

pub fn timeline(programs: &Programs) -> Result<()> {
    table(
        &format!("The chess timeline, at M = Q = {SMALL}"),
        "Colors | Building it | From the first step to the last",
    );
    for colors in COLORS {
        let script: Script = fs::read_to_string(script(programs, SMALL, colors)?)?.parse()?;
        let (mut building, mut jumping) = (Duration::MAX, Duration::MAX);
        for script in std::iter::repeat_n(script, 5) {
            let start = Instant::now();
            let mut timeline = Timeline::new(&script, 0);
            let built = Instant::now();
            timeline.go_to(&script, script.last_step());
            (building, jumping) = (building.min(built - start), jumping.min(built.elapsed()));
        }
        println!(
            "{}",
            row(&[colors.to_string(), time(building), time(jumping)])
        );
    }
    Ok(())
}
