//! Small helpers for text that people read.

use std::borrow::Cow;
use std::fmt::Display;

/// The text with every character that could steer a terminal written as an escape.
///
/// ```
/// assert_eq!(ringnim::text::printable("red\x1b[2J"), "red\\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    // Besides the controls: the marks that reorder or break a line.
    let steers = |c: char| {
        c.is_control() || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if steers(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

/// A count with its noun, which takes an `s` unless the count is one.
///
/// ```
/// assert_eq!(ringnim::text::counted(1, "turn"), "1 turn");
/// assert_eq!(ringnim::text::counted(7, "turn"), "7 turns");
/// ```
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// A user's word inside a message: quoted, printable, and cut short if it is long.
pub(crate) fn quoted(word: &str) -> String {
    const LONGEST: usize = 24;
    match word.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", printable(&word[..end])),
        None => format!("\"{}\"", printable(word)),
    }
}
