//! What fills the spare room of a large terminal: the chapters of the lesson, and things to type.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::page::FEW_ROWS;
use super::{BORDER_COLUMNS, BORDER_ROWS, Screen};
use crate::tui::chess::lesson::{Chapter, Definition, chapters};
use crate::tui::ui::screen::{columns, rows};
use crate::tui::ui::theme::Theme;

/// The narrowest panel in which a chapter reads well beside another.
const HALF_WIDTH: usize = 55;
/// The width of the panel of things to type.
pub const TYPING_WIDTH: usize = 29;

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

/// The most useful first.
const TO_TYPE: [(&str, &str); 20] = [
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
    ("10 2 6", "type an input"),
    ("example", "open an example"),
    ("color 7", "set what-if color"),
    ("goto 9", "show a cell"),
    ("undo", "undo a change"),
    ("check", "test an answer"),
    ("open", "open a file"),
    ("save", "save to a file"),
    ("export", "other formats"),
    ("help", "all the rest"),
];

/// Draws as many as fit in an area, if that is a few.
pub fn draw_things_to_type(screen: &mut Screen, area: Rect) {
    const FEWEST: usize = 4;
    if usize::from(area.height) < FEWEST + BORDER_ROWS || usize::from(area.width) < TYPING_WIDTH {
        return;
    }
    let spare = usize::from(area.height).saturating_sub(TO_TYPE.len() + BORDER_ROWS);
    let height = if spare < FEW_ROWS {
        usize::MAX
    } else {
        TO_TYPE.len() + BORDER_ROWS
    };
    let inside = screen.panel(rows(area, 0, height), "Try typing");
    let lines = TO_TYPE.map(|(typed, effect)| {
        vec![
            Span::styled(format!("{typed:<8}"), screen.theme.key()),
            screen.faint(effect),
        ]
    });
    screen.lines(inside, lines);
}
