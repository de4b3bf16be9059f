//! A judge's comparison, which is stricter than ours: the same words, with any blanks and line ends between them.

use std::fmt;
use std::io::{self, Write};

use ringnim::text::{Text, quoted};

use crate::cli::tell;

/// The first word of an answer that a judge would refuse.
pub struct FormFault {
    line: usize,
    found: String,
    /// `None` if the answer should have ended.
    expected: Option<String>,
}

impl FormFault {
    /// Compares an answer that is right in substance, and so has no word too few, with the words of the right one.
    pub fn find<'a>(
        answer: &Text,
        right_words: impl IntoIterator<Item = &'a str>,
    ) -> Option<FormFault> {
        let mut right_words = right_words.into_iter();
        for (index, line) in answer.as_str().lines().enumerate() {
            for word in line.split_ascii_whitespace() {
                let expected = right_words.next();
                if expected != Some(word) {
                    return Some(FormFault {
                        line: index + 1,
                        found: quoted(word),
                        expected: expected.map(str::to_owned),
                    });
                }
            }
        }
        None
    }

    /// Writes it as a verdict, for `--strict`.
    pub fn refuse(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Wrong: the answer is right but for its form: {self}")
    }

    pub fn warn(&self) {
        tell(format_args!(
            "warning: a judge would refuse this answer's form: {self}"
        ));
    }
}

impl fmt::Display for FormFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} has {} ", self.line, self.found)?;
        match &self.expected {
            Some(word) => write!(f, "instead of \"{word}\".")?,
            None => f.write_str("after the end of the answer.")?,
        }
        f.write_str(" A judge minds letter case and punctuation, and skips no heading or # line.")
    }
}
