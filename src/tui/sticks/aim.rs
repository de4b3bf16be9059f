//! Choosing a move, which works the same while trying a move, playing and retrying.

use ringnim::sticks::{Move, Position, Puzzle, Rotation, Stick};

use super::view::Target;
use crate::tui::ui::key::{DOWN, LEFT, PAGE, PAGE_DOWN, PAGE_UP, RIGHT, UP, key};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;

#[derive(Clone, Copy)]
pub enum Aim {
    /// Clockwise by this many places.
    Turn(isize),
    /// Down the list by this many patterns.
    ChangePattern(isize),
    UsePattern(usize),
    /// Turns the pattern so that its ◆ is on this stick.
    At(Stick),
}

impl Aim {
    pub fn keys() -> Keymap<Aim> {
        use Aim::{ChangePattern, Turn};
        Keymap::new()
            .bind(&[LEFT, key(',')], Turn(-1))
            .bind(&[RIGHT, key('.')], Turn(1))
            .bind(&[UP, key('k')], ChangePattern(-1))
            .bind(&[DOWN, key('j')], ChangePattern(1))
            .bind(&[PAGE_UP], ChangePattern(-PAGE))
            .bind(&[PAGE_DOWN], ChangePattern(PAGE))
            .pointer(Aim::pointed)
            .main(&[LEFT, RIGHT], "rotate")
            .main(&[UP, DOWN], "pattern")
    }

    pub fn pointed(&target: &Target, gesture: Gesture) -> Option<Aim> {
        match (target, gesture) {
            (Target::Stick(stick), Gesture::Click) => Some(Aim::At(stick)),
            (Target::Pattern(pattern), Gesture::Click) => Some(Aim::UsePattern(pattern)),
            (Target::Ring, Gesture::Wheel(notches)) => Some(Aim::Turn(notches)),
            (Target::Patterns, Gesture::Wheel(notches)) => Some(Aim::ChangePattern(notches)),
            _ => None,
        }
    }

    /// The move that this makes of the `chosen` one.
    pub fn apply(self, chosen: Move, puzzle: &Puzzle) -> Move {
        let with_pattern = |pattern: usize| Move {
            pattern: pattern.min(puzzle.patterns().len() - 1),
            ..chosen
        };
        match self {
            Aim::Turn(places) => Move {
                rotation: chosen.rotation.turned(places as i8),
                ..chosen
            },
            Aim::ChangePattern(by) => with_pattern(chosen.pattern.saturating_add_signed(by)),
            Aim::UsePattern(pattern) => with_pattern(pattern),
            Aim::At(stick) => Move {
                rotation: Rotation::default().turned(stick.number() as i8),
                ..chosen
            },
        }
    }
}

/// The nearest rotation of a move that fells something, so that one Enter too many does not lose a game.
pub fn felling_something(chosen: Move, puzzle: &Puzzle, position: Position) -> Move {
    let mut turned = (0..Stick::COUNT as i8).map(|by| Move {
        rotation: chosen.rotation.turned(by),
        ..chosen
    });
    turned
        .find(|&chosen| !(puzzle.hits(chosen) - position.down()).is_empty())
        .unwrap_or(chosen)
}
