//! What an operation would do to a board's nim sum, and where an insert would make it 0. A run of empty cells is solved
//! as an equation, so the number of cells does not matter.

use super::board::Board;
use super::piece::{Cell, Color, Operation, Piece, Rule, is_counted, winner};
use super::row::{Entry, is_independent};
use crate::player::Player;

/// A cell of a board and the pieces around it, which are looked up once for all the questions about it.
pub struct Spot<'a> {
    board: &'a Board,
    before: Option<Entry<'a>>,
    /// The first two pieces on the cell or to its right.
    nearest: Option<Entry<'a>>,
    beyond: Option<Entry<'a>>,
}

impl Spot<'_> {
    /// The piece on the cell, or else the first to its right.
    pub fn nearest(&self) -> Option<(&Cell, &Color)> {
        self.nearest
    }

    /// The operation, if the wanted player wins after it. An insert is moved between its neighbors if that makes Bob
    /// win. It must be an insert on the spot's empty cell, or the delete of the [nearest](Spot::nearest) piece.
    pub fn fitted(&self, operation: Operation, wanted: Player, rule: Rule) -> Option<Operation> {
        let (after, color) = match &operation {
            Operation::Insert(piece) => (self.nearest, &piece.color),
            Operation::Delete(_) => (self.beyond, self.nearest?.1),
        };
        let (is_insert, nim_sum) = (operation.piece().is_some(), self.board.nim_sum(rule));
        let split = self
            .board
            .split((self.before, after), color, is_insert, rule)?;
        match operation {
            _ if winner(nim_sum ^ split.change(operation.cell())) == wanted => Some(operation),
            Operation::Insert(Piece { color, .. }) if wanted == Player::Bob => {
                let cell = split.cell_for_zero(nim_sum)?;
                Some(Operation::Insert(Piece { cell, color }))
            }
            _ => None,
        }
    }
}

/// A run of empty cells, by the piece before it and the piece after it.
type Opening<'a> = (Option<Entry<'a>>, Option<Entry<'a>>);

/// How a new piece in an opening changes the nim sum, wherever in the opening it stands.
///
/// ```text
///   before  ·  ·  ·  new  ·  ·  after
///           own gap       next gap
/// ```
#[derive(Clone, Copy)]
struct Split {
    /// The opening's first cell and its last.
    first: u64,
    last: u64,
    /// The bits that flip in any case.
    fixed: u64,
    own_gap_counts: bool,
    next_gap_counts: bool,
}

impl Split {
    /// The bits of the nim sum that flip if the new piece is on this cell. The same flip when it leaves again.
    fn change(self, Cell(cell): Cell) -> u64 {
        let own = u64::from(self.own_gap_counts) * (cell - self.first);
        self.fixed ^ own ^ (u64::from(self.next_gap_counts) * (self.last - cell))
    }

    /// A cell for the new piece with which a nim sum becomes 0.
    fn cell_for_zero(self, nim_sum: u64) -> Option<Cell> {
        let (goal, room) = (nim_sum ^ self.fixed, self.last - self.first);
        let rest = room.checked_sub(goal)?;
        let own_gap = match (self.own_gap_counts, self.next_gap_counts) {
            (true, false) => goal,
            (false, _) => rest,
            // a + b = (a ^ b) + 2 * (a & b), and the own gap takes just the shared bits.
            (true, true) => rest / 2,
        };
        Some(Cell(self.first + own_gap)).filter(|&cell| self.change(cell) == nim_sum)
    }
}

impl Board {
    /// The pieces around a cell.
    pub fn spot(&self, cell: Cell) -> Spot<'_> {
        let mut later = self.pieces.range(cell..);
        Spot {
            board: self,
            before: self.pieces.range(..cell).next_back(),
            nearest: later.next(),
            beyond: later.next(),
        }
    }

    /// For a piece that comes into an opening, or whose leaving makes one. `None` if the opening has no cells.
    fn split(
        &self,
        (before, after): Opening,
        color: &Color,
        is_insert: bool,
        rule: Rule,
    ) -> Option<Split> {
        let first = before.map_or(1, |(cell, _)| cell.0 + 1);
        let last = after.map_or(self.cells(), |(cell, _)| cell.0 - 1);
        let length = last.checked_sub(first)? + 1;
        let (earlier_gaps, own_gap_counts, next_gap_counted, next_gap_counts);
        if rule == Rule::Formula {
            (earlier_gaps, own_gap_counts) = (0, is_independent(before, color));
            next_gap_counted = after.is_some_and(|(_, next)| is_independent(before, next));
            next_gap_counts = after.is_some_and(|(_, next)| next == color);
        } else {
            // The new piece moves each earlier piece of its color one place on, so all of their gaps come or go.
            let staircase = self.staircases.get(color);
            let (gaps, place) = staircase.map_or((0, 0), |it| it.cut_at(Cell(first)));
            (earlier_gaps, own_gap_counts) = (gaps, is_counted(place + usize::from(is_insert)));
            next_gap_counted =
                after.is_some_and(|(&cell, next)| is_counted(self.place(cell, next)));
            next_gap_counts = next_gap_counted;
        }
        Some(Split {
            first,
            last,
            fixed: earlier_gaps ^ (u64::from(next_gap_counted) * length),
            own_gap_counts,
            next_gap_counts,
        })
    }
}
