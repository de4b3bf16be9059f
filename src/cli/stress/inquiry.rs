//! What is found out about a failure before it is reported: whether it repeats, how small its input can be, and what
//! causes it.

use std::fmt;
use std::time::{Duration, Instant};

use ringnim::chess::{self, Rule};
use ringnim::sticks::{Monitor, Solver};
use ringnim::text::Text;

use super::inputs::Task;
use super::shrink::{self, Trial};
use super::tester::{Failure, FailureKind, Outcome, Tester};
use crate::cli::check::Case;
use crate::misreading::Misreading;

/// A failure must repeat so many times, or for as long as one run may take.
const REPEATS: usize = 5;
/// Shrinking stops after this long, with the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// A time-out on an input with more parts than this is taken for slowness, which a smaller input would only hide.
const MOST_PARTS_OF_A_HANG: usize = 1000;
/// A cause is tried on so many other inputs, for this long at most.
const OTHER_INPUTS: u64 = 60;
const TIME_FOR_OTHER_INPUTS: Duration = Duration::from_secs(20);

/// How far a failing input was shrunk.
pub enum Shrunk {
    Fully,
    /// The time ran out, or the user interrupted.
    Partly,
    /// A smaller input would hide that the program is slow.
    NotForSlowness,
    /// The failure did not repeat, on the first input or on the smallest.
    NotForChance,
}

/// Replaces a failure that repeats by one of the same kind, on an input that is as small as can be found.
pub fn shrink(tester: &Tester, failure: &mut Failure) -> anyhow::Result<Shrunk> {
    if !repeats(tester, failure)? {
        return Ok(Shrunk::NotForChance);
    }
    if matches!(failure.kind, FailureKind::TimeOut(_))
        && shrink::parts(&failure.case) > MOST_PARTS_OF_A_HANG
    {
        return Ok(Shrunk::NotForSlowness);
    }
    let (started, mut smallest) = (Instant::now(), None);
    let is_minimal = shrink::shrink(failure.case.clone(), &mut |candidate| {
        if started.elapsed() > SHRINKING_TIME {
            return Ok(Trial::Stop);
        }
        Ok(match tester.test(candidate)? {
            Outcome::Failed(smaller) if smaller.is_like(failure) => {
                smallest = Some(*smaller);
                Trial::StillFails
            }
            Outcome::Interrupted => Trial::Stop,
            _ => Trial::Passes,
        })
    })?;
    if let Some(smallest) = smallest {
        *failure = smallest;
        if !repeats(tester, failure)? {
            return Ok(Shrunk::NotForChance);
        }
    }
    Ok(if is_minimal && !tester.program.is_interrupted() {
        Shrunk::Fully
    } else {
        Shrunk::Partly
    })
}

/// Whether the program fails on the same input each time that it is run again.
fn repeats(tester: &Tester, failure: &Failure) -> anyhow::Result<bool> {
    let started = Instant::now();
    for _ in 0..REPEATS {
        match tester.test(&failure.case)? {
            Outcome::Passed(_) => return Ok(false),
            Outcome::Failed(_) if started.elapsed() < tester.program.timeout => {}
            Outcome::Failed(_) | Outcome::Interrupted => break,
        }
    }
    Ok(true)
}

/// A way to misunderstand the problem, which decides every answer.
#[derive(Clone, Copy)]
pub enum Cause {
    Misreading(Misreading),
    /// The program follows this chess rule, which is not the one that it is judged by.
    Rule(Rule),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Misreading(misreading) => misreading.fmt(f),
            Cause::Rule(rule) => write!(
                f,
                "it follows the {rule} rule. --rule {rule} judges it by that one."
            ),
        }
    }
}

impl Cause {
    fn all_that_give(case: &Case, answer: &Text) -> Vec<Cause> {
        match case {
            Case::Sticks(puzzle) => {
                let mut solver = Solver::new(puzzle, &Monitor::new());
                let misreadings = Misreading::all_that_give(&mut solver, answer);
                misreadings.into_iter().map(Cause::Misreading).collect()
            }
            Case::Chess(_, rule) => {
                let cause = Cause::Rule(rule.other());
                Vec::from_iter((cause.gives(case, answer) == Some(true)).then_some(cause))
            }
        }
    }

    /// `None` if that is not cheap to find out.
    fn gives(self, case: &Case, answer: &Text) -> Option<bool> {
        match (self, case) {
            (Cause::Misreading(misreading), Case::Sticks(puzzle)) => {
                misreading.gives(&mut Solver::new(puzzle, &Monitor::new()), answer)
            }
            (Cause::Rule(rule), Case::Chess(script, _)) => {
                Some(chess::check(script, rule, answer).is_none())
            }
            _ => None,
        }
    }
}

/// The causes that give the failure's answer and at least one more wrong answer, and that none of the program's answers
/// to other inputs contradicts.
pub fn likely_causes(tester: &Tester, failure: &Failure, seed: u64) -> anyhow::Result<Vec<Cause>> {
    let FailureKind::WrongAnswer { answer, .. } = &failure.kind else {
        return Ok(Vec::new());
    };
    let causes = Cause::all_that_give(&failure.case, answer);
    let mut suspects: Vec<Suspect> = causes
        .into_iter()
        .map(|cause| Suspect {
            cause,
            is_borne_out: false,
        })
        .collect();
    let (started, known_input) = (Instant::now(), failure.case.to_string());
    for index in 0..OTHER_INPUTS {
        if suspects.is_empty() || started.elapsed() > TIME_FOR_OTHER_INPUTS {
            break;
        }
        let case = Task::of(&failure.case).input(seed, index)?.case;
        let outcome = tester.test(&case)?;
        let (answer, is_wrong) = match &outcome {
            Outcome::Interrupted => return Ok(Vec::new()),
            Outcome::Passed(pass) => (Some(&pass.answer), false),
            Outcome::Failed(other) => (other.answer(), other.is_like(failure)),
        };
        let Some(answer) = answer.filter(|_| case.to_string() != known_input) else {
            continue;
        };
        suspects.retain_mut(|suspect| {
            let gives = suspect.cause.gives(&case, answer);
            suspect.is_borne_out |= is_wrong && gives == Some(true);
            gives != Some(false)
        });
    }
    let borne_out = suspects.into_iter().filter(|suspect| suspect.is_borne_out);
    Ok(borne_out.map(|suspect| suspect.cause).collect())
}

struct Suspect {
    cause: Cause,
    is_borne_out: bool,
}
