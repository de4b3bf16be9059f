//! What fills the spare room of a large terminal: the chapters of the lesson.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::layout::{BORDER_COLUMNS, BORDER_ROWS};
use crate::tui::chess::lesson::{Chapter, Definition, chapters};
use crate::tui::ui::screen::{Screen, columns};
use crate::tui::ui::theme::Theme;

/// The narrowest panel in which a chapter reads well beside another.
const HALF_WIDTH: usize = 55;

/// One chapter, or two side by side, laid out for their panels.
pub struct Passage {
    panels: Vec<(&'static str, Vec<Line<'static>>)>,
}

impl Passage {
    pub fn all(width: usize, definition: Definition, theme: Theme) -> Vec<Passage> {
        let abreast = if width >= 2 * HALF_WIDTH { 2 } else { 1 };
        let passage = |chapters: &[Chapter]| {
            let room = (width / chapters.len()).saturating_sub(BORDER_COLUMNS);
            let panel = |chapter: &Chapter| {
                let lines = chapter.rows.iter().flat_map(|row| row.lay_out(room, theme));
                (chapter.title, lines.collect())
            };
            Passage {
                panels: chapters.iter().map(panel).collect(),
            }
        };
        chapters(definition, theme)
            .chunks(abreast)
            .map(passage)
            .collect()
    }

    pub fn height(&self) -> usize {
        let heights = self.panels.iter().map(|(_, lines)| lines.len());
        heights.max().unwrap_or(0) + BORDER_ROWS
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let edge = |index: usize| usize::from(area.width) * index / self.panels.len();
        for (index, (title, lines)) in self.panels.iter().enumerate() {
            let inside = screen.panel(
                columns(area, edge(index), edge(index + 1) - edge(index)),
                title,
            );
            screen.lines(inside, lines.iter().cloned());
        }
    }
}
