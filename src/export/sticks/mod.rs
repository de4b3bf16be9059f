//! A study as a diagram and as a handout.

mod diagram;
mod handout;
mod ring;

pub use self::diagram::diagram;
pub use self::handout::handout;

use ringnim::Player;
use ringnim::sticks::{Move, Outcome, Puzzle, Stick, Sticks};

fn owner(puzzle: &Puzzle, stick: Stick) -> Player {
    if puzzle.owned(Player::Alice).contains(stick) {
        Player::Alice
    } else {
        Player::Bob
    }
}

/// A stick's name, such as `B13`.
fn label(puzzle: &Puzzle, stick: Stick) -> String {
    format!("{}{}", owner(puzzle, stick).letter(), stick.number())
}

/// The names of some sticks, such as `A4, B5 and A6`.
fn labels(puzzle: &Puzzle, sticks: Sticks) -> String {
    let labels: Vec<String> = sticks.iter().map(|stick| label(puzzle, stick)).collect();
    match &labels[..] {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// Whether a pattern lacks place 0, so that its diamond is drawn hollow.
fn has_hollow_diamond(pattern: &Sticks) -> bool {
    !pattern.contains(Stick::default())
}

/// Who wins and when, from the outcome of the position after `played` turns.
fn verdict(Outcome { winner, turns }: Outcome, played: usize) -> String {
    format!("{winner} wins on turn {}", played + usize::from(turns))
}

/// What a pair means.
fn spelled_out(Move { pattern, rotation }: Move) -> String {
    format!(
        "pattern {pattern}, with its\u{a0}◆ on stick {}",
        rotation.places()
    )
}
