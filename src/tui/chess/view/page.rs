//! Where the panels go.
//!
//! ```text
//! ╭ board ───────────────────────╮
//! ╭ table ─────────────╮╭ list ──╮    With room, more panels follow under the table: the other rule's,
//!  strip                              the staircases, and the lesson. The list gives way to a wide table.
//!  notes
//!  prompt
//! ```

use ratatui::layout::Rect;
use ringnim::chess::Rule;

use super::notes::Notes;
use super::scene::{Answers, Position};
use super::table::Table;
use super::{Screen, board, stack};
use crate::phrases::chess::grouped;
use crate::tui::ui::screen::{columns, padded, row, rows};

/// The height of the tab on a terminal of 24 rows, and on one that has room for several what-if rows.
pub const USUAL_HEIGHT: usize = 22;
pub const TALL: usize = 40;
/// A table needs its border, its heading, a row and its sum.
pub const LOWEST_TABLE: u16 = 5;
/// The width of a table of small numbers, and of one that has given up all but its values.
const USUAL_TABLE: usize = 48;
const NARROWEST_TABLE: usize = 34;
/// Fewer spare rows than this go to the table, so that the panels end together.
pub const FEW_ROWS: usize = 6;

pub struct Page<'a> {
    pub position: &'a Position,
    pub rule: Rule,
    pub answers: Option<&'a Answers<'a>>,
    pub notes: Notes,
    pub list: List,
}

/// What the list of operations or of moves asks for.
#[derive(Clone, Copy)]
pub struct List {
    pub width: usize,
    /// With its border.
    pub height: usize,
    pub priority: Priority,
    /// Whether a strip stands in for the rows that do not fit.
    pub has_strip: bool,
}

/// When the list gives its room to the table.
#[derive(Clone, Copy)]
pub enum Priority {
    /// As soon as the table would lose a column.
    Low,
    /// When the table would lose bits.
    Usual,
    /// Only when the table would lose its values.
    High,
}

/// What is left for the caller to draw. Any of them may be empty.
pub struct Places {
    pub list: Rect,
    pub below_list: Rect,
    pub strip: Rect,
    pub prompt: Rect,
}

/// Draws the notes above the last row. Returns the area above them, and that row.
pub fn draw_notes(screen: &mut Screen, area: Rect, notes: &Notes) -> (Rect, Rect) {
    let (height, inner) = (usize::from(area.height), padded(area));
    let (fewest, most) = if height >= USUAL_HEIGHT {
        (2, 4)
    } else {
        (1, 2)
    };
    let note_rows = notes.height(inner.width.into(), most).max(fewest);
    let above = height.saturating_sub(note_rows + 1);
    notes.draw(screen, rows(inner, above, note_rows));
    (rows(area, 0, above), row(inner, above + note_rows))
}

impl Page<'_> {
    pub fn draw(&self, screen: &mut Screen, area: Rect) -> Places {
        let (panels, prompt) = draw_notes(screen, area, &self.notes);
        let script = self.answers.and_then(|answers| answers.script.as_ref());
        let more_colors = script
            .filter(|_| usize::from(area.height) >= TALL)
            .map_or(0, |script| script.colors.len() - 1);
        let board_height = board::HEIGHT + more_colors;
        board::draw(
            screen,
            rows(panels, 0, board_height),
            self.position,
            self.answers,
        );

        let below = rows(panels, board_height, usize::MAX);
        let list_width = self.list_width(below);
        let is_list_whole = list_width > 0 && self.list.height <= below.height.into();
        let has_strip = self.list.has_strip && !is_list_whole;
        let middle = rows(
            below,
            0,
            usize::from(below.height).saturating_sub(has_strip.into()),
        );
        let main_width = usize::from(middle.width) - list_width;
        let used = stack::draw(screen, columns(middle, 0, main_width), self);

        let side = columns(middle, main_width, list_width);
        let spare = usize::from(side.height).saturating_sub(self.list.height.max(used));
        let list_height = if spare < FEW_ROWS {
            usize::MAX
        } else {
            self.list.height.max(used)
        };
        Places {
            list: rows(side, 0, list_height),
            below_list: rows(side, list_height, usize::MAX),
            strip: padded(rows(below, middle.height.into(), 1)),
            prompt,
        }
    }

    fn list_width(&self, area: Rect) -> usize {
        let tally = self.answers.map(|answers| answers.tally);
        let table = match self.list.priority {
            Priority::Low => self
                .table_width()
                .max(Table::complete_width(self.position, tally)),
            Priority::Usual => self.table_width(),
            Priority::High => NARROWEST_TABLE,
        };
        let fits = area.height > LOWEST_TABLE && table + self.list.width <= area.width.into();
        if fits { self.list.width } else { 0 }
    }

    /// The width in which a table shows every bit. It depends on the number of cells alone, so that the list does not
    /// come and go with the pieces.
    pub fn table_width(&self) -> usize {
        /// The border, the marks, the colors and the spaces.
        const FIXED: usize = 16;
        let cells = self.position.cells;
        let bits = cells.ilog2() as usize + 1;
        USUAL_TABLE.max(FIXED + cells.to_string().len() + grouped(cells).len() + bits + bits / 4)
    }
}
