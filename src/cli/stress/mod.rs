//! `ringnim stress`: runs another program on many inputs, and shrinks the first one on which it fails.

mod causes;
mod findings;
mod inputs;
mod launcher;
mod process;
mod shrink;
mod tester;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::ValueHint;
use indicatif::{ProgressBar, ProgressFinish};

use self::findings::Seen;
use self::inputs::{Input, Task};
use self::process::Program;
use self::shrink::Shrunk;
use self::tester::{Outcome, Tester};
use super::check::Case;
use super::{Game, RuleOption, Source, layout, parse_seconds};

#[derive(clap::Args)]
pub struct Args {
    /// The game that the program solves
    game: Game,
    /// How many inputs to try, the edge cases included
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Another seed gives other random inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Try only this input, and shrink it if the program fails
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["runs", "seed", "contest"])]
    from: Option<Source>,
    /// Compare as a judge does: the exact words, and nothing else
    #[arg(long)]
    strict: bool,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
    /// Where to write a failing input, replacing that file [default: a new file such as stress.in]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    rule: RuleOption,
    /// Write chess inputs in the contest layout
    #[arg(long)]
    contest: bool,
    /// The program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    if let Some(report_path) = std::env::var_os(launcher::REPORT_PATH) {
        launcher::launch(&args.command, Path::new(&report_path))?;
        return Ok(ExitCode::SUCCESS);
    }
    let own_input = args.from.as_ref().map(|file| args.read_input(file));
    let mut own_input = own_input.transpose()?;
    let runs = if own_input.is_some() { 1 } else { args.runs };
    let tester = Tester {
        program: Program::new(&args.command, args.timeout)?,
        is_strict: args.strict,
    };
    let bar = ProgressBar::new(runs).with_finish(ProgressFinish::AndClear);
    let mut seen = Seen::default();
    for index in 0..runs {
        let (name, case) = match own_input.take() {
            Some(input) => input,
            None => args.task().input(args.seed, index)?,
        };
        let outcome = tester.test(&case)?;
        if let (0, Case::Chess(script)) = (index, &case) {
            writeln!(out, "{}", args.rule.explain(script))?;
        }
        match outcome {
            Outcome::Interrupted => {}
            Outcome::Passed(run, form_fault) => seen.add(&run, form_fault, &name),
            Outcome::Failed(mut failure) => {
                bar.finish_and_clear();
                let number = index + 1;
                writeln!(
                    out,
                    "Run {number} of {runs} failed, on {name}. Running it again, to shrink it..."
                )?;
                out.flush()?;
                let shrunk = shrink::shrink(&tester, &mut failure)?;
                let causes = match shrunk {
                    Shrunk::NotForChance => Vec::new(),
                    _ => causes::likely_causes(&tester, &failure, args.seed)?,
                };
                findings::report(&failure, shrunk, &causes, args.out.as_deref(), out)?;
                return Ok(ExitCode::FAILURE);
            }
        }
        tester.program.exit_if_interrupted()?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    seen.report(out)?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn task(&self) -> Task {
        let layout = layout(self.contest);
        match self.game {
            Game::Sticks => Task::Sticks,
            Game::Chess => Task::Chess(layout, self.rule.asked.unwrap_or(layout.rule())),
        }
    }

    /// The input of `--from`.
    fn read_input(&self, file: &Source) -> anyhow::Result<Input> {
        ensure!(
            !self.out.as_ref().is_some_and(|out| file.is_at(out)),
            "--out would replace the input of --from; choose another file"
        );
        let case = match (self.game, Case::of(self.rule.applied(file.problem()?))) {
            (Game::Sticks, Case::Chess(_)) => {
                bail!("the input of --from is a chess script, and not a sticks puzzle")
            }
            (Game::Chess, Case::Sticks(_)) => {
                bail!("the input of --from is a sticks puzzle, and not a chess script")
            }
            (_, case) => case,
        };
        let name = "your input, as a judge would write it".to_owned();
        Ok((name, case))
    }
}
