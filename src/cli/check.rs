//! `ringnim check`: judges another program's output.

use std::io::Write;
use std::process::ExitCode;

use anyhow::ensure;
use ringnim::chess::Rule;
use ringnim::sticks::{Answer, Line, Monitor, Position, Puzzle, SolveError, Table};
use ringnim::text::{InputErrorKind, Text, counted};
use ringnim::{Problem, chess, sticks};

use super::{Source, progress, report, rule_parser};

#[derive(clap::Args)]
pub struct Args {
    /// The problem; `-` is standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// The output to judge; `-` is standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    answer: Source,
    /// The chess rule [default: formula, but play for the contest layout]
    #[arg(long, value_parser = rule_parser())]
    rule: Option<Rule>,
}

/// How many pieces on either side of a faulty operation are shown.
const NEIGHBORS: usize = 10;

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    ensure!(
        args.file != Source::Stdin || args.answer != Source::Stdin,
        "only one of FILE and ANSWER can be standard input"
    );
    let problem = args.file.problem()?;
    let answer = match args.answer.text() {
        // A program that prints garbage has answered, and wrongly.
        Err(error) if error.kind() == InputErrorKind::NotText => {
            writeln!(out, "Wrong: malformed: {error}")?;
            return Ok(ExitCode::FAILURE);
        }
        answer => answer?,
    };
    match problem {
        Problem::Sticks(study) => match judge_sticks(study.puzzle(), &answer)? {
            (line, None) => {
                writeln!(out, "Right: {}.", line.outcome())?;
                return Ok(ExitCode::SUCCESS);
            }
            (line, Some(fault)) => writeln!(out, "Wrong: {fault}\nThe right answer is: {line}")?,
        },
        Problem::Chess(script) => {
            let rule = args.rule.unwrap_or(script.layout().rule());
            let Some(fault) = chess::check(&script, rule, &answer) else {
                writeln!(
                    out,
                    "Right: {} under the {rule} rule.",
                    counted(script.operations().len(), "answer")
                )?;
                return Ok(ExitCode::SUCCESS);
            };
            writeln!(out, "Wrong: {fault}")?;
            if fault.kind == chess::FaultKind::WrongWinner {
                let (board, cell) = (
                    script.board_after(fault.operation),
                    script.operations()[fault.operation - 1].cell(),
                );
                let first = board
                    .pieces_before(cell)
                    .take(NEIGHBORS)
                    .last()
                    .map_or(cell, |piece| piece.cell);
                writeln!(out)?;
                report::pieces(
                    out,
                    &board,
                    || board.pieces_from(first).take(2 * NEIGHBORS),
                    rule,
                )?;
            }
        }
    }
    Ok(ExitCode::FAILURE)
}

/// The right line, and the answer's first fault. Search often has the line long before a table is built, and only a
/// well-formed wrong answer needs more than that.
fn judge_sticks(puzzle: &Puzzle, answer: &Text) -> Result<(Line, Option<String>), SolveError> {
    match (
        sticks::search(puzzle, &Monitor::new()),
        Answer::parse(puzzle, answer),
    ) {
        (Some(line), Ok(given)) if given.states(&line) => Ok((line, None)),
        (Some(line), Err(error)) => Ok((line, Some(format!("malformed: {error}")))),
        _ => {
            let table = progress::watched(|monitor| Table::build(puzzle, monitor))?;
            Ok((
                table.line(Position::START),
                sticks::check(&table, answer).map(|fault| fault.to_string()),
            ))
        }
    }
}
