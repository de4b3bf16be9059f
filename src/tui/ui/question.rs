//! A question that is answered with a line of text, in a popup.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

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
    /// What stands under the prompt while there is no notice.
    pub help: &'static str,
    pub prompt: Prompt,
}

impl Question {
    pub fn render(&self, screen: &mut Screen, area: Rect) {
        /// The same whatever the notice, so that the prompt stays where it is.
        const ROWS: usize = 4;
        let inside = screen.popup(area, &self.title, ROWS);
        let [line, below] = Layout::vertical([Length(1), Fill(1)]).areas(inside);
        self.prompt.render(">", screen, line);
        match screen.notice.take() {
            Some(notice) => screen.prose(below, notice.text(), notice.style(screen.theme)),
            None => screen.prose(below, self.help, screen.theme.faint()),
        };
    }
}
