//! How long `ringnim compose` takes to meet a wish.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::programs::{Programs, ringnim};
use crate::report::{Goals, row, table, time};

const SEEDS: usize = 20;

/// The wishes, with the goal for the median in seconds where there is one.
const WISHES: [(&str, Option<f64>); 10] = [
    ("--level easy", Some(0.5)),
    ("--level medium", Some(0.5)),
    ("--level hard", Some(0.5)),
    ("--game chess --level easy", Some(0.5)),
    ("--game chess --level medium", Some(0.5)),
    ("--game chess --level hard", Some(0.5)),
    ("--openings 1 --min-turns 9", Some(0.5)),
    ("--winner bob --alice 9", Some(3.0)),
    ("--min-turns 15", None),
    ("--ending backfire --min-turns 6", None),
];

pub fn run(_: &Programs, goals: &mut Goals) -> Result<()> {
    table(
        &format!("Composing, over seeds 1 to {SEEDS}"),
        "Wishes | Median | Slowest",
    );
    for (wishes, goal) in WISHES {
        let times = (1..=SEEDS).map(|seed| once(wishes, seed));
        let mut times: Vec<Duration> = times.collect::<Result<_>>()?;
        times.sort();
        let median = (times[SEEDS / 2 - 1] + times[SEEDS / 2]) / 2;
        let cells = [format!("`{wishes}`"), time(median), time(times[SEEDS - 1])];
        println!("{}", row(&cells));
        if let Some(goal) = goal {
            let work = format!("`compose {wishes}`: median time");
            goals.at_most(&work, goal, median.as_secs_f64(), " s");
        }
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
