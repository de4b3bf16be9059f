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

use super::layout::{LOWEST_TABLE, NARROWEST_TABLE, Page, Priority, TALL, USUAL_HEIGHT};
use super::notes::Notes;
use super::table::Table;
use super::{board, stack};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::screen::{columns, padded, row, rows};

/// What is left for the caller to draw. Any of them may be empty.
pub struct Places {
    pub list: Rect,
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

pub fn draw(page: &Page, screen: &mut Screen, area: Rect) -> Places {
    let (panels, prompt) = draw_notes(screen, area, &page.notes);
    let script = page.answers.and_then(|answers| answers.script.as_ref());
    let more_colors = script
        .filter(|_| usize::from(area.height) >= TALL)
        .map_or(0, |script| script.colors.len() - 1);
    let board_height = board::HEIGHT + more_colors;
    board::draw(
        screen,
        rows(panels, 0, board_height),
        page.position,
        page.answers,
    );

    let below = rows(panels, board_height, usize::MAX);
    let list_width = list_width(page, below);
    let is_list_whole = list_width > 0 && page.list.height <= below.height.into();
    let has_strip = page.list.has_strip && !is_list_whole;
    let middle = rows(
        below,
        0,
        usize::from(below.height).saturating_sub(has_strip.into()),
    );
    let main_width = usize::from(middle.width) - list_width;
    stack::draw(screen, columns(middle, 0, main_width), page);
    Places {
        list: columns(middle, main_width, list_width),
        strip: padded(rows(below, middle.height.into(), 1)),
        prompt,
    }
}

fn list_width(page: &Page, area: Rect) -> usize {
    let tally = page.answers.map(|answers| answers.tally);
    let table = match page.list.priority {
        Priority::Low => page
            .table_width()
            .max(Table::complete_width(page.position, tally)),
        Priority::Usual => page.table_width(),
        Priority::High => NARROWEST_TABLE,
    };
    let fits = area.height > LOWEST_TABLE && table + page.list.width <= area.width.into();
    if fits { page.list.width } else { 0 }
}
