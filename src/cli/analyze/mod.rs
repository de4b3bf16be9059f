//! `ringnim analyze`: the explorer's analysis, as text or JSON.

mod chess;
mod sticks;

use std::io::Write;

use anyhow::bail;
use ringnim::Problem;
use ringnim::text::printable;
use serde::Serialize;

use super::Source;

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
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    match args.file.problem()? {
        Problem::Sticks(_) if args.step.is_some() => {
            bail!(
                "--step takes an operation of a chess script, but this is a sticks puzzle; use --after"
            )
        }
        Problem::Sticks(study) => sticks::run(args, study.puzzle(), out),
        Problem::Chess(script) => chess::run(args, &script, out),
    }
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
