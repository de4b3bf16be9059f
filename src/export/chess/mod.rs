//! A script as a diagram and as a handout.

mod board;
mod diagram;
mod handout;
mod sum;
mod tints;

pub use self::diagram::diagram;
pub use self::handout::{exercise, handout, method, rules, short_answer};

use ringnim::chess::{Operation, Piece, Script};

use super::figure::Font;

/// The operation that leads to a step, unless that is the starting board.
fn operation_of(script: &Script, step: usize) -> Option<&Operation> {
    script.operation(step)
}

/// An operation in words, such as `insert a piece of color red on cell 3`.
fn described(operation: &Operation) -> String {
    /// Room for about 40 letters.
    const COLOR_WIDTH: i32 = 380;
    match operation {
        Operation::Insert(Piece { cell, color }) => {
            let color = Font::new(16).fitted(color.as_str(), COLOR_WIDTH);
            format!("insert a piece of color {color} on cell {cell}")
        }
        Operation::Delete(cell) => format!("delete the piece on cell {cell}"),
    }
}

fn heading(script: &Script, step: usize) -> String {
    match operation_of(script, step) {
        Some(operation) => format!("Step {step}: {}", described(operation)),
        None => "The starting board".to_owned(),
    }
}
