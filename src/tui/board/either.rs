//! One of the two games. It dereferences to a [`Game`], and is matched only for what one game alone has.

use std::ops::{Deref, DerefMut};

use crate::tui::chess::ChessGame;
use crate::tui::game::Game;
use crate::tui::sticks::SticksGame;

pub enum EitherGame {
    Sticks(Box<SticksGame>),
    Chess(Box<ChessGame>),
}

impl Deref for EitherGame {
    type Target = dyn Game;

    fn deref(&self) -> &(dyn Game + 'static) {
        match self {
            EitherGame::Sticks(game) => game.as_ref(),
            EitherGame::Chess(game) => game.as_ref(),
        }
    }
}

impl DerefMut for EitherGame {
    fn deref_mut(&mut self) -> &mut (dyn Game + 'static) {
        match self {
            EitherGame::Sticks(game) => game.as_mut(),
            EitherGame::Chess(game) => game.as_mut(),
        }
    }
}
