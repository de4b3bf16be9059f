//! The question before something is lost. Enter is a no.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{ENTER, ESC, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::{Screen, popup_room};
use crate::tui::ui::text::wrap;

type Deed = Box<dyn FnOnce(&mut Workspace, &mut Context) -> Next>;

pub struct Confirm {
    title: &'static str,
    question: String,
    /// What a yes does, in the footer's words.
    label: &'static str,
    deed: Option<Deed>,
}

impl Confirm {
    pub fn ask(
        title: &'static str,
        question: String,
        label: &'static str,
        deed: impl FnOnce(&mut Workspace, &mut Context) -> Next + 'static,
    ) -> Next {
        Next::open(Confirm {
            title,
            question,
            label,
            deed: Some(Box::new(deed)),
        })
    }
}

#[derive(Clone)]
pub enum Reply {
    Yes,
    No,
}

impl Mode<Workspace> for Confirm {
    type Action = Reply;

    fn keys(&self, _: &Workspace) -> Keymap<Reply> {
        Keymap::new()
            .bind(&[key('y')], Reply::Yes)
            .bind(&[key('n'), key('q'), ESC, ENTER], Reply::No)
            .main(&[key('y')], self.label)
            .main(&[key('n')], "keep it")
    }

    fn update(&mut self, reply: Reply, workspace: &mut Workspace, context: &mut Context) -> Next {
        match (reply, self.deed.take()) {
            (Reply::Yes, Some(deed)) => deed(workspace, context).after_closing(),
            _ => Next::Close,
        }
    }

    fn render(&self, _: &Workspace, screen: &mut Screen, area: Rect) {
        let rows = wrap(&self.question, popup_room(area)).len();
        let inside = screen.popup(area, self.title, rows);
        screen.prose(inside, &self.question, Style::new());
    }

    fn is_popup(&self) -> bool {
        true
    }
}
