//! Every sticks solver on the puzzles of `benches/puzzles`.

use std::fs;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::programs::{Programs, benches, minimax, ringnim};
use crate::race::race;
use crate::report::{Goals, cost, geometric_mean, mebibytes, row, table, time};

/// In order of their number of patterns.
const PUZZLES: [&str; 10] = [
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
];
const GOALS_AGAINST_MEMO: [(&str, f64); 3] = [
    ("sample-1", 60.0),
    ("single-stick", 150.0),
    ("pairs-4", 300.0),
];

/// For the runs that a goal needs, and for the rest.
const LONG_CAP: Duration = Duration::from_secs(60);
const SHORT_CAP: Duration = Duration::from_secs(3);
/// Every set of fallen sticks with either mover, whether or not a game can reach it.
const POSITIONS: f64 = (1 << 25) as f64;

#[derive(Deserialize)]
struct Verdict {
    winner: String,
    turns: u8,
}

pub fn run(programs: &Programs, goals: &mut Goals) -> Result<()> {
    let (mut table_rows, mut speedups, mut most_memory) = (Vec::new(), Vec::new(), 0);
    table(
        "The optimal line",
        "Puzzle | `solve` | `search` | `memo` | `minimax` crate | `search` ÷ `solve`",
    );
    for name in PUZZLES {
        let input = benches().join(format!("puzzles/{name}.in"));
        let memo_goal = GOALS_AGAINST_MEMO
            .iter()
            .find(|(puzzle, _)| *puzzle == name);
        let mut on_one_thread = ringnim("analyze --json");
        on_one_thread.env("RAYON_NUM_THREADS", "1");
        let has_table_goal = memo_goal.is_some() || name == "many-1000";
        let [solve, analyze, alone, search, memo, peer] = race(
            &input,
            Duration::from_secs(if has_table_goal { 5 } else { 1 }),
            [
                (ringnim("solve"), LONG_CAP),
                (ringnim("analyze --json"), LONG_CAP),
                (on_one_thread, LONG_CAP),
                (programs.sticks("search"), LONG_CAP),
                (
                    programs.sticks("memo"),
                    if memo_goal.is_some() {
                        LONG_CAP
                    } else {
                        SHORT_CAP
                    },
                ),
                (minimax()?, SHORT_CAP),
            ],
        )?;

        let answer = fs::read_to_string(input.with_extension("out"))?;
        for line in [
            Some(solve.finished()?),
            search.output.as_deref(),
            memo.output.as_deref(),
        ]
        .into_iter()
        .flatten()
        {
            ensure!(
                line.trim() == answer.trim(),
                "{name}: the line {line:?} is not {answer:?}"
            );
        }
        ensure!(
            analyze.finished()? == alone.finished()?,
            "{name}: the values depend on the number of threads"
        );
        let Verdict { winner, turns } = serde_json::from_str(analyze.finished()?)?;
        for verdict in [Some(format!("{winner} {turns}")), peer.output.clone()]
            .into_iter()
            .flatten()
        {
            ensure!(
                answer.starts_with(&format!("{} ", verdict.trim())),
                "{name}: {verdict:?} is not {answer:?}"
            );
        }

        let speedup = search.ratio(&solve);
        println!(
            "{}",
            row(&[
                name.into(),
                cost(&solve),
                cost(&search),
                cost(&memo),
                cost(&peer),
                format!("{speedup:.1}×")
            ])
        );
        table_rows.push(row(&[
            name.into(),
            cost(&analyze),
            time(alone.time),
            format!("{:.2}×", alone.ratio(&analyze)),
            format!(
                "{:.0} million",
                POSITIONS / analyze.time.as_secs_f64() / 1e6
            ),
        ]));
        speedups.push(speedup);
        most_memory = most_memory.max(solve.memory).max(analyze.memory);
        if let Some(&(_, goal)) = memo_goal {
            goals.at_least(
                &format!("`analyze` on {name}: speed against `memo`"),
                goal,
                memo.ratio(&analyze),
                "×",
            );
        } else if has_table_goal {
            goals.at_most(
                &format!("`analyze` on {name}: time against `search`"),
                8.0,
                analyze.ratio(&search),
                "×",
            );
        }
    }
    table(
        "Every move valued",
        "Puzzle | `analyze --json` | One thread | Gain from threads | Positions per second",
    );
    println!("{}", table_rows.join("\n"));

    goals.at_least(
        "`solve`: speed against `search`, geometric mean",
        6.0,
        geometric_mean(&speedups),
        "×",
    );
    goals.at_least(
        "`solve`: speed against `search`, worst puzzle",
        1.0,
        speedups.into_iter().fold(f64::MAX, f64::min),
        "×",
    );
    goals.at_most("Sticks: peak memory", 96.0, mebibytes(most_memory), " MiB");
    Ok(())
}
