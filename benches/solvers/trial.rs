//! One puzzle, put to `solve`, to `analyze` and to their peers, which must all agree.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::analyze_peer;
use crate::programs::{Programs, itself, ringnim};
use crate::timing::{LONG_CAP, Run, fastest};

pub struct Trial {
    pub solve: Run,
    pub analyze: Run,
    pub table: Run,
    pub race: Run,
    pub race_all: Run,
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
    pub fn run(
        programs: &Programs,
        input: &Path,
        allowance: Duration,
        race_cap: Duration,
    ) -> Result<Trial> {
        let commands = [
            (ringnim("solve"), LONG_CAP),
            (ringnim("analyze --json"), LONG_CAP),
            (itself(analyze_peer::TABLE)?, LONG_CAP),
            (programs.baseline("race"), race_cap),
            (programs.baseline_with("race", "all"), race_cap),
        ];
        let [solve, analyze, table, race, race_all] = fastest(input, allowance, commands)?;
        let trial = Trial {
            solve,
            analyze,
            table,
            race,
            race_all,
        };
        trial.ensure_agreement()?;
        Ok(trial)
    }

    pub fn memory(&self) -> u64 {
        self.solve.memory.max(self.analyze.memory)
    }

    fn ensure_agreement(&self) -> Result<()> {
        ensure!(
            self.analyze.finished()? == self.table.finished()?,
            "`analyze` and the table differ"
        );
        let mut analysis: Analysis = serde_json::from_str(self.table.finished()?)?;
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
            "`solve` and the table differ"
        );
        ensure!(self.race.agrees_with(&line), "`race` and the table differ");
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
            "`race all` and the table differ"
        );
        Ok(())
    }
}
