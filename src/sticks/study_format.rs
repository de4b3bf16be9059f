//! The study file: a version, the puzzle in the judge's format, each line, and the place.
//!
//! ```text
//! ringnim study 1
//! AAAAAAAAAAABABBBBBBBBBBB
//! 1
//! 111111111111000000000000
//! line 0 23 0 0
//! place 0 1
//! ```
//!
//! The place comes last, so a file that was cut short is noticed.

use std::fmt;

use super::notation::read_puzzle;
use super::outcome::write_pairs;
use super::rules::{IllegalMove, MAX_LINES, Position};
use super::study::Study;
use crate::text::InputErrorKind::{Illegal, TooLarge, UnknownVersion};
use crate::text::{InputError, Line, Lines, quoted};

const VERSION: u64 = 1;
const PLACE: &str = "\"place LINE TURN\" as the last line";

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ringnim study {VERSION}\n{}", self.puzzle())?;
        for line in self.lines() {
            f.write_str("line")?;
            write_pairs(f, line)?;
            f.write_str("\n")?;
        }
        writeln!(f, "place {} {}", self.current(), self.turn())
    }
}

pub(crate) fn looks_like_study(line: Line) -> bool {
    line.fields()
        .map(|field| field.text)
        .take(2)
        .eq(["ringnim", "study"])
}

pub(crate) fn read_study(header: Line, mut lines: Lines) -> Result<Study, InputError> {
    let [.., version_field] =
        header.exactly(["name", "format", "version"], "\"ringnim study VERSION\"")?;
    let version = version_field.number("version")?;
    if version != VERSION {
        let cause =
            format!("this study has format version {version}, which may need a newer ringnim");
        return Err(version_field.error(UnknownVersion, cause, format!("version {VERSION}")));
    }
    let ring = lines.next().ok_or_else(|| {
        header
            .end()
            .malformed("the study has no puzzle", "a ring on the next line")
    })?;
    let in_puzzle = |line: &Line| !matches!(line.first().text, "line" | "place");
    let mut study = Study::new(read_puzzle(ring, lines.clone().take_while(in_puzzle))?);

    let last = lines.clone().last().unwrap_or(ring);
    let mut rest = lines.skip_while(in_puzzle).peekable();
    let mut written = Vec::new();
    while let Some(line) = rest.next_if(|line| line.first().text == "line") {
        // Repeated lines count too: each is compared with all the others.
        if written.len() == MAX_LINES {
            return Err(line
                .whole()
                .error(TooLarge, IllegalMove::StudyFull.to_string(), PLACE));
        }
        let moves = study
            .puzzle()
            .read_legal_moves(Position::START, line.fields().skip(1))?;
        study.follow(&moves).map_err(|error| {
            line.whole()
                .error(Illegal, error.to_string(), "a legal line")
        })?;
        written.push((study.current(), moves.len()));
    }
    let place = rest
        .next()
        .ok_or_else(|| last.end().malformed("the study ends too soon", PLACE))?;
    if let Some(stray) = if place.first().text == "place" {
        rest.next()
    } else {
        Some(place)
    } {
        return Err(stray.first().malformed(
            format!("{} does not belong here", quoted(stray.first().text)),
            PLACE,
        ));
    }
    let [_, line, turn] = place.exactly(["place", "line", "turn"], PLACE)?;
    let (line, turn) = (line.number("line")?, turn.number("turn")?);
    match usize::try_from(line)
        .ok()
        .and_then(|line| written.get(line))
    {
        Some(&(index, length)) if turn <= length as u64 => study.go_to(index, turn as usize),
        _ => {
            return Err(place.whole().error(
                Illegal,
                "the study has no such place",
                "a line from 0, and a turn within it",
            ));
        }
    }
    Ok(study)
}
