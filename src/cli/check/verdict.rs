//! Judging an answer and explaining its fault, for `check` and `stress` alike.

use std::fmt;
use std::io::{self, Write};

use ringnim::Problem;
use ringnim::chess::{self, Rule, Script};
use ringnim::sticks::{self, Line, Monitor, Position, Puzzle, SolveError, Solver};
use ringnim::text::{Text, counted};

use super::form::FormFault;
use crate::cli::{RuleOption, piece_table};

/// An input that has one right answer. It displays as a program reads it.
#[derive(Clone)]
pub enum Case {
    Sticks(Puzzle),
    Chess(Script, Rule),
}

pub enum Verdict {
    Right {
        /// The answer in a phrase, such as `Bob wins in 2 turns`.
        summary: String,
        form_fault: Option<FormFault>,
    },
    Wrong(Fault),
}

/// The first fault of an answer.
pub enum Fault {
    Sticks { fault: sticks::Fault, right: Line },
    Chess(chess::Fault),
}

impl Case {
    pub fn of(problem: Problem, rule: RuleOption) -> Case {
        match problem {
            Problem::Sticks(study) => Case::Sticks(study.puzzle().clone()),
            Problem::Chess(script) => {
                let rule = rule.of(&script);
                Case::Chess(script, rule)
            }
        }
    }

    pub fn judge(&self, answer: &Text, monitor: &Monitor) -> Result<Verdict, SolveError> {
        match self {
            Case::Sticks(puzzle) => judge_sticks(puzzle, answer, monitor),
            Case::Chess(script, rule) => Ok(judge_chess(script, *rule, answer)),
        }
    }

    /// Writes a fault that [`Case::judge`] found, with the right line or the right sum.
    pub fn explain(&self, fault: &Fault, out: &mut impl Write) -> io::Result<()> {
        let fault = match fault {
            Fault::Sticks { fault, right } => {
                return writeln!(out, "Wrong: {fault}\nThe right answer is: {right}");
            }
            Fault::Chess(fault) => fault,
        };
        writeln!(out, "Wrong: {fault}")?;
        match self {
            Case::Chess(script, rule) if fault.kind == chess::FaultKind::WrongWinner => {
                piece_table::write_operation(out, script, fault.operation, *rule)
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Case::Sticks(puzzle) => puzzle.fmt(f),
            Case::Chess(script, _) => script.fmt(f),
        }
    }
}

fn judge_sticks(puzzle: &Puzzle, answer: &Text, monitor: &Monitor) -> Result<Verdict, SolveError> {
    let mut solver = Solver::new(puzzle, monitor);
    let right = solver.line(Position::START)?;
    Ok(match solver.check(answer)? {
        Some(fault) => Verdict::Wrong(Fault::Sticks { fault, right }),
        None => Verdict::Right {
            summary: right.outcome().to_string(),
            form_fault: FormFault::find(answer, right.to_string().split(' ')),
        },
    })
}

fn judge_chess(script: &Script, rule: Rule, answer: &Text) -> Verdict {
    if let Some(fault) = chess::check(script, rule, answer) {
        return Verdict::Wrong(Fault::Chess(fault));
    }
    let winners = chess::Answer::parse(answer).winners;
    Verdict::Right {
        summary: format!("{} under the {rule} rule", counted(winners.len(), "answer")),
        form_fault: FormFault::find(answer, winners.iter().map(|winner| winner.name())),
    }
}
