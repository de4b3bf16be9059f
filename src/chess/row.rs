//! The pieces in order, and the `formula` rule, for which an edit concerns only a piece and its right neighbor.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::piece::{Cell, Color, Operation, Piece, gap};

/// A piece as it lies in the row.
pub(super) type Entry<'a> = (&'a Cell, &'a Color);

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) pieces: BTreeMap<Cell, Color>,
    pub(super) nim_sum: u64,
}

impl Row {
    /// From pieces on distinct cells, in any order.
    pub(super) fn new(pieces: &[Piece]) -> Row {
        let mut sorted: Vec<(Cell, Color)> = pieces
            .iter()
            .map(|piece| (piece.cell, piece.color.clone()))
            .collect();
        sorted.sort_unstable_by_key(|&(cell, _)| cell);
        let nim_sum = nim_sum(sorted.iter().map(|(cell, color)| (cell, color)));
        Row {
            pieces: sorted.into_iter().collect(),
            nim_sum,
        }
    }

    /// Applies a legal operation. `observe` sees the piece that comes or goes, between its neighbors.
    /// Returns a deleted piece's color.
    pub(super) fn apply(
        &mut self,
        operation: &Operation,
        observe: impl FnOnce(Option<Entry>, Entry, Option<Entry>),
    ) -> Option<Color> {
        let (cell, color) = match operation {
            Operation::Insert(piece) => (piece.cell, piece.color.clone()),
            Operation::Delete(cell) => (*cell, self.pieces.remove(cell)?),
        };
        let entry = (&cell, &color);
        let before = self.pieces.range(..cell).next_back();
        let after = self.pieces.range((Excluded(cell), Unbounded)).next();
        self.nim_sum ^= change(before, entry, after);
        observe(before, entry, after);
        match operation {
            Operation::Insert(_) => self.pieces.insert(cell, color),
            Operation::Delete(_) => Some(color),
        }
    }
}

/// The formula's nim sum of pieces from left to right.
pub(super) fn nim_sum<'a>(entries: impl Iterator<Item = Entry<'a>>) -> u64 {
    entries
        .fold((0, None), |(sum, before), entry| {
            (sum ^ nim_value(before, entry), Some(entry))
        })
        .0
}

/// What the nim sum changes by when a piece comes or goes between these neighbors.
pub(super) fn change(before: Option<Entry>, entry: Entry, after: Option<Entry>) -> u64 {
    nim_value(before, entry)
        ^ after.map_or(0, |after| {
            nim_value(before, after) ^ nim_value(Some(entry), after)
        })
}

pub(super) fn is_independent(before: Option<Entry>, color: &Color) -> bool {
    before.is_none_or(|(_, other)| other == color)
}

/// A piece's gap if it is independent, and otherwise 0.
fn nim_value(before: Option<Entry>, (&cell, color): Entry) -> u64 {
    if is_independent(before, color) {
        gap(before.map(|(&cell, _)| cell), cell)
    } else {
        0
    }
}
