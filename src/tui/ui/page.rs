//! A text to read, such as the help or a refusal, laid out for the room that it has.

use std::iter::{once, repeat};

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::text::printable;
use unicode_truncate::UnicodeTruncateStr;

use super::text::wrap;
use super::theme::Theme;

/// A part of a page, which may take several lines.
pub enum Block {
    Blank,
    Heading(&'static str),
    /// Sentences, which are wrapped.
    Prose(String),
    /// A word or a key, and what it means.
    Term(String, &'static str),
    /// A line of a drawing, which is never wrapped.
    Drawn(Line<'static>),
    /// A line of the user's input, and below it the line that points into it with `^`.
    Excerpt {
        text: String,
        marker: String,
    },
}

/// The blocks of a message, such as a reader's refusal.
pub fn blocks_of(message: &str) -> Vec<Block> {
    let is_marker = |line: &String| {
        line.ends_with('^') && line.chars().all(|character| " |^".contains(character))
    };
    let mut lines = message
        .lines()
        .map(|line| printable(line).into_owned())
        .peekable();
    let mut blocks = Vec::new();
    while let Some(text) = lines.next() {
        blocks.push(match lines.next_if(is_marker) {
            Some(marker) => Block::Excerpt { text, marker },
            None if text.is_empty() => Block::Blank,
            None => Block::Prose(text),
        });
    }
    blocks
}

impl Block {
    /// Its lines in this many columns.
    pub fn lay_out(&self, room: usize, theme: Theme) -> Vec<Line<'static>> {
        match self {
            Block::Blank => vec![Line::default()],
            Block::Heading(title) => vec![title.bold().into()],
            Block::Prose(text) => wrap(text, room)
                .iter()
                .map(|line| theme.with_names(line))
                .collect(),
            Block::Term(term, meaning) => lay_out_term(term, meaning, room, theme),
            Block::Drawn(line) => vec![line.clone()],
            Block::Excerpt { text, marker } => lay_out_excerpt(text, marker, room),
        }
    }
}

/// The meaning stands in a column beside its term.
fn lay_out_term(term: &str, meaning: &str, room: usize, theme: Theme) -> Vec<Line<'static>> {
    const COLUMN: usize = 16;
    let terms = once(term).chain(repeat(""));
    let parts = wrap(meaning, room.saturating_sub(COLUMN));
    let line = |(term, part): (&str, String)| {
        Span::styled(format!("{term:COLUMN$}"), theme.key()) + part.into()
    };
    terms.zip(parts).map(line).collect()
}

/// Both lines lose the same columns on the left, until the marked text is in view.
fn lay_out_excerpt(text: &str, marker: &str, room: usize) -> Vec<Line<'static>> {
    let first_marked = marker.find('^').unwrap_or(0);
    let excess = marker.len().saturating_sub(room).min(first_marked);
    let (lost, lost_columns) = text.unicode_truncate(excess);
    let marker = marker.get(lost_columns..).unwrap_or_default();
    vec![
        text[lost.len()..].to_owned().into(),
        marker.to_owned().into(),
    ]
}
