//! The sentence for a board on which the formula and the game played out name different winners.

use ringnim::Player;
use ringnim::chess::{Board, Rule, Slide};

use super::scene::{Position, Tally};
use crate::phrases::chess::{self as phrases, grouped};

/// What the `other` rule says and why, if it names the other winner.
pub fn sentence(board: &Board, position: &Position, other: Tally) -> Option<String> {
    let winner = board.winner(other.rule);
    if winner == board.winner(other.rule.other()) {
        return None;
    }
    let sum = sum_in_words(position, other);
    Some(match (other.rule, winner) {
        (Rule::Formula, _) => format!("The formula says {winner}: {sum}."),
        (Rule::Play, Player::Bob) => format!("Played out, Bob wins: {sum}."),
        (Rule::Play, Player::Alice) => match early_winning_slide(board) {
            Some(slide) => format!(
                "Played out, Alice wins: she slides {}.",
                phrases::slide(slide)
            ),
            None => format!(
                "Played out, Alice wins: the nim sum in play is {}, and ↓ shows her slide.",
                grouped(other.nim_sum.now)
            ),
        },
    })
}

/// Where a nim sum comes from, or how to find out if it has too many terms to name.
fn sum_in_words(position: &Position, tally: Tally) -> String {
    match tally.equation(position) {
        Some(equation) => {
            let cells: Vec<u64> = tally.counted().map(|piece| piece.cell.0).collect();
            format!(
                "the gaps before cells {} give {equation}",
                phrases::listed(&cells)
            )
        }
        None => format!(
            "that nim sum is {}. Press r to see its gaps",
            grouped(tally.nim_sum.now)
        ),
    }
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
