//! Small helpers for text that people read.

use std::borrow::Cow;
use std::fmt::Display;

/// The text with every character that could steer a terminal, or hide in a word, written as an escape.
///
/// ```
/// assert_eq!(ringnim::text::printable("red\x1b[2J"), "red\\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(needs_escape) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if needs_escape(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

/// The controls, the marks that reorder or break a line, the soft hyphen and the invisible operators.
fn needs_escape(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Whether a character has no look of its own. Joiners and variation selectors shape their neighbors, so they are
/// printed as they are.
pub(crate) fn is_invisible(c: char) -> bool {
    needs_escape(c) || matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// A count with its noun, which takes an `s` unless the count is one.
///
/// ```
/// assert_eq!(ringnim::text::counted(1, "turn"), "1 turn");
/// assert_eq!(ringnim::text::counted(7, "turn"), "7 turns");
/// ```
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A user's word inside a message: quoted, printable, and cut short if it is long.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 24;
    match word.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", printable(&word[..end])),
        None => format!("\"{}\"", printable(word)),
    }
}
