//! The likely causes of a failure. One input can fit a cause by chance, so the program is tried on others too.

use std::fmt;
use std::time::{Duration, Instant};

use ringnim::chess::{self, Layout, Rule};
use ringnim::sticks::{Misreading, Monitor, Solver};
use ringnim::text::Text;

use super::inputs::Task;
use super::tester::{Failure, Kind, Outcome, Tester};
use crate::cli::check::Case;

/// A cause is tried on so many other inputs, for this long at most.
const OTHER_INPUTS: u64 = 20;
const TIME_FOR_OTHER_INPUTS: Duration = Duration::from_secs(20);

/// A way to misunderstand the problem, which decides every answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Misreading(Misreading),
    /// The program follows this chess rule, which is not the one that it is judged by.
    Rule(Rule),
    /// The program reads this layout, which is not the one that it is given.
    Layout(Layout),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Misreading(misreading) => misreading.fmt(f),
            Cause::Layout(Layout::Contest) => {
                f.write_str("it reads the contest layout. Add --contest.")
            }
            Cause::Layout(_) => f.write_str("it reads the N M Q layout. Leave out --contest."),
            Cause::Rule(rule) => write!(
                f,
                "it follows the {rule} rule. --rule {rule} judges it by that one."
            ),
        }
    }
}

impl Cause {
    /// Those that could give a wrong answer to this input.
    fn all_for(case: &Case) -> Vec<Cause> {
        match case {
            Case::Sticks(_) => Misreading::ALL.map(Cause::Misreading).to_vec(),
            Case::Chess(script) => vec![Cause::Rule(script.rule().other())],
        }
    }

    /// `None` if that is not cheap to find out.
    fn gives(self, case: &Case, answer: &Text) -> Option<bool> {
        match (self, case) {
            (Cause::Misreading(misreading), Case::Sticks(puzzle)) => {
                misreading.gives(&mut Solver::new(puzzle, &Monitor::new()), answer)
            }
            (Cause::Rule(rule), Case::Chess(script)) => {
                Some(chess::check(script, rule, answer).is_none())
            }
            _ => None,
        }
    }
}

pub fn likely_causes(tester: &Tester, failure: &Failure, seed: u64) -> anyhow::Result<Vec<Cause>> {
    let mut causes = misunderstandings(tester, failure, seed)?;
    if causes.is_empty() {
        causes.extend(other_layout(tester, failure, seed)?.map(Cause::Layout));
    }
    Ok(causes)
}

/// The other chess layout, if the program is right on several short scripts in that, and fails on half of them in this.
fn other_layout(tester: &Tester, failure: &Failure, seed: u64) -> anyhow::Result<Option<Layout>> {
    const SEVERAL: u64 = 10;
    let task = Task::of(&failure.case);
    let other = match task {
        Task::Sticks => return Ok(None),
        Task::Chess(Layout::Contest, _) => Layout::Standard,
        Task::Chess(..) => Layout::Contest,
    };
    let outcome = |task: Task, index: u64| tester.test(&task.input(seed, index)?.1);
    for index in 0..SEVERAL {
        let Outcome::Passed(..) = outcome(Task::Chess(other, other.rule()), index)? else {
            return Ok(None);
        };
    }
    let mut failures = 0;
    for index in 0..SEVERAL {
        failures += u64::from(matches!(outcome(task, index)?, Outcome::Failed(_)));
        if 2 * failures >= SEVERAL {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

/// The causes that give the failure's answer and at least one more wrong answer, and that none of the program's answers
/// to other inputs contradicts.
fn misunderstandings(tester: &Tester, failure: &Failure, seed: u64) -> anyhow::Result<Vec<Cause>> {
    let (Kind::WrongAnswer, Some(answer)) = (failure.kind, failure.answer()) else {
        return Ok(Vec::new());
    };
    let mut suspects = Cause::all_for(&failure.case);
    suspects.retain(|cause| cause.gives(&failure.case, answer) == Some(true));
    let mut borne_out = Vec::new();
    let (started, known_input) = (Instant::now(), failure.case.to_string());
    for index in 0..OTHER_INPUTS {
        if suspects.is_empty() || started.elapsed() > TIME_FOR_OTHER_INPUTS {
            break;
        }
        let (_, case) = Task::of(&failure.case).input(seed, index)?;
        let outcome = tester.test(&case)?;
        let (answer, is_wrong) = match &outcome {
            Outcome::Interrupted => return Ok(Vec::new()),
            Outcome::Passed(run, _) => (run.output.as_ref().ok(), false),
            Outcome::Failed(other) => (other.answer(), other.kind == failure.kind),
        };
        let Some(answer) = answer.filter(|_| case.to_string() != known_input) else {
            continue;
        };
        suspects.retain(|&cause| {
            let gives = cause.gives(&case, answer);
            borne_out.extend((is_wrong && gives == Some(true)).then_some(cause));
            gives != Some(false)
        });
    }
    suspects.retain(|cause| borne_out.contains(cause));
    Ok(suspects)
}
