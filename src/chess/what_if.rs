//! What an operation would do to a board's nim sum, without applying it.

use super::board::Board;
use super::piece::{BoardError, Cell, Color, Operation, Rule, gap, is_counted, winner};
use super::row::{Entry, is_independent};
use crate::player::Player;

/// A run of empty cells, between two pieces or an end of the board.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    pub(super) before: Option<Entry<'a>>,
    pub(super) after: Option<Entry<'a>>,
    pub(super) first: Cell,
    pub(super) length: u64,
}

/// How a new piece in an opening changes the nim sum, wherever in the opening it stands.
///
/// ```text
///   before  ·  ·  ·  new  ·  ·  after
///           own gap       next gap
/// ```
#[derive(Clone, Copy)]
pub(super) struct Split {
    /// The bits that flip in any case.
    pub(super) fixed: u64,
    pub(super) own_gap_counts: bool,
    pub(super) next_gap_counts: bool,
    /// The two gaps together.
    pub(super) room: u64,
}

impl Split {
    /// The bits of the nim sum that flip if the new piece has this gap.
    pub(super) fn change(self, own_gap: u64) -> u64 {
        let own = value(self.own_gap_counts, own_gap);
        self.fixed ^ own ^ value(self.next_gap_counts, self.room - own_gap)
    }
}

/// What a gap adds to the nim sum.
fn value(counts: bool, gap: u64) -> u64 {
    if counts { gap } else { 0 }
}

impl Board {
    /// The nim sum that the board would have after an operation. With M pieces it takes O(log M).
    pub fn nim_sum_after(&self, operation: &Operation, rule: Rule) -> Result<u64, BoardError> {
        let cell = operation.cell();
        BoardError::check_operation(operation, self.cells(), self.is_occupied(cell))?;
        let color = match operation {
            Operation::Insert(piece) => &piece.color,
            Operation::Delete(_) => self.color_at(cell).ok_or(BoardError::Vacant(cell))?,
        };
        let (before, after) = self.neighbors(cell);
        let opening = self.opening(before, after);
        Ok(self.nim_sum(rule) ^ self.change_at(opening, cell, color, rule))
    }

    /// Who would win after an operation, with Alice to move.
    pub fn winner_after(&self, operation: &Operation, rule: Rule) -> Result<Player, BoardError> {
        self.nim_sum_after(operation, rule).map(winner)
    }

    /// The bits that flip when a piece enters an opening. The same flip when it leaves, and so makes that opening.
    pub(super) fn change_at(&self, opening: Opening, cell: Cell, color: &Color, rule: Rule) -> u64 {
        let own_gap = cell.0 - opening.first.0;
        self.split(opening, color, rule).change(own_gap)
    }

    /// The cells between two pieces.
    pub(super) fn opening<'a>(
        &self,
        before: Option<Entry<'a>>,
        after: Option<Entry<'a>>,
    ) -> Opening<'a> {
        let left = before.map(|(&cell, _)| cell);
        let right = after.map_or(Cell(self.cells() + 1), |(&cell, _)| cell);
        Opening {
            before,
            after,
            first: Cell(left.map_or(1, |cell| cell.0 + 1)),
            length: gap(left, right),
        }
    }

    /// For an opening of at least one cell.
    pub(super) fn split(&self, opening: Opening, color: &Color, rule: Rule) -> Split {
        match rule {
            Rule::Formula => formula_split(opening, color),
            Rule::Play => self.play_split(opening, color),
        }
    }

    /// The new piece moves each earlier piece of its color one place on, so all of their gaps come or go.
    fn play_split(&self, opening: Opening, color: &Color) -> Split {
        let place = |cell: Cell, color: &Color| {
            let staircase = self.staircase(color);
            staircase.map_or(0, |staircase| staircase.place(cell))
        };
        let earlier_gaps = self
            .staircase(color)
            .map_or(0, |staircase| staircase.gaps_before(opening.first));
        let later_pieces = opening.after.map_or(0, |(&cell, _)| place(cell, color));
        let next_gap_counts = opening
            .after
            .is_some_and(|(&cell, color)| is_counted(place(cell, color)));
        Split {
            fixed: earlier_gaps ^ value(next_gap_counts, opening.length),
            own_gap_counts: is_counted(later_pieces + 1),
            next_gap_counts,
            room: opening.length - 1,
        }
    }
}

fn formula_split(opening: Opening, color: &Color) -> Split {
    let next_color = opening.after.map(|(_, color)| color);
    let next_gap_counted = next_color.is_some_and(|next| is_independent(opening.before, next));
    Split {
        fixed: value(next_gap_counted, opening.length),
        own_gap_counts: is_independent(opening.before, color),
        next_gap_counts: next_color == Some(color),
        room: opening.length - 1,
    }
}
