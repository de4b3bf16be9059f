//! A question that is answered with a line of text, in a panel over the tab.

use ratatui::layout::Rect;

use super::key::{ENTER, ESC};
use super::keymap::Keymap;
use super::prompt::{LineEdit, Prompt};
use super::screen::{Screen, row, rows};
use super::shell::Notice;

#[derive(Clone, Copy)]
pub enum QuestionAction {
    Confirm,
    Cancel,
    Edit(LineEdit),
}

pub struct Question {
    title: String,
    /// What stands under the prompt while there is no notice.
    help: &'static str,
    pub prompt: Prompt,
    /// Shown until the next edit.
    pub notice: Option<Notice>,
}

impl Question {
    pub fn new(title: impl Into<String>, help: &'static str, reply: &str) -> Question {
        Question {
            title: title.into(),
            help,
            prompt: Prompt::with_text(reply),
            notice: None,
        }
    }

    pub fn keys() -> Keymap<QuestionAction> {
        Keymap::new("Answering a question")
            .bind(&[(ENTER, QuestionAction::Confirm)], "confirm")
            .bind(&[(ESC, QuestionAction::Cancel)], "cancel")
            .footer(&[ENTER], "confirm")
            .footer(&[ESC], "cancel")
            .include(Prompt::keys(), QuestionAction::Edit)
    }

    pub fn edit(&mut self, edit: LineEdit) {
        self.prompt.edit(edit);
        self.notice = None;
    }

    pub fn paste(&mut self, text: &str) {
        let fits = self.prompt.paste(text);
        self.notice = (!fits).then(|| Notice::Warning("That is too long.".to_owned()));
    }

    pub fn draw<T: Clone>(&self, screen: &mut Screen<T>, area: Rect) {
        /// The same whatever the notice, so that the prompt stays where it is.
        const NOTICE_ROWS: usize = 3;
        let (_, inside) = screen.overlay(area, &self.title, 1 + NOTICE_ROWS);
        self.prompt.draw(screen, row(inside, 0), "");
        let (text, style) = match &self.notice {
            Some(notice) => (notice.text(), notice.style(screen.theme)),
            None => (self.help, screen.theme.faint()),
        };
        screen.prose(rows(inside, 1, NOTICE_ROWS), text, style);
    }
}
