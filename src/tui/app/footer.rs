//! The row of keys under the tab.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::keys::HELP;
use crate::tui::ui::key::{Key, key};
use crate::tui::ui::keymap::{Guide, MainKey};
use crate::tui::ui::screen::columns;
use crate::tui::ui::text::width;
use crate::tui::ui::theme::Theme;

/// The columns between two entries.
const GAP: usize = 3;

pub struct Footer {
    entries: Vec<MainKey>,
    theme: Theme,
}

impl Footer {
    /// As many of a mode's main keys as fit, and always the ways to its other actions and to the help.
    pub fn new(guide: Guide, area: Rect, theme: Theme) -> Footer {
        let entry = |key: Key, label: &'static str| MainKey {
            keys: vec![key],
            label,
        };
        let mut last = Vec::new();
        if guide.possible().next().is_some() && !guide.has_line {
            last.push(entry(key(':'), "more"));
        }
        last.push(entry(if guide.has_line { HELP } else { key('?') }, "help"));
        let mut used: usize = last.iter().map(pitch).sum();
        let fitting = guide.main_keys.into_iter().take_while(|entry| {
            used += pitch(entry);
            used <= usize::from(area.width) + GAP
        });
        let entries = fitting.chain(last).collect();
        Footer { entries, theme }
    }

    /// Where a click presses each key. A click on a label is one on the key before it.
    pub fn targets(&self, area: Rect) -> Vec<(Rect, Key)> {
        let (mut targets, mut start) = (Vec::new(), 0);
        for entry in &self.entries {
            let place = columns(area, start, pitch(entry) - GAP);
            for &key in &entry.keys {
                let offset = entry.name().split(&key.name()).next().map_or(0, width);
                targets.push((columns(place, offset, usize::MAX), key));
            }
            start += pitch(entry);
        }
        targets
    }
}

/// The columns from an entry to the next.
fn pitch(entry: &MainKey) -> usize {
    width(&entry.name()) + 1 + width(entry.label) + GAP
}

impl Widget for &Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let spans = self.entries.iter().flat_map(|entry| {
            let name = Span::styled(entry.name(), self.theme.key());
            let label = Span::styled(format!(" {}", entry.label), self.theme.faint());
            [name, label, " ".repeat(GAP).into()]
        });
        Line::from_iter(spans).render(area, buffer);
    }
}
