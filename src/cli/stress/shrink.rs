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

use ringnim::Player;
use ringnim::chess::{Cell, Layout, Operation, Piece, Rule, Script};
use ringnim::sticks::Puzzle;

use super::tester::{Failure, Kind, Outcome, Tester};
use crate::cli::check::Case;
use crate::cli::random::gap_to_narrow;

/// A failure must repeat so many times, or for as long as one run may take.
const REPEATS: usize = 5;
/// Shrinking stops after this long, with the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// A time-out on an input with more parts than this is taken for slowness.
const MOST_PARTS_OF_A_HANG: usize = 1000;
/// Only a script with at most this many parts is simplified, since the ways to do it grow with their square.
const MOST_PARTS_TO_SIMPLIFY: usize = 16;

/// How far a failing input was shrunk.
pub enum Shrunk {
    Fully,
    /// The time ran out, or the user interrupted.
    Partly,
    /// A smaller input would hide that the program is slow.
    NotForSlowness,
    /// The failure did not repeat.
    NotForChance,
    /// It repeated, but not on the smallest input on which it had shown.
    NotReliably,
}

/// Replaces a failure that repeats by one of the same kind, on an input that is as small as can be found.
pub fn shrink(tester: &Tester, failure: &mut Failure) -> anyhow::Result<Shrunk> {
    if !repeats(tester, &failure.case)? {
        return Ok(Shrunk::NotForChance);
    }
    if failure.kind == Kind::TimeOut && parts(&failure.case) > MOST_PARTS_OF_A_HANG {
        return Ok(Shrunk::NotForSlowness);
    }
    let mut shrinker = Shrinker {
        tester,
        started: Instant::now(),
        failure: failure.clone(),
    };
    while shrinker.remove_runs()? || shrinker.simplify()? {}
    let is_stopped = shrinker.is_stopped();
    if shrinker.failure.case != failure.case && !repeats(tester, &shrinker.failure.case)? {
        return Ok(Shrunk::NotReliably);
    }
    *failure = shrinker.failure;
    Ok(if is_stopped {
        Shrunk::Partly
    } else {
        Shrunk::Fully
    })
}

/// Whether the program fails on an input each time that it is run again.
fn repeats(tester: &Tester, case: &Case) -> anyhow::Result<bool> {
    let started = Instant::now();
    for _ in 0..REPEATS {
        match tester.test(case)? {
            Outcome::Passed(..) => return Ok(false),
            Outcome::Failed(_) if started.elapsed() < tester.program.timeout => {}
            Outcome::Failed(_) | Outcome::Interrupted => break,
        }
    }
    Ok(true)
}

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    started: Instant,
    /// On the smallest input so far.
    failure: Failure,
}

impl Shrinker<'_> {
    /// Tries to remove runs of each length once. Returns whether any was removed.
    fn remove_runs(&mut self) -> anyhow::Result<bool> {
        let parts_before = parts(&self.failure.case);
        let mut length = parts_before;
        while length > 1 {
            length = length.div_ceil(2);
            // From the end, because a script's operations after its first fault never matter.
            let mut end = parts(&self.failure.case);
            while end > 0 && !self.is_stopped() {
                let run = end.saturating_sub(length)..end;
                self.try_smaller(without(&self.failure.case, |part| run.contains(&part)))?;
                end = run.start.min(parts(&self.failure.case));
            }
        }
        Ok(parts(&self.failure.case) < parts_before)
    }

    /// Adopts the first simpler script that still fails, and returns whether there was one.
    fn simplify(&mut self) -> anyhow::Result<bool> {
        let Case::Chess(script) = &self.failure.case else {
            return Ok(false);
        };
        if parts(&self.failure.case) > MOST_PARTS_TO_SIMPLIFY {
            return Ok(false);
        }
        for simpler in Draft::of(script).simplifications() {
            if self.try_smaller(simpler.into_case())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adopts a smaller input if it still fails, as it is or with Bob winning. Returns whether it did.
    fn try_smaller(&mut self, smaller: Option<Case>) -> anyhow::Result<bool> {
        let narrowed = once_with(|| with_bob_winning(smaller.as_ref()?));
        for candidate in smaller.clone().into_iter().chain(narrowed.flatten()) {
            if !self.is_stopped()
                && let Outcome::Failed(failure) = self.tester.test(&candidate)?
                && failure.kind == self.failure.kind
            {
                self.failure = *failure;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_stopped(&self) -> bool {
        self.started.elapsed() > SHRINKING_TIME || self.tester.program.is_interrupted()
    }
}

fn parts(case: &Case) -> usize {
    match case {
        Case::Sticks(puzzle) => puzzle.patterns().len(),
        Case::Chess(script) => script.pieces().len() + script.last_step(),
    }
}

/// An input without some of its parts, unless that leaves no pattern or no operation.
fn without(case: &Case, is_removed: impl Fn(usize) -> bool) -> Option<Case> {
    match case {
        Case::Sticks(puzzle) => {
            let patterns = kept(puzzle.patterns(), is_removed);
            let smaller = Puzzle::new(puzzle.owned(Player::Alice), patterns);
            smaller.ok().map(Case::Sticks)
        }
        Case::Chess(script) => Draft::of(script).without(is_removed).into_case(),
    }
}

/// A script whose last board Alice wins, with unused cells cut out so that Bob does, if that can be done.
fn with_bob_winning(case: &Case) -> Option<Case> {
    let Case::Chess(script) = case else {
        return None;
    };
    let (piece, surplus) = gap_to_narrow(&script.board_after(script.last_step()), script.rule())?;
    let gap = piece.cell.0 - piece.gap()..piece.cell.0;
    let draft = Draft::of(script);
    let mut stretches = draft.unused_stretches().into_iter();
    let stretch = stretches
        .find(|stretch| gap.contains(&stretch.start) && stretch.end - stretch.start >= surplus)?;
    draft.without_cells(stretch.start, surplus).into_case()
}

fn kept<T: Clone>(items: &[T], is_removed: impl Fn(usize) -> bool) -> Vec<T> {
    let indices = (0..items.len()).filter(|&index| !is_removed(index));
    indices.map(|index| items[index].clone()).collect()
}

/// A script that is being cut down. Some of its operations may have become illegal.
#[derive(Clone)]
struct Draft {
    cells: u64,
    layout: Layout,
    rule: Rule,
    pieces: Vec<Piece>,
    operations: Vec<Operation>,
}

impl Draft {
    fn of(script: &Script) -> Draft {
        Draft {
            cells: script.cells(),
            layout: script.layout(),
            rule: script.rule(),
            pieces: script.pieces().to_vec(),
            operations: script.operations().cloned().collect(),
        }
    }

    /// Drops the illegal operations, such as the delete of a piece that is no longer inserted.
    fn into_case(mut self) -> Option<Case> {
        let mut occupied: HashSet<Cell> = self.pieces.iter().map(|piece| piece.cell).collect();
        self.operations.retain(|operation| match operation {
            Operation::Insert(piece) => occupied.insert(piece.cell),
            Operation::Delete(cell) => occupied.remove(cell),
        });
        let mut script = Script::new(self.cells, self.layout, self.pieces, self.operations).ok()?;
        script.set_rule(self.rule);
        (script.last_step() > 0).then_some(Case::Chess(script))
    }

    fn without(&self, is_removed: impl Fn(usize) -> bool) -> Draft {
        Draft {
            pieces: kept(&self.pieces, &is_removed),
            operations: kept(&self.operations, |index| {
                is_removed(self.pieces.len() + index)
            }),
            ..*self
        }
    }

    /// Drafts with fewer operations, fewer parts or fewer cells.
    fn simplifications(&self) -> Vec<Draft> {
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
    fn with_first_operation_applied(&self) -> Draft {
        let mut draft = self.clone();
        match draft.operations.remove(0) {
            Operation::Insert(piece) => draft.pieces.push(piece),
            Operation::Delete(cell) => draft.pieces.retain(|piece| piece.cell != cell),
        }
        draft
    }

    /// Cuts so many unused cells out of the row, from the cell numbered `first` on.
    fn without_cells(&self, first: u64, count: u64) -> Draft {
        let mut draft = self.clone();
        draft.cells -= count;
        let shift = |cell: &mut Cell| cell.0 -= if cell.0 > first { count } else { 0 };
        draft.pieces.iter_mut().for_each(|it| shift(&mut it.cell));
        for Operation::Insert(Piece { cell, .. }) | Operation::Delete(cell) in &mut draft.operations
        {
            shift(cell);
        }
        draft
    }
}
