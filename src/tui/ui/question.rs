//! A question that is answered with a line of text, in a popup.

use ratatui::layout::Rect;

use super::key::{ENTER, ESC};
use super::keymap::Keymap;
use super::prompt::{LineEdit, Prompt};
use super::screen::{Screen, popup_room};
use super::text::wrap;

#[derive(Clone)]
pub enum QuestionAction {
    Confirm,
    Cancel,
    Edit(LineEdit),
}

impl QuestionAction {
    pub fn keys() -> Keymap<QuestionAction> {
        Keymap::new()
            .bind(&[ENTER], QuestionAction::Confirm)
            .bind(&[ESC], QuestionAction::Cancel)
            .line(QuestionAction::Edit)
            .main(&[ENTER], "confirm")
            .main(&[ESC], "cancel")
    }
}

pub struct Question {
    pub title: String,
    pub help: &'static str,
    pub prompt: Prompt,
}

impl Question {
    pub fn render(&self, screen: &mut Screen, area: Rect) {
        let help_rows = wrap(self.help, popup_room(area)).len();
        let inside = screen.popup(area, &self.title, help_rows + 1);
        let line = screen.prose(inside, self.help, screen.theme.faint());
        self.prompt.render(">", screen, line);
    }
}
