//! The rules in a few lines, for the start of the help.

use ringnim::Player;
use ringnim::sticks::{Move, Position, Rotation};

use super::gallery::{FIRST, study_of};
use super::view::picture::Picture;
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

/// Seven sticks, which fit the narrowest help.
const PICTURE_WIDTH: usize = 28;

/// The rules, with a drawn move.
fn rules(theme: Theme) -> Vec<Row> {
    let prose = |text: &str| Row::Prose(text.to_owned());
    let mut rows = vec![
        prose(
            "Alice owns the A sticks and Bob the B sticks. They take turns, and each tries to be first to fell all \
             their own. A move lays a pattern on the ring, and fells the stick under each ● and ◆, whoever owns it.",
        ),
        Row::Blank,
    ];
    let sample = study_of(&FIRST);
    let example = Picture {
        puzzle: sample.puzzle(),
        position: Position::START,
        player: Player::Alice,
        pair: Move {
            pattern: 1,
            rotation: Rotation::default().turned(6),
        },
    };
    rows.extend(example.lines(PICTURE_WIDTH, theme).map(Row::Drawn));
    rows.extend([
        prose("In Sample 1, the move (1,6) is pattern 1, ●·◆·●, rotated so that its ◆ is on stick 6. It fells 4, 6 and 8."),
        Row::Blank,
        prose(
            "You win when your last stick falls. But you lose at once if your move fells nothing, or fells your opponent's \
             last stick, even along with your own (a backfire).",
        ),
    ]);
    rows
}

/// The rules, and what the screen's words and marks mean.
pub fn lesson(theme: Theme) -> Vec<Row> {
    let mut rows = vec![Row::Heading("The game")];
    rows.extend(rules(theme));
    rows.extend([
        Row::Blank,
        Row::Heading("On the screen"),
        Row::Term(
            "● · ◆ ◇",
            "hit; skipped; the anchor, hit; the anchor, not hit",
        ),
        Row::Term(
            "moves needed",
            "the fewest that fell all of that player's sticks",
        ),
        Row::Term("plan", "moves that win whatever the opponent plays"),
        Row::Term("best play", "the winner hurries, and the loser holds out"),
    ]);
    rows
}
