//! The game in a few lines and a picture, for the start of the help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::chess::{Cell, Script, Slide};

use super::board::BoardPicture;
use super::geometry::Geometry;
use super::part::BoardPart;
use crate::phrases::chess::RULES;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::page::Block;
use crate::tui::ui::theme::Theme;

/// The board is drawn as in the narrowest terminal.
const PANE: Rect = Rect::new(0, 0, 40, 24);
const BOARD: &str = "7 3 0\n3 pink\n5 teal\n7 pink";

const WHO_WINS: &str = "A piece's gap is the empty cells before it. Alice starts, and wins if the XOR of the gaps that \
    count, the nim sum, is not 0. The problem has a formula for the winner, which is not always right.";

const OPERATIONS: &str = "Type insert 4 red or delete 5, or as a script has them, 1 4 red and 2 5. These are edits, not \
    moves: after each, the problem asks who would win a game that starts there.";

pub fn help(theme: Theme) -> Vec<Block> {
    let script: Script = BOARD.parse().expect("a test opens the help");
    let (cell, distance, last) = (Cell(3), 2, Cell(5));
    let slide = Slide { cell, distance };
    let shift = Shift { slide, last };
    let now = BoardPart::of_board(&script.board_after(0), Cell(0));
    let after = now.with_cells(|cell| shift.applied(cell));
    let page = Geometry::new(PANE, script.cells(), theme);
    let [now, after] = [now, after].map(|part| BoardPicture::new(part, None, page));

    let mut blocks = vec![Block::Heading("The game"), Block::Prose(RULES.join(" "))];
    blocks.extend(blocks_of(&now));
    blocks.push(Block::Drawn(now.arrow(shift, Player::Alice)));
    blocks.extend(blocks_of(&after));
    blocks.extend([
        Block::Blank,
        Block::Prose(WHO_WINS.to_owned()),
        Block::Term(
            "formula".into(),
            "takes the gaps of the independent pieces: the leftmost, and each that follows its own color",
        ),
        Block::Term(
            "real play".into(),
            "counts the last gap of each color, and every second one before it",
        ),
        Block::Blank,
        Block::Prose(OPERATIONS.to_owned()),
    ]);
    blocks
}

/// A board as rows of the help.
fn blocks_of(board: &BoardPicture) -> Vec<Block> {
    let width = board.squares.width();
    let mut buffer = Buffer::empty(Rect::new(0, 0, width as u16, board.height()));
    board.render(buffer.area, &mut buffer);
    let span = |cell: &ratatui::buffer::Cell| Span::styled(cell.symbol().to_owned(), cell.style());
    let rows = buffer.content.chunks(width);
    rows.map(|cells| Block::Drawn(cells.iter().map(span).collect()))
        .collect()
}
