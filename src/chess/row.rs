//! The pieces in order, and the `formula` rule, for which an edit concerns only a piece and its right neighbor.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::piece::{Cell, Color, Operation, Piece, gap};

/// A piece as it lies in the row. `C` is its color, or a number that stands for that.
pub(super) type Entry<'a, C = Color> = (&'a Cell, &'a C);

/// An operation as both rules see it: the piece that is inserted or deleted, between its neighbors.
pub(super) struct Edit<'a, C = Color> {
    pub(super) is_insert: bool,
    pub(super) before: Option<Entry<'a, C>>,
    pub(super) piece: Entry<'a, C>,
    pub(super) after: Option<Entry<'a, C>>,
}

impl<C: Eq> Edit<'_, C> {
    /// The bits that the edit flips in the formula's nim sum. They are the same for an insert and a delete.
    pub(super) fn formula_change(&self) -> u64 {
        let own_value = nim_value(self.before, self.piece);
        let Some(after) = self.after else {
            return own_value;
        };
        let without_piece = nim_value(self.before, after);
        let with_piece = nim_value(Some(self.piece), after);
        own_value ^ without_piece ^ with_piece
    }

    /// The gaps that it changes: that of its own piece, and that of the piece after it.
    pub(super) fn new_gaps(&self) -> impl Iterator<Item = NewGap<'_, C>> {
        let (&cell, _) = self.piece;
        let before = self.before.map(|(&cell, _)| cell);
        let own = NewGap {
            piece: self.piece,
            gap: self.is_insert.then(|| gap(before, cell)),
        };
        let before_next = if self.is_insert { Some(cell) } else { before };
        let next = self.after.map(|piece @ (&next_cell, _)| NewGap {
            piece,
            gap: Some(gap(before_next, next_cell)),
        });
        std::iter::once(own).chain(next)
    }
}

/// A piece's gap after an edit.
pub(super) struct NewGap<'a, C = Color> {
    pub(super) piece: Entry<'a, C>,
    /// `None` if the piece was deleted.
    pub(super) gap: Option<u64>,
}

/// The pieces by cell, with their nim sum under the formula.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) pieces: BTreeMap<Cell, Color>,
    pub(super) nim_sum: u64,
}

impl Row {
    /// From pieces on distinct cells, in any order.
    pub(super) fn new<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Row {
        let mut sorted: Vec<(Cell, Color)> = pieces
            .into_iter()
            .map(|piece| (piece.cell, piece.color.clone()))
            .collect();
        sorted.sort_unstable_by_key(|&(cell, _)| cell);
        let nim_sum = nim_sum(sorted.iter().map(|(cell, color)| (cell, color)));
        Row {
            pieces: sorted.into_iter().collect(),
            nim_sum,
        }
    }

    /// Applies a legal operation, and shows it to `observe`. Returns a deleted piece's color.
    pub(super) fn apply(
        &mut self,
        operation: &Operation,
        observe: impl FnOnce(Edit),
    ) -> Option<Color> {
        let (cell, color) = match operation {
            Operation::Insert(piece) => (piece.cell, piece.color.clone()),
            Operation::Delete(cell) => (*cell, self.pieces.remove(cell)?),
        };
        let edit = Edit {
            is_insert: matches!(operation, Operation::Insert(_)),
            before: self.pieces.range(..cell).next_back(),
            piece: (&cell, &color),
            after: self.pieces.range((Excluded(cell), Unbounded)).next(),
        };
        self.nim_sum ^= edit.formula_change();
        observe(edit);
        match operation {
            Operation::Insert(_) => {
                self.pieces.insert(cell, color);
                None
            }
            Operation::Delete(_) => Some(color),
        }
    }
}

/// The formula's nim sum of pieces from left to right.
pub(super) fn nim_sum<'a, C: Eq + 'a>(entries: impl Iterator<Item = Entry<'a, C>>) -> u64 {
    let mut sum = 0;
    let mut before = None;
    for entry in entries {
        sum ^= nim_value(before, entry);
        before = Some(entry);
    }
    sum
}

/// Whether a piece of this color is the leftmost, or has the color of the piece `before` it.
pub(super) fn is_independent<C: Eq>(before: Option<Entry<C>>, color: &C) -> bool {
    before.is_none_or(|(_, other)| other == color)
}

/// A piece's gap if it is independent, and otherwise 0.
fn nim_value<C: Eq>(before: Option<Entry<C>>, (&cell, color): Entry<C>) -> u64 {
    // A branch would be guessed wrong all the time.
    u64::from(is_independent(before, color)) * gap(before.map(|(&cell, _)| cell), cell)
}
