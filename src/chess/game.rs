//! A board being played under the real move rule.

use std::sync::Arc;

use foldhash::HashMap;

use super::board::Board;
use super::piece::{Cell, Color, Rule, Standing, gap, is_counted, surplus};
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
    /// Where the pieces stand, from left to right. An index into this names a piece for the whole game.
    cells: Vec<Cell>,
    /// Clones of a game share these.
    pieces: Arc<Vec<FixedFacts>>,
    nim_sum: u64,
    /// Each slide played, with its piece's index and the nim sum before it.
    history: Vec<(Slide, usize, u64)>,
}

/// What no slide changes about a piece.
#[derive(Clone, Debug)]
struct FixedFacts {
    color: Color,
    /// Its place among the pieces of its color, counted from the right and from 1.
    place: usize,
    /// The index of the next piece of its color, or the number of pieces. A slide moves the pieces before that one.
    next_of_color: usize,
}

impl Game {
    /// The game that starts from a board, with Alice to move.
    pub fn new(board: &Board) -> Game {
        // From the right, each color's nearest piece so far: its index, and its place.
        let mut nearest: HashMap<&Color, (usize, usize)> = HashMap::default();
        let mut pieces = Vec::with_capacity(board.piece_count());
        for (index, color) in board.pieces.values().enumerate().rev() {
            let (next, place) = nearest.entry(color).or_insert((board.piece_count(), 0));
            *place += 1;
            pieces.push(FixedFacts {
                color: color.clone(),
                place: *place,
                next_of_color: std::mem::replace(next, index),
            });
        }
        pieces.reverse();
        Game {
            cells: board.pieces.keys().copied().collect(),
            pieces: Arc::new(pieces),
            nim_sum: board.nim_sum(Rule::Play),
            history: Vec::new(),
        }
    }

    /// The number of pieces.
    pub fn piece_count(&self) -> usize {
        self.cells.len()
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
        // No gap is left when the M pieces fill cells 1 to M.
        self.cells
            .last()
            .is_none_or(|last| last.0 == self.cells.len() as u64)
    }

    /// The slides played so far.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Slide> + ExactSizeIterator {
        self.history.iter().map(|&(slide, ..)| slide)
    }

    /// Every slide that leaves the opponent lost, from left to right. A piece has at most one.
    ///
    /// A slide in a counted gap narrows it. One in another gap widens the counted gap of the next piece of its color.
    pub fn winning_slides(&self) -> impl Iterator<Item = Slide> {
        (0..self.cells.len()).filter_map(|index| self.winning_slide_of(index))
    }

    /// The leftmost winning slide in a counted gap. There is one whenever any slide wins.
    pub fn winning_move(&self) -> Option<Slide> {
        let mut counted = self.worth_shrinking(self.nim_sum);
        counted.find_map(|index| self.winning_slide_of(index))
    }

    /// The pieces whose gap might shrink so that a nim sum becomes 0: the counted ones, or none if it is 0 already.
    fn worth_shrinking(&self, nim_sum: u64) -> impl Iterator<Item = usize> {
        let end = if nim_sum == 0 { 0 } else { self.cells.len() };
        (0..end).filter(|&index| self.is_counted(index))
    }

    fn winning_slide_of(&self, index: usize) -> Option<Slide> {
        let distance = if self.is_counted(index) {
            surplus(self.gap(index), self.nim_sum)?
        } else {
            // Widening a gap to some size undoes narrowing it from that size.
            let widened = self.gap(self.pieces[index].next_of_color) ^ self.nim_sum;
            surplus(widened, self.nim_sum).filter(|&cells| cells <= self.gap(index))?
        };
        let cell = self.cells[index];
        Some(Slide { cell, distance })
    }

    /// The winning slide that takes back the cells which the last slide has added to a counted gap, if there is one.
    fn undoing_move(&self) -> Option<Slide> {
        let &(_, index, _) = self.history.last()?;
        let next = Some(self.pieces[index].next_of_color).filter(|&next| self.is_counted(next));
        self.winning_slide_of(next?)
    }

    /// The perfect player's slide: a winning one, or else one that halves the last gap. `None` once the game is over.
    ///
    /// After a slide, it is the one that [`Game::answer_to`] has named.
    pub fn best_move(&self) -> Option<Slide> {
        let winning = self.undoing_move().or_else(|| self.winning_move());
        winning.or_else(|| {
            let index = (0..self.cells.len()).rfind(|&index| self.gap(index) > 0)?;
            Some(Slide {
                cell: self.cells[index],
                distance: self.gap(index).div_ceil(2),
            })
        })
    }

    /// The opponent's winning answer to a slide, if there is one, with the cell of the last piece that the answer takes
    /// along. Both are on the board after the slide. Where the slide can be mirrored, that is the answer.
    pub fn answer_to(&self, slide: Slide) -> Option<(Slide, Cell)> {
        let (picked, nim_sum) = (self.index_of(slide).ok()?, self.nim_sum_after(slide).ok()?);
        let next = self.pieces[picked].next_of_color;
        let cell_after = |index: usize| {
            let is_moved = (picked..next).contains(&index);
            Cell(self.cells[index].0 - u64::from(is_moved) * slide.distance)
        };
        let gap_after = |index: usize| gap(index.checked_sub(1).map(cell_after), cell_after(index));
        let (index, distance) = std::iter::once(next)
            .filter(|&index| self.is_counted(index))
            .chain(self.worth_shrinking(nim_sum))
            .find_map(|index| Some((index, surplus(gap_after(index), nim_sum)?)))?;
        let cell = cell_after(index);
        let answer = Slide { cell, distance };
        Some((answer, cell_after(self.pieces[index].next_of_color - 1)))
    }

    /// The nim sum that a slide would leave.
    pub fn nim_sum_after(&self, slide: Slide) -> Result<u64, IllegalSlide> {
        let index = self.index_of(slide)?;
        let next = self.pieces[index].next_of_color;
        // The next piece of the color gets the cells, and is counted just if the picked piece is not.
        let (old_gap, new_gap) = if self.is_counted(index) {
            (self.gap(index), self.gap(index) - slide.distance)
        } else {
            (self.gap(next), self.gap(next) + slide.distance)
        };
        Ok(self.nim_sum ^ old_gap ^ new_gap)
    }

    /// The cell of the last piece that a slide takes along, which may be the picked piece itself.
    pub fn block_end(&self, slide: Slide) -> Result<Cell, IllegalSlide> {
        let picked = &self.pieces[self.index_of(slide)?];
        Ok(self.cells[picked.next_of_color - 1])
    }

    /// Plays a slide. A refused one changes nothing.
    pub fn play(&mut self, slide: Slide) -> Result<(), IllegalSlide> {
        let (index, nim_sum) = (self.index_of(slide)?, self.nim_sum_after(slide)?);
        for cell in &mut self.cells[index..self.pieces[index].next_of_color] {
            cell.0 -= slide.distance;
        }
        self.history.push((slide, index, self.nim_sum));
        self.nim_sum = nim_sum;
        Ok(())
    }

    /// Takes back the last slide, and returns it.
    pub fn take_back(&mut self) -> Option<Slide> {
        let (slide, index, nim_sum) = self.history.pop()?;
        for cell in &mut self.cells[index..self.pieces[index].next_of_color] {
            cell.0 += slide.distance;
        }
        self.nim_sum = nim_sum;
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

    /// The index of the piece that a slide picks, if the slide is legal.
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

    fn gap(&self, index: usize) -> u64 {
        let before = index.checked_sub(1).map(|before| self.cells[before]);
        gap(before, self.cells[index])
    }

    /// The index past the last piece is not counted.
    fn is_counted(&self, index: usize) -> bool {
        let piece = self.pieces.get(index);
        piece.is_some_and(|piece| is_counted(piece.place))
    }

    fn standing(&self, index: usize) -> Standing {
        let piece = &self.pieces[index];
        let before = index.checked_sub(1);
        Standing {
            cell: self.cells[index],
            color: piece.color.clone(),
            before: before.map(|before| self.cells[before]),
            independent: before.is_none_or(|before| self.pieces[before].color == piece.color),
            place: piece.place,
        }
    }
}
