//! A game against the solver, with what its review needs.

use fastrand::Rng;
use ringnim::Player;
use ringnim::chess::{Cell, Game, Slide, Standing};

use crate::tui::chess::desk::Visibility;
use crate::tui::ui::coach::Pairing;

pub struct Bout {
    /// The name of the work that its board came from.
    pub name: String,
    pub cells: u64,
    pub pairing: Pairing,
    pub purpose: Purpose,
    pub visibility: Visibility,
    /// How many hints the user has asked for.
    pub hints: usize,
    game: Game,
    turns: Vec<Turn>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    PlayOut,
    /// The first slide is judged at once.
    FindTheWinningSlide,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub slide: Slide,
    /// Whether it gave a win away.
    pub is_mistake: bool,
}

impl Bout {
    pub fn new(
        game: Game,
        cells: u64,
        name: &str,
        pairing: Pairing,
        visibility: Visibility,
    ) -> Bout {
        Bout {
            name: name.to_owned(),
            cells,
            pairing,
            purpose: Purpose::PlayOut,
            visibility,
            hints: 0,
            game,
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
        self.turns.last().map_or(Cell(1), |turn| {
            Cell(turn.slide.cell.0 - turn.slide.distance)
        })
    }

    /// Whether a slide leaves the opponent lost.
    pub fn wins(&self, slide: Slide) -> bool {
        self.game.nim_sum_after(slide) == Ok(0)
    }

    /// Plays a slide for whoever is to move. An illegal one changes nothing.
    pub fn play(&mut self, slide: Slide) {
        let is_mistake = self.game.nim_sum() != 0 && !self.wins(slide);
        if self.game.play(slide).is_ok() {
            self.turns.push(Turn { slide, is_mistake });
        }
    }

    pub fn play_best(&mut self) {
        if let Some(slide) = self.game.best_move() {
            self.play(slide);
        }
    }

    /// Has the opponent move, if it is its turn.
    pub fn let_opponent_move(&mut self, rng: &mut Rng) {
        if self.game.mover() == self.pairing.user {
            return;
        }
        let own_turns = self.turns.iter().rev().skip(1).step_by(2);
        let good_moves = own_turns.take_while(|turn| !turn.is_mistake).count();
        let errs = self.game.nim_sum() != 0 && self.pairing.opponent.errs(good_moves, rng);
        match errs.then(|| self.find_mistake(rng)).flatten() {
            Some(slide) => self.play(slide),
            None => self.play_best(),
        }
    }

    /// A slide that does not win. Each piece has at most one that does, so two distances of each are enough to try.
    fn find_mistake(&self, rng: &mut Rng) -> Option<Slide> {
        const PIECES_TRIED: usize = 8;
        let mut slides = Vec::new();
        for piece in self.movable_from(Cell(0)).take(PIECES_TRIED) {
            let distance = rng.u64(1..=piece.gap());
            let another = distance % piece.gap() + 1;
            slides.extend([distance, another].map(|distance| Slide {
                cell: piece.cell,
                distance,
            }));
        }
        slides.retain(|&slide| !self.wins(slide));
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

    /// The indices of the user's turns.
    fn user_turns(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.turns.len()).filter(|&index| Player::after(index) == self.pairing.user)
    }

    /// The index of the user's first mistake.
    pub fn first_mistake(&self) -> Option<usize> {
        self.user_turns()
            .find(|&index| self.turns[index].is_mistake)
    }

    /// Goes back to before the user's last slide, and returns it.
    pub fn take_back(&mut self) -> Option<Slide> {
        let index = self.user_turns().next_back()?;
        self.rewind(index)
    }

    /// Goes back to before the turn with this index, and returns its slide.
    pub fn rewind(&mut self, index: usize) -> Option<Slide> {
        let slide = self.turns.get(index)?.slide;
        for _ in self.turns.drain(index..) {
            self.game.take_back();
        }
        Some(slide)
    }
}
