//! What the two rules make of a row of pieces, and of an edit, which concerns only a piece and its right neighbor.

use std::hint::select_unpredictable;

use super::piece::{Cell, Color, gap};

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
    #[inline]
    pub(super) fn formula_change(&self) -> u64 {
        let own_value = nim_value(self.before, self.piece);
        let Some(after) = self.after else {
            return own_value;
        };
        let without_piece = nim_value(self.before, after);
        let with_piece = nim_value(Some(self.piece), after);
        own_value ^ without_piece ^ with_piece
    }

    /// The new gap of its own piece, unless that is deleted, and that of the piece after it.
    pub(super) fn new_gaps(&self) -> impl Iterator<Item = (Entry<'_, C>, Option<u64>)> {
        let own = self.is_insert.then(|| gap_of(self.before, self.piece));
        let before_next = own.map_or(self.before, |_| Some(self.piece));
        let next = self
            .after
            .map(|next| (next, Some(gap_of(before_next, next))));
        std::iter::once((self.piece, own)).chain(next)
    }
}

/// Each of some pieces from left to right, after the piece that is before it.
pub(super) fn with_befores<'a, C: 'a>(
    entries: impl Iterator<Item = Entry<'a, C>>,
) -> impl Iterator<Item = (Option<Entry<'a, C>>, Entry<'a, C>)> {
    let mut before = None;
    entries.map(move |entry| (before.replace(entry), entry))
}

pub(super) fn gap_of<C>(before: Option<Entry<C>>, (&cell, _): Entry<C>) -> u64 {
    gap(before.map(|(&cell, _)| cell), cell)
}

/// The formula's nim sum of pieces from left to right.
pub(super) fn nim_sum<'a, C: Eq + 'a>(entries: impl Iterator<Item = Entry<'a, C>>) -> u64 {
    with_befores(entries).fold(0, |sum, (before, entry)| sum ^ nim_value(before, entry))
}

/// Whether a piece of this color is the leftmost, or has the color of the piece `before` it.
pub(super) fn is_independent<C: Eq>(before: Option<Entry<C>>, color: &C) -> bool {
    before.is_none_or(|(_, other)| other == color)
}

/// A piece's gap if it is independent, and otherwise 0.
fn nim_value<C: Eq>(before: Option<Entry<C>>, entry: Entry<C>) -> u64 {
    select_unpredictable(is_independent(before, entry.1), gap_of(before, entry), 0)
}
