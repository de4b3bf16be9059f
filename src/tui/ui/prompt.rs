//! A line of editable text with a history, for the Chess tab and for questions.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ringnim::text::printable;
use tui_input::{Input, InputRequest};
use unicode_truncate::UnicodeTruncateStr;

use super::key::{BACKSPACE, DELETE, END, HOME, Key, LEFT, RIGHT, ctrl};
use super::keymap::Keymap;
use super::screen::{Screen, columns};
use super::text::width;

/// A change to the line or its cursor.
pub type LineEdit = InputRequest;

#[derive(Default)]
pub struct Prompt {
    input: Input,
    history: Vec<String>,
    recalled: Option<Recalled>,
}

/// An earlier line that is being shown.
struct Recalled {
    index: usize,
    /// What was being typed before.
    typed: String,
}

impl Prompt {
    /// In bytes, and longer than any path. Editing takes time in proportion to the length.
    pub const LONGEST: usize = 4096;

    /// The keys that edit a line, and typing itself.
    pub fn keys() -> Keymap<LineEdit> {
        use InputRequest::*;
        let alt = |letter: char| Key::Alt(KeyCode::Char(letter));
        let (word_left, word_right) = (Key::Ctrl(KeyCode::Left), Key::Ctrl(KeyCode::Right));
        Keymap::new("Editing a line")
            .bind(
                &[
                    (LEFT, GoToPrevChar),
                    (RIGHT, GoToNextChar),
                    (ctrl('b'), GoToPrevChar),
                    (ctrl('f'), GoToNextChar),
                ],
                "move by a character",
            )
            .bind(
                &[
                    (alt('b'), GoToPrevWord),
                    (alt('f'), GoToNextWord),
                    (word_left, GoToPrevWord),
                    (word_right, GoToNextWord),
                ],
                "move by a word",
            )
            .bind(
                &[
                    (HOME, GoToStart),
                    (END, GoToEnd),
                    (ctrl('a'), GoToStart),
                    (ctrl('e'), GoToEnd),
                ],
                "move to the start or the end",
            )
            .bind(
                &[
                    (BACKSPACE, DeletePrevChar),
                    (DELETE, DeleteNextChar),
                    (ctrl('d'), DeleteNextChar),
                ],
                "delete a character",
            )
            .bind(
                &[(ctrl('w'), DeletePrevWord), (alt('d'), DeleteNextWord)],
                "cut the word before or after",
            )
            .bind(
                &[(ctrl('u'), DeleteFromStart), (ctrl('k'), DeleteTillEnd)],
                "cut to the start or the end",
            )
            .bind(&[(ctrl('y'), Yank)], "put back what was cut")
            .typing(InsertChar)
    }

    pub fn with_text(text: &str) -> Prompt {
        Prompt {
            input: Input::new(one_line(text)),
            ..Prompt::default()
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_at_end(&self) -> bool {
        self.input.cursor() == self.text().chars().count()
    }

    pub fn edit(&mut self, edit: LineEdit) {
        let lengthens = matches!(edit, InputRequest::InsertChar(_) | InputRequest::Yank);
        if !lengthens || self.text().len() < Prompt::LONGEST {
            self.input.handle(edit);
        }
    }

    /// Inserts text as one line. Returns false, and inserts nothing, if it is too long.
    pub fn paste(&mut self, text: &str) -> bool {
        let fits = self.text().len() + text.len() <= Prompt::LONGEST;
        if fits {
            for character in one_line(text).chars() {
                self.edit(InputRequest::InsertChar(character));
            }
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

    /// Shows a later line, or an earlier one if `by` is negative. Past the last one comes what was being typed.
    pub fn recall(&mut self, by: isize) {
        let Recalled { index, typed } = self.recalled.take().unwrap_or_else(|| Recalled {
            index: self.history.len(),
            typed: self.text().to_owned(),
        });
        let index = index.saturating_add_signed(by);
        self.input = Input::new(self.history.get(index).unwrap_or(&typed).clone());
        self.recalled = (index < self.history.len()).then_some(Recalled { index, typed });
    }

    /// Draws the line, scrolled to its cursor and followed by a faint suggestion.
    pub fn draw<T: Clone>(&self, screen: &mut Screen<T>, area: Rect, suggestion: &str) {
        let sign = screen.line(area, Span::styled("> ", screen.theme.key()));
        let area = columns(area, sign.width.into(), usize::MAX);
        let last_column = usize::from(area.width.saturating_sub(1));
        let (scrolled_off, _) = self
            .text()
            .unicode_truncate(self.input.visual_scroll(last_column));
        let shown = &self.text()[scrolled_off.len()..];
        screen.line(
            area,
            vec![printable(shown).into(), screen.faint(suggestion)],
        );
        let before_cursor = self
            .input
            .cursor()
            .saturating_sub(scrolled_off.chars().count());
        let column = width(&printable(
            &shown.chars().take(before_cursor).collect::<String>(),
        ))
        .min(last_column);
        *screen.cursor = Some(Position::new(area.x + column as u16, area.y));
    }
}

fn one_line(text: &str) -> String {
    let line = text
        .trim_matches(['\r', '\n'])
        .replace(['\r', '\n', '\t'], " ");
    printable(&line).into_owned()
}
