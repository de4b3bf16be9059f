//! The sentences above the prompt.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ringnim::text::printable;

use crate::tui::ui::screen::Screen;
use crate::tui::ui::text::wrap;

/// More characters than any terminal gives the notes.
pub const LONGEST: usize = 1500;

/// Paragraphs, the most important first.
#[derive(Default)]
pub struct Notes(Vec<(String, Style)>);

impl Notes {
    /// Starts with the screen's notice, if there is one.
    pub fn new(screen: &mut Screen) -> Notes {
        let mut notes = Notes::default();
        if let Some(notice) = screen.notice.take() {
            notes.add(notice.text(), notice.style(screen.theme));
        }
        notes
    }

    pub fn add(&mut self, text: &str, style: Style) {
        self.0.push((text.chars().take(LONGEST).collect(), style));
    }

    pub fn add_comment(&mut self, comment: &str) {
        self.add(&format!("# {}", printable(comment)), Style::new().italic());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The rows that it fills, if it may have at most this many.
    pub fn height(&self, room: usize, most: usize) -> usize {
        let mut heights = self.0.iter().map(|(text, _)| wrap(text, room).len());
        let first = heights.next().unwrap_or(0).min(most);
        heights.fold(first, |used, more| {
            if used + more <= most {
                used + more
            } else {
                used
            }
        })
    }

    /// The first is cut if it must be. Another is left out if it does not fit whole.
    pub fn draw(&self, screen: &mut Screen, mut area: Rect) {
        for (index, (text, style)) in self.0.iter().enumerate() {
            if index == 0 || wrap(text, area.width.into()).len() <= area.height.into() {
                area = screen.prose(area, text, *style);
            }
        }
    }
}
