//! A board being played out. The script that it came from is left alone.

use ringnim::chess::{Board, Cell, Game, Slide, Standing};

pub struct Playout {
    pub cells: u64,
    pub game: Game,
    /// One for each slide that the game has had.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub shift: Shift,
    /// Whether it gave a win away.
    pub is_mistake: bool,
    /// The opponent's winning answer.
    pub answer: Option<Shift>,
}

/// A slide, and the pieces that it moves.
#[derive(Clone, Copy)]
pub struct Shift {
    pub slide: Slide,
    /// No piece past this cell moves.
    pub last: Cell,
}

impl Shift {
    pub fn landing(self) -> Cell {
        Cell(self.slide.cell.0 - self.slide.distance)
    }

    /// Where the piece on a cell comes to stand.
    pub fn applied(self, cell: Cell) -> Cell {
        let is_moved = (self.slide.cell..=self.last).contains(&cell);
        Cell(cell.0 - u64::from(is_moved) * self.slide.distance)
    }

    /// Where the piece on a cell stood before.
    pub fn undone(self, cell: Cell) -> Cell {
        let was_moved = (self.landing()..=self.applied(self.last)).contains(&cell);
        Cell(cell.0 + u64::from(was_moved) * self.slide.distance)
    }
}

impl Playout {
    /// This takes time in proportion to the number of pieces.
    pub fn new(board: &Board) -> Playout {
        Playout {
            cells: board.cells(),
            game: Game::new(board),
            turns: Vec::new(),
        }
    }

    /// The cell on which the last slide ended, or else the first cell.
    pub fn last_landing(&self) -> Cell {
        let last = self.turns.last();
        last.map_or(Cell(1), |turn| turn.shift.landing())
    }

    /// Nothing, if the slide is illegal.
    pub fn shift(&self, slide: Slide) -> Option<Shift> {
        let last = self.game.block_end(slide).ok()?;
        Some(Shift { slide, last })
    }

    /// The opponent's winning answer to a slide, on the board after it.
    pub fn answer_to(&self, slide: Slide) -> Option<Shift> {
        let (slide, last) = self.game.answer_to(slide)?;
        Some(Shift { slide, last })
    }

    /// A slide that wins. It is the answer that was shown for the last slide, so a mirror where there is one.
    pub fn winning_slide(&self) -> Option<Slide> {
        match self.turns.last() {
            Some(turn) => Some(turn.answer?.slide),
            None => self.game.winning_move(),
        }
    }

    /// The perfect player's slide. There is none once the game is over.
    pub fn best_slide(&self) -> Option<Slide> {
        self.winning_slide().or_else(|| self.game.best_move())
    }

    pub fn gives_win_away(&self, slide: Slide) -> bool {
        self.game.nim_sum() != 0 && self.game.nim_sum_after(slide) != Ok(0)
    }

    /// The pieces that can move, on a cell and to its right.
    pub fn movable_from(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        self.game.pieces_from(cell).filter(|piece| piece.gap() > 0)
    }

    /// The pieces that can move to the left of a cell, nearest first.
    pub fn movable_before(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        self.game.pieces_before(cell).filter(|it| it.gap() > 0)
    }
}
