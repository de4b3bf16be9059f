//! The help, or a message, which scrolls.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{DOWN, ENTER, ESC, PAGE_DOWN, PAGE_UP, SPACE, UP, key};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::page::Row;
use crate::tui::ui::screen::{Screen, popup_area, popup_room};
use crate::tui::ui::theme::Theme;

pub struct Reading {
    pub title: &'static str,
    rows: Vec<Row>,
    /// The first line in view, unless that would leave the last page short.
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    ScrollLines(isize),
    ScrollPages(isize),
    Close,
}

/// The mouse's target: the whole text.
struct Page;

impl Reading {
    pub fn open(title: &'static str, rows: Vec<Row>) -> Next {
        Next::open(Reading {
            title,
            rows,
            scroll: 0,
        })
    }

    fn lines(&self, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let lay_out = |row: &Row| row.lay_out(popup_room(area), theme);
        self.rows.iter().flat_map(lay_out).collect()
    }
}

impl Mode<Workspace> for Reading {
    type Action = Action;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &Workspace) -> Keymap<Action> {
        use Action::{Close, ScrollLines, ScrollPages};
        Keymap::new()
            .bind(&[UP, key('k')], ScrollLines(-1))
            .bind(&[DOWN, key('j')], ScrollLines(1))
            .bind(&[PAGE_UP], ScrollPages(-1))
            .bind(&[PAGE_DOWN, SPACE], ScrollPages(1))
            .bind(&[ESC, ENTER, key('q')], Close)
            .pointer(|Page, gesture| match gesture {
                Gesture::Wheel(notches) => Some(ScrollLines(notches)),
                Gesture::Click => None,
            })
            .main(&[UP, DOWN], "scroll")
            .main(&[SPACE], "next page")
            .main(&[ESC], "close")
    }

    fn update(&mut self, action: Action, _: &mut Workspace, context: &mut Context) -> Next {
        let between_header_and_footer = Rect::from(context.size).inner(Margin::new(0, 1));
        let count = self.lines(between_header_and_footer, context.theme).len();
        let page = popup_area(between_header_and_footer, count).height;
        let page = page.saturating_sub(1);
        let lines = match action {
            Action::ScrollLines(lines) => lines,
            Action::ScrollPages(pages) => pages * page as isize,
            Action::Close => return Next::Close,
        };
        let last_scroll = count.saturating_sub(page.into());
        let scroll = self.scroll.min(last_scroll).saturating_add_signed(lines);
        self.scroll = scroll.min(last_scroll);
        Next::Stay
    }

    fn render(&self, _: &Workspace, screen: &mut Screen, area: Rect) {
        let mut lines = self.lines(area, screen.theme);
        let count = lines.len();
        let text_area = screen.popup(area, self.title, "", count);
        screen.target(area, Page);
        let last_scroll = count.saturating_sub(text_area.height.into());
        let scroll = self.scroll.min(last_scroll);
        screen.render(Paragraph::new(lines.split_off(scroll)), text_area);
        screen.scrollbar(text_area, scroll, count);
    }
}
