//! The list of a script's steps. Its versions share their steps, so cloning or editing it copies next to none.

use std::ops::Range;
use std::sync::Arc;

use super::piece::Operation;
use crate::text::Remarks;

/// Neighboring runs are copied into one while they are this short together, so that many small edits leave few runs.
const SHORT_RUN: usize = 64;

/// An operation, with the comment lines above it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What it does to the board.
    pub operation: Operation,
    /// Few steps have one, so it takes a single word.
    pub(super) comment: Option<Arc<Remarks>>,
}

impl Step {
    pub(super) fn does_same(&self, other: &Step) -> bool {
        self.operation == other.operation
    }
}

impl From<Operation> for Step {
    fn from(operation: Operation) -> Step {
        let comment = None;
        Step { operation, comment }
    }
}

/// Steps in order. A list that was read from a file is one flat run.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct Steps {
    /// None is empty.
    runs: Vec<Run>,
}

/// Steps that follow each other in the list as they do in the vector that holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    source: Arc<Vec<Step>>,
    within: Range<usize>,
    /// How many steps of the list come before it.
    start: usize,
}

impl Run {
    fn steps(&self) -> &[Step] {
        &self.source[self.within.clone()]
    }

    fn end(&self) -> usize {
        self.start + self.within.len()
    }

    /// Where in its source it has the list's steps with these indices.
    fn part(&self, indices: &Range<usize>) -> Range<usize> {
        let in_source =
            |index: usize| index.clamp(self.start, self.end()) - self.start + self.within.start;
        in_source(indices.start)..in_source(indices.end)
    }
}

impl Steps {
    pub(super) fn new(steps: Vec<Step>) -> Steps {
        let (mut list, all) = (Steps::default(), 0..steps.len());
        list.push_run(Arc::new(steps), all);
        list
    }

    pub(super) fn len(&self) -> usize {
        self.runs.last().map_or(0, Run::end)
    }

    pub(super) fn get(&self, index: usize) -> Option<&Step> {
        self.rest_of_run(index).first()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Step> + Clone {
        self.runs.iter().flat_map(Run::steps)
    }

    /// Those with these indices, as far as there are any.
    pub(super) fn range(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = &Step> {
        let runs = self.runs_of(&indices).iter();
        runs.flat_map(move |run| &run.source[run.part(&indices)])
    }

    /// Appends the steps of another list that have these indices.
    pub(super) fn push_from(&mut self, other: &Steps, indices: Range<usize>) {
        for run in other.runs_of(&indices) {
            self.push_run(run.source.clone(), run.part(&indices));
        }
    }

    /// How many steps at the start of both lists are `alike`. Those that they share are not looked at.
    pub(super) fn common_start(&self, other: &Steps, alike: fn(&Step, &Step) -> bool) -> usize {
        let mut common = 0;
        loop {
            let (ours, theirs) = (self.rest_of_run(common), other.rest_of_run(common));
            let pairs = ours.iter().zip(theirs);
            let more = if ours.as_ptr() == theirs.as_ptr() {
                pairs.len()
            } else {
                pairs.take_while(|(a, b)| alike(a, b)).count()
            };
            if more == 0 {
                return common;
            }
            common += more;
        }
    }

    fn push_run(&mut self, mut source: Arc<Vec<Step>>, mut within: Range<usize>) {
        if within.is_empty() {
            return;
        }
        let is_short = |last: &mut Run| last.within.len() + within.len() <= SHORT_RUN;
        if let Some(last) = self.runs.pop_if(is_short) {
            source = Arc::new([last.steps(), &source[within]].concat());
            within = 0..source.len();
        }
        self.runs.push(Run {
            source,
            within,
            start: self.len(),
        });
    }

    /// The runs that have the steps with these indices.
    fn runs_of(&self, indices: &Range<usize>) -> &[Run] {
        let later = &self.runs[self.runs.partition_point(|run| run.end() <= indices.start)..];
        &later[..later.partition_point(|run| run.start < indices.end)]
    }

    /// The steps from an index to the end of its run.
    fn rest_of_run(&self, index: usize) -> &[Step] {
        let run = self.runs_of(&(index..usize::MAX)).first();
        run.map_or(&[], |run| &run.steps()[index - run.start..])
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Steps) -> bool {
        self.len() == other.len() && self.common_start(other, Step::eq) == self.len()
    }
}
