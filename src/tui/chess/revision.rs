//! A script with its edits.

use std::iter::once;
use std::ops::Range;

use ringnim::chess::{BoardError, Operation, Piece, Script, Step};

#[derive(Clone)]
pub struct Revision(Script);

/// The result of an edit.
pub struct Spliced {
    pub revision: Revision,
    /// The later operations that the edit made illegal, by the steps that they had.
    pub dropped: Vec<usize>,
}

impl Revision {
    pub fn new(script: Script) -> Revision {
        Revision(script)
    }

    pub fn opened(&self) -> &Script {
        &self.0
    }

    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    pub fn entries(&self) -> usize {
        self.0.pieces().len() + self.last_step()
    }

    pub fn operations_after(&self, step: usize) -> impl Iterator<Item = &Operation> {
        self.0.operations().skip(step)
    }

    pub fn operation(&self, step: usize) -> Option<&Operation> {
        self.0.operation(step)
    }

    pub fn title(&self) -> Option<&str> {
        self.0.title()
    }

    pub fn set_title(&mut self, title: &str) {
        self.0.set_title(title);
    }

    /// A step's comment lines as one, a character at a time. There may be millions.
    pub fn comment(&self, step: usize) -> impl Iterator<Item = char> {
        let lines = self.0.comments(step);
        lines.flat_map(|line| once(' ').chain(line.chars())).skip(1)
    }

    pub fn set_comment(&mut self, step: usize, comment: &str) {
        self.0.set_comment(step, comment);
    }

    pub fn with_piece(&self, piece: Piece) -> Result<Revision, BoardError> {
        self.0.with_piece(piece).map(Revision)
    }

    pub fn made_illegal(&self, replaced: Range<usize>, added: &[Operation]) -> Vec<usize> {
        let added = added.iter().cloned().map(Step::from).collect();
        self.spliced(replaced, added).dropped
    }

    pub fn spliced(&self, replaced: Range<usize>, added: Vec<Step>) -> Spliced {
        let edited = self.0.spliced(replaced, added);
        Spliced {
            revision: Revision(edited.script),
            dropped: edited.dropped,
        }
    }

    pub fn swapped(&self, step: usize) -> Revision {
        self.0.swapped(step).map_or(self.clone(), Revision)
    }

    /// Up to which step two revisions of one script agree.
    pub fn shared_steps(&self, other: &Revision) -> Option<usize> {
        let pairs = self.0.operations().zip(other.0.operations());
        (self.0.cells() == other.0.cells() && self.0.pieces() == other.0.pieces())
            .then(|| pairs.take_while(|(a, b)| a == b).count())
    }

    pub fn shares_all_operations(&self, other: &Revision) -> bool {
        self.0.has_same_boards(&other.0)
    }

    pub fn is_same(&self, other: &Revision) -> bool {
        self.0 == other.0
    }

    pub fn script(&self) -> Script {
        self.0.clone()
    }
}
