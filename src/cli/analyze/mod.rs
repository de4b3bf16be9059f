//! `ringnim analyze`: the explorer's analysis, as text or JSON.

mod chess;
mod sticks;

use std::io::Write;

use anyhow::bail;
use ringnim::Problem;

use super::place::PlaceOptions;
use super::{RuleOption, Source};

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: Source,
    #[command(flatten)]
    place: PlaceOptions,
    #[command(flatten)]
    rule: RuleOption,
    /// Sticks: print a whole winning strategy
    #[arg(long)]
    proof: bool,
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    match args.file.problem()? {
        Problem::Sticks(study) => sticks::run(args, study.puzzle(), out),
        Problem::Chess(_) if args.proof => bail!(
            "--proof is for a sticks puzzle, but this is a chess script; its proof is the arithmetic that analyze prints"
        ),
        Problem::Chess(script) => chess::run(args, &script, out),
    }
}
