//! Aiming a move.

use ringnim::sticks::{Move, Position, Puzzle, Rotation, Stick};

use crate::tui::game::Aim;
use crate::tui::ui::target::Target;

/// The stick under the ◆ of a move.
pub fn anchor(chosen: Move) -> Stick {
    Stick::default().turned(chosen.rotation.places() as i8)
}

/// The stick that an aim leads to from another.
pub fn stick_after(aim: Aim, stick: Stick) -> Stick {
    const QUARTER: isize = Stick::COUNT as isize / 4;
    match aim {
        Aim::Sideways(by) => stick.turned(by as i8),
        Aim::Leap(by) => stick.turned((by * QUARTER) as i8),
        Aim::Limit(by) => Stick::default().turned(-i8::from(by > 0)),
        Aim::At(Target::Stick(stick)) => stick,
        Aim::Choose(_) | Aim::At(_) => stick,
    }
}

/// The row, up to the `last`, that an aim leads to from another.
pub fn row_after(aim: Aim, row: usize, last: usize) -> usize {
    let row = match aim {
        Aim::Choose(by) => row.saturating_add_signed(by),
        Aim::At(Target::Pattern(row)) => row,
        _ => row,
    };
    row.min(last)
}

/// The move that an aim makes of another.
pub fn move_after(aim: Aim, chosen: Move, puzzle: &Puzzle) -> Move {
    if let Aim::At(Target::Defense(defense)) = aim {
        return defense;
    }
    let stick = stick_after(aim, anchor(chosen));
    Move {
        pattern: row_after(aim, chosen.pattern, puzzle.patterns().len() - 1),
        rotation: Rotation::default().turned(stick.number() as i8),
    }
}

/// The nearest rotation of a move that fells something, so that one Enter too many does not lose a game.
pub fn felling_something(chosen: Move, puzzle: &Puzzle, position: Position) -> Move {
    let mut turned = (0..Stick::COUNT as i8).map(|by| Move {
        rotation: chosen.rotation.turned(by),
        ..chosen
    });
    let fells_something = |&turned: &Move| !puzzle.fells(position, turned).is_empty();
    turned.find(fells_something).unwrap_or(chosen)
}
