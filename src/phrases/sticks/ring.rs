//! How sticks are labelled and patterns are laid out, on the screen and on paper alike.

use std::ops::RangeInclusive;

use ringnim::Player;
use ringnim::sticks::{Puzzle, Stick, Sticks};

use crate::phrases::joined;

pub fn owner(puzzle: &Puzzle, stick: Stick) -> Player {
    if puzzle.owned(Player::Alice).contains(stick) {
        Player::Alice
    } else {
        Player::Bob
    }
}

/// A stick's name, such as `B13`.
pub fn label(puzzle: &Puzzle, stick: Stick) -> String {
    format!("{}{}", owner(puzzle, stick).letter(), stick.number())
}

/// The names of some sticks, such as `A4, B5 and A6`.
pub fn labels(puzzle: &Puzzle, sticks: Sticks) -> String {
    if sticks.is_empty() {
        return "nothing".to_owned();
    }
    let labels: Vec<String> = sticks.iter().map(|stick| label(puzzle, stick)).collect();
    joined(&labels)
}

/// The fewest neighboring distances from place 0, clockwise, that take in a whole pattern and place 0 itself.
pub fn shortest_span(places: Sticks) -> RangeInclusive<i8> {
    const RING: i8 = Stick::COUNT as i8;
    let mut marked: Vec<i8> = places.iter().map(|place| place.number() as i8).collect();
    marked.insert(0, 0);
    marked.push(RING);
    let widest_gap = marked.windows(2).max_by_key(|gap| gap[1] - gap[0]);
    widest_gap.map_or(0..=0, |gap| gap[1] - RING..=gap[0])
}
