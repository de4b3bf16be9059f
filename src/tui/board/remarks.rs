//! What the board says: its remark on the position, the label of Enter, and the examples for the empty prompt.

use ringnim::Player;

use super::model::{Board, Told};
use crate::tui::game::{Activity, Disclosure, Overlay, Remark, THINKING};

impl Board {
    /// What Enter does with the aimed move, for the footer.
    pub fn enter_label(&self) -> &'static str {
        match self.told {
            Some(Told::Verdict(false)) => "try again",
            Some(Told::Verdict(true)) => "play on",
            _ if self.is_at_question() => "answer",
            _ => "play it",
        }
    }

    /// Whether the footer offers to end the game. It does not before an exercise's first move.
    pub fn can_end_game(&self) -> bool {
        self.is_in_game() && !self.is_at_question()
    }

    pub fn overlay(&self) -> Overlay {
        let disclosure = self.disclosure();
        let remark = self
            .remark(disclosure)
            .map(|(title, text)| Remark { title, text });
        Overlay { disclosure, remark }
    }

    /// A title and a text.
    fn remark(&self, disclosure: Disclosure) -> Option<(String, String)> {
        const HOW_TO_MOVE: &str = "Type a move, or aim one with ↓ and press Enter.";
        let is_aiming = self.game.activity() == Activity::Aiming;
        let how_to_move = if is_aiming {
            "The arrows change the move."
        } else {
            HOW_TO_MOVE
        };
        let mover = Player::after(self.game.turn());
        let (title, text) = match (&self.told, self.solver, self.game.winner()) {
            (_, Some(solver), Some(winner)) if winner == solver => (
                "You lose".to_owned(),
                "Type mistake to see where it went wrong.".to_owned(),
            ),
            (_, Some(_), Some(_)) => ("You win".to_owned(), "play starts again.".to_owned()),
            _ if disclosure == Disclosure::Everything => return None,
            (&Some(Told::Verdict(wins)), ..) if disclosure == Disclosure::AimedMove => {
                let title = if wins {
                    "✓ Right: this wins"
                } else {
                    "✗ This loses"
                };
                (title.to_owned(), THINKING.to_owned())
            }
            (Some(Told::Hint(number, words)), ..) => (format!("Hint {number} of 2"), words.clone()),
            _ if self.is_solvers_turn() => (format!("{mover}'s move"), THINKING.to_owned()),
            _ if self.is_at_question() => (
                format!("Find a winning move for {mover}"),
                how_to_move.to_owned(),
            ),
            (Some(Told::Answer(name)), Some(solver), _) => (
                format!("You are {mover}"),
                format!("{solver} played {name}. {how_to_move}"),
            ),
            (_, Some(_), _) => (format!("You are {mover}"), how_to_move.to_owned()),
            (_, None, Some(_)) => return None,
            (_, None, None) => {
                let advice =
                    "The answers are hidden. Type play to play it out, or show to see them.";
                ("Who wins?".to_owned(), advice.to_owned())
            }
        };
        Some((title, text))
    }

    /// Lines that fit the moment, for the empty prompt.
    pub fn examples(&self) -> Vec<String> {
        let words: &[&str] = match (self.game.activity(), self.game.winner()) {
            (Activity::Editing, _) => &[],
            (_, Some(_)) if self.is_in_game() => &["mistake", "play", "exercise"],
            _ if self.game.is_hidden() && (self.is_in_game() || self.is_at_question()) => {
                &["hint", "show"]
            }
            _ if self.game.is_hidden() => &["play", "show"],
            _ => &["play"],
        };
        let mut examples = self.game.examples();
        examples.extend(words.iter().map(|&word| word.to_owned()));
        examples
    }
}
