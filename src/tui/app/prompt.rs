//! The one prompt: its text, what that means, and the list that may stand above it.

use ringnim::text::printable;

use crate::tui::game::Refusal;
use crate::tui::ui::line_editor::LineEditor;
use crate::tui::ui::menu::{Item, Menu};
use crate::tui::words::{Command, Word};

/// What Enter would do with the text.
#[derive(Default)]
pub enum Meaning {
    /// The text has changed, or the document has, and it has to be read again.
    #[default]
    Unread,
    Nothing,
    /// A name that needs an argument. Enter completes the name.
    Incomplete(&'static Word),
    /// A command, and what it does, in words that follow "Enter".
    Ready(Command, String),
    Refused(Refusal),
}

#[derive(Default)]
pub struct Prompt {
    pub editor: LineEditor,
    pub meaning: Meaning,
    /// Actions, arguments, paths or earlier lines. Each choice is a whole line, which ↑ and ↓ put into the prompt.
    pub list: Option<Menu<String>>,
    /// The lines that were entered, the oldest first.
    history: Vec<String>,
}

impl Prompt {
    pub fn text(&self) -> &str {
        self.editor.text()
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    /// The text without the colon that may start it.
    pub fn line(&self) -> &str {
        self.text().trim_start_matches([' ', ':'])
    }

    pub fn set(&mut self, text: impl Into<String>) {
        self.editor = LineEditor::new(text);
        self.note_change();
    }

    pub fn note_change(&mut self) {
        (self.meaning, self.list) = (Meaning::Unread, None);
    }

    /// Empties the prompt after its line has been run.
    pub fn finish_line(&mut self) {
        const MOST_LINES: usize = 100;
        let line = self.line().to_owned();
        self.history.retain(|earlier| *earlier != line);
        self.history
            .drain(..self.history.len().saturating_sub(MOST_LINES));
        self.history.push(line);
        self.set("");
    }

    /// Selects the item with an `index`, or moves the selection `by` some items, and copies that item into the prompt.
    /// If no list is open, it first lists the earlier lines, with the present text as the last of them.
    pub fn choose(&mut self, index: Option<usize>, by: isize) {
        if self.list.is_none() && !self.history.is_empty() {
            let present = self.text().to_owned();
            let earlier = self.history.iter().filter(|&line| *line != present);
            let item = |line: &String| Item::new(printable(line), "", line.clone());
            let list = Menu::new("Earlier lines", earlier.chain([&present]).map(item));
            self.list = Some(list.selecting(|line| *line == present));
        }
        if let Some(mut list) = self.list.take() {
            list.select(index, by);
            if let Some(item) = list.current() {
                self.set(item.choice.clone());
            }
            self.list = Some(list);
        }
    }
}
