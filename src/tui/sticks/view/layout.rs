//! How the ring and the column of panels share the tab.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::geometry;

/// The narrowest column of panels beside the ring.
const NARROWEST_COLUMN: u16 = 35;
/// The width of the column at 80×24, which the panels are designed for, and the most that they can use.
const USUAL_COLUMN: u16 = 38;
const WIDEST_COLUMN: u16 = 90;
/// With fewer rows than this, the column has no room for borders.
pub const LOWEST_COLUMN: u16 = 9;

/// The areas of the ring and of the column of panels: side by side, one above the other, or with the ring unrolled.
pub fn split(area: Rect) -> [Rect; 2] {
    let least = geometry::SMALLEST_PANEL;
    if area.width >= least.width + NARROWEST_COLUMN && area.height >= least.height {
        let wanted = geometry::panel_width(area.height)
            .min(area.width - USUAL_COLUMN.max(area.width * 2 / 5));
        let width = wanted
            .max(least.width)
            .max(area.width.saturating_sub(WIDEST_COLUMN));
        Layout::horizontal([Length(width), Fill(1)]).areas(area)
    } else if area.height >= least.height + LOWEST_COLUMN {
        let height = (area.width / 2).min(area.height * 3 / 5).max(least.height);
        Layout::vertical([Length(height), Fill(1)]).areas(area)
    } else {
        Layout::vertical([Length(geometry::UNROLLED_HEIGHT), Fill(1)]).areas(area)
    }
}
