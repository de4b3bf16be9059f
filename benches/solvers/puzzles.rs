//! Every sticks solver on the puzzles of `benches/puzzles`.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::minimax_peer;
use crate::programs::{Programs, benches, itself};
use crate::report::{Goals, duration, geometric_mean, greatest, mebibytes, row, table};
use crate::timing::{LONG_CAP, Run, fastest};
use crate::trial::Trial;

/// The puzzles over which means are taken, in order of their number of patterns.
const TEN: [&str; 10] = [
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

const ALLOWANCE: Duration = Duration::from_millis(300);
/// For the runs that no goal needs.
const SHORT_CAP: Duration = Duration::from_secs(1);

struct Measured {
    trial: Trial,
    search: Run,
}

pub fn run(programs: &Programs, goals: &mut Goals) -> Result<()> {
    table(
        "The puzzles",
        "Puzzle | `solve` | `race` | `search` | `memo` | `minimax` | `analyze --json` | `race all` | Table",
    );
    let ten = TEN.iter().map(|name| measure(programs, name, LONG_CAP));
    let ten = ten.collect::<Result<Vec<Measured>>>()?;
    let blocks = measure(programs, "blocks-1000", SHORT_CAP)?;
    let [.., many] = &ten[..] else {
        unreachable!("there are ten puzzles")
    };
    let all = || ten.iter().chain([&blocks]).map(|puzzle| &puzzle.trial);

    let mean = geometric_mean(
        ten.iter()
            .map(|puzzle| puzzle.search.ratio(&puzzle.trial.solve)),
    );
    goals.at_least(
        "`solve`: speed against `search`, mean of ten puzzles",
        60.0,
        mean,
        "×",
    );
    let mean = geometric_mean(
        all()
            .take(TEN.len())
            .map(|trial| trial.table.ratio(&trial.analyze)),
    );
    goals.at_least(
        "`analyze --json`: speed against the table, mean of ten puzzles",
        15.0,
        mean,
        "×",
    );
    let worst = greatest(all().map(|trial| trial.analyze.ratio(&trial.table)));
    goals.at_most(
        "`analyze --json`: time against the table, worst puzzle",
        1.5,
        worst,
        "×",
    );
    let ratio = many.trial.analyze.ratio(&many.search);
    goals.at_most(
        "`analyze --json` on many-1000: time against `search`",
        1.0,
        ratio,
        "×",
    );
    let ratio = blocks.trial.solve.ratio(&blocks.trial.race);
    goals.at_most(
        "`solve` on blocks-1000: time against `race`",
        2.0,
        ratio,
        "×",
    );
    let memory = greatest(all().map(|trial| mebibytes(trial.memory())));
    goals.at_most("The puzzles: peak memory", 96.0, memory, " MiB");
    Ok(())
}

/// Times every program on one puzzle, checks their answers, and prints the puzzle's row.
fn measure(programs: &Programs, name: &str, search_cap: Duration) -> Result<Measured> {
    let input = benches().join(format!("puzzles/{name}.in"));
    let trial =
        Trial::run(programs, &input, ALLOWANCE, LONG_CAP).with_context(|| name.to_owned())?;
    let commands = [
        (programs.baseline_with("sticks", "search"), search_cap),
        (programs.baseline_with("sticks", "memo"), SHORT_CAP),
        (itself(minimax_peer::FLAG)?, SHORT_CAP),
    ];
    let [search, memo, minimax] = fastest(&input, ALLOWANCE, commands)?;

    let answer = fs::read_to_string(input.with_extension("out"))?;
    for run in [&trial.solve, &search, &memo] {
        ensure!(
            run.agrees_with(&answer),
            "{name}: {:?} is not {answer:?}",
            run.output
        );
    }
    let verdict: Vec<&str> = answer.split_whitespace().take(2).collect();
    ensure!(
        minimax.agrees_with(&verdict.join(" ")),
        "{name}: {:?} does not start {answer:?}",
        minimax.output
    );

    let runs = [
        &trial.solve,
        &trial.race,
        &search,
        &memo,
        &minimax,
        &trial.analyze,
        &trial.race_all,
        &trial.table,
    ];
    let cells: Vec<String> = [name.to_owned()]
        .into_iter()
        .chain(runs.map(duration))
        .collect();
    println!("{}", row(&cells));
    Ok(Measured { trial, search })
}
