//! Recognizing which game a text is about.

use std::fmt;

use crate::chess::{Color, Script, looks_like_header, read_script};
use crate::sticks::{Study, looks_like_ring, looks_like_study, read_puzzle, read_study};
use crate::text::{InputError, InputErrorKind, Line, Text, counted, quoted};

/// How many lines of title may stand above the header.
const TITLE_LINES: usize = 3;

/// The content of an input file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A sticks study, or a bare puzzle as a study with no moves.
    Sticks(Study),
    /// A chess script.
    Chess(Script),
}

impl Problem {
    /// Reads a sticks puzzle, a study or a chess script, whichever the text is.
    pub fn parse(text: &Text) -> Result<Problem, InputError> {
        const START: &str = "a ring of 24 letters A and B (sticks), or a header \"N M Q\" (chess)";
        let mut lines = text.lines();
        let first =
            lines.clone().next().ok_or_else(|| InputError::new(InputErrorKind::Empty, "the input is empty", START))?;
        // A faulty header passes for a title, and a piece after it for the header. If that leads nowhere, it is blamed.
        let mut header_error = None;
        for _ in 0..=TITLE_LINES {
            let Some(line) = lines.next() else { break };
            let fields = line.fields().take(4).count();
            let has_header_form = looks_like_header(line) && matches!(fields, 2 | 3);
            if looks_like_study(line) {
                return read_study(line, lines).map(Problem::Sticks);
            } else if !has_header_form && looks_like_ring(line, lines.clone()) {
                return read_puzzle(line, lines).map(|puzzle| Problem::Sticks(Study::new(puzzle)));
            } else if looks_like_header(line) {
                return read_script(line, lines).map(Problem::Chess).map_err(|error| {
                    let doubtful = fields == 2 || error.line() == Some(line.number());
                    header_error.filter(|_| doubtful).unwrap_or(error)
                });
            } else if header_error.is_none() && could_be_header(line) {
                header_error = read_script(line, lines.clone()).err();
            }
        }
        Err(header_error
            .unwrap_or_else(|| first.whole().malformed("this is neither a sticks puzzle nor a chess script", START)))
    }

    /// Doubts about an input that was accepted, as sentences for its user.
    pub fn warnings(&self) -> Vec<String> {
        const MOST: usize = 5;
        let Problem::Chess(script) = self else { return Vec::new() };
        let pairs = script.lookalike_colors();
        let warn = |(a, b): &(Color, Color)| {
            format!("the colors {} and {} look alike, but count as different", quoted(a.as_str()), quoted(b.as_str()))
        };
        let more =
            (pairs.len() > MOST).then(|| format!("the same goes for {}", counted(pairs.len() - MOST, "more pair")));
        pairs.iter().take(MOST).map(warn).chain(more).collect()
    }
}

/// Whether a line that passes for a title could also be a faulty header, like "ten 2 6", "N=10 M=2" or "10 two".
fn could_be_header(line: Line) -> bool {
    let fields = line.fields().take(4);
    let with_digits = fields.clone().filter(|field| field.text.contains(|c: char| c.is_ascii_digit())).count();
    matches!(fields.count(), 2 | 3) && (line.first().is_digits() || with_digits >= 2)
}

impl fmt::Display for Problem {
    /// Writes text that [`Problem::parse`] reads back as an equal problem.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::Sticks(study) => study.fmt(f),
            Problem::Chess(script) => script.fmt(f),
        }
    }
}
