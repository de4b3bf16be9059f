//! Runs the program on one input, and judges what it did.

use std::time::Duration;

use ringnim::sticks::Monitor;
use ringnim::text::{InputError, Text};

use super::capture::Excerpt;
use super::process::{End, Program};
use crate::cli::check::{Case, Fault, FormFault, Verdict};

pub struct Tester<'a> {
    pub program: Program<'a>,
    /// Whether a form that a judge would refuse is a failure.
    pub is_strict: bool,
}

pub enum Outcome {
    Passed(Pass),
    Failed(Box<Failure>),
    Interrupted,
}

/// What was seen of a run with a right answer.
pub struct Pass {
    pub answer: Text,
    pub time: Duration,
    pub peak_memory: u64,
    pub errors: Excerpt,
    pub form_fault: Option<FormFault>,
}

/// An input, and how the program failed on it.
pub struct Failure {
    pub case: Case,
    pub kind: FailureKind,
    pub errors: Excerpt,
}

pub enum FailureKind {
    WrongAnswer {
        answer: Text,
        fault: Fault,
    },
    WrongForm {
        answer: Text,
        fault: FormFault,
    },
    NoOutput,
    NotText(InputError),
    /// With the exit status.
    Crash(String),
    TimeOut(Duration),
    Flood,
}

impl Tester<'_> {
    pub fn test(&self, case: &Case) -> anyhow::Result<Outcome> {
        let run = self.program.run(&case.to_string())?;
        let kind = match run.end {
            End::Interrupted => return Ok(Outcome::Interrupted),
            End::TimedOut => FailureKind::TimeOut(self.program.timeout),
            End::Flooded => FailureKind::Flood,
            End::Crashed(status) => FailureKind::Crash(status),
            End::Finished { peak_memory } => match self.judge(case, run.output)? {
                Err(kind) => kind,
                Ok((answer, form_fault)) => {
                    return Ok(Outcome::Passed(Pass {
                        answer,
                        time: run.time,
                        peak_memory,
                        errors: run.errors,
                        form_fault,
                    }));
                }
            },
        };
        Ok(Outcome::Failed(Box::new(Failure {
            case: case.clone(),
            kind,
            errors: run.errors,
        })))
    }

    fn judge(&self, case: &Case, output: Vec<u8>) -> anyhow::Result<Judgement> {
        let is_blank = output.trim_ascii().is_empty();
        let answer = match Text::decode(output) {
            Ok(answer) => answer,
            Err(error) => return Ok(Err(FailureKind::NotText(error))),
        };
        Ok(match case.judge(&answer, &Monitor::new())? {
            Verdict::Wrong(_) if is_blank => Err(FailureKind::NoOutput),
            Verdict::Wrong(fault) => Err(FailureKind::WrongAnswer { answer, fault }),
            Verdict::Right {
                form_fault: Some(fault),
                ..
            } if self.is_strict => Err(FailureKind::WrongForm { answer, fault }),
            Verdict::Right { form_fault, .. } => Ok((answer, form_fault)),
        })
    }
}

/// A right answer and the fault of its form, or else how the output fails.
type Judgement = Result<(Text, Option<FormFault>), FailureKind>;

impl Failure {
    /// What the program printed, if that can be judged again.
    pub fn answer(&self) -> Option<&Text> {
        match &self.kind {
            FailureKind::WrongAnswer { answer, .. } | FailureKind::WrongForm { answer, .. } => {
                Some(answer)
            }
            _ => None,
        }
    }

    pub fn is_like(&self, other: &Failure) -> bool {
        std::mem::discriminant(&self.kind) == std::mem::discriminant(&other.kind)
    }
}
