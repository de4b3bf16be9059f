//! `ringnim check`: judges another program's output. `stress` judges in the same way.

use std::io::Write;
use std::process::ExitCode;

use anyhow::ensure;
use ringnim::Problem;
use ringnim::chess::{self, Script};
use ringnim::sticks::{Misreading, Monitor, Position, Puzzle, SolveError, Solver};
use ringnim::text::{Text, counted};

use super::options::FormOptions;
use super::{RuleOption, Source, piece_table, progress, tell};
use crate::form::FormFault;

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
    #[command(flatten)]
    form: FormOptions,
}

/// How the verdict on an answer that is no text begins.
pub const MALFORMED: &str = "Wrong: malformed";

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    ensure!(
        args.file != Source::Stdin || args.answer != Source::Stdin,
        "only one of FILE and ANSWER can be standard input"
    );
    let problem = args.rule.applied(args.file.problem()?);
    let answer = match args.answer.decode(args.answer.bytes()?) {
        Ok(answer) => answer,
        // A program that prints garbage has answered, and wrongly.
        Err(error) => {
            writeln!(out, "{MALFORMED}: {error}")?;
            return Ok(ExitCode::FAILURE);
        }
    };
    match progress::watched(|monitor| judge(&problem, &answer, monitor))? {
        Verdict::Wrong(explanation) => {
            let remarks = remarks(&problem, &answer, args.rule);
            writeln!(out, "{explanation}{remarks}")?;
        }
        Verdict::Right(_, Some(fault)) if !args.form.loose => writeln!(out, "Wrong: {fault}")?,
        Verdict::Right(summary, form_fault) => {
            if let Some(FormFault { detail, .. }) = form_fault {
                tell(format_args!(
                    "warning: a judge would refuse this answer's form: {detail}"
                ));
            }
            writeln!(out, "Right: {summary}.")?;
            return Ok(ExitCode::SUCCESS);
        }
    }
    Ok(ExitCode::FAILURE)
}

/// What may have led to a wrong answer, each remark on a new line.
fn remarks(problem: &Problem, answer: &Text, rule: RuleOption) -> String {
    let mut solver = match problem {
        Problem::Chess(script) => return format!("\n{}", rule.explain(script)),
        Problem::Sticks(study) => Solver::new(study.puzzle(), &Monitor::new()),
    };
    let remark = |cause| format!("\nPossible cause: a program gives this very line if {cause}");
    let causes = Misreading::all_that_give(&mut solver, answer);
    causes.into_iter().map(remark).collect()
}

pub enum Verdict {
    /// With the answer in a phrase, such as `Bob wins in 2 turns`, and why a judge would refuse its form, if it would.
    Right(String, Option<FormFault>),
    /// With the first fault, and the right line or the right sum.
    Wrong(String),
}

/// A script is judged by its own rule.
pub fn judge(problem: &Problem, answer: &Text, monitor: &Monitor) -> Result<Verdict, SolveError> {
    match problem {
        Problem::Sticks(study) => judge_sticks(study.puzzle(), answer, monitor),
        Problem::Chess(script) => Ok(judge_chess(script, answer)),
    }
}

fn judge_sticks(puzzle: &Puzzle, answer: &Text, monitor: &Monitor) -> Result<Verdict, SolveError> {
    let mut solver = Solver::new(puzzle, monitor);
    let right = solver.line(Position::START)?;
    let summary = right.outcome().to_string();
    Ok(match solver.check(answer)? {
        Some(fault) => Verdict::Wrong(format!("Wrong: {fault}\nThe right answer is: {right}")),
        None => Verdict::Right(summary, FormFault::in_sticks(answer, &right)),
    })
}

fn judge_chess(script: &Script, answer: &Text) -> Verdict {
    let rule = script.rule();
    match chess::check(script, rule, answer) {
        Some(fault) if fault.kind == chess::FaultKind::WrongWinner => {
            let sums = piece_table::around_operation(script, fault.operation, rule);
            Verdict::Wrong(format!("Wrong: {fault}\n\n{}", sums.unwrap_or_default()))
        }
        Some(fault) => Verdict::Wrong(format!("Wrong: {fault}")),
        None => {
            let answers = counted(script.last_step(), "answer");
            let summary = format!("{answers} under the {rule} rule");
            Verdict::Right(summary, FormFault::in_chess(answer))
        }
    }
}
