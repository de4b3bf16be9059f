//! Where the panels go.
//!
//! ```text
//! ╭ board ───────────────────────╮
//! ╭ sum ───────────────╮╭ list ──╮    A narrow terminal has no list.
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::tui::ui::screen::BORDER_ROWS;

/// The areas of the board, the sum and the list, which wants this width. The board has over half of the rows.
pub fn split(area: Rect, list_width: usize) -> [Rect; 3] {
    /// In a lower area, the sum is one row.
    const LOW: u16 = 14;
    const TALLEST_SUM: u16 = 14;
    const NARROWEST_SUM: u16 = 38;
    let below = if area.height < LOW {
        BORDER_ROWS + 1
    } else {
        (area.height / 2).min(TALLEST_SUM)
    };
    let below = below.min(area.height.saturating_sub(1) / 2);
    let [board, below] = Layout::vertical([Fill(1), Length(below)]).areas(area);
    let wanted = u16::try_from(list_width)
        .unwrap_or(u16::MAX)
        .max(area.width * 3 / 8);
    let list = if wanted.saturating_add(NARROWEST_SUM) <= area.width {
        wanted
    } else {
        0
    };
    let [sum, list] = Layout::horizontal([Fill(1), Length(list)]).areas(below);
    [board, sum, list]
}
