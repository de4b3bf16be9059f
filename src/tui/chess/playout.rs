//! A line of play from a board: the user's slides, and then the solver's. The script that it came from is left alone.
//!
//! A line can be millions of slides long, so it is computed only a little further than the user has walked it.

use ringnim::chess::{Board, Cell, Color, Game, Slide, Standing};

#[derive(Clone)]
pub struct Playout {
    pub cells: u64,
    /// The position at the user's turn.
    game: Game,
    /// The position after the last slide that has been computed.
    ahead: Game,
    turns: Vec<Turn>,
    /// Whether the user has played a slide that the solver would not have.
    pub has_left_best_play: bool,
}

#[derive(Clone)]
pub struct Turn {
    pub shift: Shift,
    /// The color of the piece that slides.
    pub color: Color,
    /// Whether it gives a win away.
    pub is_mistake: bool,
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
        let game = Game::new(board);
        let mut playout = Playout {
            cells: board.cells(),
            ahead: game.clone(),
            game,
            turns: Vec::new(),
            has_left_best_play: false,
        };
        playout.look_ahead();
        playout
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many slides lead to the user's place.
    pub fn turn(&self) -> usize {
        self.game.history().len()
    }

    /// The line, as far as it is known.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether the last slide that is known ends the game.
    pub fn is_complete(&self) -> bool {
        self.ahead.is_over()
    }

    /// The cell on which the last slide ended, or else the first cell.
    pub fn last_landing(&self) -> Cell {
        let last = self.turns[..self.turn()].last();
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

    /// Plays a legal slide for whoever is to move. Unless it is the line's next one, the line goes on anew from there.
    pub fn play(&mut self, slide: Slide) {
        let turn = self.turn();
        if self.turns.get(turn).map(|next| next.shift.slide) != Some(slide) {
            self.turns.truncate(turn);
            self.ahead = self.game.clone();
            self.has_left_best_play = true;
            self.append(slide);
        }
        self.walk_to(turn + 1, || false);
    }

    /// Goes to a turn of the line, or to its end, unless it `must_stop` on the way.
    pub fn walk_to(&mut self, turn: usize, must_stop: impl Fn() -> bool) {
        while self.turn() > turn && !must_stop() {
            self.game.take_back();
        }
        while self.turn() < turn.min(self.turns.len()) && !must_stop() {
            let next = self.turns[self.turn()].shift.slide;
            self.game.play(next).expect("each slide of a line is legal");
            self.look_ahead();
        }
    }

    /// Extends the line with best play, as far as a list shows it. A slide can take time in proportion to the number of
    /// pieces, so a large board gets fewer.
    fn look_ahead(&mut self) {
        const MOST_SLIDES: usize = 24;
        const PIECES_PER_FRAME: usize = 3_000_000;
        let affordable = PIECES_PER_FRAME / self.game.piece_count().max(1);
        while self.turns.len() < self.turn() + affordable.clamp(1, MOST_SLIDES)
            && let Some(best) = self.ahead.best_move()
        {
            self.append(best);
        }
    }

    fn append(&mut self, slide: Slide) {
        let (could_win, ahead) = (self.ahead.nim_sum() != 0, &mut self.ahead);
        let picked = ahead.pieces_from(slide.cell).next();
        if let (Some(picked), Ok(last)) = (picked, ahead.block_end(slide))
            && ahead.play(slide).is_ok()
        {
            self.turns.push(Turn {
                shift: Shift { slide, last },
                color: picked.color,
                is_mistake: could_win && ahead.nim_sum() != 0,
            });
        }
    }

    /// The shortest slide of a piece near the last one. There is none once the game is over.
    pub fn nearest_slide(&self) -> Option<Slide> {
        let near = self.last_landing();
        let mut pieces = self.movable_from(near).chain(self.movable_before(near));
        let cell = pieces.next()?.cell;
        Some(Slide { cell, distance: 1 })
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
