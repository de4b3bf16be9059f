//! A whole frame: the tabs and the verdict, the active tab, any dialog, a notice, and the footer.

use std::any::Any;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::event::TabName;
use super::footer::Footer;
use super::state::App;
use crate::tui::ui::screen::{Screen, padded};
use crate::tui::ui::text::{clip, line_width};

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

    /// What a frame has under the mouse. Drawing keeps nothing, so one is drawn to find out.
    pub(super) fn targets(&self, position: Position) -> Vec<Box<dyn Any>> {
        let mut buffer = Buffer::empty(self.context.size.into());
        self.render(&mut buffer).regions.under(position)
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
        let footer = Footer::new(self.guide(), padded(bottom), screen.theme);
        screen.render(&footer, padded(bottom));
        for (place, key) in footer.targets(padded(bottom)) {
            screen.target(place, key);
        }
        screen
    }

    /// A notice that the top mode has no place for stands over the last rows.
    fn render_body(&self, screen: &mut Screen, area: Rect) {
        let for_dialog = screen.notice.take_if(|_| self.dialogs.top().is_some());
        self.tab(self.active).render(screen, area);
        screen.notice = screen.notice.or(for_dialog);
        self.dialogs.render(&self.effects, screen, area);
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
        let verdict = std::mem::take(&mut screen.verdict);
        let verdict_width = line_width(&verdict) + 1;
        let room = usize::from(area.width).saturating_sub(verdict_width + 1);
        let mut column = 0;
        for tab in TabName::BOTH {
            let style = match tab == self.active {
                true => screen.theme.selected(),
                false if room < BOTH_TABS => continue,
                false => screen.theme.faint(),
            };
            let place = screen.put(
                area,
                column,
                Span::styled(format!(" {} ", tab.text()), style),
            );
            screen.target(place, tab);
            column += usize::from(place.width);
        }
        let name = self.tab(self.active).heading(screen.visibility);
        screen.put(
            area,
            column + 2,
            clip(&name, room.saturating_sub(column + 2)),
        );
        screen.put(area, column.max(room) + 1, verdict);
    }
}
