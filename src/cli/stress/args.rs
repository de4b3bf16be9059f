//! The arguments of `ringnim stress`, and the inputs that they ask for.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::ValueHint;
use ringnim::Problem;

use super::inputs::{Input, Task};
use crate::cli::input::Source;
use crate::cli::options::{FormOptions, GameName, RuleOption, layout, parse_seconds};

#[derive(clap::Args)]
pub struct Args {
    /// The game that the program solves
    game: GameName,
    /// How many inputs to try, the edge cases included
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) runs: u64,
    /// Another seed gives other random inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// Try only this input, and shrink it if the program fails
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["runs", "seed", "contest"])]
    pub(super) from: Option<Source>,
    #[command(flatten)]
    pub(super) form: FormOptions,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "5", value_parser = parse_seconds)]
    pub(super) timeout: Duration,
    /// Where to write a failing input, replacing that file [default: a new file such as stress.in]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) out: Option<PathBuf>,
    #[command(flatten)]
    pub(super) rule: RuleOption,
    /// Write chess inputs in the contest layout
    #[arg(long)]
    contest: bool,
    /// The program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    pub(super) command: Vec<OsString>,
}

impl Args {
    pub(super) fn task(&self) -> Task {
        let layout = layout(self.contest);
        match self.game {
            GameName::Sticks => Task::Sticks,
            GameName::Chess => Task::Chess(layout, self.rule.asked.unwrap_or(layout.rule())),
        }
    }

    /// The input of `--from`.
    pub(super) fn read_input(&self, file: &Source) -> anyhow::Result<Input> {
        ensure!(
            !self.out.as_ref().is_some_and(|out| file.is_at(out)),
            "--out would replace the input of --from; choose another file"
        );
        let problem = file.problem()?;
        match (self.game, &problem) {
            (GameName::Sticks, Problem::Chess(_)) => {
                bail!("the input of --from is a chess script, and not a sticks puzzle")
            }
            (GameName::Chess, Problem::Sticks(_)) => {
                bail!("the input of --from is a sticks puzzle, and not a chess script")
            }
            _ => {}
        }
        let name = "your input, as a judge would write it".to_owned();
        Ok((name, self.rule.applied(problem)))
    }
}
