//! A board being played out. The script that it came from is left alone.

use fastrand::Rng;
use ringnim::chess::{Board, Cell, Game, Slide, Standing};

pub struct Playout {
    pub cells: u64,
    game: Game,
    turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub shift: Shift,
    /// Whether it gave a win away.
    pub is_mistake: bool,
    /// The opponent's winning answer.
    answer: Option<Shift>,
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

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The cell on which the last slide ended, or else the first cell.
    pub fn last_landing(&self) -> Cell {
        self.turns
            .last()
            .map_or(Cell(1), |turn| turn.shift.landing())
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

    /// Plays a slide for whoever is to move. An illegal one changes nothing.
    pub fn slide(&mut self, slide: Slide) {
        let (is_mistake, answer) = (self.gives_win_away(slide), self.answer_to(slide));
        if let Some(shift) = self.shift(slide)
            && self.game.play(slide).is_ok()
        {
            self.turns.push(Turn {
                shift,
                is_mistake,
                answer,
            });
        }
    }

    /// Takes back the last slide, and returns it.
    pub fn undo(&mut self) -> Option<Slide> {
        self.turns.pop();
        self.game.take_back()
    }

    /// The shortest slide of a piece near the last one. There is none once the game is over.
    pub fn nearest_slide(&self) -> Option<Slide> {
        let near = self.last_landing();
        let mut pieces = self.movable_from(near).chain(self.movable_before(near));
        let cell = pieces.next()?.cell;
        Some(Slide { cell, distance: 1 })
    }

    /// A slide that gives a win away. Each piece has at most one that wins, so two distances of each are enough to try.
    pub fn find_mistake(&self, rng: &mut Rng) -> Option<Slide> {
        const PIECES_TRIED: usize = 8;
        let mut slides = Vec::new();
        for piece in self.movable_from(Cell(0)).take(PIECES_TRIED) {
            let (cell, distance) = (piece.cell, rng.u64(1..=piece.gap()));
            let another = distance % piece.gap() + 1;
            slides.extend([distance, another].map(|distance| Slide { cell, distance }));
        }
        slides.retain(|&slide| self.gives_win_away(slide));
        rng.choice(slides)
    }

    /// The pieces that can move, on a cell and to its right.
    pub fn movable_from(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        self.game.pieces_from(cell).filter(|piece| piece.gap() > 0)
    }

    /// The pieces that can move to the left of a cell, nearest first.
    pub fn movable_before(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        self.game
            .pieces_before(cell)
            .filter(|piece| piece.gap() > 0)
    }
}
