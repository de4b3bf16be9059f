//! Random scripts.

use std::num::NonZeroU64;

use fastrand::Rng;
use foldhash::HashMap;

use super::piece::{BoardError, Cell, Color, Operation, Piece};
use super::script::{Layout, Script};

/// The sizes of a random script.
///
/// ```
/// let mut shape = ringnim::chess::Shape::default();
/// shape.operations = 3;
/// assert_eq!(shape.script(1)?.last_step(), 3);
/// # Ok::<(), ringnim::chess::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The number of cells, N.
    pub cells: u64,
    /// The number of pieces at the start, M.
    pub pieces: u64,
    /// The number of operations, Q.
    pub operations: u64,
    /// The colors are the numbers from 1 to this.
    pub colors: NonZeroU64,
    /// How the script is written.
    pub layout: Layout,
}

impl Default for Shape {
    /// Small enough that Bob often wins and that a fault can be worked out by hand.
    fn default() -> Shape {
        Shape {
            cells: 12,
            pieces: 4,
            operations: 20,
            colors: NonZeroU64::MIN.saturating_add(2),
            layout: Layout::Standard,
        }
    }
}

impl Shape {
    /// A script of this shape, the same for the same seed.
    pub fn script(&self, seed: u64) -> Result<Script, BoardError> {
        BoardError::check_sizes(self.cells, self.pieces, self.operations)?;
        let mut generator = Generator {
            shape: self,
            rng: Rng::with_seed(seed),
            moved: HashMap::default(),
            occupied: 0,
            colors: HashMap::default(),
        };
        let pieces = (0..self.pieces).map(|_| generator.new_piece()).collect();
        let steps = (0..self.operations).map(|_| generator.operation().into());
        let steps = steps.collect();
        Ok(Script::of_legal(self.cells, self.layout, pieces, steps))
    }
}

/// Draws a script's pieces and operations. What a seed generates is a promise, so the order of the draws must not change.
struct Generator<'a> {
    shape: &'a Shape,
    rng: Rng,
    /// A deck of all cells, in which place 0 starts with cell 1. Only the cells that have been moved are stored.
    moved: HashMap<u64, Cell>,
    /// So many cells at the start of the deck hold a piece, and the others are empty.
    occupied: u64,
    /// The colors so far by their numbers, so that the pieces of one color share its text.
    colors: HashMap<u64, Color>,
}

impl Generator<'_> {
    /// A piece for an empty cell, which then counts as occupied.
    fn new_piece(&mut self) -> Piece {
        let number = self.rng.u64(1..=self.shape.colors.get());
        let color = self.colors.entry(number).or_insert_with(|| number.into());
        let color = color.clone();
        let empty_place = self.rng.u64(self.occupied..self.shape.cells);
        let cell = self.swap_to_border(empty_place);
        self.occupied += 1;
        Piece { cell, color }
    }

    /// An insert or a delete, by a coin if both are possible.
    fn operation(&mut self) -> Operation {
        let (is_empty, is_full) = (self.occupied == 0, self.occupied == self.shape.cells);
        if is_empty || (!is_full && self.rng.bool()) {
            return Operation::Insert(self.new_piece());
        }
        self.occupied -= 1;
        let occupied_place = self.rng.u64(0..=self.occupied);
        Operation::Delete(self.swap_to_border(occupied_place))
    }

    /// Swaps the cell at a place of the deck with that at place `occupied`, and returns it.
    fn swap_to_border(&mut self, place: u64) -> Cell {
        let cell_at = |place: u64| self.moved.get(&place).copied().unwrap_or(Cell(place + 1));
        let (cell, border) = (cell_at(place), cell_at(self.occupied));
        self.moved.extend([(place, border), (self.occupied, cell)]);
        cell
    }
}
