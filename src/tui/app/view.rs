//! A whole frame: the tabs and the verdict, the active tab, any dialog, a notice, and the footer.

use std::any::Any;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::course;
use super::explorer::App;
use crate::tui::document::TabName;
use crate::tui::ui::key::{HELP, key};
use crate::tui::ui::keymap::{Guide, MainKey};
use crate::tui::ui::screen::{Screen, columns, padded};
use crate::tui::ui::text::{clip, line_width, width};
use crate::tui::ui::visibility::Visibility;

/// Below this there is no panel left to drop.
const SMALLEST: Size = Size::new(40, 12);

impl App {
    pub fn draw(&self, frame: &mut Frame) {
        let cursor = self.render(frame.buffer_mut()).cursor;
        self.context.theme.finish(frame.buffer_mut());
        if let Some(cursor) = cursor {
            frame.set_cursor_position(cursor);
        }
    }

    /// What a frame has under the mouse, the topmost first. Drawing keeps nothing, so one is drawn to find out.
    pub(super) fn targets(&self, position: Position) -> Vec<Box<dyn Any>> {
        let mut buffer = Buffer::empty(self.context.size.into());
        let targets = self.render(&mut buffer).targets.into_iter().rev();
        let under = targets.filter(|(area, _)| area.contains(position));
        under.map(|(_, target)| target).collect()
    }

    fn render<'a>(&'a self, buffer: &'a mut Buffer) -> Screen<'a> {
        let (area, size) = (buffer.area, buffer.area.as_size());
        let mut screen = Screen::new(buffer, &self.context);
        if size.width < SMALLEST.width || size.height < SMALLEST.height {
            let text = format!("Needs {SMALLEST}, and 80x24 to show it all. This is {size}.");
            screen.prose(area, &text, Style::new());
            return screen;
        }
        let [top, body, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        self.render_body(&mut screen, body);
        for band in [top, bottom] {
            screen.buffer.set_style(band, screen.theme.band());
        }
        self.render_header(&mut screen, top);
        render_footer(self.footer_guide(), &mut screen, padded(bottom));
        screen
    }

    /// In a course, the way to its next document follows a mode's first three keys.
    fn footer_guide(&self) -> Guide {
        let mut guide = self.guide();
        if self.dialogs.top().is_none() && !guide.has_line && course::goes_on(&self.workspace) {
            let (keys, label) = (vec![key('N')], "next");
            let place = guide.main_keys.len().min(3);
            guide.main_keys.insert(place, MainKey { keys, label });
        }
        guide
    }

    /// A notice that the top mode has no place for stands over the last rows.
    fn render_body(&self, screen: &mut Screen, area: Rect) {
        let for_dialog = screen.notice.take_if(|_| self.dialogs.top().is_some());
        self.workspace.tab().render(screen, area);
        screen.notice = screen.notice.or(for_dialog);
        self.dialogs.render(&self.workspace, screen, area);
        if let Some(notice) = screen.notice {
            let height = notice.height(padded(area).width.into());
            let [_, foot] = Layout::vertical([Fill(1), Length(height)]).areas(area);
            screen.render(Clear, foot);
            screen.prose(padded(foot), notice.text(), notice.style(screen.theme));
        }
    }

    /// The tabs, the document's name, and the verdict. A narrow header loses the name first, and then the other tab.
    fn render_header(&self, screen: &mut Screen, area: Rect) {
        const BOTH_TABS: usize = " Sticks  Chess ".len();
        let document = self.workspace.tab().document();
        let visibility = screen.visibility.unwrap_or(document.visibility());
        let verdict = match (screen.verdict.take(), visibility) {
            (None, Visibility::Hidden) => screen.faint("answers hidden").into(),
            (verdict, _) => verdict.unwrap_or_default(),
        };
        let verdict_width = line_width(&verdict) + 1;
        let room = usize::from(area.width).saturating_sub(verdict_width + 1);
        let mut column = 0;
        for tab in TabName::BOTH {
            let style = match tab == self.workspace.tab().tab_name() {
                true => screen.theme.selected(),
                false if room < BOTH_TABS => continue,
                false => screen.theme.faint(),
            };
            let label = Span::styled(format!(" {} ", tab.text()), style);
            let place = screen.put(area, column, label);
            screen.target(place, tab);
            column += usize::from(place.width);
        }
        let name = document.heading(visibility);
        let start = column + 2;
        screen.put(area, start, clip(&name, room.saturating_sub(start)));
        screen.put(area, column.max(room) + 1, verdict);
    }
}

/// As many of a mode's main keys as fit, and always the ways to its other actions and to the help. A click on a key or
/// on its label presses it.
fn render_footer(guide: Guide, screen: &mut Screen, area: Rect) {
    const GAP: usize = 3;
    let pitch = |entry: &MainKey| width(&entry.name()) + 1 + width(entry.label) + GAP;
    let mut last = Vec::new();
    if guide.possible().next().is_some() && !guide.has_line {
        last.push((key(':'), "more"));
    }
    last.push((if guide.has_line { HELP } else { key('?') }, "help"));
    let last = last.into_iter().map(|(key, label)| MainKey {
        keys: vec![key],
        label,
    });
    let mut used: usize = last.clone().map(|entry| pitch(&entry)).sum();
    let fitting = guide.usable_keys().take_while(|entry| {
        used += pitch(entry);
        used <= usize::from(area.width) + GAP
    });
    let mut column = 0;
    for entry in fitting.chain(last) {
        let name = Span::styled(entry.name(), screen.theme.key());
        let label = screen.faint(format!(" {}", entry.label));
        let place = screen.put(area, column, name + label);
        for &key in &entry.keys {
            let offset = entry.name().split(&key.name()).next().map_or(0, width);
            screen.target(columns(place, offset, usize::MAX), key);
        }
        column += pitch(&entry);
    }
}
