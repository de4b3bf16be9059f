//! The words for a sticks position and a move.
#![allow(dead_code)]

use ringnim::Player;
use ringnim::sticks::{Ending, Plan, Position, Puzzle, RaceChange, Reason, Sticks};
use ringnim::text::counted;

/// Why the winner of a position wins, for a reader who has never seen the rules. It does not list a plan's moves.
pub fn reason(_puzzle: &Puzzle, position: Position, reason: &Reason) -> String {
    match reason {
        Reason::Plan(plan) => planned(plan),
        Reason::Unexplained(outcome) => format!("{outcome}. There is no short reason."),
        _ => ending(position).unwrap_or_default(),
    }
}

fn planned(plan: &Plan) -> String {
    let (winner, loser) = (plan.player, plan.player.opponent());
    let (her, spared) = (possessive(winner), plan.spares.len());
    let moves = match plan.moves.len() {
        1 => format!("1 move fells all {her} sticks and leaves"),
        count => format!("{count} moves fell all {her} sticks and leave"),
    };
    let sentence = format!("{winner} wins: {moves} {spared} of {loser}'s standing.");
    if plan.replies == 0 {
        return sentence;
    }
    let (needs, replies) = (plan.opponent_needs, plan.replies);
    format!("{sentence} {loser} needs {needs} moves to fell those, and gets only {replies}.")
}

/// What a move does to the number of moves that each player needs.
pub fn race_change(change: &RaceChange) -> String {
    let (mover, other) = (change.mover, change.mover.opponent());
    match change.ending {
        Some(Ending::EmptyMove) => return format!("The move fells nothing, so {mover} loses."),
        Some(Ending::Backfire) => {
            return format!("The move fells all of {other}'s sticks, so {mover} loses.");
        }
        Some(Ending::Cleared) => {
            return format!("The move fells all of {mover}'s sticks, so {mover} wins.");
        }
        None => {}
    }
    let is_closer = |player| change.after.of(player) < change.before.of(player);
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
        counted(change.after.of(mover), "move"),
        needs(other),
        change.after.of(other),
    );
    if is_closer(other) {
        let (his, felled) = (possessive(other), change.fells(other));
        let noun = if felled.len() == 1 { "stick" } else { "sticks" };
        format!(
            "{race}, since the move fells {his} {noun} {}.",
            list(felled)
        )
    } else {
        format!("{race}.")
    }
}

fn possessive(player: Player) -> &'static str {
    match player {
        Player::Alice => "her",
        Player::Bob => "his",
    }
}

/// Which rule ended the game, if it has ended.
pub fn ending(position: Position) -> Option<String> {
    let (last, other) = (position.mover().opponent(), position.mover());
    Some(match position.ending()? {
        Ending::EmptyMove => {
            format!("{last}'s move felled nothing new, so {last} loses and {other} wins.")
        }
        Ending::Backfire => {
            format!(
                "{last}'s move backfired: all of {other}'s sticks are down, so {last} loses and {other} wins."
            )
        }
        Ending::Cleared => {
            format!(
                "All of {last}'s sticks are down, and some of {other}'s still stand, so {last} wins."
            )
        }
    })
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
