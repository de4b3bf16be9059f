//! Recognizing which game a text is about.

use std::fmt;

use crate::chess::{Color, Script, looks_like_header, read_script};
use crate::sticks::{
    Stick, Study, is_ring, looks_like_ring, read_puzzle, read_study, starts_study,
};
use crate::text::{InputError, InputErrorKind, Line, Lines, Text, counted, quoted};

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
        let first = lines
            .clone()
            .next()
            .ok_or_else(|| InputError::new(InputErrorKind::Empty, "the input is empty", START))?;
        // The titles that could be a faulty header, each with the lines after it.
        let mut suspects: Vec<(Line, Lines)> = Vec::new();
        let blame = |suspect: Option<(Line, Lines)>| {
            suspect.and_then(|(title, lines)| read_script(title, lines).err())
        };
        for _ in 0..=TITLE_LINES {
            let Some(line) = lines.next() else { break };
            let above_ring = lines
                .clone()
                .next()
                .is_some_and(|next| is_ring(next) && next.whole().text.len() >= Stick::COUNT);
            let is_header = looks_like_header(line) && !above_ring;
            let has_header_form = is_header && line.fields().nth(3).is_none();
            let parts = text.lines().parts(line, Lines::default());
            if starts_study(line) {
                return read_study(line, &text.lines()).map(Problem::Sticks);
            } else if !has_header_form && looks_like_ring(line, lines.clone()) {
                return read_puzzle(line, lines)
                    .map(|puzzle| Problem::Sticks(Study::of_puzzle(puzzle, &parts)));
            } else if is_header {
                // After a faulty header, the first piece or operation passes for the header.
                let mut script = read_script(line, lines);
                if let Ok(script) = &mut script {
                    script.keep_notes(&parts);
                }
                let fails_here = script
                    .as_ref()
                    .is_err_and(|error| error.line() == Some(line.number()));
                let suspect = suspects
                    .into_iter()
                    .find(|&(title, _)| fails_here || could_count(title, line));
                return blame(suspect).map_or(script.map(Problem::Chess), Err);
            } else if could_be_header(line) {
                suspects.push((line, lines.clone()));
            }
        }
        Err(blame(suspects.into_iter().next()).unwrap_or_else(|| {
            first
                .whole()
                .malformed("this is neither a sticks puzzle nor a chess script", START)
        }))
    }

    /// Doubts about an input that was accepted, as sentences for its user.
    pub fn warnings(&self) -> Vec<String> {
        const MOST: usize = 5;
        let Problem::Chess(script) = self else {
            return Vec::new();
        };
        let pairs = script.lookalike_colors();
        let warn = |(a, b): &(Color, Color)| {
            format!(
                "the colors {} and {} look alike, but count as different",
                quoted(a.as_str()),
                quoted(b.as_str())
            )
        };
        let more = (pairs.len() > MOST).then(|| {
            format!(
                "the same goes for {}",
                counted(pairs.len() - MOST, "more pair")
            )
        });
        pairs.iter().take(MOST).map(warn).chain(more).collect()
    }
}

/// The first few runs of digits in a line.
fn numbers(line: Line) -> Vec<u64> {
    let runs = line
        .whole()
        .text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty());
    runs.take(4)
        .map(|run| run.parse().unwrap_or(u64::MAX))
        .collect()
}

/// Whether a line that passes for a title could also be a faulty header, like "ten 2 6", "N=10 M=2" or "10 two".
fn could_be_header(line: Line) -> bool {
    line.first().is_digits() || matches!(numbers(line).len(), 2 | 3)
}

/// Whether a title's numbers fit as the `N M` of a script in which `header` is just the first piece. Both readings can
/// then be valid, with different answers.
fn could_count(title: Line, header: Line) -> bool {
    match (&numbers(title)[..], &numbers(header)[..]) {
        ([cells], [cell, _]) => cells >= cell,
        ([cells, pieces], [cell, others]) => {
            cells >= cell && others.checked_add(1) == Some(*pieces)
        }
        _ => false,
    }
}

impl fmt::Display for Problem {
    /// Writes text that [`Problem::parse`] reads back as an equal problem, with its title and comment lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::Sticks(study) => study.fmt(f),
            Problem::Chess(script) => script.annotated().fmt(f),
        }
    }
}
