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
/// assert_eq!(shape.script(1)?.operations().len(), 3);
/// # Ok::<(), ringnim::chess::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// N.
    pub cells: u64,
    /// M.
    pub pieces: u64,
    /// Q.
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
        let mut rng = Rng::with_seed(seed);
        let mut deck = Deck::default();
        let mut colors: HashMap<u64, Color> = HashMap::default();
        let mut insert = |rng: &mut Rng, deck: &mut Deck| {
            let number = rng.u64(1..=self.colors.get());
            let color = colors
                .entry(number)
                .or_insert_with(|| Color(number.to_string().into()))
                .clone();
            let cell = deck.swap(rng.u64(deck.occupied..self.cells), deck.occupied);
            deck.occupied += 1;
            Piece { cell, color }
        };
        let pieces = (0..self.pieces)
            .map(|_| insert(&mut rng, &mut deck))
            .collect();
        let operation = |_| {
            if deck.occupied == 0 || deck.occupied < self.cells && rng.bool() {
                return Operation::Insert(insert(&mut rng, &mut deck));
            }
            deck.occupied -= 1;
            Operation::Delete(deck.swap(rng.u64(0..=deck.occupied), deck.occupied))
        };
        Ok(Script {
            notes: Default::default(),
            cells: self.cells,
            layout: self.layout,
            pieces,
            operations: (0..self.operations).map(operation).collect(),
        })
    }
}

/// All cells in some order, the occupied ones first. Only those out of their natural place are stored.
#[derive(Default)]
struct Deck {
    moved: HashMap<u64, Cell>,
    occupied: u64,
}

impl Deck {
    /// Swaps two places, and returns the cell that was at the first.
    fn swap(&mut self, from: u64, to: u64) -> Cell {
        let [a, b] =
            [from, to].map(|place| self.moved.get(&place).copied().unwrap_or(Cell(place + 1)));
        self.moved.extend([(from, b), (to, a)]);
        a
    }
}
