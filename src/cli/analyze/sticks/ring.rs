//! The ring of a sticks position, drawn in plain text.

use std::f64::consts::TAU;
use std::io::{self, Write};

use ringnim::sticks::{Position, Puzzle, Stick};

/// The ring's radius in rows, and in columns, which are about half as large.
const ROW_RADIUS: f64 = 8.0;
const COLUMN_RADIUS: f64 = 19.0;
const LEFT_MARGIN: usize = 1;
/// A label is two digits and a letter.
const LABEL_WIDTH: usize = 3;

/// The ring, with each stick's number and its owner's letter: upper case if it stands, lower case if it is down.
pub fn write(out: &mut impl Write, puzzle: &Puzzle, position: Position) -> io::Result<()> {
    let width = LEFT_MARGIN + 2 * COLUMN_RADIUS as usize + LABEL_WIDTH;
    let mut rows = vec![" ".repeat(width); 2 * ROW_RADIUS as usize + 1];
    for stick in Stick::all() {
        let (sin, cos) = (TAU * stick.number() as f64 / Stick::COUNT as f64).sin_cos();
        let row = (ROW_RADIUS - ROW_RADIUS * cos).round() as usize;
        let column = ((LEFT_MARGIN as f64 + COLUMN_RADIUS) + COLUMN_RADIUS * sin).round() as usize;
        rows[row].replace_range(
            column..column + LABEL_WIDTH,
            &label(puzzle, position, stick),
        );
    }
    for row in rows {
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "\nA is Alice's and B is Bob's; a and b are down.")
}

fn label(puzzle: &Puzzle, position: Position, stick: Stick) -> String {
    let mut letter = puzzle.owner(stick).letter();
    if position.down().contains(stick) {
        letter.make_ascii_lowercase();
    }
    format!("{:>2}{letter}", stick.number())
}
