//! The words for a sticks position and a move.

mod reason;
mod ring;
#[cfg(test)]
mod tests;

use ringnim::Player;
use ringnim::sticks::{Ending, Move, Needs, Position, Puzzle, Sticks};
use ringnim::text::counted;

pub use self::reason::{answer, ending, pairs, reason, replies, table_heading, table_rows};
pub use self::ring::{label, labels, owner, shortest_span};
use super::{joined, possessive};

/// A sentence names up to this many sticks, and counts any more.
const MOST_NAMED: usize = 4;

/// Some of a player's sticks: `his sticks 5 and 7`, or `9 of his sticks`.
fn some_of(player: Player, sticks: Sticks) -> String {
    if sticks.len() <= MOST_NAMED {
        format!("{} {}", possessive(player), named(sticks))
    } else {
        format!("{} of {} sticks", sticks.len(), possessive(player))
    }
}

/// Some sticks within a sentence: `stick 5`, `sticks 2, 6 and 14`, or `9 sticks`.
fn named(sticks: Sticks) -> String {
    let numbers: Vec<String> = sticks
        .iter()
        .map(|stick| stick.number().to_string())
        .collect();
    match &numbers[..] {
        [only] => format!("stick {only}"),
        [_, ..] if numbers.len() <= MOST_NAMED => format!("sticks {}", joined(&numbers)),
        _ => format!("{} sticks", numbers.len()),
    }
}

/// What a move does to the number of moves that each player needs, given those `before` and `after` it.
pub fn race_change(
    puzzle: &Puzzle,
    position: Position,
    chosen: Move,
    [before, after]: [Needs; 2],
) -> String {
    let (mover, other) = (position.mover(), position.mover().opponent());
    match puzzle.after(position, chosen).ending() {
        Some(Ending::EmptyMove) => return format!("The move fells nothing, so {mover} loses."),
        Some(Ending::Backfire) => {
            return format!("The move fells all of {other}'s sticks, so {mover} loses.");
        }
        Some(Ending::Cleared) => {
            return format!("The move fells all of {mover}'s sticks, so {mover} wins.");
        }
        None => {}
    }
    let is_closer = |player| after.of(player) < before.of(player);
    let needs = |player| {
        if is_closer(player) {
            "now needs"
        } else {
            "still needs"
        }
    };
    let race = format!(
        "{mover} {} {}, and {other} {} {}",
        needs(mover),
        counted(after.of(mover), "move"),
        needs(other),
        after.of(other),
    );
    if is_closer(other) {
        let felled = some_of(other, puzzle.fells(position, chosen) & puzzle.owned(other));
        format!("{race}, since the move fells {felled}.")
    } else {
        format!("{race}.")
    }
}

/// The numbers of some sticks, with long runs shortened: `0 2 5-9`.
pub fn list(sticks: Sticks) -> String {
    let numbers: Vec<usize> = sticks.iter().map(|stick| stick.number()).collect();
    let run = |run: &[usize]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        short => short
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(" "),
    };
    if sticks.is_empty() {
        "nothing".to_owned()
    } else {
        numbers
            .chunk_by(|a, b| a + 1 == *b)
            .map(run)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
