//! A board being played under the real move rule.

use foldhash::HashMap;

use super::board::Board;
use super::piece::{Cell, Color, Rule, Standing, gap};
use crate::player::Player;

/// A move: the piece on `cell` slides left by `distance`, and takes along the pieces up to the next of its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The picked piece's cell.
    pub cell: Cell,
    /// From 1 to that piece's gap.
    pub distance: u64,
}

/// Why a slide cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalSlide {
    /// The cell is empty.
    #[error("there is no piece on cell {0}")]
    NoPiece(Cell),
    /// The piece has no gap.
    #[error("the piece on cell {0} has no room to slide")]
    Blocked(Cell),
    /// The distance is not from 1 to the piece's gap, which is this.
    #[error("that piece slides from 1 to {0} cells")]
    Distance(u64),
}

/// A game in progress. Slides keep the pieces' order, so only their cells ever change.
#[derive(Clone, Debug)]
pub struct Game {
    cells: Vec<Cell>,
    pieces: Vec<Fixed>,
    nim_sum: u64,
    /// Each slide played, with its piece's index.
    history: Vec<(usize, Slide)>,
}

/// What no slide changes about a piece.
#[derive(Clone, Debug)]
struct Fixed {
    color: Color,
    place: usize,
    /// The index of the next piece of its color, or the number of pieces.
    block_end: usize,
}

impl Game {
    /// The game that starts from a board, with Alice to move.
    pub fn new(board: &Board) -> Game {
        let mut to_the_right: HashMap<&Color, (usize, usize)> = HashMap::default();
        let describe = |(index, (_, color))| {
            let (count, nearest) = to_the_right
                .entry(color)
                .or_insert((0, board.piece_count()));
            *count += 1;
            Fixed {
                color: color.clone(),
                place: *count,
                block_end: std::mem::replace(nearest, index),
            }
        };
        let mut pieces: Vec<Fixed> = board.entries().enumerate().rev().map(describe).collect();
        pieces.reverse();
        let cells = board.entries().map(|(&cell, _)| cell).collect();
        Game {
            cells,
            pieces,
            nim_sum: board.nim_sum(Rule::Play),
            history: Vec::new(),
        }
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        Player::after(self.history.len())
    }

    /// The XOR of the counted gaps.
    pub fn nim_sum(&self) -> u64 {
        self.nim_sum
    }

    /// Who wins from here with perfect play.
    pub fn winner(&self) -> Player {
        if self.nim_sum == 0 {
            self.mover().opponent()
        } else {
            self.mover()
        }
    }

    /// Whether the mover cannot move, and so has lost.
    pub fn is_over(&self) -> bool {
        self.cells
            .last()
            .is_none_or(|last| last.0 == self.cells.len() as u64)
    }

    /// The slides played so far.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Slide> + ExactSizeIterator {
        self.history.iter().map(|&(_, slide)| slide)
    }

    /// A slide that leaves the opponent lost, if there is one.
    pub fn winning_move(&self) -> Option<Slide> {
        // Some counted gap has the sum's highest bit, and shrinking it to `gap ^ sum` makes the sum zero.
        let highest = self.nim_sum.checked_ilog2()?;
        let index =
            (0..self.cells.len()).find(|&index| self.counted_gap(index) >> highest & 1 == 1)?;
        Some(Slide {
            cell: self.cells[index],
            distance: self.gap(index) - (self.gap(index) ^ self.nim_sum),
        })
    }

    /// The perfect player's slide: a winning one, or else one that halves the last gap. `None` once the game is over.
    pub fn best_move(&self) -> Option<Slide> {
        self.winning_move().or_else(|| {
            let index = (0..self.cells.len()).rfind(|&index| self.gap(index) > 0)?;
            Some(Slide {
                cell: self.cells[index],
                distance: self.gap(index).div_ceil(2),
            })
        })
    }

    /// The cell of the last piece that a slide takes along, which may be the picked piece itself.
    pub fn block_end(&self, slide: Slide) -> Result<Cell, IllegalSlide> {
        Ok(self.cells[self.pieces[self.index_of(slide)?].block_end - 1])
    }

    /// Plays a slide. A refused one changes nothing.
    pub fn play(&mut self, slide: Slide) -> Result<(), IllegalSlide> {
        let index = self.index_of(slide)?;
        self.shift(index, |cell| cell - slide.distance);
        self.history.push((index, slide));
        Ok(())
    }

    /// Takes back the last slide, and returns it.
    pub fn take_back(&mut self) -> Option<Slide> {
        let (index, slide) = self.history.pop()?;
        self.shift(index, |cell| cell + slide.distance);
        Some(slide)
    }

    /// The pieces on `cell` and to its right, nearest first.
    pub fn pieces_from(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        (self.cells.partition_point(|&other| other < cell)..self.cells.len())
            .map(|index| self.standing(index))
    }

    /// The pieces to the left of `cell`, nearest first.
    pub fn pieces_before(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        (0..self.cells.partition_point(|&other| other < cell))
            .rev()
            .map(|index| self.standing(index))
    }

    fn index_of(&self, Slide { cell, distance }: Slide) -> Result<usize, IllegalSlide> {
        let index = self
            .cells
            .binary_search(&cell)
            .map_err(|_| IllegalSlide::NoPiece(cell))?;
        match self.gap(index) {
            0 => Err(IllegalSlide::Blocked(cell)),
            gap if !(1..=gap).contains(&distance) => Err(IllegalSlide::Distance(gap)),
            _ => Ok(index),
        }
    }

    /// Moves a piece's block, which changes the gaps at its two ends only.
    fn shift(&mut self, index: usize, to: impl Fn(u64) -> u64) {
        let end = self.pieces[index].block_end;
        self.nim_sum ^= self.counted_gap(index) ^ self.counted_gap(end);
        self.cells[index..end]
            .iter_mut()
            .for_each(|cell| cell.0 = to(cell.0));
        self.nim_sum ^= self.counted_gap(index) ^ self.counted_gap(end);
    }

    fn gap(&self, index: usize) -> u64 {
        gap(
            index.checked_sub(1).map(|before| self.cells[before]),
            self.cells[index],
        )
    }

    fn counted_gap(&self, index: usize) -> u64 {
        if self
            .pieces
            .get(index)
            .is_some_and(|piece| piece.place % 2 == 1)
        {
            self.gap(index)
        } else {
            0
        }
    }

    fn standing(&self, index: usize) -> Standing {
        let (Fixed { color, place, .. }, before) = (&self.pieces[index], index.checked_sub(1));
        Standing {
            cell: self.cells[index],
            color: color.clone(),
            before: before.map(|before| self.cells[before]),
            independent: before.is_none_or(|before| &self.pieces[before].color == color),
            place: *place,
        }
    }
}
