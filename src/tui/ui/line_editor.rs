//! A line of editable text. It holds exactly what it was given, and escapes characters only when it is drawn.

use crossterm::event::KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};
use ratatui::layout::{Position, Rect};
use ringnim::text::printable;
use tui_input::{Input, InputRequest};

use super::context::Context;
use super::key::Key::{self, Alt, Ctrl, Plain};
use super::screen::{Screen, columns};
use super::text::{end_within, width};
use crate::phrases::chess::grouped;

/// A change to the line or its cursor.
#[derive(Clone)]
pub enum LineEdit {
    Key(InputRequest),
    Paste(String),
}

impl LineEdit {
    /// A character, or one of a shell's editing keys.
    pub fn of_key(key: Key) -> Option<LineEdit> {
        use InputRequest::*;
        Some(LineEdit::Key(match key {
            Plain(Left) | Ctrl(Char('b')) => GoToPrevChar,
            Plain(Right) | Ctrl(Char('f')) => GoToNextChar,
            Ctrl(Left) | Alt(Char('b')) => GoToPrevWord,
            Ctrl(Right) | Alt(Char('f')) => GoToNextWord,
            Plain(Home) | Ctrl(Char('a')) => GoToStart,
            Plain(End) | Ctrl(Char('e')) => GoToEnd,
            Plain(Backspace) => DeletePrevChar,
            Plain(Delete) | Ctrl(Char('d')) => DeleteNextChar,
            Ctrl(Char('w')) => DeletePrevWord,
            Alt(Char('d')) => DeleteNextWord,
            Ctrl(Char('u')) => DeleteFromStart,
            Ctrl(Char('k')) => DeleteTillEnd,
            Ctrl(Char('y')) => Yank,
            _ => InsertChar(key.character()?),
        }))
    }
}

#[derive(Default)]
pub struct LineEditor {
    input: Input,
    /// Whether the whole text is selected. A letter then replaces it, and any other edit keeps it.
    pub is_selected: bool,
}

impl LineEditor {
    /// How many characters it can grow to. Editing takes time in proportion to the length.
    const LONGEST: usize = 100_000;

    pub fn new(text: impl Into<String>) -> LineEditor {
        LineEditor {
            input: Input::new(text.into()),
            is_selected: false,
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The text before the cursor, and the rest.
    fn halves(&self) -> (&str, &str) {
        let text = self.text();
        let cursor = text.char_indices().nth(self.input.cursor());
        text.split_at(cursor.map_or(text.len(), |(offset, _)| offset))
    }

    /// A paste becomes one line. An edit that would make the line too long is refused with a warning.
    pub fn edit(&mut self, edit: LineEdit, context: &mut Context) {
        let starts_anew = matches!(edit, LineEdit::Key(InputRequest::InsertChar(it)) if it != ' ');
        if std::mem::take(&mut self.is_selected) && starts_anew {
            self.input.reset();
        }
        let mut edited = self.input.clone();
        match edit {
            LineEdit::Key(request) => drop(edited.handle(request)),
            LineEdit::Paste(pasted) => {
                let line = pasted.trim_matches(['\r', '\n']).replace("\r\n", " ");
                let (before, after) = self.halves();
                let start = before.to_owned() + &line.replace(['\r', '\n', '\t'], " ");
                let cursor = start.chars().count();
                edited = edited.with_value(start + after).with_cursor(cursor);
            }
        }
        let length = |text: &str| text.chars().count();
        if length(edited.value()) <= LineEditor::LONGEST.max(length(self.text())) {
            self.input = edited;
        } else {
            let most = grouped(LineEditor::LONGEST as u64);
            context.warn(format!(
                "That was not added: a line holds at most {most} characters."
            ));
        }
    }

    /// Draws the line, scrolled to its cursor, and returns the area to its right.
    pub fn render(&self, screen: &mut Screen, area: Rect) -> Rect {
        let (before, after) = self.halves();
        let before = printable(before);
        let before = end_within(&before, area.width.saturating_sub(1).into());
        let after: String = after.chars().take(area.width.into()).collect();
        let line = screen.line(area, format!("{before}{}", printable(&after)));
        if self.is_selected {
            screen.buffer.set_style(line, screen.theme.selected());
        }
        screen.cursor = Some(Position::new(area.x + width(before) as u16, area.y));
        columns(area, line.width.into(), usize::MAX)
    }
}
