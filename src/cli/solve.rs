//! `ringnim solve`: the judge's output.

use std::io::Write;

use ringnim::chess::Rule;
use ringnim::{Problem, sticks};

use super::{Source, progress, rule_parser};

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
    match args.file.problem()? {
        Problem::Sticks(study) => writeln!(
            out,
            "{}",
            progress::watched(|monitor| sticks::solve(study.puzzle(), monitor))?
        )?,
        Problem::Chess(script) => {
            for winner in script.winners(args.rule.unwrap_or(script.layout().rule())) {
                out.write_all(winner.name().as_bytes())?;
                out.write_all(b"\n")?;
            }
        }
    }
    Ok(())
}
