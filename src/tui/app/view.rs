//! A whole frame: the tabs and the verdict, the active tab, any dialog, a notice, and the footer.

use std::any::Any;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Tabs};

use super::event::TabName;
use super::footer::Footer;
use super::state::App;
use crate::tui::ui::screen::{Screen, columns, padded};
use crate::tui::ui::text::line_width;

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
        render_header(self.active, &mut screen, padded(top));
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
}

fn render_header(active: TabName, screen: &mut Screen, area: Rect) {
    const REMINDER: &str = "(tab switches)";
    let titles = TabName::BOTH.map(|name| match name == active {
        true => format!("[{}]", name.text()).into(),
        false => screen.faint(format!(" {} ", name.text())),
    });
    let mut column = 0;
    for (name, title) in TabName::BOTH.into_iter().zip(&titles) {
        screen.target(columns(area, column, title.width()), name);
        column += title.width() + 1;
    }
    let tabs = Tabs::new(titles)
        .select(active as usize)
        .highlight_style(screen.theme.selected())
        .padding("", "")
        .divider(" ");
    screen.render(tabs, area);
    let verdict = std::mem::take(&mut screen.verdict);
    let verdict_column = usize::from(area.width).saturating_sub(line_width(&verdict));
    if column + REMINDER.len() < verdict_column {
        screen.put(area, column, screen.faint(REMINDER));
    }
    screen.put(area, verdict_column.max(column), verdict);
}
