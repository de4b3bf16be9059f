//! The sentences above the prompt.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ringnim::Player;
use ringnim::chess::{Board, Rule, Slide};

use super::Screen;
use super::scene::{Position, Tally};
use crate::phrases::chess::{self as phrases, grouped};
use crate::tui::ui::shell::Shell;
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

/// Paragraphs, the most important first.
#[derive(Default)]
pub struct Notes(Vec<(String, Style)>);

impl Notes {
    /// Starts with the shell's notice, if there is one.
    pub fn new(shell: &Shell, theme: Theme) -> Notes {
        let mut notes = Notes::default();
        if let Some(notice) = &shell.notice {
            notes.add(notice.text(), notice.style(theme));
        }
        notes
    }

    pub fn add(&mut self, text: &str, style: Style) {
        /// More characters than any terminal gives the notes. A comment line may have millions.
        const LONGEST: usize = 1500;
        self.0.push((text.chars().take(LONGEST).collect(), style));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The rows that it fills, if it may have at most this many.
    pub fn height(&self, room: usize, most: usize) -> usize {
        let mut heights = self.0.iter().map(|(text, _)| wrap(text, room).len());
        let first = heights.next().unwrap_or(0).min(most);
        heights.fold(first, |used, more| {
            if used + more <= most {
                used + more
            } else {
                used
            }
        })
    }

    /// The first is cut if it must be. Another is left out if it does not fit whole.
    pub fn draw(&self, screen: &mut Screen, mut area: Rect) {
        for (index, (text, style)) in self.0.iter().enumerate() {
            if index == 0 || wrap(text, area.width.into()).len() <= area.height.into() {
                area = screen.prose(area, text, *style);
            }
        }
    }
}

/// What the `other` rule says and why, if it names the other winner.
pub fn disagreement(board: &Board, position: &Position, other: Tally) -> Option<String> {
    let winner = board.winner(other.rule);
    if winner == board.winner(other.rule.other()) {
        return None;
    }
    let sum = grouped(other.nim_sum.now);
    let equation = other.equation(position);
    Some(match (other.rule, winner, equation) {
        (Rule::Formula, _, Some(equation)) => {
            format!("The formula says {winner} instead: its gaps give {equation}.")
        }
        (Rule::Formula, _, None) => {
            format!("The formula says {winner} instead: its nim sum is {sum}.")
        }
        (Rule::Play, Player::Bob, Some(equation)) => {
            format!("Played out, Bob wins: the gaps that count in play cancel, {equation}.")
        }
        (Rule::Play, Player::Bob, None) => {
            "Played out, Bob wins: the nim sum that counts in play is 0.".to_owned()
        }
        (Rule::Play, Player::Alice, _) => match early_winning_slide(board) {
            Some(slide) => format!(
                "Played out, Alice wins: she slides {}.",
                phrases::slide(slide)
            ),
            None => format!(
                "Played out, Alice wins: the nim sum in play is {sum}, and \"hint\" finds her slide."
            ),
        },
    })
}

/// A winning slide among the first pieces. A frame has no time to look at a million.
fn early_winning_slide(board: &Board) -> Option<Slide> {
    const PIECES: usize = 1000;
    let nim_sum = board.nim_sum(Rule::Play);
    let mut counted = board
        .pieces()
        .take(PIECES)
        .filter(|piece| piece.counts(Rule::Play));
    let piece = counted.find(|piece| piece.gap() ^ nim_sum < piece.gap())?;
    Some(Slide {
        cell: piece.cell,
        distance: piece.gap() - (piece.gap() ^ nim_sum),
    })
}
