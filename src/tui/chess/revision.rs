//! A script with its edits. Cloning it copies no operation.

use std::collections::BTreeMap;
use std::iter::once;
use std::sync::Arc;

use ringnim::chess::{BoardError, Operation, Piece, Script};

/// A script as it was opened, with its later operations replaced by those typed or pasted since.
#[derive(Clone)]
pub struct Revision {
    opened: Arc<Script>,
    /// How many of its operations remain.
    kept: usize,
    runs: Vec<Run>,
    /// The title, if one was typed since, and the comments that were typed, by step. An empty text removes one.
    typed_title: Option<Arc<str>>,
    typed_comments: BTreeMap<usize, Arc<str>>,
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
            typed_title: None,
            typed_comments: BTreeMap::new(),
        }
    }

    /// For the cells, the starting pieces and the layout, which no operation changes.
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

    pub fn title(&self) -> Option<&str> {
        let title = self.typed_title.as_deref().or(self.opened.title());
        title.filter(|title| !title.is_empty())
    }

    pub fn set_title(&mut self, title: &str) {
        self.typed_title = Some(title.trim().into());
    }

    /// A step's comment lines as one, a character at a time. There may be millions.
    pub fn comment(&self, step: usize) -> impl Iterator<Item = char> {
        let typed = self.typed_comments.get(&step).map(Arc::as_ref);
        let is_as_opened = typed.is_none() && step <= self.kept;
        let opened = self.opened.comments(step).take_while(move |_| is_as_opened);
        let lines = typed.into_iter().chain(opened);
        lines.flat_map(|line| once(' ').chain(line.chars())).skip(1)
    }

    pub fn set_comment(&mut self, step: usize, comment: &str) {
        self.typed_comments.insert(step, comment.trim().into());
    }

    /// With one more piece on its starting board. It must have no operation yet.
    pub fn with_piece(&self, piece: Piece) -> Result<Revision, BoardError> {
        let opened = &self.opened;
        let pieces = opened.pieces().iter().cloned().chain([piece]).collect();
        let opened = Script::with_pieces(opened.cells(), pieces, opened.layout())?.into();
        Ok(Revision {
            opened,
            ..self.clone()
        })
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
        let mut continued = Revision {
            kept,
            runs,
            ..self.clone()
        };
        continued.typed_comments.split_off(&(step + 1));
        continued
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

    pub fn shares_all_operations(&self, other: &Revision) -> bool {
        let steps = self.last_step();
        other.last_step() == steps && self.shared_steps(other) == Some(steps)
    }

    /// Whether the two are the same script with the same words. What is quick to compare comes first.
    pub fn is_same(&self, other: &Revision) -> bool {
        let (ours, theirs) = (&self.opened, &other.opened);
        let typed = self
            .typed_comments
            .keys()
            .chain(other.typed_comments.keys());
        let opened = ours.commented_steps().chain(theirs.commented_steps());
        let mut commented = typed.copied().chain([0]).chain(opened);
        let shared = self.shared_steps(other);
        let has_same_start = || {
            (ours.cells(), ours.layout()) == (theirs.cells(), theirs.layout())
                && ours.pieces() == theirs.pieces()
        };
        let [later, others] = [self, other].map(|it| it.operations_after(shared.unwrap_or(0)));
        (self.entries(), self.title()) == (other.entries(), other.title())
            && commented.all(|step| self.comment(step).eq(other.comment(step)))
            && (shared.is_some() || has_same_start())
            && later.eq(others)
    }

    /// About how many bytes it holds that it does not share with `next`.
    pub fn bytes_beside(&self, next: &Revision) -> usize {
        /// A map's entry, without its text.
        const ENTRY: usize = size_of::<(usize, Arc<str>)>();
        let (operations, notes) = match self.shared_steps(next) {
            Some(shared) => (self.last_step() - shared.max(self.kept), 0),
            None => {
                let replaced = self.opened.operations().len() - self.kept;
                (self.entries() + replaced, self.opened.bytes_of_notes())
            }
        };
        let typed = self.typed_title.iter().chain(self.typed_comments.values());
        let words: usize = typed.map(|text| ENTRY + text.len()).sum();
        operations * size_of::<Operation>() + size_of_val(&self.runs[..]) + notes + words
    }

    /// The whole script. This takes time in proportion to its length.
    pub fn script(&self) -> Script {
        let later = self.operations_after(self.kept).cloned().collect();
        let rewritten = self.opened.rewritten(self.kept, later);
        let mut script = rewritten.expect("operations are checked before they join a revision");
        if let Some(title) = &self.typed_title {
            script.set_title(title);
        }
        for (&step, comment) in &self.typed_comments {
            script.set_comment(step, comment);
        }
        script
    }
}
