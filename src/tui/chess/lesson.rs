//! The game in a few lines and a drawing, for the start of the help.

use ratatui::text::{Line, Span};
use ringnim::chess::Color;

use super::chip;
use crate::phrases::chess::MOVE;
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

/// The columns of a drawn cell. Nine of them fit the smallest terminal.
const PITCH: usize = 4;
const CELLS: usize = 9;

const WHO_WINS: &str = "A piece's gap is the empty cells before it. Some gaps are heaps in a game of nim: Alice wins \
    if the XOR of their sizes, the nim sum, is not 0. Two rules pick the heaps, and r switches between them.";

const OPERATIONS: &str = "Type 1 4 red to insert a piece, and 2 5 to delete one. These are edits, not moves: after \
    each, the problem asks who would win a game that starts there.";

pub fn lesson(theme: Theme) -> Vec<Row> {
    vec![
        Row::Heading("The game"),
        Row::Prose(MOVE.to_owned()),
        pieces(&[(3, "red"), (5, "tan"), (8, "red")], theme),
        Row::Drawn(Line::styled(
            " ◀━━━━━━━┛ red slides, and pulls tan",
            theme.key(),
        )),
        pieces(&[(1, "red"), (3, "tan"), (8, "red")], theme),
        Row::Blank,
        Row::Prose(WHO_WINS.to_owned()),
        Row::Term(
            "real game",
            "each color's last gap, its 3rd-last, its 5th-last…",
        ),
        Row::Term(
            "formula",
            "the problem statement's rule, which can be wrong: the gap of the leftmost piece, and of each that follows its own color",
        ),
        Row::Blank,
        Row::Prose(OPERATIONS.to_owned()),
    ]
}

/// A row of cells with pieces on some of them.
fn pieces(pieces: &[(usize, &str)], theme: Theme) -> Row {
    let mut spans = Vec::new();
    for cell in 1..=CELLS {
        let name = pieces.iter().find(|&&(other, _)| other == cell);
        spans.push(
            match name.and_then(|(_, name)| name.parse::<Color>().ok()) {
                Some(color) => chip::filling(&color, PITCH - 1, theme),
                None => Span::styled(" · ", theme.faint()),
            },
        );
        spans.push(" ".into());
    }
    Row::Drawn(spans.into())
}
