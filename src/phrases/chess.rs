//! The words for a chess piece that the commands' tables and the explorer's share.

use ringnim::chess::Standing;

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
