//! `ringnim stress`: runs another program on many inputs, and shrinks the first one on which it fails.

mod cases;
mod findings;
mod process;
mod shrink;

use std::ffi::OsString;
use std::io::Write;
use std::mem::discriminant;
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};
use std::time::{Duration, Instant};

use clap::{ValueEnum, ValueHint};
use indicatif::ProgressBar;
use ringnim::chess::{Layout, Rule};
use ringnim::sticks::Monitor;
use ringnim::text::{InputError, Text, counted};

use self::process::{End, Program};
use super::check::{Case, Fault, Verdict};
use super::{parse_seconds, rule_parser};

/// Shrinking stops after this long, with the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// A time-out on an input with more parts than this is taken for slowness, which a smaller input would only hide.
const MOST_PARTS_OF_A_HANG: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The game that the program solves
    game: Game,
    /// How many inputs to try, the edge cases included
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
    /// Where to write a failing input, replacing that file [default: a new file such as stress.in]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,
    /// The chess rule [default: formula, but play for the contest layout]
    #[arg(long, value_parser = rule_parser())]
    rule: Option<Rule>,
    /// Write chess inputs in the contest layout
    #[arg(long)]
    contest: bool,
    /// The program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Sticks,
    Chess,
}

/// An input, and how the program failed on it.
struct Failure {
    case: Case,
    kind: FailureKind,
    /// The end of what it wrote to standard error.
    errors: Vec<u8>,
}

enum FailureKind {
    WrongAnswer { answer: Text, fault: Fault },
    NotText(InputError),
    Crash(ExitStatus),
    TimeOut(Duration),
    Flood,
}

/// How far a failing input was shrunk.
enum Shrunk {
    Fully,
    /// The time ran out, or the user interrupted.
    Partly,
    NotAtAll,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let mut tester = Tester {
        program: Program::new(&args.command, args.timeout)?,
        has_warned_of_form: false,
        bar: ProgressBar::new(args.runs).with_finish(indicatif::ProgressFinish::AndClear),
    };
    for index in 0..args.runs {
        let (name, case) = args.case(index)?;
        let failure = tester.test(&case)?;
        tester.program.exit_if_interrupted()?;
        tester.bar.inc(1);
        let Some(mut failure) = failure else { continue };

        tester.bar.finish_and_clear();
        writeln!(
            out,
            "Run {} of {} failed, on {name}. Shrinking it...",
            index + 1,
            args.runs
        )?;
        out.flush()?;
        let shrunk = tester.shrink(&mut failure)?;
        findings::report(&failure, shrunk, args.out.as_deref(), out)?;
        return Ok(ExitCode::FAILURE);
    }
    writeln!(out, "No fault found in {}.", counted(args.runs, "run"))?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    /// The input of a run, with what to call it.
    fn case(&self, index: u64) -> anyhow::Result<(String, Case)> {
        let layout = if self.contest {
            Layout::Contest
        } else {
            Layout::Standard
        };
        match self.game {
            Game::Sticks => cases::sticks(index),
            Game::Chess => cases::chess(index, layout, self.rule.unwrap_or(layout.rule())),
        }
    }
}

struct Tester<'a> {
    program: Program<'a>,
    has_warned_of_form: bool,
    bar: ProgressBar,
}

impl Tester<'_> {
    /// Runs the program on one input. A run that the user interrupts has not failed.
    fn test(&mut self, case: &Case) -> anyhow::Result<Option<Failure>> {
        let run = self.program.run(&case.to_string())?;
        let kind = match run.end {
            End::Interrupted => None,
            End::TimedOut(limit) => Some(FailureKind::TimeOut(limit)),
            End::Flooded => Some(FailureKind::Flood),
            End::Exited(status) if !status.success() => Some(FailureKind::Crash(status)),
            End::Exited(_) => self.judge(case, run.output)?,
        };
        Ok(kind.map(|kind| Failure {
            case: case.clone(),
            kind,
            errors: run.errors,
        }))
    }

    fn judge(&mut self, case: &Case, output: Vec<u8>) -> anyhow::Result<Option<FailureKind>> {
        let answer = match Text::decode(output) {
            Ok(answer) => answer,
            Err(error) => return Ok(Some(FailureKind::NotText(error))),
        };
        match case.judge(&answer, &Monitor::new())? {
            Verdict::Wrong(fault) => return Ok(Some(FailureKind::WrongAnswer { answer, fault })),
            Verdict::Right {
                form_fault: Some(fault),
                ..
            } if !self.has_warned_of_form => {
                self.bar.suspend(|| fault.warn());
                self.has_warned_of_form = true;
            }
            Verdict::Right { .. } => {}
        }
        Ok(None)
    }

    /// Replaces a failure by one of the same kind on an input that is as small as it can find.
    fn shrink(&mut self, failure: &mut Failure) -> anyhow::Result<Shrunk> {
        if matches!(failure.kind, FailureKind::TimeOut(_))
            && shrink::parts(&failure.case) > MOST_PARTS_OF_A_HANG
        {
            return Ok(Shrunk::NotAtAll);
        }
        let started = Instant::now();
        let is_minimal = shrink::shrink(failure.case.clone(), &mut |candidate| {
            if started.elapsed() > SHRINKING_TIME {
                return Ok(shrink::Trial::Stop);
            }
            Ok(match self.test(candidate)? {
                Some(smaller) if discriminant(&smaller.kind) == discriminant(&failure.kind) => {
                    *failure = smaller;
                    shrink::Trial::StillFails
                }
                _ if self.program.is_interrupted() => shrink::Trial::Stop,
                _ => shrink::Trial::Passes,
            })
        })?;
        Ok(if is_minimal {
            Shrunk::Fully
        } else {
            Shrunk::Partly
        })
    }
}
