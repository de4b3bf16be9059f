//! The likely causes of a failure. One input can fit a cause by chance, so the program is tried on others too.

use std::time::{Duration, Instant};

use ringnim::Problem;
use ringnim::chess::{self, Layout};
use ringnim::sticks::{Misreading, Monitor, Solver};

use super::inputs::{Task, judges_input};
use super::process::{Outcome, Program, Run};

/// A cause is tried on so many other inputs, for this long at most.
const OTHER_INPUTS: u64 = 20;
const TIME_FOR_OTHER_INPUTS: Duration = Duration::from_secs(20);

/// Each as a sentence about what "it", the program, does.
pub fn likely_causes(program: &Program, failure: &Run) -> anyhow::Result<Vec<String>> {
    let Problem::Chess(script) = &failure.problem else {
        let misreadings = borne_out(program, failure, &Misreading::ALL, |misreading, run| {
            let Problem::Sticks(study) = &run.problem else {
                return None;
            };
            let mut solver = Solver::new(study.puzzle(), &Monitor::new());
            misreading.gives(&mut solver, run.answer()?)
        })?;
        return Ok(misreadings.iter().map(Misreading::to_string).collect());
    };
    let other_rule = borne_out(program, failure, &[script.rule().other()], |rule, run| {
        let Problem::Chess(script) = &run.problem else {
            return None;
        };
        Some(chess::check(script, rule, run.answer()?).is_none())
    })?;
    if let [rule] = other_rule[..] {
        let cause = format!("it follows the {rule} rule. --rule {rule} judges it by that one.");
        return Ok(vec![cause]);
    }
    let (other, cause) = match script.layout() {
        Layout::Contest => (Layout::Standard, "N M Q layout. Leave out --contest"),
        Layout::Standard => (Layout::Contest, "contest layout. Add --contest"),
    };
    let reads_other = reads_layout(program, other, Task::of(&failure.problem))?;
    let cause = reads_other.then(|| format!("it reads the {cause}."));
    Ok(Vec::from_iter(cause))
}

/// Whether the program is right on several short scripts in a layout, and fails on half of those of its task.
fn reads_layout(program: &Program, layout: Layout, task: Task) -> anyhow::Result<bool> {
    const SEVERAL: u64 = 10;
    let run = |task: Task, index: u64| program.run(task.input(program.args.seed, index)?.1);
    for index in 0..SEVERAL {
        if run(Task::Chess(layout, layout.rule()), index)?.outcome != Outcome::Passed {
            return Ok(false);
        }
    }
    let mut failures = 0;
    for index in 0..SEVERAL {
        failures += u64::from(run(task, index)?.has_failed());
        if 2 * failures >= SEVERAL {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The causes that give the failure's answer and at least one more wrong answer, and that none of the program's answers
/// to other inputs contradicts. `gives` says whether a cause gives a run's answer, if that is cheap to find out.
fn borne_out<C: Copy + PartialEq>(
    program: &Program,
    failure: &Run,
    causes: &[C],
    gives: impl Fn(C, &Run) -> Option<bool>,
) -> anyhow::Result<Vec<C>> {
    let is_wrong = |run: &Run| run.outcome == Outcome::WrongAnswer;
    let (mut suspects, mut confirmed) = (causes.to_vec(), Vec::new());
    suspects.retain(|&cause| is_wrong(failure) && gives(cause, failure) == Some(true));
    let (started, known_input) = (Instant::now(), judges_input(&failure.problem));
    for index in 0..OTHER_INPUTS {
        if suspects.is_empty() || started.elapsed() > TIME_FOR_OTHER_INPUTS {
            break;
        }
        let (_, problem) = Task::of(&failure.problem).input(program.args.seed, index)?;
        let run = program.run(problem)?;
        if run.outcome == Outcome::Interrupted {
            return Ok(Vec::new());
        }
        let is_another_fault = is_wrong(&run) && judges_input(&run.problem) != known_input;
        suspects.retain(|&cause| {
            let gives = gives(cause, &run);
            confirmed.extend((is_another_fault && gives == Some(true)).then_some(cause));
            gives != Some(false)
        });
    }
    suspects.retain(|cause| confirmed.contains(cause));
    Ok(suspects)
}
