//! The question before something is lost. Enter is a no.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::app::event::{Effects, Next};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{ENTER, ESC, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::{Screen, popup_room};
use crate::tui::ui::text::wrap;

pub struct Confirm {
    pub title: &'static str,
    pub question: String,
    /// What a yes does, in the footer's words and as effects.
    pub label: &'static str,
    pub effects: Effects,
}

#[derive(Clone, PartialEq)]
pub enum Reply {
    Yes,
    No,
}

impl Mode<Effects> for Confirm {
    type Action = Reply;

    fn keys(&self, _: &Effects) -> Keymap<Reply> {
        Keymap::new()
            .bind(&[key('y')], Reply::Yes)
            .bind(&[key('n'), key('q'), ESC, ENTER], Reply::No)
            .main(&[key('y')], self.label)
            .main(&[key('n')], "keep it")
    }

    fn update(&mut self, reply: Reply, effects: &mut Effects, _: &mut Context) -> Next {
        if reply == Reply::Yes {
            effects.append(&mut self.effects);
        }
        Next::Close
    }

    fn render(&self, _: &Effects, screen: &mut Screen, area: Rect) {
        let text = format!("{} (y/n)", self.question);
        let inside = screen.popup(area, self.title, wrap(&text, popup_room(area)).len());
        screen.prose(inside, &text, Style::new());
    }

    fn is_popup(&self) -> bool {
        true
    }
}
