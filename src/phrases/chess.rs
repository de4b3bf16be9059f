//! The words for a chess piece, a slide and a nim sum.

use ringnim::chess::{Operation, Piece, Rule, Slide, Standing};

use super::joined;

/// Numbers from this one on are written with commas.
const SMALLEST_GROUPED: u64 = 10_000;

/// How a piece's gap is worked out, such as `3-1-1 = 1`.
pub fn arithmetic(piece: &Standing) -> String {
    match piece.before {
        Some(before) => format!("{}-{before}-1 = {}", piece.cell, piece.gap()),
        None => format!("{}-1 = {}", piece.cell, piece.gap()),
    }
}

/// Why a piece is independent, or that it is not.
pub fn independence(piece: &Standing) -> &'static str {
    match (piece.before, piece.independent) {
        (None, _) => "leftmost",
        (_, true) => "same color",
        (_, false) => "no",
    }
}

/// A piece's place among those of its color, such as `2nd`.
pub fn place(piece: &Standing) -> String {
    let suffix = match (piece.place % 100, piece.place % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{}{suffix}", piece.place)
}

/// What a move is, and who wins, in two lines.
pub const RULES: [&str; 2] = [
    "Either player slides any piece left, no jumping. Who cannot move loses.",
    "It drags the pieces on its right, stopping before the next of its color.",
];

/// The heading of a rule's sum, and which pieces it counts.
pub fn sum_heading(rule: Rule) -> [&'static str; 2] {
    match rule {
        Rule::Formula => [
            "Independent pieces and their nim values",
            "leftmost, or after their own color",
        ],
        Rule::Play => [
            "The gaps that count, and their nim values",
            "each color's 1st, 3rd… from the right",
        ],
    }
}

/// Why a piece's gap counts under a rule, or why not: `leftmost`, `after pink`, or `2nd from right`.
pub fn why_counted(piece: &Standing, color_before: &str, rule: Rule) -> String {
    match (rule, piece.before) {
        (Rule::Formula, None) => "leftmost".to_owned(),
        (Rule::Formula, Some(_)) => format!("after {color_before}"),
        (Rule::Play, _) => format!("{} from right", place(piece)),
    }
}

/// An operation as it is typed, such as `insert 3 red`.
pub fn typed(operation: &Operation) -> String {
    match operation {
        Operation::Insert(Piece { cell, color }) => format!("insert {cell} {color}"),
        Operation::Delete(cell) => format!("delete {cell}"),
    }
}

/// A slide, such as `7 to 4`.
pub fn from_to(Slide { cell, distance }: Slide) -> String {
    format!("{cell} to {}", cell.0 - distance)
}

/// A number, with commas between its thousands if it has five digits or more.
pub fn grouped(number: u64) -> String {
    if number < SMALLEST_GROUPED {
        return number.to_string();
    }
    let (mut groups, mut rest) = (String::new(), number);
    while rest >= 1000 {
        groups = format!(",{:03}{groups}", rest % 1000);
        rest /= 1000;
    }
    format!("{rest}{groups}")
}

/// Numbers in a sentence, such as `3, 12 and 14`.
pub fn listed(numbers: &[u64]) -> String {
    joined(numbers, "and")
}
