//! The study file: a version, the puzzle in the judge's format, each line of play, and the place.
//!
//! ```text
//! ringnim study 2
//! title Two halves
//! hidden
//! AAAAAAAAAAABABBBBBBBBBBB
//! 1
//! 111111111111000000000000
//! comment 0 Can Alice do better than to lose at once?
//! line 0 23 0 0
//! comment 1 The longest defense.
//! place 0 1
//! ```
//!
//! Version 1 has no `title`, `hidden` or `comment`, and is written whenever a study needs none of them. The place comes
//! last, so a file that was cut short is noticed.

use std::collections::BTreeMap;
use std::fmt;

use super::outcome::write_pairs;
use super::puzzle_format::read_bare_puzzle;
use super::rules::{IllegalMove, MAX_LINES, Move, Position, Puzzle};
use super::study::{Spot, Study};
use super::tree::Tree;
use crate::text::InputErrorKind::{Illegal, TooLarge, UnknownVersion};
use crate::text::{InputError, Line, Lines, Notes, Parts, counted, one_line, quoted};

const PLACE: &str = "\"place LINE TURN\" as the last line";

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Moves = 1,
    MovesAndWords = 2,
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_words = self.title.is_some() || self.hidden || !self.comments.is_empty();
        let version = if has_words {
            Version::MovesAndWords
        } else {
            Version::Moves
        };
        self.notes.write_above(f)?;
        writeln!(f, "ringnim study {}", version as u8)?;
        if let Some(title) = &self.title {
            writeln!(f, "title {title}")?;
        }
        if self.hidden {
            writeln!(f, "hidden")?;
        }
        for (row, text) in self.puzzle().to_string().lines().enumerate() {
            self.notes.write_at(f, &Spot::Puzzle(row))?;
            writeln!(f, "{text}")?;
        }
        self.write_lines(f)?;
        self.notes.write_at(f, &Spot::Place)?;
        writeln!(f, "place {} {}", self.current(), self.turn())?;
        write!(f, "{}", self.notes.below)
    }
}

impl Study {
    /// Writes each line of play, with the words about the places that no earlier line reaches.
    fn write_lines(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notes.write_at(f, &Spot::Moves(Vec::new()))?;
        if let Some(comment) = self.comment(&[]) {
            writeln!(f, "comment 0 {comment}")?;
        }
        for (line, fork) in self.lines().iter().zip(self.forks()) {
            let new_turns = fork + 1..=line.len();
            if !self.notes.within.is_empty() {
                for turn in new_turns.clone() {
                    self.notes
                        .write_at(f, &Spot::Moves(line[..turn].to_vec()))?;
                }
            }
            f.write_str("line")?;
            write_pairs(f, line)?;
            f.write_str("\n")?;
            for turn in new_turns {
                if let Some(comment) = self.comment(&line[..turn]) {
                    writeln!(f, "comment {turn} {comment}")?;
                }
            }
        }
        Ok(())
    }

    /// The study of a puzzle that was read from a file of its own.
    pub(crate) fn of_puzzle(puzzle: Puzzle, parts: &Parts) -> Study {
        let mut study = Study::new(puzzle);
        study.keep_notes(parts);
        study
    }

    /// Keeps the title and the `#` lines of the text that this study was read from.
    fn keep_notes(&mut self, parts: &Parts) {
        let last_row = self.puzzle().patterns().len() + 1;
        let (mut row, mut moves) = (0, Vec::new());
        *self.notes = Notes::read(parts, |line| match line.first().text {
            "place" => Spot::Place,
            "line" => {
                moves = read_moves(self.puzzle(), line).unwrap_or_default();
                Spot::Moves(moves.clone())
            }
            "comment" => Spot::Moves(moves.clone()),
            "ringnim" | "title" | "hidden" => Spot::Puzzle(0),
            _ => {
                row += 1;
                Spot::Puzzle(last_row.min(row - 1))
            }
        });
    }
}

/// Whether a line is the first of a study.
pub(crate) fn starts_study(line: Line) -> bool {
    line.fields()
        .map(|field| field.text)
        .take(2)
        .eq(["ringnim", "study"])
}

/// Reads the study that starts at `header`, which is one of the `text`'s lines, and runs to its end.
pub(crate) fn read_study(header: Line, text: &Lines) -> Result<Study, InputError> {
    let mut lines = text.after(header);
    let mut reader = Reader::new(read_version(header)?);
    let ring = loop {
        let no_puzzle = || {
            let end = header.end();
            end.malformed("the study has no puzzle", "a ring on the next line")
        };
        let line = lines.next().ok_or_else(no_puzzle)?;
        if !reader.is_words(line) {
            break line;
        }
        reader.read_words(line)?;
    };
    let is_statement =
        |line: &Line| matches!(line.first().text, "line" | "place") || reader.is_words(*line);
    let statement = lines.find(is_statement);
    let rows = statement.map_or(text.clone(), |statement| text.before(statement));
    let puzzle = read_bare_puzzle(ring, &rows)?;

    let mut last = rows.last().unwrap_or(ring);
    let mut lines = text.after(last);
    while let Some(line) = lines.next() {
        match line.first().text {
            "line" => reader.read_line(&puzzle, line)?,
            "place" => {
                if let Some(stray) = lines.clone().next() {
                    return Err(misplaced(stray));
                }
                let mut study = reader.finish(puzzle, line)?;
                study.keep_notes(&text.parts(header, lines));
                return Ok(study);
            }
            _ if reader.is_words(line) => reader.read_words(line)?,
            _ => return Err(misplaced(line)),
        }
        last = line;
    }
    Err(last.end().malformed("the study ends too soon", PLACE))
}

fn read_version(header: Line) -> Result<Version, InputError> {
    let [.., field] = header.exactly(["name", "format", "version"], "\"ringnim study VERSION\"")?;
    match field.number("version")? {
        1 => Ok(Version::Moves),
        2 => Ok(Version::MovesAndWords),
        version => Err(field.error(
            UnknownVersion,
            format!("this study has format version {version}, which may need a newer ringnim"),
            "version 1 or 2",
        )),
    }
}

fn read_moves(puzzle: &Puzzle, line: Line) -> Result<Vec<Move>, InputError> {
    puzzle.read_legal_moves(Position::START, line.fields().skip(1))
}

fn misplaced(line: Line) -> InputError {
    let word = line.first();
    word.malformed(format!("{} does not belong here", quoted(word.text)), PLACE)
}

/// What the statements of a study file have said so far.
struct Reader {
    version: Version,
    title: String,
    hidden: bool,
    comments: BTreeMap<Vec<Move>, String>,
    /// The lines as they are written. One may repeat another, or be its start.
    written: Vec<Vec<Move>>,
}

impl Reader {
    fn new(version: Version) -> Reader {
        Reader {
            version,
            title: String::new(),
            hidden: false,
            comments: BTreeMap::new(),
            written: Vec::new(),
        }
    }

    fn is_words(&self, line: Line) -> bool {
        self.version == Version::MovesAndWords
            && matches!(line.first().text, "title" | "hidden" | "comment")
    }

    fn read_words(&mut self, line: Line) -> Result<(), InputError> {
        match line.first().text {
            "title" => continue_text(&mut self.title, line.first().rest_of_line()),
            "comment" => self.read_comment(line)?,
            _ => {
                line.exactly(["hidden"], "\"hidden\" on a line of its own")?;
                self.hidden = true;
            }
        }
        Ok(())
    }

    fn read_comment(&mut self, line: Line) -> Result<(), InputError> {
        const FORM: &str = "\"comment TURN TEXT\", below the line of play that it is about";
        let field = line.fields().nth(1).filter(|field| field.is_digits());
        let no_turn = || line.first().malformed("the comment names no turn", FORM);
        let field = field.ok_or_else(no_turn)?;
        let moves = self.written.last().map_or(&[][..], Vec::as_slice);
        let turn = usize::try_from(field.number("turn")?).unwrap_or(usize::MAX);
        let Some(place) = moves.get(..turn) else {
            let cause = format!("the line above has {}", counted(moves.len(), "turn"));
            return Err(field.error(Illegal, cause, FORM));
        };
        let comment = self.comments.entry(place.to_vec()).or_default();
        continue_text(comment, field.rest_of_line());
        Ok(())
    }

    fn read_line(&mut self, puzzle: &Puzzle, line: Line) -> Result<(), InputError> {
        if self.written.len() == MAX_LINES {
            let cause = IllegalMove::StudyFull.to_string();
            return Err(line.whole().error(TooLarge, cause, PLACE));
        }
        self.written.push(read_moves(puzzle, line)?);
        Ok(())
    }

    fn finish(mut self, puzzle: Puzzle, place: Line) -> Result<Study, InputError> {
        let [_, line, turn] = place.exactly(["place", "line", "turn"], PLACE)?;
        let (line, turn) = (line.number("line")?, turn.number("turn")?);
        if self.written.is_empty() {
            self.written.push(Vec::new());
        }
        let mut tree = Tree::new();
        let mut current = None;
        for (number, moves) in (0..).zip(&self.written) {
            let index = tree.follow(moves);
            if number == line && turn <= moves.len() as u64 {
                current = Some(index);
            }
        }
        let current = current.ok_or_else(|| {
            let expected = "a line from 0, and a turn within it";
            place
                .whole()
                .error(Illegal, "the study has no such place", expected)
        })?;
        let mut study = Study::with_lines(puzzle, tree.into_lines());
        study.go_to(current, turn as usize);
        self.comments.retain(|_, comment| !comment.is_empty());
        study.comments = self.comments;
        study.set_title(&self.title);
        study.hidden = self.hidden;
        Ok(study)
    }
}

/// A title or a comment may take several statements, which are joined with a space.
fn continue_text(text: &mut String, more: &str) {
    let more = one_line(more);
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(&more);
}
