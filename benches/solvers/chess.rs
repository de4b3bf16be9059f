//! Both chess rules against the fastest plain program for the formula, at two sizes, and the timeline that the explorer steps through.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ringnim::chess::{Script, Timeline};

use crate::programs::{Programs, ringnim};
use crate::report::{cost, row, table, time};
use crate::timing::{LONG_CAP, fastest};

const SMALL: u32 = 100_000;
const LARGE: u32 = 10 * SMALL;
/// Few colors make deep trees, and many make a large map of them.
const COLORS: [u32; 2] = [3, 1000];

pub fn run(programs: &Programs) -> Result<()> {
    table(
        "Chess",
        "M = Q | Colors | `chess-ranked` | `formula` | Its time against that | `play`",
    );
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

fn measure(programs: &Programs, size: u32, colors: u32) -> Result<()> {
    let commands = [
        programs.baseline("chess-ranked"),
        ringnim("solve --rule formula"),
        ringnim("solve --rule play"),
    ];
    let allowance = Duration::from_secs(if size == LARGE { 3 } else { 1 });
    let [baseline, formula, play] = fastest(
        &script(programs, size, colors)?,
        allowance,
        commands.map(|command| (command, LONG_CAP)),
    )?;
    ensure!(
        formula.finished()? == baseline.finished()?,
        "the formula's answers differ from the baseline's"
    );
    ensure!(
        play.finished()?.lines().count() == size as usize,
        "an answer is missing under the play rule"
    );
    println!(
        "{}",
        row(&[
            size.to_string(),
            colors.to_string(),
            cost(&baseline),
            cost(&formula),
            format!("{:.2}×", formula.ratio(&baseline)),
            cost(&play)
        ])
    );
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
