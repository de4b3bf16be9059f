//! `ringnim solve`: the judge's output.

use std::io::{self, Write};

use ringnim::{Player, Problem, sticks};

use super::{RuleOption, Source, progress, tell};

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: Source,
    #[command(flatten)]
    rule: RuleOption,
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
        Problem::Chess(script) => write_winners(out, &script.winners(args.rule.of(script)))?,
    }
    Ok(())
}

fn write_winners(out: &mut impl Write, winners: &[Player]) -> io::Result<()> {
    winners.iter().try_for_each(|winner| match winner {
        Player::Alice => out.write_all(b"Alice\n"),
        Player::Bob => out.write_all(b"Bob\n"),
    })
}
