//! `ringnim solve`: the judge's output.

use std::io::Write;

use ringnim::chess::Rule;
use ringnim::{Problem, sticks};

use super::{Source, progress, rule_parser, tell};

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// The chess rule [default: formula, but play for the contest layout]
    #[arg(long, value_parser = rule_parser())]
    rule: Option<Rule>,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let reading = args.file.reading()?;
    match &reading.problem {
        Problem::Sticks(study) => {
            let line = progress::watched(|monitor| sticks::solve(study.puzzle(), monitor))?;
            if let Some(warning) = reading.answer_warning(&line) {
                tell(format_args!("warning: {warning}"));
            }
            writeln!(out, "{line}")?;
        }
        Problem::Chess(script) => {
            for winner in script.winners(args.rule.unwrap_or(script.layout().rule())) {
                out.write_all(winner.name().as_bytes())?;
                out.write_all(b"\n")?;
            }
        }
    }
    Ok(())
}
