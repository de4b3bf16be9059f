//! The words for a chess piece, a slide and a nim sum.

use ringnim::Player;
use ringnim::chess::{Rule, Slide, Standing};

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

/// What a move is, and who wins.
pub const MOVE: &str = "A move slides any piece left over empty cells. It pulls along the pieces to its right, up to \
    the next of its own color, which stays. Alice starts, and whoever cannot move loses.";

/// Which gaps a rule counts.
pub fn counted_gaps(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => {
            "A piece's gap is the empty cells directly before it. The formula takes as heaps the gaps of the \
             independent pieces: the leftmost, and each that directly follows a piece of its own color."
        }
        Rule::Play => {
            "A piece's gap is the empty cells directly before it. A slide hands cells to the next gap of its color, as \
             down a staircase, so the heaps are the 1st, 3rd, 5th… gap of each color from the right. A slide in any \
             other gap is mirrored."
        }
    }
}

/// What follows "Alice wins" under a rule.
pub fn under(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => "by the formula",
        Rule::Play => "the real game",
    }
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
    let texts: Vec<String> = numbers.iter().map(u64::to_string).collect();
    joined(&texts)
}

/// Which binary columns make a nim sum, such as `columns 4 and 1 have an odd number of 1s`.
fn odd_columns(nim_sum: u64) -> String {
    const MOST_NAMED: usize = 4;
    let all = (0..u64::BITS).rev().map(|bit| 1 << bit);
    let odd: Vec<u64> = all.filter(|column| nim_sum & column != 0).collect();
    let subject = match odd[..] {
        [] => "no column has".to_owned(),
        [only] => format!("column {} has", grouped(only)),
        _ if odd.len() <= MOST_NAMED && nim_sum < SMALLEST_GROUPED => {
            format!("columns {} have", listed(&odd))
        }
        _ => format!("{} binary columns have", odd.len()),
    };
    format!("{subject} an odd number of 1s")
}

/// Why a nim sum names its winner, when `mover` is to move. It starts in lower case.
pub fn reason(nim_sum: u64, mover: Player) -> String {
    let columns = odd_columns(nim_sum);
    match nim_sum {
        0 => format!("{columns}, so {} wins.", mover.opponent()),
        _ => format!("{columns}: the sum is not 0, so {mover} wins."),
    }
}

/// A slide, such as `the piece on 5 left by 3 cells`.
pub fn slide(Slide { cell, distance }: Slide) -> String {
    let noun = if distance == 1 { "cell" } else { "cells" };
    format!("the piece on {cell} left by {} {noun}", grouped(distance))
}
