//! `ringnim analyze`: the explorer's analysis, as text or JSON.

mod chess;
mod sticks;

use std::io::Write;

use anyhow::{bail, ensure};
use ringnim::Problem;
use ringnim::chess::Script;
use ringnim::text::{counted, printable};
use serde::Serialize;

use super::{RuleOption, Source};

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Sticks: analyze the position after these moves
    #[arg(long, value_name = "P R P R")]
    after: Option<String>,
    /// Chess: analyze the board after this operation; 0 is the starting board [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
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
    let problem = args.file.problem()?;
    refuse_place_of_other_game(&problem, args.after.as_deref(), args.step)?;
    match problem {
        Problem::Sticks(study) => sticks::run(args, study.puzzle(), out),
        Problem::Chess(_) if args.proof => bail!(
            "--proof is for a sticks puzzle, but this is a chess script; its proof is the arithmetic that analyze prints"
        ),
        Problem::Chess(script) => chess::run(args, &script, out),
    }
}

/// Refuses `--after` for a script, and `--step` for a puzzle.
pub(super) fn refuse_place_of_other_game(
    problem: &Problem,
    after: Option<&str>,
    step: Option<usize>,
) -> anyhow::Result<()> {
    match problem {
        Problem::Sticks(_) => ensure!(
            step.is_none(),
            "--step takes an operation of a chess script, but this is a sticks puzzle; use --after"
        ),
        Problem::Chess(_) => ensure!(
            after.is_none(),
            "--after takes moves of a sticks puzzle, but this is a chess script"
        ),
    }
    Ok(())
}

/// The step that `--step` asks for, or else the last.
pub(super) fn chosen_step(script: &Script, step: Option<usize>) -> anyhow::Result<usize> {
    let last_step = script.last_step();
    let step = step.unwrap_or(last_step);
    ensure!(
        step <= last_step,
        "there is no step {step}: the script has {}",
        counted(last_step, "operation")
    );
    Ok(step)
}

fn json(out: &mut impl Write, value: &impl Serialize) -> anyhow::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        TerminalSafe,
    ))?;
    Ok(writeln!(out)?)
}

/// Compact JSON that also escapes what JSON allows raw but a terminal would obey, such as the C1 controls.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> std::io::Result<()> {
        if printable(fragment) == fragment {
            return out.write_all(fragment.as_bytes());
        }
        fragment
            .encode_utf16()
            .try_for_each(|unit| write!(out, "\\u{unit:04x}"))
    }
}
