//! What the workspace holds: a script with its edits, and the user's place in it. Cloning it copies no operation.

use std::iter::once;
use std::sync::Arc;

use ringnim::chess::{Operation, Rule, Script};

use crate::tui::ui::file::Output;
use crate::tui::work::{Content, Details};

#[derive(Clone)]
pub struct Work {
    pub revision: Revision,
    /// How many of its operations the board has had.
    pub step: usize,
    pub rule: Rule,
    pub promise: Promise,
}

/// How many lines a typed header has announced. A script that was read whole promises nothing more.
#[derive(Clone, Copy, Default)]
pub struct Promise {
    pub pieces: usize,
    pub operations: Count,
}

#[derive(Clone, Copy)]
pub enum Count {
    Known(usize),
    /// In the contest layout, it follows the pieces.
    ToCome,
}

impl Default for Count {
    fn default() -> Count {
        Count::Known(0)
    }
}

/// The line that comes next in a script that is being typed as it is printed. Numbers start at 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Piece { number: usize, of: usize },
    Count,
    Operation { number: usize, of: usize },
    Anything,
}

impl Work {
    /// At the start of a script, under its layout's rule.
    pub fn new(script: Script) -> Work {
        Work {
            rule: script.layout().rule(),
            revision: Revision::new(script),
            step: 0,
            promise: Promise::default(),
        }
    }

    pub fn expected(&self) -> Expected {
        let pieces = self.revision.opened().pieces().len();
        match self.promise.operations {
            _ if pieces < self.promise.pieces => Expected::Piece {
                number: pieces + 1,
                of: self.promise.pieces,
            },
            Count::ToCome => Expected::Count,
            Count::Known(of) if self.revision.last_step() < of => Expected::Operation {
                number: self.step + 1,
                of,
            },
            Count::Known(_) => Expected::Anything,
        }
    }
}

impl Content for Work {
    fn bytes_beside(&self, next: &Work) -> usize {
        let revision = &self.revision;
        let unshared = match revision.shared_steps(&next.revision) {
            Some(shared) => revision.last_step() - shared.max(revision.kept),
            None => revision.entries() + revision.opened.operations().len() - revision.kept,
        };
        unshared * size_of::<Operation>() + size_of_val(&revision.runs[..])
    }

    fn to_keep(&self) -> (Output, Details) {
        let details = Details::Chess {
            step: self.step,
            rule: self.rule,
        };
        (self.revision.annotated(), details)
    }
}

/// A script as it was opened, with its later operations replaced by those typed or pasted since.
#[derive(Clone)]
pub struct Revision {
    opened: Arc<Script>,
    /// How many of its operations remain.
    kept: usize,
    runs: Vec<Run>,
}

/// The operations of one edit.
#[derive(Clone)]
struct Run {
    operations: Arc<Vec<Operation>>,
    /// How many of them remain. At least one does.
    kept: usize,
}

impl Revision {
    pub fn new(script: Script) -> Revision {
        Revision {
            kept: script.operations().len(),
            opened: Arc::new(script),
            runs: Vec::new(),
        }
    }

    /// For the cells, the starting pieces, the layout and the title, which no operation changes.
    pub fn opened(&self) -> &Script {
        &self.opened
    }

    fn parts(&self) -> impl Iterator<Item = &[Operation]> {
        let runs = self.runs.iter().map(|run| &run.operations[..run.kept]);
        once(&self.opened.operations()[..self.kept]).chain(runs)
    }

    /// The number of operations.
    pub fn last_step(&self) -> usize {
        self.parts().map(<[Operation]>::len).sum()
    }

    /// The number of pieces and operations together.
    pub fn entries(&self) -> usize {
        self.opened.pieces().len() + self.last_step()
    }

    pub fn operations_after(&self, step: usize) -> impl Iterator<Item = &Operation> {
        self.parts().flatten().skip(step)
    }

    /// The operation that leads to a step, unless that is step 0.
    pub fn operation(&self, step: usize) -> Option<&Operation> {
        self.operations_after(step.checked_sub(1)?).next()
    }

    pub fn comments(&self, step: usize) -> impl Iterator<Item = &str> {
        let is_kept = step <= self.kept;
        is_kept
            .then(|| self.opened.comments(step))
            .into_iter()
            .flatten()
    }

    /// This revision up to a step, and then other operations, which must be legal there.
    pub fn continued(&self, step: usize, operations: Vec<Operation>) -> Revision {
        let kept = step.min(self.kept);
        let mut runs = Vec::new();
        let mut remaining = step - kept;
        for run in &self.runs {
            let kept = run.kept.min(remaining);
            runs.push(Run {
                kept,
                ..run.clone()
            });
            remaining -= kept;
        }
        runs.push(Run {
            kept: operations.len(),
            operations: Arc::new(operations),
        });
        runs.retain(|run| run.kept > 0);
        Revision {
            opened: Arc::clone(&self.opened),
            kept,
            runs,
        }
    }

    /// Up to which step two revisions of one script agree. It compares addresses, not operations.
    pub fn shared_steps(&self, other: &Revision) -> Option<usize> {
        if !Arc::ptr_eq(&self.opened, &other.opened) {
            return None;
        }
        let mut shared = 0;
        for (ours, theirs) in self.parts().zip(other.parts()) {
            if ours.as_ptr() == theirs.as_ptr() {
                shared += ours.len().min(theirs.len());
            }
            if !std::ptr::eq(ours, theirs) {
                break;
            }
        }
        Some(shared)
    }

    pub fn is_same(&self, other: &Revision) -> bool {
        let steps = self.last_step();
        other.last_step() == steps && self.shared_steps(other) == Some(steps)
    }

    /// The whole script. This takes time in proportion to its length.
    pub fn script(&self) -> Script {
        let later = self.operations_after(self.kept).cloned().collect();
        self.opened
            .rewritten(self.kept, later)
            .expect("operations are checked before they join a revision")
    }

    /// The text that is saved: with the title and the comment lines.
    pub fn annotated(&self) -> Output {
        let revision = self.clone();
        Output::new(move || Ok(revision.script().annotated().to_string()))
    }

    /// The text that a judge reads.
    pub fn bare(&self) -> Output {
        let revision = self.clone();
        Output::new(move || Ok(revision.script().to_string()))
    }
}
