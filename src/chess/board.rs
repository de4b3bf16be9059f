//! A board that keeps both rules' nim sums as it is edited.

use foldhash::HashMap;

use super::piece::{BoardError, Cell, Color, Operation, Piece, Rule, Standing, gap, winner};
use super::row::{Edit, Entry, NewGap, Row, is_independent};
use super::staircase::Staircase;
use crate::player::Player;

/// Pieces on a row of cells. With M pieces an edit takes O(log M), and nothing depends on the number of cells.
#[derive(Clone, Debug)]
pub struct Board {
    cells: u64,
    row: Row,
    staircases: Staircases,
}

/// The `play` rule: one game of staircase nim for each color on the board.
#[derive(Clone, Debug)]
struct Staircases {
    by_color: HashMap<Color, Staircase>,
    nim_sum: u64,
}

impl Staircases {
    /// From pieces from left to right.
    fn new<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Staircases {
        let mut gaps: HashMap<&Color, Vec<(Cell, u64)>> = HashMap::default();
        let mut before = None;
        for (&cell, color) in entries {
            gaps.entry(color)
                .or_insert_with(|| Vec::with_capacity(1))
                .push((cell, gap(before, cell)));
            before = Some(cell);
        }
        let by_color: HashMap<Color, Staircase> = gaps
            .into_iter()
            .map(|(color, gaps)| (color.clone(), Staircase::new(gaps)))
            .collect();
        let nim_sum = by_color
            .values()
            .fold(0, |sum, staircase| sum ^ staircase.value());
        Staircases { by_color, nim_sum }
    }

    fn apply(&mut self, edit: Edit) {
        for new_gap in edit.new_gaps() {
            self.set(new_gap);
        }
    }

    fn set(
        &mut self,
        NewGap {
            piece: (&cell, color),
            gap,
        }: NewGap,
    ) {
        // Looking first saves cloning the color in the usual case, where it is on the board already.
        let staircase = match self.by_color.get_mut(color) {
            Some(staircase) => staircase,
            None => self.by_color.entry(color.clone()).or_default(),
        };
        let old_value = staircase.value();
        staircase.set(cell, gap);
        self.nim_sum ^= old_value ^ staircase.value();
        if staircase.is_empty() {
            self.by_color.remove(color);
        }
    }
}

impl Board {
    /// An empty board.
    pub fn new(cells: u64) -> Result<Board, BoardError> {
        BoardError::check_sizes(cells, 0, 0)?;
        Ok(Board::with_pieces(cells, &[]))
    }

    /// From pieces that are known to stand on distinct cells of the board.
    pub(super) fn with_pieces<'a>(
        cells: u64,
        pieces: impl IntoIterator<Item = &'a Piece>,
    ) -> Board {
        let row = Row::new(pieces);
        Board {
            cells,
            staircases: Staircases::new(row.pieces.iter()),
            row,
        }
    }

    /// The number of cells, N.
    pub fn cells(&self) -> u64 {
        self.cells
    }

    /// The number of pieces, M.
    pub fn piece_count(&self) -> usize {
        self.row.pieces.len()
    }

    /// The XOR of the gaps that count under a rule.
    pub fn nim_sum(&self, rule: Rule) -> u64 {
        match rule {
            Rule::Formula => self.row.nim_sum,
            Rule::Play => self.staircases.nim_sum,
        }
    }

    /// Who wins under a rule, with Alice to move.
    pub fn winner(&self, rule: Rule) -> Player {
        winner(self.nim_sum(rule))
    }

    /// Edits the board, and returns the operation that undoes the edit. A refused operation changes nothing.
    pub fn apply(&mut self, operation: &Operation) -> Result<Operation, BoardError> {
        BoardError::check_operation(operation, self.cells, self.is_occupied(operation.cell()))?;
        Ok(self.apply_legal(operation))
    }

    /// The color of the piece on a cell, unless the cell is empty.
    pub fn color_at(&self, cell: Cell) -> Option<&Color> {
        self.row.pieces.get(&cell)
    }

    /// The nearest piece on each side of a cell of the board.
    pub(super) fn neighbors(&self, cell: Cell) -> (Option<Entry<'_>>, Option<Entry<'_>>) {
        let pieces = &self.row.pieces;
        (
            pieces.range(..cell).next_back(),
            pieces.range(Cell(cell.0 + 1)..).next(),
        )
    }

    /// The pieces of a color, if it is on the board.
    pub(super) fn staircase(&self, color: &Color) -> Option<&Staircase> {
        self.staircases.by_color.get(color)
    }

    pub(super) fn is_occupied(&self, cell: Cell) -> bool {
        self.row.pieces.contains_key(&cell)
    }

    /// Applies an operation that is known to be legal, and returns the one that undoes it.
    pub(super) fn apply_legal(&mut self, operation: &Operation) -> Operation {
        let cell = operation.cell();
        match self
            .row
            .apply(operation, |edit| self.staircases.apply(edit))
        {
            Some(color) => Operation::Insert(Piece { cell, color }),
            None => Operation::Delete(cell),
        }
    }

    /// The pieces from left to right.
    pub fn pieces(&self) -> impl Iterator<Item = Standing> {
        self.pieces_from(Cell(0))
    }

    /// The pieces on `cell` and to its right, nearest first.
    pub fn pieces_from(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        let mut before = self.row.pieces.range(..cell).next_back();
        self.row.pieces.range(cell..).map(move |entry| {
            let standing = self.standing(before, entry);
            before = Some(entry);
            standing
        })
    }

    /// The pieces to the left of `cell`, nearest first.
    pub fn pieces_before(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        let mut entries = self.row.pieces.range(..cell).rev().peekable();
        std::iter::from_fn(move || {
            let entry = entries.next()?;
            let before = entries.peek().copied();
            Some(self.standing(before, entry))
        })
    }

    fn standing(&self, before: Option<Entry>, (&cell, color): Entry) -> Standing {
        Standing {
            cell,
            color: color.clone(),
            before: before.map(|(&cell, _)| cell),
            independent: is_independent(before, color),
            place: self
                .staircases
                .by_color
                .get(color)
                .map_or(0, |staircase| staircase.place(cell)),
        }
    }

    pub(super) fn entries(&self) -> impl DoubleEndedIterator<Item = Entry<'_>> + ExactSizeIterator {
        self.row.pieces.iter()
    }
}
