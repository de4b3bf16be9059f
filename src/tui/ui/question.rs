//! A question that is answered with a line of text, in a popup.

use ratatui::layout::Rect;

use super::context::Context;
use super::key::{ENTER, ESC, TAB};
use super::keymap::Keymap;
use super::mode::{Mode, Next};
use super::paths;
use super::prompt::{LineEdit, Prompt};
use super::screen::Screen;

#[derive(Clone)]
pub enum Reply {
    Edit(LineEdit),
    Complete,
    Confirm,
    Cancel,
}

/// Says where a reply leads, given the text of the line after it.
pub type OnReply<S> = Box<dyn Fn(Reply, &str, &mut S, &mut Context) -> Next<S>>;

pub struct Question<S> {
    pub title: String,
    pub help: &'static str,
    pub prompt: Prompt,
    /// Whether it asks for a path, which can be completed or dragged in.
    pub is_path: bool,
    pub on_reply: OnReply<S>,
}

impl<S: 'static> Mode<S> for Question<S> {
    type Action = Reply;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &S) -> Keymap<Reply> {
        let keys = Keymap::new()
            .bind(&[ENTER], Reply::Confirm)
            .bind(&[ESC], Reply::Cancel)
            .line(Reply::Edit)
            .main(&[ENTER], "confirm")
            .main(&[ESC], "cancel");
        match self.is_path {
            true => keys.bind(&[TAB], Reply::Complete).main(&[TAB], "complete"),
            false => keys,
        }
    }

    fn update(&mut self, reply: Reply, state: &mut S, context: &mut Context) -> Next<S> {
        match reply.clone() {
            Reply::Edit(LineEdit::Paste(text)) if self.is_path => {
                let path = LineEdit::Paste(paths::pasted(&text));
                self.prompt.edit(path, context);
            }
            Reply::Edit(edit) => self.prompt.edit(edit, context),
            Reply::Complete | Reply::Confirm | Reply::Cancel => {}
        }
        (self.on_reply)(reply, self.prompt.text(), state, context)
    }

    fn render(&self, _: &S, screen: &mut Screen, area: Rect) {
        let line = screen.popup(area, &self.title, self.help, 1);
        self.prompt.render(">", screen, line);
    }
}
