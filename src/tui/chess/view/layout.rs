//! What a page is made of, and the sizes that its panels go by.

use ringnim::chess::Rule;

use super::notes::Notes;
use super::scene::{Answers, Position};
use crate::phrases::chess::grouped;

/// What a panel's border takes of its height, and with its margins of its width.
pub const BORDER_ROWS: usize = crate::tui::ui::screen::BORDER_ROWS as usize;
pub const BORDER_COLUMNS: usize = crate::tui::ui::screen::BORDER_COLUMNS as usize;
/// The height of the tab on a terminal of 24 rows, and on one that has room for several what-if rows.
pub const USUAL_HEIGHT: usize = 22;
pub const TALL: usize = 40;
/// A table needs its border, its heading, a row and its sum.
pub const LOWEST_TABLE: u16 = 5;
/// The width of a table of small numbers, and of one that has given up all but its values.
const USUAL_TABLE: usize = 48;
pub const NARROWEST_TABLE: usize = 34;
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

impl Page<'_> {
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
