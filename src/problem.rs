//! Recognizing which game a text is about.

use std::fmt;

use crate::chess::{Script, looks_like_header, read_script};
use crate::sticks::{Study, looks_like_ring, looks_like_study, read_puzzle, read_study};
use crate::text::{InputError, InputErrorKind, Text};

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
        let mut spoiled_header = None;
        for _ in 0..=TITLE_LINES {
            let Some(line) = lines.next() else { break };
            if looks_like_study(line) {
                return read_study(line, lines).map(Problem::Sticks);
            } else if looks_like_header(line) {
                // After "ten 2 6", the first piece looks like a header. If it does not work as one, blame the real one.
                return read_script(line, lines.clone()).map(Problem::Chess).map_err(|error| {
                    spoiled_header.and_then(|header| read_script(header, lines).err()).unwrap_or(error)
                });
            } else if looks_like_ring(line, lines.clone()) {
                return read_puzzle(line, lines).map(|puzzle| Problem::Sticks(Study::new(puzzle)));
            }
            let numbers = line.fields().take(4).filter(|field| field.is_digits()).count();
            spoiled_header = (numbers == 2 && line.fields().count() == 3).then_some(line);
        }
        Err(first.whole().malformed("this is neither a sticks puzzle nor a chess script", START))
    }

    /// Doubts about an input that was accepted, as sentences for its user.
    pub fn warnings(&self) -> Vec<String> {
        const MOST: usize = 5;
        let Problem::Chess(script) = self else { return Vec::new() };
        let pairs = script.lookalike_colors();
        let warn = |(a, b): &(_, _)| format!("the colors \"{a}\" and \"{b}\" look alike, but count as different");
        let more = (pairs.len() > MOST).then(|| format!("and so do {} more", pairs.len() - MOST));
        pairs.iter().take(MOST).map(warn).chain(more).collect()
    }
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
