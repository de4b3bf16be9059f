//! `ringnim stress`: runs another program on many inputs, and shrinks the first one on which it fails.

mod causes;
mod findings;
mod inputs;
mod launcher;
mod process;
mod shrink;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::ValueHint;
use indicatif::{ProgressBar, ProgressFinish};
use ringnim::Problem;

use self::findings::Seen;
use self::inputs::{Input, Task};
use self::process::Program;
use super::options::FormOptions;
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
    #[command(flatten)]
    form: FormOptions,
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
    let program = Program::new(args)?;
    let bar = ProgressBar::new(runs).with_finish(ProgressFinish::AndClear);
    let mut seen = Seen::default();
    for index in 0..runs {
        let (name, problem) = match own_input.take() {
            Some(input) => input,
            None => args.task().input(args.seed, index)?,
        };
        let run = program.run(problem)?;
        if let (0, Problem::Chess(script)) = (index, &run.problem) {
            writeln!(out, "{}", args.rule.explain(script))?;
        }
        if run.has_failed() {
            bar.finish_and_clear();
            let failed = format!("Run {} of {runs} failed, on {name}.", index + 1);
            writeln!(out, "{failed} Running it again, to shrink it...")?;
            out.flush()?;
            findings::report(&program, run, out)?;
            return Ok(ExitCode::FAILURE);
        }
        program.exit_if_interrupted()?;
        seen.add(&run, &name);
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
        let problem = file.problem()?;
        match (self.game, &problem) {
            (Game::Sticks, Problem::Chess(_)) => {
                bail!("the input of --from is a chess script, and not a sticks puzzle")
            }
            (Game::Chess, Problem::Sticks(_)) => {
                bail!("the input of --from is a sticks puzzle, and not a chess script")
            }
            _ => {}
        }
        let name = "your input, as a judge would write it".to_owned();
        Ok((name, self.rule.applied(problem)))
    }
}
