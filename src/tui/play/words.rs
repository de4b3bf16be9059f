//! The sentences of a match that are the same in both games.

use ringnim::text::counted;

pub const THINKING: &str = "The solver is thinking.";
pub const NOT_THE_BEST: &str =
    "That is not the best move either. Try another, or press h for a hint, or a for the answer.";

/// The verdict on a finished game. `first_mistake` is a turn, counted from 1.
pub fn verdict(has_won: bool, hints: usize, first_mistake: Option<usize>) -> String {
    let mut result = if has_won { "You win" } else { "You lose" }.to_owned();
    if hints > 0 {
        result += &format!(", with {}", counted(hints, "hint"));
    }
    match first_mistake {
        Some(turn) => {
            format!("{result}. Your first mistake was on turn {turn}: Enter lets you try again.")
        }
        None if has_won => format!("{result}. You made no mistake."),
        None => format!("{result}, but you made no mistake: the game was lost from the start."),
    }
}
