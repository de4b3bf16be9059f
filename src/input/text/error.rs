//! The refusal of an input: where, why, and what was expected instead.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::show::printable;

/// How many characters an excerpt shows before its marked text, of that text, and after it.
const SHOWN_BEFORE: usize = 27;
const SHOWN_MARKED: usize = 48;
const SHOWN_AFTER: usize = 24;

/// Why an input was refused. It displays as a message that is safe to print:
///
/// ```text
/// board.in: line 4: cell 5 is already occupied
///   4 | 1 5 red
///     |   ^
///   expected an empty cell
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    expected: String,
    file: Option<String>,
    /// The offending line's number, and two lines that show it with its marks.
    place: Option<(usize, String)>,
}

impl InputError {
    pub(crate) fn new(cause: impl Into<String>, expected: impl Into<String>) -> InputError {
        InputError(Box::new(Details {
            cause: cause.into(),
            expected: expected.into(),
            file: None,
            place: None,
        }))
    }

    /// Points the error at the bytes `span` of a line. Long lines are cut down to what surrounds the span.
    pub(super) fn at(mut self, line: usize, text: &str, span: Range<usize>) -> InputError {
        let before = tail(&text[..span.start], SHOWN_BEFORE);
        let marked = head(&text[span.clone()], SHOWN_MARKED);
        let after = head(&text[span.end..], SHOWN_AFTER);
        let marks = " ".repeat(width(&before)) + &"^".repeat(width(&marked).max(1));
        let margin = " ".repeat(line.to_string().len());
        let excerpt = format!("  {line} | {before}{marked}{after}\n  {margin} | {marks}");
        self.0.place = Some((line, excerpt));
        self
    }

    /// Adds a second cause that would explain the refusal as well as the first.
    pub(crate) fn or_else(mut self, cause: &str) -> InputError {
        self.0.cause = format!("{}, or else {cause}", self.0.cause);
        self
    }

    /// Names the file that the input came from.
    #[must_use]
    pub fn in_file(mut self, name: &str) -> InputError {
        self.0.file = Some(printable(name).into_owned());
        self
    }

    /// The offending line, counted from 1, unless the input was refused as a whole.
    pub(crate) fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|&(line, _)| line)
    }

    /// What is wrong, in one phrase.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What would have been accepted, in one phrase.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }
}

fn shown(text: &str) -> String {
    printable(&text.replace('\t', " ")).into_owned()
}

/// At most this many characters from the start of a text, with a sign if it goes on.
fn head(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => shown(&text[..end]) + "...",
        None => shown(text),
    }
}

/// At most this many characters from the end of a text, with a sign if it starts earlier.
fn tail(text: &str, most: usize) -> String {
    match text.char_indices().nth_back(most - 1) {
        Some((start, _)) if start > 0 => format!("...{}", shown(&text[start..])),
        _ => shown(text),
    }
}

/// The columns that a text takes in a terminal. Each half-width sound mark of katakana takes one, which only some
/// versions of `unicode-width` know.
fn width(text: &str) -> usize {
    text.replace(['\u{ff9e}', '\u{ff9f}'], " ").width()
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.0.file {
            write!(f, "{file}: ")?;
        }
        match &self.0.place {
            None => writeln!(f, "{}", self.cause())?,
            Some((line, excerpt)) => writeln!(f, "line {line}: {}\n{excerpt}", self.cause())?,
        }
        write!(f, "  expected {}", self.expected())
    }
}
