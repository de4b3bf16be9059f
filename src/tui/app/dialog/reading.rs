//! The help, or a message, which scrolls.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Behavior, Dialog};
use crate::tui::app::App;
use crate::tui::app::view::{Screen, Target};
use crate::tui::ui::key::{DOWN, ENTER, ESC, PAGE_DOWN, PAGE_UP, SPACE, UP, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::page::{Row, rows_of};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::screen::overlay_room;

pub struct Reading {
    pub title: &'static str,
    rows: Vec<Row>,
    /// The first line in view. Drawing brings it within the text.
    scroll: usize,
    /// How many lines the last frame showed.
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    ScrollLines(isize),
    ScrollPages(isize),
    Close,
}

impl Reading {
    pub fn new(title: &'static str, rows: Vec<Row>) -> Reading {
        Reading {
            title,
            rows,
            scroll: 0,
            page: 1,
        }
    }

    pub fn message(title: &'static str, text: &str) -> Reading {
        Reading::new(title, rows_of(text))
    }
}

impl Behavior for Reading {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        use Action::{Close, ScrollLines, ScrollPages};
        Keymap::new("Reading a message")
            .bind(
                &[
                    (UP, ScrollLines(-1)),
                    (DOWN, ScrollLines(1)),
                    (key('k'), ScrollLines(-1)),
                    (key('j'), ScrollLines(1)),
                ],
                "scroll",
            )
            .bind(
                &[
                    (PAGE_UP, ScrollPages(-1)),
                    (PAGE_DOWN, ScrollPages(1)),
                    (SPACE, ScrollPages(1)),
                ],
                "scroll by a page",
            )
            .bind(&[(ESC, Close), (ENTER, Close), (key('q'), Close)], "close")
            .footer(&[UP, DOWN], "scroll")
            .footer(&[SPACE], "next page")
            .footer(&[ESC], "close")
    }

    fn pointed(&self, _: Option<Target>, gesture: Gesture) -> Option<Action> {
        match gesture {
            Gesture::Wheel(notches) => Some(Action::ScrollLines(notches)),
            Gesture::Click => None,
        }
    }

    fn update(mut self, action: Action, app: &mut App) {
        let lines = match action {
            Action::ScrollLines(lines) => lines,
            Action::ScrollPages(pages) => pages * self.page as isize,
            Action::Close => return,
        };
        self.scroll = self.scroll.saturating_add_signed(lines);
        app.dialogs.push(Dialog::Reading(self));
    }

    fn draw(&mut self, screen: &mut Screen, area: Rect) {
        let lay_out = |row: &Row| row.lay_out(overlay_room(area), screen.theme);
        let lines: Vec<Line> = self.rows.iter().flat_map(lay_out).collect();
        let (panel, inside) = screen.overlay(area, self.title, lines.len());
        self.page = inside.height.into();
        let last_scroll = lines.len().saturating_sub(self.page);
        self.scroll = self.scroll.min(last_scroll);
        screen.lines(inside, lines.into_iter().skip(self.scroll));
        if self.scroll < last_scroll {
            screen.legend(panel, "↓ more");
        }
    }
}
