//! A script with its edits. Neither cloning nor editing it copies an operation.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::once;
use std::ops::Range;
use std::sync::Arc;

use ringnim::chess::{BoardError, Cell, Operation, Piece, Script};

/// A script as it was opened, and the list of operations that it has now.
#[derive(Clone)]
pub struct Revision {
    opened: Arc<Script>,
    /// None is empty.
    parts: Arc<[Part]>,
    /// The title, if one was typed since, and the comments that were typed, by step. An empty text removes one.
    typed_title: Option<Arc<str>>,
    typed_comments: Arc<BTreeMap<usize, Arc<str>>>,
}

/// Operations that follow each other in the revision as they do where they came from.
#[derive(Clone)]
struct Part {
    /// The operations of the edit that added them, unless they are the opened script's.
    added: Option<Arc<[Operation]>>,
    /// Their indices there.
    indices: Range<usize>,
    /// How many operations of the revision come before them.
    start: usize,
}

impl Part {
    fn end(&self) -> usize {
        self.start + self.indices.len()
    }
}

/// Operations from which a revision is put together.
enum Stretch {
    /// Those of the earlier revision with these indices, which keep their comments.
    Kept(Range<usize>),
    Added(Vec<Operation>),
}

/// The result of an edit.
pub struct Spliced {
    pub revision: Revision,
    /// The later operations that the edit made illegal, by the steps that they had.
    pub dropped: Vec<usize>,
}

impl Revision {
    pub fn new(script: Script) -> Revision {
        let whole = Part {
            added: None,
            indices: 0..script.operations().len(),
            start: 0,
        };
        Revision {
            opened: Arc::new(script),
            parts: once(whole).filter(|part| part.end() > 0).collect(),
            typed_title: None,
            typed_comments: Arc::default(),
        }
    }

    /// For the cells, the starting pieces and the layout, which no operation changes.
    pub fn opened(&self) -> &Script {
        &self.opened
    }

    /// The number of operations.
    pub fn last_step(&self) -> usize {
        self.parts.last().map_or(0, Part::end)
    }

    /// The number of pieces and operations together.
    pub fn entries(&self) -> usize {
        self.opened.pieces().len() + self.last_step()
    }

    /// The parts that hold the operations with these indices, cut to them.
    fn parts_within(&self, range: Range<usize>) -> impl Iterator<Item = Part> {
        let first = self.parts.partition_point(|part| part.end() <= range.start);
        self.parts[first..].iter().map_while(move |part| {
            let (start, end) = (part.start.max(range.start), part.end().min(range.end));
            let index = |place: usize| part.indices.start + place - part.start;
            (start < end).then(|| Part {
                added: part.added.clone(),
                indices: index(start)..index(end),
                start,
            })
        })
    }

    fn operations_of<'a>(&'a self, part: &'a Part) -> &'a [Operation] {
        &part.added.as_deref().unwrap_or(self.opened.operations())[part.indices.clone()]
    }

    pub fn operations_after(&self, step: usize) -> impl Iterator<Item = &Operation> {
        let first = self.parts.partition_point(|part| part.end() <= step);
        let parts = self.parts[first..].iter();
        parts.flat_map(move |part| &self.operations_of(part)[step.saturating_sub(part.start)..])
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
        let opened_step = self.opened_step(step).filter(|_| typed.is_none());
        let opened = opened_step
            .into_iter()
            .flat_map(|step| self.opened.comments(step));
        let lines = typed.into_iter().chain(opened);
        lines.flat_map(|line| once(' ').chain(line.chars())).skip(1)
    }

    /// The step of the opened script that has become this one, if one has.
    fn opened_step(&self, step: usize) -> Option<usize> {
        let Some(index) = step.checked_sub(1) else {
            return Some(0);
        };
        let part = self.parts_within(index..step).next()?;
        part.added.is_none().then_some(part.indices.end)
    }

    /// For each operation that has comment lines from the opened script, its index there and its index now.
    fn opened_comments(&self) -> impl Iterator<Item = (usize, usize)> {
        let opened_parts = self.parts.iter().filter(|part| part.added.is_none());
        opened_parts.flat_map(|part| {
            let commented = self.opened.commented_operations(part.indices.clone());
            commented.map(|index| (index, index - part.indices.start + part.start))
        })
    }

    /// Every step that may have a comment.
    pub fn commented_steps(&self) -> impl Iterator<Item = usize> {
        let opened = self.opened_comments().map(|(_, index)| index + 1);
        once(0)
            .chain(self.typed_comments.keys().copied())
            .chain(opened)
    }

    pub fn set_comment(&mut self, step: usize, comment: &str) {
        Arc::make_mut(&mut self.typed_comments).insert(step, comment.trim().into());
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

    /// The steps of the later operations that become illegal if those with the `replaced` indices give way to `added`.
    ///
    /// The operations on one cell fill it and empty it in turn. If an edit leaves a cell full that was empty, or the
    /// reverse, the next operation on it is illegal. Without that one the cell is as it was, so all the others are legal.
    pub fn made_illegal(&self, replaced: Range<usize>, added: &[Operation]) -> Vec<usize> {
        let removed = self.operations_after(replaced.start).take(replaced.len());
        let mut changed: BTreeSet<Cell> = BTreeSet::new();
        for cell in removed.chain(added).map(Operation::cell) {
            if !changed.remove(&cell) {
                changed.insert(cell);
            }
        }
        let mut illegal = Vec::new();
        for (step, operation) in (replaced.end + 1..).zip(self.operations_after(replaced.end)) {
            if changed.is_empty() {
                break;
            }
            if changed.remove(&operation.cell()) {
                illegal.push(step);
            }
        }
        illegal
    }

    /// With `added`, which must be legal there, in place of the operations with the `replaced` indices.
    pub fn spliced(&self, replaced: Range<usize>, added: Vec<Operation>) -> Spliced {
        let dropped = self.made_illegal(replaced.clone(), &added);
        let mut stretches = vec![Stretch::Kept(0..replaced.start), Stretch::Added(added)];
        let mut next = replaced.end;
        for &step in &dropped {
            stretches.push(Stretch::Kept(next..step - 1));
            next = step;
        }
        stretches.push(Stretch::Kept(next..self.last_step()));
        let revision = self.rearranged(stretches);
        Spliced { revision, dropped }
    }

    /// With the operation of a step and the next one in each other's places. They must be on different cells.
    pub fn swapped(&self, step: usize) -> Revision {
        let kept = [
            0..step - 1,
            step..step + 1,
            step - 1..step,
            step + 1..self.last_step(),
        ];
        self.rearranged(kept.map(Stretch::Kept).into())
    }

    fn rearranged(&self, stretches: Vec<Stretch>) -> Revision {
        let mut parts: Vec<Part> = Vec::new();
        let mut comments: BTreeMap<usize, Arc<str>> = BTreeMap::new();
        comments.extend(self.typed_comments.get(&0).map(|text| (0, text.clone())));
        for stretch in stretches {
            let start = parts.last().map_or(0, Part::end);
            match stretch {
                Stretch::Kept(range) => {
                    let moved = |place: usize| place - range.start + start;
                    let typed = self.typed_comments.range(range.start + 1..range.end + 1);
                    comments.extend(typed.map(|(&step, text)| (moved(step), text.clone())));
                    parts.extend(self.parts_within(range.clone()).map(|part| Part {
                        start: moved(part.start),
                        ..part
                    }));
                }
                Stretch::Added(operations) if operations.is_empty() => {}
                Stretch::Added(operations) => parts.push(Part {
                    indices: 0..operations.len(),
                    added: Some(operations.into()),
                    start,
                }),
            }
        }
        Revision {
            parts: parts.into(),
            typed_comments: comments.into(),
            ..self.clone()
        }
    }

    /// Up to which step two revisions of one script surely agree. It compares addresses, not operations.
    pub fn shared_steps(&self, other: &Revision) -> Option<usize> {
        if !Arc::ptr_eq(&self.opened, &other.opened) {
            return None;
        }
        let mut shared = 0;
        for (ours, theirs) in self.parts.iter().zip(other.parts.iter()) {
            let (ours, theirs) = (self.operations_of(ours), other.operations_of(theirs));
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
        Arc::ptr_eq(&self.opened, &other.opened) && Arc::ptr_eq(&self.parts, &other.parts)
    }

    /// Whether the two are the same script with the same words. What is quick to tell apart comes first.
    pub fn is_same(&self, other: &Revision) -> bool {
        let (ours, theirs) = (&self.opened, &other.opened);
        let mut commented = self.commented_steps().chain(other.commented_steps());
        let shared = self.shared_steps(other);
        let has_same_start = || {
            (ours.cells(), ours.layout()) == (theirs.cells(), theirs.layout())
                && ours.pieces() == theirs.pieces()
        };
        let [later, others] = [self, other].map(|it| it.operations_after(shared.unwrap_or(0)));
        (self.entries(), self.title()) == (other.entries(), other.title())
            && later.eq(others)
            && commented.all(|step| self.comment(step).eq(other.comment(step)))
            && (shared.is_some() || has_same_start())
    }

    /// About how many bytes it holds that it does not share with `next`.
    pub fn bytes_beside(&self, next: &Revision) -> usize {
        /// A map's entry, without its text.
        const ENTRY: usize = size_of::<(usize, Arc<str>)>();
        let (mut operations, mut notes) = (0, 0);
        if !Arc::ptr_eq(&self.opened, &next.opened) {
            operations = self.opened.pieces().len() + self.opened.operations().len();
            notes = self.opened.bytes_of_notes();
        }
        let mut counted: BTreeSet<*const Operation> =
            next.additions().map(|added| added.as_ptr()).collect();
        let own_additions = self
            .additions()
            .filter(|added| counted.insert(added.as_ptr()));
        operations += own_additions.map(<[Operation]>::len).sum::<usize>();
        let typed = self.typed_title.iter().chain(self.typed_comments.values());
        let words: usize = typed.map(|text| ENTRY + text.len()).sum();
        operations * size_of::<Operation>() + size_of_val(&self.parts[..]) + notes + words
    }

    /// The operations of each edit that it still has some of.
    fn additions(&self) -> impl Iterator<Item = &[Operation]> {
        self.parts.iter().filter_map(|part| part.added.as_deref())
    }

    /// The whole script. This takes time in proportion to its length.
    pub fn script(&self) -> Script {
        let is_as_opened = |part: &Part| {
            part.added.is_none() && part.indices == (0..self.opened.operations().len())
        };
        let mut script = match &self.parts[..] {
            [whole] if is_as_opened(whole) => Script::clone(&self.opened),
            _ => {
                let operations = self.operations_after(0).cloned().collect();
                let script = self
                    .opened
                    .with_operations(operations, self.opened_comments());
                script.expect("operations are checked before they join a revision")
            }
        };
        if let Some(title) = &self.typed_title {
            script.set_title(title);
        }
        for (&step, comment) in self.typed_comments.iter() {
            script.set_comment(step, comment);
        }
        script
    }
}
