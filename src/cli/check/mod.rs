//! `ringnim check`: judges another program's output.

mod form;
mod verdict;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;
use ringnim::sticks::{Misreading, Monitor, Puzzle, Solver};
use ringnim::text::Text;

use super::{RuleOption, Source, progress};
pub(super) use form::FormFault;
pub(super) use verdict::{Case, Fault, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// The problem; `-` is standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// The output to judge; `-` is standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    answer: Source,
    #[command(flatten)]
    rule: RuleOption,
    /// Compare as a judge does: the exact words, and nothing else
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    ensure!(
        args.file != Source::Stdin || args.answer != Source::Stdin,
        "only one of FILE and ANSWER can be standard input"
    );
    let case = Case::of(args.file.problem()?, args.rule);
    let answer = match args.answer.decode(args.answer.bytes()?) {
        Ok(answer) => answer,
        // A program that prints garbage has answered, and wrongly.
        Err(error) => {
            writeln!(out, "Wrong: malformed: {error}")?;
            return Ok(ExitCode::FAILURE);
        }
    };
    match progress::watched(|monitor| case.judge(&answer, monitor))? {
        Verdict::Wrong(fault) => {
            case.explain(&fault, out)?;
            match &case {
                Case::Sticks(puzzle) => write_misreadings(out, puzzle, &answer)?,
                Case::Chess(script, _) => writeln!(out, "{}", args.rule.explain(script))?,
            }
            Ok(ExitCode::FAILURE)
        }
        Verdict::Right {
            form_fault: Some(fault),
            ..
        } if args.strict => {
            fault.refuse(out)?;
            Ok(ExitCode::FAILURE)
        }
        Verdict::Right {
            summary,
            form_fault,
        } => {
            if let Some(fault) = form_fault {
                fault.warn();
            }
            writeln!(out, "Right: {summary}.")?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn write_misreadings(out: &mut impl Write, puzzle: &Puzzle, answer: &Text) -> io::Result<()> {
    let mut solver = Solver::new(puzzle, &Monitor::new());
    for misreading in Misreading::all_that_give(&mut solver, answer) {
        writeln!(
            out,
            "Possible cause: a program gives this very line if {misreading}"
        )?;
    }
    Ok(())
}
