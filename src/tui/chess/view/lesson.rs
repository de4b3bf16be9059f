//! The game in a few lines and a picture, for the start of the help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::chess::{Cell, Script, Slide};

use super::board::BoardPicture;
use super::position::Position;
use super::squares::Squares;
use crate::phrases::chess::RULES;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

/// Seven squares of this width fit the smallest terminal.
const SQUARE: usize = 5;
const BOARD: &str = "7 3 0\n3 pink\n5 teal\n7 pink";
const SHIFT: Shift = Shift {
    slide: Slide {
        cell: Cell(3),
        distance: 2,
    },
    last: Cell(5),
};

const WHO_WINS: &str = "A piece's gap is the empty cells before it. Alice starts, and wins if the XOR of the gaps that \
    count, the nim sum, is not 0. Two rules say which count, and r looks at the other.";

const OPERATIONS: &str = "Type insert 4 red or delete 5, or as a script has them, 1 4 red and 2 5. These are edits, not \
    moves: after each, the problem asks who would win a game that starts there.";

pub fn lesson(theme: Theme) -> Vec<Row> {
    let script: Script = BOARD.parse().expect("a test opens the help");
    let now = Position::of_board(&script.board_after(0), Cell(0));
    let after = now.with_cells(|cell| SHIFT.applied(cell));
    let [now, after] = [&now, &after].map(|position| {
        let squares = Squares::new(position, None, usize::MAX, SQUARE);
        BoardPicture::new(position, squares, 3, None, theme)
    });

    let mut rows = vec![Row::Heading("The game"), Row::Prose(RULES.join(" "))];
    rows.extend(rows_of(&now));
    rows.push(Row::Drawn(now.arrow(SHIFT, Player::Alice)));
    rows.extend(rows_of(&after));
    rows.extend([
        Row::Blank,
        Row::Prose(WHO_WINS.to_owned()),
        Row::Term(
            "formula",
            "the problem's rule: the gap of the leftmost piece, and of each that follows its own color",
        ),
        Row::Term(
            "played out",
            "who really wins: of each color, the last gap, and every second one before it",
        ),
        Row::Blank,
        Row::Prose(OPERATIONS.to_owned()),
    ]);
    rows
}

/// A board as rows of the help.
fn rows_of(board: &BoardPicture) -> Vec<Row> {
    let width = board.squares.width();
    let mut buffer = Buffer::empty(Rect::new(0, 0, width as u16, board.height()));
    board.render(buffer.area, &mut buffer);
    let line = |cells: &[ratatui::buffer::Cell]| -> Line<'static> {
        let spans = cells.iter();
        spans
            .map(|cell| Span::styled(cell.symbol().to_owned(), cell.style()))
            .collect()
    };
    buffer
        .content
        .chunks(width)
        .map(line)
        .map(Row::Drawn)
        .collect()
}
