//! A board that keeps both rules' nim sums as it is edited.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::piece::{BoardError, Cell, Color, Operation, Piece, Rule, Standing, winner};
use super::row::{self, Edit, Entry, gap_of, is_independent, with_befores};
use super::staircase::Staircase;
use crate::player::Player;

/// Pieces on a row of cells. An edit takes logarithmic time, and an empty cell takes no memory.
#[derive(Clone, Debug)]
pub struct Board {
    cells: u64,
    pub(super) pieces: BTreeMap<Cell, Color>,
    /// The `play` rule has one game of staircase nim for each color on the board.
    pub(super) staircases: HashMap<Color, Staircase>,
    formula_sum: u64,
    play_sum: u64,
}

impl Board {
    /// An empty board.
    pub fn new(cells: u64) -> Result<Board, BoardError> {
        BoardError::check_sizes(cells, 0, 0)?;
        Ok(Board::with_pieces(cells, Vec::new()))
    }

    /// From pieces on distinct cells of the board, from left to right.
    pub(super) fn with_pieces(cells: u64, sorted: Vec<(Cell, Color)>) -> Board {
        let pieces = BTreeMap::from_iter(sorted);
        let mut gaps: HashMap<&Color, Vec<(Cell, u64)>> = HashMap::default();
        for (before, entry @ (&cell, color)) in with_befores(pieces.iter()) {
            let of_color = gaps.entry(color).or_insert_with(|| Vec::with_capacity(1));
            of_color.push((cell, gap_of(before, entry)));
        }
        let staircases: HashMap<Color, Staircase> = gaps
            .into_iter()
            .map(|(color, gaps)| (color.clone(), Staircase::new(&gaps)))
            .collect();
        Board {
            cells,
            formula_sum: row::nim_sum(pieces.iter()),
            play_sum: staircases.values().fold(0, |sum, it| sum ^ it.value()),
            pieces,
            staircases,
        }
    }

    /// The number of cells, N.
    pub fn cells(&self) -> u64 {
        self.cells
    }

    /// The number of pieces, M.
    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// The XOR of the gaps that count under a rule.
    pub fn nim_sum(&self, rule: Rule) -> u64 {
        match rule {
            Rule::Formula => self.formula_sum,
            Rule::Play => self.play_sum,
        }
    }

    /// Who wins under a rule, with Alice to move.
    pub fn winner(&self, rule: Rule) -> Player {
        winner(self.nim_sum(rule))
    }

    /// The color of the piece on a cell, unless the cell is empty.
    pub fn color_at(&self, cell: Cell) -> Option<&Color> {
        self.pieces.get(&cell)
    }

    /// Edits the board, and returns the operation that undoes the edit. A refused operation changes nothing.
    pub fn apply(&mut self, operation: &Operation) -> Result<Operation, BoardError> {
        let (cell, color) = (operation.cell(), self.edited_color(operation)?.clone());
        let is_insert = self.pieces.remove(&cell).is_none();
        let edit = Edit {
            is_insert,
            before: self.pieces.range(..cell).next_back(),
            piece: (&cell, &color),
            after: self.pieces.range(cell..).next(),
        };
        self.formula_sum ^= edit.formula_change();
        for ((&cell, color), gap) in edit.new_gaps() {
            let staircase = self.staircases.entry(color.clone()).or_default();
            self.play_sum ^= staircase.set(cell, gap);
            if staircase.is_empty() {
                self.staircases.remove(color);
            }
        }
        if is_insert {
            self.pieces.insert(cell, color);
            Ok(Operation::Delete(cell))
        } else {
            Ok(Operation::Insert(Piece { cell, color }))
        }
    }

    /// The color that an operation would insert or delete, if it is legal.
    fn edited_color<'a>(&'a self, operation: &'a Operation) -> Result<&'a Color, BoardError> {
        let (cell, inserted) = (operation.cell(), operation.piece());
        let present = self.color_at(cell);
        BoardError::check_operation(operation, self.cells, present.is_some())?;
        let color = inserted.map(|piece| &piece.color).or(present);
        color.ok_or(BoardError::Vacant(cell))
    }

    /// How many pieces of a color stand on `cell` or to its right.
    pub(super) fn place(&self, cell: Cell, color: &Color) -> usize {
        let staircase = self.staircases.get(color);
        staircase.map_or(0, |staircase| staircase.cut_at(cell).1)
    }

    /// The pieces from left to right.
    pub fn pieces(&self) -> impl Iterator<Item = Standing> {
        self.pieces_from(Cell(0))
    }

    /// The pieces on `cell` and to its right, nearest first.
    pub fn pieces_from(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        let mut before = self.pieces.range(..cell).next_back();
        let entries = self.pieces.range(cell..);
        entries.map(move |entry| self.standing(before.replace(entry), entry))
    }

    /// The pieces to the left of `cell`, nearest first.
    pub fn pieces_before(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        let mut entries = self.pieces.range(..cell).rev().peekable();
        std::iter::from_fn(move || {
            let entry = entries.next()?;
            Some(self.standing(entries.peek().copied(), entry))
        })
    }

    /// Up to `count` pieces in a row: half on each side of a cell, or more on one side if the other has too few.
    pub fn pieces_around(&self, cell: Cell, count: usize) -> Vec<Standing> {
        let to_the_right = self.pieces_from(cell).take(count.div_ceil(2)).count();
        let leftmost = self.pieces_before(cell).take(count - to_the_right).last();
        let first = leftmost.map_or(cell, |piece| piece.cell);
        self.pieces_from(first).take(count).collect()
    }

    fn standing(&self, before: Option<Entry>, (&cell, color): Entry) -> Standing {
        Standing {
            cell,
            color: color.clone(),
            before: before.map(|(&cell, _)| cell),
            independent: is_independent(before, color),
            place: self.place(cell, color),
        }
    }
}

/// Checks operations one after another, without the work of applying them to their board.
pub(super) struct Checker<'a> {
    board: &'a Board,
    /// The cells that the operations so far have filled or emptied.
    changed: HashSet<Cell>,
}

impl Checker<'_> {
    pub(super) fn new(board: &Board) -> Checker<'_> {
        let changed = HashSet::default();
        Checker { board, changed }
    }

    pub(super) fn check(&mut self, operation: &Operation) -> Result<(), BoardError> {
        let cell = operation.cell();
        let was_changed = !self.changed.insert(cell) && self.changed.remove(&cell);
        let is_occupied = self.board.color_at(cell).is_some() != was_changed;
        BoardError::check_operation(operation, self.board.cells, is_occupied)
    }
}
