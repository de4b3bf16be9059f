//! How long `ringnim compose` takes to meet a wish.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::programs::{Programs, ringnim};
use crate::report::{row, table, time};

const SEEDS: usize = 20;

const WISHES: [&str; 5] = [
    "--level hard",
    "--game chess --level hard",
    "--openings 1 --min-turns 9",
    "--winner bob --alice 9",
    "--ending backfire --min-turns 6",
];

pub fn run(_: &Programs) -> Result<()> {
    table(
        &format!("Composing, over seeds 1 to {SEEDS}"),
        "Wishes | Median | Slowest",
    );
    for wishes in WISHES {
        let times = (1..=SEEDS).map(|seed| once(wishes, seed));
        let mut times: Vec<Duration> = times.collect::<Result<_>>()?;
        times.sort();
        let median = (times[SEEDS / 2 - 1] + times[SEEDS / 2]) / 2;
        let cells = [format!("`{wishes}`"), time(median), time(times[SEEDS - 1])];
        println!("{}", row(&cells));
    }
    Ok(())
}

fn once(wishes: &str, seed: usize) -> Result<Duration> {
    let mut command = ringnim(&format!("compose {wishes} --seed {seed}"));
    let start = Instant::now();
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} found no puzzle");
    Ok(start.elapsed())
}
