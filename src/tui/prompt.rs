//! A line of editable text with a history, for the Chess tab and for questions.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ringnim::text::printable;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use super::screen::{Screen, columns};

#[derive(Default)]
pub struct Prompt {
    input: Input,
    history: Vec<String>,
    /// While an earlier line is shown: its index, and what was being typed.
    recalled: Option<(usize, String)>,
}

impl Prompt {
    /// Longer than any path. Editing takes time in proportion to the length.
    const LONGEST: usize = 4096;

    pub fn with_text(text: &str) -> Prompt {
        let mut prompt = Prompt::default();
        prompt.paste(text);
        prompt
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_at_end(&self) -> bool {
        self.input.cursor() == self.text().chars().count()
    }

    pub fn edit(&mut self, request: InputRequest) {
        if !matches!(request, InputRequest::InsertChar(_) | InputRequest::Yank)
            || self.text().len() < Prompt::LONGEST
        {
            self.input.handle(request);
        }
    }

    /// Inserts text as one line. Returns false, and inserts nothing, if it is too long.
    pub fn paste(&mut self, text: &str) -> bool {
        let fits = self.text().len() + text.len() <= Prompt::LONGEST;
        if fits {
            let line = text
                .trim_matches(['\r', '\n'])
                .replace(['\r', '\n', '\t'], " ");
            printable(&line)
                .chars()
                .for_each(|c| self.edit(InputRequest::InsertChar(c)));
        }
        fits
    }

    /// Adds text at the end, wherever the cursor was.
    pub fn append(&mut self, text: &str) {
        self.edit(InputRequest::GoToEnd);
        self.paste(text);
    }

    pub fn clear(&mut self) {
        self.input.reset();
        self.recalled = None;
    }

    /// Clears the line, and keeps it in the history.
    pub fn accept(&mut self) {
        if self.history.last().is_none_or(|last| last != self.text()) {
            self.history.push(self.text().to_owned());
        }
        self.clear();
    }

    /// Shows an earlier or later line. Past the last one comes back what was being typed.
    pub fn recall(&mut self, by: isize) {
        let (index, typed) = self
            .recalled
            .take()
            .unwrap_or_else(|| (self.history.len(), self.text().to_owned()));
        let index = index.saturating_add_signed(by);
        self.input = Input::new(self.history.get(index).unwrap_or(&typed).clone());
        self.recalled = (index < self.history.len()).then_some((index, typed));
    }

    /// Draws the line, scrolled to its cursor and followed by a faint suggestion.
    pub fn draw(&self, screen: &mut Screen, area: Rect, suggestion: &str) {
        screen.put(
            area,
            0,
            ratatui::text::Span::styled("> ", screen.theme.key()),
        );
        let area = columns(area, 2, usize::MAX);
        let text = self.text();
        let cursor = text
            .char_indices()
            .nth(self.input.cursor())
            .map_or(text.len(), |(at, _)| at);
        let fitting = text[..cursor]
            .char_indices()
            .rev()
            .take_while(|&(at, _)| text[at..cursor].width() < area.width.into());
        let start = fitting.last().map_or(cursor, |(at, _)| at);
        screen.line(
            area,
            Line::from(vec![
                printable(&text[start..]).into(),
                screen.faint(suggestion),
            ]),
        );
        let column = printable(&text[start..cursor])
            .width()
            .min(usize::from(area.width.saturating_sub(1)));
        screen.cursor = Some(Position::new(area.x + column as u16, area.y));
    }
}
