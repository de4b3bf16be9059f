//! A script's pieces and steps, as lists and sorted by cell. Either form is made from the other when it is needed, so
//! solving a long script never builds the lists.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::chunk::Chunk;
use super::piece::{Cell, Operation, Piece};
use super::ranked::Ranked;
use super::steps::{Step, Steps};
use crate::text::Remarks;

/// So many records fit in the cache of a core.
const CHUNK_RECORDS: usize = if cfg!(test) { 5 } else { 1 << 15 };

/// Legal pieces and steps, which never change.
#[derive(Debug)]
pub(super) struct Body {
    pub(super) lists: LazyLock<Lists, Box<dyn FnOnce() -> Lists + Send>>,
    /// The form in which they were read, if they were read quickly.
    pub(super) as_read: Option<Arc<Ranked>>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Lists {
    pub(super) pieces: Arc<Vec<Piece>>,
    pub(super) steps: Steps,
}

impl Body {
    pub(super) fn of_lists(pieces: Arc<Vec<Piece>>, steps: Steps) -> Arc<Body> {
        Arc::new(Body {
            lists: LazyLock::new(Box::new(|| Lists { pieces, steps })),
            as_read: None,
        })
    }

    /// `comments` are those of the operations, which are numbered from 0.
    pub(super) fn of_ranked(ranked: Ranked, comments: BTreeMap<usize, Remarks>) -> Arc<Body> {
        let ranked = Arc::new(ranked);
        Arc::new(Body {
            as_read: Some(ranked.clone()),
            lists: LazyLock::new(Box::new(move || Lists::new(&ranked, comments))),
        })
    }

    /// The pieces and at least this many operations, sorted by cell.
    pub(super) fn ranked(&self, operations: usize) -> Arc<Ranked> {
        if let Some(ranked) = &self.as_read {
            return ranked.clone();
        }
        let Lists { pieces, steps } = &*self.lists;
        let indices = pieces.len()..pieces.len() + operations.min(steps.len());
        let edits = steps.iter().take(operations).map(|step| &step.operation);
        let starting = pieces.iter().map(|piece| (piece.cell, Some(piece)));
        let records = starting.chain(edits.map(|edit| (edit.cell(), edit.piece())));
        let mut chunks = Vec::new();
        chunks.resize_with(indices.end.div_ceil(CHUNK_RECORDS), Chunk::default);
        for (index, (cell, piece)) in records.enumerate() {
            let color = piece.map(|piece| piece.color.as_str());
            chunks[index / CHUNK_RECORDS].push(index, cell, color);
        }
        Arc::new(Ranked::new(chunks, indices).expect("a script's operations are legal"))
    }
}

impl PartialEq for Body {
    fn eq(&self, other: &Body) -> bool {
        *self.lists == *other.lists
    }
}

impl Eq for Body {}

impl Lists {
    fn new(ranked: &Ranked, comments: BTreeMap<usize, Remarks>) -> Lists {
        let mut in_order = vec![(0, 0); ranked.operations.end];
        for record in ranked.sorted().flatten() {
            in_order[record.index as usize] = (record.cell.0, record.color);
        }
        let piece = |&(cell, color): &(u64, u32)| {
            let (cell, color) = (Cell(cell), ranked.colors.get(color as usize)?.clone());
            Some(Piece { cell, color })
        };
        let operation =
            |it: &(u64, u32)| piece(it).map_or(Operation::Delete(Cell(it.0)), Operation::Insert);
        let (pieces, operations) = in_order.split_at(ranked.operations.start);
        let mut steps: Vec<Step> = operations.iter().map(operation).map(Step::from).collect();
        for (index, remarks) in comments {
            steps[index].comment = Some(Arc::new(remarks));
        }
        Lists {
            pieces: Arc::new(pieces.iter().filter_map(piece).collect()),
            steps: Steps::new(steps),
        }
    }
}
