//! The sentences of a match that are the same in both games.

use ringnim::text::counted;

pub const THINKING: &str = "The solver is thinking.";
pub const NOT_THE_BEST: &str =
    "That is not the best move either. Try another, or press h for a hint, or a for the answer.";

/// The verdict on a finished game. Turns are counted from 1, and the user joined the game on `first_turn`.
pub fn verdict(
    has_won: bool,
    hints: usize,
    first_turn: usize,
    first_mistake: Option<usize>,
) -> String {
    let mut result = if has_won { "You win" } else { "You lose" }.to_owned();
    if hints > 0 {
        result += &format!(", with {}", counted(hints, "hint"));
    }
    match first_mistake {
        Some(turn) => {
            format!("{result}. Your first mistake was on turn {turn}: Enter lets you try again.")
        }
        None if has_won => format!("{result}. You made no mistake."),
        None => format!(
            "{result}, but you made no mistake: this game was already lost when it began, on turn {first_turn}."
        ),
    }
}
