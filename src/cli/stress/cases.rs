//! The inputs of a stress test: edge cases, and then random ones. They depend only on the run's index, so that a
//! mended program meets the same inputs again.

use std::num::NonZeroU64;

use fastrand::Rng;
use ringnim::chess::{self, Layout, Rule, Script};
use ringnim::sticks;

use crate::cli::check::Case;
use crate::cli::random::{assemble_script, balanced_script};

/// The problem statement's bounds for chess.
const MOST_CELLS: u64 = 1_000_000_000;
const MOST_OPERATIONS: u64 = 100_000;

/// One run in so many has a larger input than the others.
const LARGER_EVERY: u64 = 10;
/// One run in so many has an input as hard as the statement allows.
const HARDEST_EVERY: u64 = 200;

/// Names and inputs, with `/` for a line end.
const STICKS_EDGES: [(&str, &str); 10] = [
    (
        "a win in one turn",
        "BBBAAAAAAAAAAAABBBBBBBBB/1/111111111111000000000000",
    ),
    (
        "a game that Bob wins by clearing his sticks",
        "AAAAAAAAAAABABBBBBBBBBBB/2/111111111111000000000000/000000000001011111111111",
    ),
    (
        "a game that ends with an empty move",
        "BAABBABBAAABBBABAABABABA/1/111110001111100011111000",
    ),
    (
        "a game that ends with a backfire",
        "ABAAAABAAAABBBBAAABBABBA/1/000100000101000100000101",
    ),
    (
        "a pattern that covers the whole ring",
        "AAAAAAAAAAABAAAAAAAAAABB/1/111111111111111111111111",
    ),
    (
        "a repeated pattern",
        "AABABBBAABABBAAABABBABAB/2/110110100101100010100100/110110100101100010100100",
    ),
    (
        "a pattern that is a rotation of another",
        "ABBABAABBAABABBAABABBAAB/2/111010010011010001100000/000111010010011010001100",
    ),
    (
        "symmetric patterns",
        "AABAABAABAABAABAABAABAAB/2/110000001100000011000000/100000100000100000100000",
    ),
    (
        "a ring on which Bob owns one stick",
        "AAAAAAAAABAAAAAAAAAAAAAA/2/111000010000000000000000/100100000001100000001000",
    ),
    (
        "a ring on which Alice owns one stick",
        "BBBBBBBBBBBBBBBBBBBBBBBA/1/000001100000000100000000",
    ),
];

/// Names and inputs, with `/` for a line end. The shortest come first, and boards that Bob wins are frequent, because
/// only those show a wrong nim sum.
const CHESS_EDGES: [(&str, &str); 15] = [
    (
        "a board that starts and ends empty",
        "3 0 4/1 1 1/2 1/1 3 1/2 3",
    ),
    ("an insert before the leftmost piece", "3 1 1/3 1/1 1 2"),
    ("a delete of the leftmost piece", "2 2 1/1 1/2 2/2 1"),
    (
        "an insert between two pieces of its color",
        "5 2 1/1 1/5 1/1 3 1",
    ),
    (
        "an insert that parts two pieces of one color",
        "4 2 1/1 1/4 1/1 2 2",
    ),
    (
        "an insert before a piece of its color",
        "4 2 1/1 1/4 2/1 2 2",
    ),
    (
        "a delete that joins two pieces of one color",
        "3 3 1/1 1/2 2/3 1/2 2",
    ),
    (
        "a delete before a piece of its color",
        "4 3 1/1 1/2 2/4 2/2 2",
    ),
    ("a board of one cell", "1 1 2/1 1/2 1/1 1 2"),
    (
        "pieces that are not listed in order",
        "9 3 2/6 1/2 1/9 2/1 4 1/2 6",
    ),
    (
        "a cell that is filled again in another color",
        "4 2 4/2 1/4 1/2 4/1 4 2/2 4/1 4 1",
    ),
    (
        "cells near 10^9",
        "1000000000 1 4/500000000 1/1 1000000000 1/2 1000000000/1 999999999 1/2 500000000",
    ),
    (
        "a gap of a large power of two",
        "1000000000 1 2/1 1/1 536870914 1/2 1",
    ),
    (
        "colors that are numbers of several digits",
        "4 1 5/2 1/1 4 12/2 4/1 4 257/2 4/1 4 1000000000",
    ),
    // This one is last, because the contest's colors are all numbers.
    (
        "colors that are words",
        "4 1 7/2 red/1 4 rose/2 4/1 4 red/2 4/1 4 reddish/2 4/1 4 bed",
    ),
];

/// The input of the run with this index, from 0, and what to call it.
pub fn sticks(index: u64) -> anyhow::Result<(String, Case)> {
    if let Some((name, text)) = edge_case(&STICKS_EDGES, index) {
        return Ok((name, Case::Sticks(text.parse()?)));
    }
    let mut rng = Rng::with_seed(index);
    let mut shape = sticks::Shape::default();
    // Small patterns make long games, which take a plain solver seconds. Most runs avoid them.
    (shape.patterns, shape.places) = match Size::of_run(index) {
        Size::Small => (rng.usize(1..=3), 7..=rng.u8(7..=22)),
        Size::Larger if rng.bool() => (rng.usize(1..=2), 4..=8),
        Size::Larger => (rng.usize(4..=12), 12..=20),
        Size::Hardest => (1, 1..=1),
    };
    if rng.bool() {
        shape.alice = 1..=23;
    }
    Ok((
        "a random puzzle".to_owned(),
        Case::Sticks(shape.puzzle(rng.u64(..))?),
    ))
}

/// The input of the run with this index, from 0, and what to call it.
pub fn chess(index: u64, layout: Layout, rule: Rule) -> anyhow::Result<(String, Case)> {
    let edges = match layout {
        Layout::Contest => &CHESS_EDGES[..CHESS_EDGES.len() - 1],
        _ => &CHESS_EDGES,
    };
    if let Some((name, text)) = edge_case(edges, index) {
        let script: Script = text.parse()?;
        let (pieces, operations) = (script.pieces().to_vec(), script.operations().to_vec());
        let script = assemble_script(script.cells(), layout, pieces, operations)?;
        return Ok((name, Case::Chess(script, rule)));
    }
    let mut rng = Rng::with_seed(index);
    let mut shape = chess::Shape::default();
    // Small scripts grow with the index, so that a fault is likely to show on a short one first.
    let small = (index / 5).clamp(2, 30);
    (shape.pieces, shape.operations) = match Size::of_run(index) {
        Size::Small => (rng.u64(0..=small), rng.u64(2..=2 * small)),
        Size::Larger => (rng.u64(0..=300), rng.u64(100..=300)),
        Size::Hardest => (MOST_OPERATIONS, MOST_OPERATIONS),
    };
    shape.cells = if Size::of_run(index) == Size::Hardest || rng.u8(..4) == 0 {
        MOST_CELLS
    } else {
        rng.u64(shape.pieces.max(2)..=4 * shape.pieces + 8)
    };
    shape.colors = NonZeroU64::MIN.saturating_add(rng.u64(..5));
    shape.layout = layout;
    let name = format!(
        "a random script with M = {} and Q = {}",
        shape.pieces, shape.operations
    );
    Ok((
        name,
        Case::Chess(balanced_script(&shape, rule, rng.u64(..))?, rule),
    ))
}

fn edge_case(edges: &[(&str, &str)], index: u64) -> Option<(String, String)> {
    let (name, text) = edges.get(usize::try_from(index).ok()?)?;
    Some((name.to_string(), text.replace('/', "\n")))
}

#[derive(PartialEq)]
enum Size {
    Small,
    Larger,
    Hardest,
}

impl Size {
    fn of_run(index: u64) -> Size {
        let number = index + 1;
        if number.is_multiple_of(HARDEST_EVERY) {
            Size::Hardest
        } else if number.is_multiple_of(LARGER_EVERY) {
            Size::Larger
        } else {
            Size::Small
        }
    }
}

#[cfg(test)]
mod tests {
    use ringnim::sticks::{Ending, Monitor, solve};

    use super::*;

    #[test]
    fn the_sticks_edge_cases_end_in_every_way() {
        let mut ends = Vec::new();
        for index in 0..STICKS_EDGES.len() as u64 {
            let (_, Case::Sticks(puzzle)) = sticks(index).unwrap() else {
                panic!("this is a chess script");
            };
            let end = puzzle
                .replay(&solve(&puzzle, &Monitor::new()).unwrap().moves)
                .unwrap();
            ends.extend(end.ending());
        }
        for end in [Ending::Cleared, Ending::EmptyMove, Ending::Backfire] {
            assert!(ends.contains(&end), "no {end:?} in {ends:?}");
        }
    }
}
