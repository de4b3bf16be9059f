//! What both tabs share: the notice, the dialog, and the queue of effects.

use super::dialog::Dialog;
use super::effect::Effect;

/// One line for the user, shown until their next action.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Default)]
pub struct Shell {
    pub notice: Option<Notice>,
    pub dialog: Option<Dialog>,
    pub effects: Vec<Effect>,
}

impl Shell {
    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_warning: false,
        });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_warning: true,
        });
    }

    /// Shows a text that needs more than a line.
    pub fn report(&mut self, title: &str, text: impl ToString) {
        self.dialog = Some(Dialog::message(title, &text.to_string()));
    }
}
