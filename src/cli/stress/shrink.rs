//! Makes a failing input smaller for as long as it still fails, and makes sure that the failure repeats.
//!
//! An input's *parts* are its patterns, or its pieces followed by its operations. Runs of parts are removed, from half
//! of them down to one. A short script is then simplified in other ways, each of which may allow more removals.
//!
//! A wrong nim sum shows only where the right or the wrong one is zero, and almost any removal from a large board spoils
//! that. So a smaller script that passes is tried again, with one gap narrowed so that Bob wins its last board.

use std::collections::HashSet;
use std::iter::once_with;
use std::ops::Range;
use std::time::{Duration, Instant};

use ringnim::chess::{Cell, Operation, Piece, Script};
use ringnim::sticks::{Puzzle, Study};
use ringnim::text::counted;
use ringnim::{Player, Problem};

use super::inputs::judges_input;
use super::process::{Outcome, Program, Run};
use crate::cli::random::gap_to_narrow;

/// A failure must repeat so many times, or for as long as one run may take.
const REPEATS: usize = 5;
/// Shrinking stops after this long, with the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// A time-out on an input with more parts than this is taken for slowness.
const MOST_PARTS_OF_A_HANG: usize = 1000;
/// Only a script with at most this many parts is simplified, since the ways to do it grow with their square.
const MOST_PARTS_TO_SIMPLIFY: usize = 16;

/// Replaces a failure that repeats by one of the same kind, on an input that is as small as can be found. Returns a
/// sentence that says how far it got.
pub fn shrink(program: &Program, failure: &mut Run) -> anyhow::Result<String> {
    let keeps = format!("It keeps its {}", lines_of(failure));
    if failure.outcome == Outcome::TimeOut && parts(&failure.problem) > MOST_PARTS_OF_A_HANG {
        return Ok(keeps + ", since a smaller input would hide a slow program:");
    }
    let mut shrinker = Shrinker {
        program,
        started: Instant::now(),
        failure: failure.clone(),
    };
    while shrinker.remove_runs()? || shrinker.simplify()? {}
    let is_stopped = shrinker.is_stopped();
    if shrinker.failure.problem != failure.problem && !repeats(program, &shrinker.failure)? {
        let why = "it failed on them each time, but on a smaller input the fault did not repeat";
        return Ok(format!("{keeps}: {why}."));
    }
    *failure = shrinker.failure;
    let fails = format!("It still fails on these {}", lines_of(failure));
    if is_stopped {
        return Ok(format!("Shrinking was cut short. {fails}:"));
    }
    Ok(fails + ", of which none can be left out:")
}

/// The length of a run's input, such as `3 lines`.
pub fn lines_of(run: &Run) -> String {
    counted(judges_input(&run.problem).lines().count(), "line")
}

/// Whether the program fails on an input each time that it is run again.
pub fn repeats(program: &Program, failure: &Run) -> anyhow::Result<bool> {
    let started = Instant::now();
    for _ in 0..REPEATS {
        let run = program.run(failure.problem.clone())?;
        if !run.has_failed() || started.elapsed() >= program.args.timeout {
            return Ok(run.outcome != Outcome::Passed);
        }
    }
    Ok(true)
}

struct Shrinker<'a> {
    program: &'a Program<'a>,
    started: Instant,
    /// On the smallest input so far.
    failure: Run,
}

impl Shrinker<'_> {
    /// Tries to remove runs of each length once. Returns whether any was removed.
    fn remove_runs(&mut self) -> anyhow::Result<bool> {
        let parts_before = parts(&self.failure.problem);
        let mut length = parts_before;
        while length > 1 {
            length = length.div_ceil(2);
            // From the end, because a script's operations after its first fault never matter.
            let mut end = parts(&self.failure.problem);
            while end > 0 && !self.is_stopped() {
                let run = end.saturating_sub(length)..end;
                self.try_smaller(without(&self.failure.problem, |part| run.contains(&part)))?;
                end = run.start.min(parts(&self.failure.problem));
            }
        }
        Ok(parts(&self.failure.problem) < parts_before)
    }

    /// Adopts the first simpler script that still fails, and returns whether there was one.
    fn simplify(&mut self) -> anyhow::Result<bool> {
        let is_short = parts(&self.failure.problem) <= MOST_PARTS_TO_SIMPLIFY;
        let (Problem::Chess(script), true) = (self.failure.problem.clone(), is_short) else {
            return Ok(false);
        };
        for simpler in LooseScript::of(&script).simplifications() {
            if self.try_smaller(simpler.into_problem())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adopts a smaller input if it still fails, as it is or with Bob winning. Returns whether it did.
    fn try_smaller(&mut self, smaller: Option<Problem>) -> anyhow::Result<bool> {
        let narrowed = once_with(|| with_bob_winning(smaller.as_ref()?));
        for candidate in smaller.clone().into_iter().chain(narrowed.flatten()) {
            if !self.is_stopped()
                && let run = self.program.run(candidate)?
                && run.outcome == self.failure.outcome
            {
                self.failure = run;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_stopped(&self) -> bool {
        self.started.elapsed() > SHRINKING_TIME || self.program.is_interrupted()
    }
}

fn parts(problem: &Problem) -> usize {
    match problem {
        Problem::Sticks(study) => study.puzzle().patterns().len(),
        Problem::Chess(script) => script.pieces().len() + script.last_step(),
    }
}

/// An input without some of its parts, unless that leaves no pattern or no operation.
fn without(problem: &Problem, is_removed: impl Fn(usize) -> bool) -> Option<Problem> {
    match problem {
        Problem::Sticks(study) => {
            let patterns = kept(study.puzzle().patterns(), is_removed);
            let smaller = Puzzle::new(study.puzzle().owned(Player::Alice), patterns).ok()?;
            Some(Problem::Sticks(Study::new(smaller)))
        }
        Problem::Chess(script) => LooseScript::of(script).without(is_removed).into_problem(),
    }
}

/// A script whose last board Alice wins, with unused cells cut out so that Bob does, if that can be done.
fn with_bob_winning(problem: &Problem) -> Option<Problem> {
    let Problem::Chess(script) = problem else {
        return None;
    };
    let (piece, surplus) = gap_to_narrow(&script.board_after(script.last_step()), script.rule())?;
    let gap = piece.cell.0 - piece.gap()..piece.cell.0;
    let loose = LooseScript::of(script);
    let mut stretches = loose.unused_stretches().into_iter();
    let stretch = stretches
        .find(|stretch| gap.contains(&stretch.start) && stretch.end - stretch.start >= surplus)?;
    loose.without_cells(stretch.start, surplus).into_problem()
}

fn kept<T: Clone>(items: &[T], is_removed: impl Fn(usize) -> bool) -> Vec<T> {
    let indices = (0..items.len()).filter(|&index| !is_removed(index));
    indices.map(|index| items[index].clone()).collect()
}

/// A script that is being cut down. Some of its operations may have become illegal.
#[derive(Clone)]
struct LooseScript<'a> {
    /// For its layout and its rule.
    origin: &'a Script,
    cells: u64,
    pieces: Vec<Piece>,
    operations: Vec<Operation>,
}

impl LooseScript<'_> {
    fn of(origin: &Script) -> LooseScript<'_> {
        LooseScript {
            origin,
            cells: origin.cells(),
            pieces: origin.pieces().to_vec(),
            operations: origin.operations().cloned().collect(),
        }
    }

    /// Drops the illegal operations, such as the delete of a piece that is no longer inserted.
    fn into_problem(mut self) -> Option<Problem> {
        let mut occupied: HashSet<Cell> = self.pieces.iter().map(|piece| piece.cell).collect();
        self.operations.retain(|operation| match operation {
            Operation::Insert(piece) => occupied.insert(piece.cell),
            Operation::Delete(cell) => occupied.remove(cell),
        });
        let layout = self.origin.layout();
        let mut script = Script::new(self.cells, layout, self.pieces, self.operations).ok()?;
        script.set_rule(self.origin.rule());
        (script.last_step() > 0).then_some(Problem::Chess(script))
    }

    fn without(&self, is_removed: impl Fn(usize) -> bool) -> Self {
        let pieces = self.pieces.len();
        LooseScript {
            pieces: kept(&self.pieces, &is_removed),
            operations: kept(&self.operations, |index| is_removed(pieces + index)),
            ..*self
        }
    }

    /// Drafts with fewer operations, fewer parts or fewer cells.
    fn simplifications(&self) -> Vec<Self> {
        let mut drafts = vec![self.with_first_operation_applied()];
        for stretch in self.unused_stretches() {
            let length = stretch.end - stretch.start;
            drafts.push(self.without_cells(stretch.start, length));
            if length > 1 {
                drafts.push(self.without_cells(stretch.start, length / 2));
            }
        }
        // Two nim values that cancel each other can only go together.
        let parts = self.pieces.len() + self.operations.len();
        for second in 0..parts {
            for first in 0..second {
                drafts.push(self.without(|part| part == first || part == second));
            }
        }
        drafts
    }

    /// The runs of cells that no piece or operation names, from left to right.
    fn unused_stretches(&self) -> Vec<Range<u64>> {
        let starting = self.pieces.iter().map(|piece| piece.cell.0);
        let edited = self.operations.iter().map(|operation| operation.cell().0);
        let outside = [0, self.cells + 1];
        let mut used: Vec<u64> = starting.chain(edited).chain(outside).collect();
        used.sort_unstable();
        let between = used.windows(2).map(|pair| pair[0] + 1..pair[1]);
        between.filter(|stretch| !stretch.is_empty()).collect()
    }

    /// The script that starts from the board after the first operation.
    fn with_first_operation_applied(&self) -> Self {
        let mut loose = self.clone();
        match loose.operations.remove(0) {
            Operation::Insert(piece) => loose.pieces.push(piece),
            Operation::Delete(cell) => loose.pieces.retain(|piece| piece.cell != cell),
        }
        loose
    }

    /// Cuts so many unused cells out of the row, from the cell numbered `first` on.
    fn without_cells(&self, first: u64, count: u64) -> Self {
        let mut loose = self.clone();
        loose.cells -= count;
        let shift = |cell: &mut Cell| cell.0 -= if cell.0 > first { count } else { 0 };
        loose.pieces.iter_mut().for_each(|it| shift(&mut it.cell));
        for Operation::Insert(Piece { cell, .. }) | Operation::Delete(cell) in &mut loose.operations
        {
            shift(cell);
        }
        loose
    }
}
