//! What fills the spare room of a large terminal: the chapters of the lesson, and things to type.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::Screen;
use crate::tui::chess::lesson::{Chapter, chapters};
use crate::tui::ui::screen::rows;
use crate::tui::ui::theme::Theme;

const BORDER_ROWS: usize = 2;
const BORDER_COLUMNS: usize = 4;

/// A chapter, laid out for a panel.
pub struct Passage {
    title: &'static str,
    lines: Vec<Line<'static>>,
}

impl Passage {
    pub fn all(panel_width: usize, theme: Theme) -> [Passage; 3] {
        let room = panel_width.saturating_sub(BORDER_COLUMNS);
        chapters(theme).map(|Chapter { title, rows }| Passage {
            title,
            lines: rows
                .iter()
                .flat_map(|row| row.lay_out(room, theme))
                .collect(),
        })
    }

    pub fn height(&self) -> usize {
        self.lines.len() + BORDER_ROWS
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let inside = screen.panel(area, self.title);
        screen.lines(inside, self.lines.iter().cloned());
    }
}

/// The most useful first. None is wider than the narrowest list of operations.
const TO_TYPE: [(&str, &str); 12] = [
    ("1 4 red", "insert a piece"),
    ("2 4", "delete it"),
    ("flip", "change the winner"),
    ("play", "play this board"),
    ("train", "solve a puzzle"),
    ("hint", "a winning slide"),
    ("watch", "watch a game"),
    ("rule", "switch the rule"),
    ("hide", "hide the answers"),
    ("new 20", "an empty board"),
    ("check", "test an answer"),
    ("export", "write it out"),
];

/// Draws as many as fit at the top of an area, if that is a few.
pub fn draw_things_to_type(screen: &mut Screen, area: Rect) {
    const FEWEST: usize = 4;
    if usize::from(area.height) < FEWEST + BORDER_ROWS {
        return;
    }
    let inside = screen.panel(rows(area, 0, TO_TYPE.len() + BORDER_ROWS), "Try typing");
    let lines = TO_TYPE.map(|(typed, effect)| {
        vec![
            Span::styled(format!("{typed:<8}"), screen.theme.key()),
            screen.faint(effect),
        ]
    });
    screen.lines(inside, lines);
}
