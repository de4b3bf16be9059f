//! `ringnim stress`: runs another program on many inputs, and shrinks the first one on which it fails.

mod args;
mod causes;
mod findings;
mod inputs;
mod launcher;
mod process;
mod shrink;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish};
use ringnim::Problem;

pub use self::args::Args;
use self::findings::Seen;
use self::process::Program;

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
