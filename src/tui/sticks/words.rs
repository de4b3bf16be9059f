//! The tab's own sentences. Turns are always counted from the start of the game.

use ringnim::Player;
use ringnim::sticks::{Ending, Move, Position, Puzzle, Sticks};

use super::analysis::Appraisal;
use crate::phrases::sticks as phrases;

/// `fells A4 A6 A8`, or for more sticks than a row has room for, `fells 0-5 9`.
pub fn fells(puzzle: &Puzzle, position: Position, pair: Move) -> String {
    fells_these(puzzle, puzzle.hits(pair) - position.down())
}

pub fn fells_these(puzzle: &Puzzle, sticks: Sticks) -> String {
    const MOST_LABELS: usize = 3;
    if !(1..=MOST_LABELS).contains(&sticks.len()) {
        return format!("fells {}", phrases::list(sticks));
    }
    let labels: Vec<String> = sticks
        .iter()
        .map(|stick| phrases::label(puzzle, stick))
        .collect();
    format!("fells {}", labels.join(" "))
}

/// What a move after `played` turns is worth.
pub fn appraisal(appraisal: Appraisal, played: usize) -> String {
    let Appraisal {
        pair,
        value,
        best,
        concession,
    } = appraisal;
    let (mover, result) = (Player::after(played), phrases::result(value, played));
    match concession {
        Some(cost) => format!("{pair} {cost}: {result}. Best is {best}."),
        None if value.winner == mover => format!("{pair} is a fastest win: {result}."),
        None => format!("{pair} loses, but no move lasts longer: {result}."),
    }
}

/// Why the optimal move is the one of its equals that it is.
pub fn tie_break(mover: Player, winner: Player) -> &'static str {
    if mover == winner {
        "Of equally fast wins, the line takes the lowest numbers."
    } else {
        "Of equally slow losses, the line takes the highest numbers."
    }
}

/// The name of the rule that ended a game, in two short lines.
pub fn ending_rule(ending: Ending, last_mover: Player) -> [String; 2] {
    let other = last_mover.opponent();
    match ending {
        Ending::Cleared => [
            "Cleared:".to_owned(),
            format!("{last_mover} has no stick left"),
        ],
        Ending::Backfire => [
            format!("Backfire: {last_mover} felled"),
            format!("the last of {other}'s sticks"),
        ],
        Ending::EmptyMove => [
            "Empty move:".to_owned(),
            format!("{last_mover} felled nothing"),
        ],
    }
}
