//! A question that is answered with a line of text, in a popup.

use ratatui::layout::Rect;

use super::key::{ENTER, ESC};
use super::keymap::Keymap;
use super::prompt::{LineEdit, Prompt};
use super::screen::Screen;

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
        let line = screen.popup(area, &self.title, self.help, 1);
        self.prompt.render(">", screen, line);
    }
}
