//! The game in a few lines and drawings, for the start of the help and for the spare room of a large terminal.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::chess::{Color, Rule};

use super::chip;
use crate::phrases::chess as phrases;
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

/// The columns of a drawn cell. Nine of them fit the smallest terminal.
const PITCH: usize = 4;
const CELLS: usize = 9;

pub struct Chapter {
    pub title: &'static str,
    pub rows: Vec<Row>,
}

/// Whether the chapter on the formula says what an independent piece is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Definition {
    Included,
    Omitted,
}

pub fn chapters(definition: Definition, theme: Theme) -> [Chapter; 3] {
    [a_move(theme), the_formula(definition, theme), two_rules()]
}

pub fn lesson(theme: Theme) -> Vec<Row> {
    let mut rows = Vec::new();
    for chapter in chapters(Definition::Included, theme) {
        rows.push(Row::Heading(chapter.title));
        rows.extend(chapter.rows);
        rows.push(Row::Blank);
    }
    rows.extend([
        Row::Heading("Operations are not moves"),
        Row::Prose(OPERATIONS.to_owned()),
    ]);
    rows
}

const OPERATIONS: &str = "Type 1 4 red to insert a piece, and 2 5 to delete one. After each such operation, the \
    problem asks who would win a game that starts there.";

fn a_move(theme: Theme) -> Chapter {
    let rows = vec![
        Row::Prose(phrases::MOVE.to_owned()),
        pieces(&[(3, "red"), (5, "tan"), (8, "red")], theme),
        Row::Drawn(Line::styled(
            " ◀───────╯ the first red slides by 2",
            theme.key(),
        )),
        pieces(&[(1, "red"), (3, "tan"), (8, "red")], theme),
        Row::Prose("The tan piece went along. The second red stayed, and its gap grew.".to_owned()),
    ];
    Chapter {
        title: "A move",
        rows,
    }
}

fn the_formula(definition: Definition, theme: Theme) -> Chapter {
    let cells: String = (1..=CELLS).map(|cell| format!("{cell:^PITCH$}")).collect();
    let mut rows = Vec::new();
    if definition == Definition::Included {
        rows.push(Row::Prose(phrases::counted_gaps(Rule::Formula).to_owned()));
    }
    rows.extend([
        Row::Drawn("╭─ 2 ─╮             ╭─── 3 ───╮".bold().into()),
        pieces(&[(3, "red"), (5, "tan"), (9, "tan")], theme),
        Row::Drawn(Line::styled(cells, theme.faint())),
        Row::Prose(
            "The piece before the tan on 5 is red, so that tan adds nothing. The nim sum is the XOR of the values: \
             write them in binary, and put a 1 under each column that has an odd number of 1s. Here 010 xor 011 = 001. \
             Alice wins if the sum is not 0, and Bob if it is."
                .to_owned(),
        ),
    ]);
    Chapter {
        title: "The formula",
        rows,
    }
}

fn two_rules() -> Chapter {
    let text = "The formula is the problem statement's, and its judge expects it. But it does not always name who \
        wins when the moves are played. A slide hands cells from a piece's gap to the next piece of its color, so what \
        counts in play is the 1st, 3rd, 5th… gap of each color from the right. The key r switches between \
        the two.";
    Chapter {
        title: "Why there are two rules",
        rows: vec![Row::Prose(text.to_owned())],
    }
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
