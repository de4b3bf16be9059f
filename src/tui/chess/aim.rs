//! Aiming a slide.

use ringnim::chess::{Cell, Slide};

use super::playout::Playout;
use crate::tui::game::Aim;
use crate::tui::ui::target::Target;

/// The legal slide that an aim makes of another. Pieces slide left, so a step to the left makes a slide longer.
pub fn slide_after(aim: Aim, chosen: Slide, playout: &Playout) -> Slide {
    let Slide { cell, distance } = chosen;
    let same_piece = || playout.movable_from(cell).next();
    let (piece, distance) = match aim {
        Aim::Choose(by @ ..0) => {
            let earlier = playout.movable_before(cell);
            (earlier.take(by.unsigned_abs()).last(), 1)
        }
        Aim::Choose(by) => {
            let later = playout.movable_from(Cell(cell.0 + 1));
            (later.take(by.unsigned_abs()).last(), 1)
        }
        Aim::At(Target::Cell(landing)) => {
            let piece = playout.game().pieces_from(landing).next();
            let distance = piece.as_ref().map_or(0, |piece| piece.cell.0 - landing.0);
            (piece.filter(|piece| piece.gap() > 0), distance)
        }
        Aim::At(_) => (None, distance),
        Aim::Sideways(by) => (same_piece(), distance.saturating_add_signed(-by as i64)),
        Aim::Leap(..0) => (same_piece(), distance * 2),
        Aim::Leap(_) => (same_piece(), distance / 2),
        Aim::Limit(..0) => (same_piece(), u64::MAX),
        Aim::Limit(_) => (same_piece(), 1),
    };
    piece.map_or(chosen, |piece| Slide {
        cell: piece.cell,
        distance: distance.clamp(1, piece.gap()),
    })
}
