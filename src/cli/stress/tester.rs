//! Runs the program on one input, and judges what it did.

use ringnim::sticks::Monitor;
use ringnim::text::Text;

use super::launcher::End;
use super::process::{MOST_OUTPUT, Program, Run};
use crate::cli::check::{Case, MALFORMED, Verdict, WRONG_FORM};

const NO_OUTPUT: &str = "No answer: the program printed nothing. It must write its answer to standard output, and not \
                         to a file or to standard error.";

pub struct Tester<'a> {
    pub program: Program<'a>,
    /// Whether a form that a judge would refuse is a failure.
    pub is_strict: bool,
}

pub enum Outcome {
    /// With why a judge would refuse the form of its answer, if it would.
    Passed(Run, Option<String>),
    Failed(Box<Failure>),
    Interrupted,
}

/// An input, and how the program failed on it.
#[derive(Clone)]
pub struct Failure {
    pub case: Case,
    pub run: Run,
    pub kind: Kind,
    pub explanation: String,
}

/// A smaller input must fail in the same kind of way.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    WrongAnswer,
    WrongForm,
    NoOutput,
    NotText,
    Crash,
    TimeOut,
    Flood,
}

impl Tester<'_> {
    pub fn test(&self, case: &Case) -> anyhow::Result<Outcome> {
        let run = self.program.run(&case.to_string())?;
        let (seconds, mebibytes) = (self.program.timeout.as_secs_f64(), MOST_OUTPUT >> 20);
        let (kind, explanation) = match (&run.end, &run.output) {
            (End::Interrupted, _) => return Ok(Outcome::Interrupted),
            (End::Crashed(how), _) => {
                (Kind::Crash, format!("Crash: the program ended with {how}."))
            }
            (End::TimedOut, _) => (
                Kind::TimeOut,
                format!(
                    "Time-out: the program was stopped after {seconds} s. --timeout sets that limit."
                ),
            ),
            (End::Flooded, _) => (
                Kind::Flood,
                format!(
                    "Too much output: the program was stopped after it had written {mebibytes} MiB."
                ),
            ),
            (End::Finished { .. }, Err(error)) => (Kind::NotText, format!("{MALFORMED}: {error}")),
            (End::Finished { .. }, Ok(answer)) => match case.judge(answer, &Monitor::new())? {
                Verdict::Wrong(_) if is_blank(answer) => (Kind::NoOutput, NO_OUTPUT.to_owned()),
                Verdict::Wrong(explanation) => (Kind::WrongAnswer, explanation),
                Verdict::Right(_, Some(fault)) if self.is_strict => {
                    (Kind::WrongForm, format!("{WRONG_FORM}: {fault}"))
                }
                Verdict::Right(_, form_fault) => return Ok(Outcome::Passed(run, form_fault)),
            },
        };
        let case = case.clone();
        Ok(Outcome::Failed(Box::new(Failure {
            case,
            run,
            kind,
            explanation,
        })))
    }
}

fn is_blank(answer: &Text) -> bool {
    answer.as_str().trim().is_empty()
}

impl Failure {
    /// What the program printed, if that can be judged again.
    pub fn answer(&self) -> Option<&Text> {
        let was_judged = matches!(self.kind, Kind::WrongAnswer | Kind::WrongForm);
        self.run.output.as_ref().ok().filter(|_| was_judged)
    }
}
