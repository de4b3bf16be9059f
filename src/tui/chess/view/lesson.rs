//! The game in a few lines and a picture, for the start of the help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::chess::{Cell, Script, Slide};

use super::Page;
use super::board::BoardPicture;
use super::position::Position;
use crate::phrases::chess::RULES;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

/// The board is drawn as in the narrowest terminal.
const PANE: Rect = Rect::new(0, 0, 40, 24);
const BOARD: &str = "7 3 0\n3 pink\n5 teal\n7 pink";

const WHO_WINS: &str = "A piece's gap is the empty cells before it. Alice starts, and wins if the XOR of the gaps that \
    count, the nim sum, is not 0. Two rules say which count, and r looks at the other.";

const OPERATIONS: &str = "Type insert 4 red or delete 5, or as a script has them, 1 4 red and 2 5. These are edits, not \
    moves: after each, the problem asks who would win a game that starts there.";

pub fn lesson(theme: Theme) -> Vec<Row> {
    let script: Script = BOARD.parse().expect("a test opens the help");
    let (cell, distance, last) = (Cell(3), 2, Cell(5));
    let slide = Slide { cell, distance };
    let shift = Shift { slide, last };
    let now = Position::of_board(&script.board_after(0), Cell(0), None);
    let after = now.with_cells(|cell| shift.applied(cell));
    let page = Page::new(PANE, script.cells(), theme);
    let [now, after] = [now, after].map(|position| BoardPicture::new(position, None, page));

    let mut rows = vec![Row::Heading("The game"), Row::Prose(RULES.join(" "))];
    rows.extend(rows_of(&now));
    rows.push(Row::Drawn(now.arrow(shift, Player::Alice)));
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
    let mut buffer = Buffer::empty(Rect::new(0, 0, width as u16, board.pawn_rows() + 2));
    board.render(buffer.area, &mut buffer);
    let span = |cell: &ratatui::buffer::Cell| Span::styled(cell.symbol().to_owned(), cell.style());
    let rows = buffer.content.chunks(width);
    rows.map(|cells| Row::Drawn(cells.iter().map(span).collect()))
        .collect()
}
