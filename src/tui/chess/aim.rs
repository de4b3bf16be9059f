//! Choosing a slide, which works the same while trying a slide, playing and retrying.

use crossterm::event::KeyCode;
use ringnim::chess::{Cell, Slide};

use super::playout::Playout;
use super::view::Target;
use crate::tui::ui::key::{DOWN, END, HOME, Key, LEFT, RIGHT, UP};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;

#[derive(Clone, Copy)]
pub enum Aim {
    /// Chooses the piece this many further right, or left if negative.
    ChangePiece(isize),
    Lengthen,
    Shorten,
    Double,
    Halve,
    Longest,
    Shortest,
    /// Chooses the piece on a cell, or the slide that ends on it.
    At(Cell),
}

impl Aim {
    pub fn keys() -> Keymap<Aim> {
        Keymap::new()
            .bind(&[UP], Aim::ChangePiece(-1))
            .bind(&[DOWN], Aim::ChangePiece(1))
            .bind(&[LEFT], Aim::Lengthen)
            .bind(&[RIGHT], Aim::Shorten)
            .action("double", "double the distance", Aim::Double)
            .on(&[Key::Shift(KeyCode::Left)])
            .action("halve", "halve the distance", Aim::Halve)
            .on(&[Key::Shift(KeyCode::Right)])
            .action("farthest", "slide it all the way", Aim::Longest)
            .on(&[HOME])
            .action("nearest", "slide it one cell", Aim::Shortest)
            .on(&[END])
            .pointer(Aim::pointed)
            .main(&[UP, DOWN], "piece")
            .main(&[LEFT, RIGHT], "distance")
    }

    fn pointed(target: &Target, gesture: Gesture) -> Option<Aim> {
        match (target, gesture) {
            (&Target::Cell(cell), Gesture::Click) => Some(Aim::At(cell)),
            (Target::Pieces, Gesture::Wheel(notches)) => Some(Aim::ChangePiece(notches)),
            _ => None,
        }
    }

    /// The legal slide that this makes of the `chosen` one.
    pub fn apply(self, chosen: Slide, playout: &Playout) -> Slide {
        let Slide { cell, distance } = chosen;
        let (piece, distance) = match self {
            Aim::ChangePiece(by @ ..0) => {
                let earlier = playout.movable_before(cell);
                (earlier.take(by.unsigned_abs()).last(), 1)
            }
            Aim::ChangePiece(by) => {
                let later = playout.movable_from(Cell(cell.0 + 1));
                (later.take(by.unsigned_abs()).last(), 1)
            }
            Aim::At(aim) => {
                let piece = playout.game().pieces_from(aim).next();
                let distance = piece.as_ref().map_or(0, |piece| piece.cell.0 - aim.0);
                (piece.filter(|piece| piece.gap() > 0), distance)
            }
            Aim::Lengthen => (playout.movable_from(cell).next(), distance + 1),
            Aim::Shorten => (playout.movable_from(cell).next(), distance - 1),
            Aim::Double => (playout.movable_from(cell).next(), distance * 2),
            Aim::Halve => (playout.movable_from(cell).next(), distance / 2),
            Aim::Longest => (playout.movable_from(cell).next(), u64::MAX),
            Aim::Shortest => (playout.movable_from(cell).next(), 1),
        };
        piece.map_or(chosen, |piece| Slide {
            cell: piece.cell,
            distance: distance.clamp(1, piece.gap()),
        })
    }
}
