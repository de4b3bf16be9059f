//! A text to read, such as the help or a refusal, laid out for the room that it has.

use std::iter::{once, repeat};

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::text::printable;
use unicode_truncate::UnicodeTruncateStr;

use super::text::wrap;
use super::theme::Theme;

pub enum Row {
    Blank,
    Heading(&'static str),
    /// Sentences, which are wrapped.
    Prose(String),
    /// A word or a mark of the screen, and what it means.
    Term(&'static str, &'static str),
    /// Keys with their labels, which stand in columns.
    Keys(Vec<(String, &'static str)>),
    /// A line of a drawing, which is never wrapped.
    Drawn(Line<'static>),
    /// A line of the user's input, and below it the line that points into it with `^`.
    Excerpt {
        text: String,
        marker: String,
    },
}

/// The rows of a message, such as a reader's refusal.
pub fn rows_of(message: &str) -> Vec<Row> {
    let is_marker = |line: &String| {
        line.ends_with('^') && line.chars().all(|character| " |^".contains(character))
    };
    let mut lines = message
        .lines()
        .map(|line| printable(line).into_owned())
        .peekable();
    let mut rows = Vec::new();
    while let Some(text) = lines.next() {
        rows.push(match lines.next_if(is_marker) {
            Some(marker) => Row::Excerpt { text, marker },
            None if text.is_empty() => Row::Blank,
            None => Row::Prose(text),
        });
    }
    rows
}

impl Row {
    /// Its lines in this many columns.
    pub fn lay_out(&self, room: usize, theme: Theme) -> Vec<Line<'static>> {
        match self {
            Row::Blank => vec![Line::default()],
            Row::Heading(title) => vec![title.bold().into()],
            Row::Prose(text) => wrap(text, room)
                .iter()
                .map(|line| theme.with_names(line))
                .collect(),
            Row::Term(term, meaning) => lay_out_term(term, meaning, room, theme),
            Row::Keys(keys) => lay_out_keys(keys, room, theme),
            Row::Drawn(line) => vec![line.clone()],
            Row::Excerpt { text, marker } => lay_out_excerpt(text, marker, room),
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

fn lay_out_keys(keys: &[(String, &str)], room: usize, theme: Theme) -> Vec<Line<'static>> {
    const KEY: usize = 6;
    const LABEL: usize = 19;
    let entry = |(key, label): &(String, &str)| {
        let key = Span::styled(format!("{key:KEY$}"), theme.key());
        [key, format!("{label:LABEL$}").into()]
    };
    let rows = keys.chunks((room / (KEY + LABEL)).max(1));
    rows.map(|row| row.iter().flat_map(entry).collect())
        .collect()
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
