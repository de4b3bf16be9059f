//! `ringnim solve`: the judge's output.

use std::io::Write;

use ringnim::{Problem, sticks};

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
        Problem::Chess(script) => {
            for winner in script.winners(args.rule.of(script)) {
                out.write_all(winner.name().as_bytes())?;
                out.write_all(b"\n")?;
            }
        }
    }
    Ok(())
}
