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

use std::fmt;
use std::sync::Arc;

use super::outcome::write_pairs;
use super::puzzle_format::read_bare_puzzle;
use super::rules::{IllegalMove, MAX_LINES, Move, Position, Puzzle};
use super::study::{Node, Row, Study};
use crate::text::{InputError, Line, Lines, Parts, Remarks, counted, find_title, one_line, quoted};

const PLACE: &str = "\"place LINE TURN\" as the last line";
const EXERCISE: &str = "# exercise";

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_words =
            self.title().is_some() || self.is_hidden() || has_comments(&self.start, 0, false);
        write!(f, "{}", self.remarks.above)?;
        writeln!(f, "ringnim study {}", if has_words { 2 } else { 1 })?;
        if let Some(title) = self.title() {
            writeln!(f, "title {title}")?;
        }
        if self.is_hidden() {
            writeln!(f, "hidden")?;
        }
        for (index, text) in self.puzzle().to_string().lines().enumerate() {
            self.write_remarks(f, puzzle_row(index))?;
            writeln!(f, "{text}")?;
        }
        write_comment(f, 0, &self.start, &self.start.remarks)?;
        let lines = self.lines();
        for (index, line) in lines.iter().enumerate() {
            let earlier = lines[..index].last().map_or(&[][..], Vec::as_slice);
            self.write_line(f, line, earlier)?;
        }
        let current = lines.iter().position(|line| line == self.line());
        self.write_remarks(f, Row::Place)?;
        writeln!(f, "place {} {}", current.unwrap_or(0), self.turn())?;
        f.write_str(&self.last_lines())
    }
}

/// Whether a `comment` is written for this place or a later one. The `#` lines of a place stand above the `line` that
/// begins with it, or else above its comment.
fn has_comments(node: &Node, turn: usize, begins_line: bool) -> bool {
    let mut children = node.children().enumerate();
    node.comment().is_some()
        || !begins_line && !node.remarks.is_empty()
        || children.any(|(index, (_, child))| has_comments(child, turn + 1, turn == 0 || index > 0))
}

/// The `#` lines of a place need its statement to stand above, even if that has no text.
fn write_comment(
    f: &mut fmt::Formatter<'_>,
    turn: usize,
    node: &Node,
    remarks: &Remarks,
) -> fmt::Result {
    match node.comment() {
        Some(comment) => writeln!(f, "{remarks}comment {turn} {comment}"),
        None if remarks.is_empty() => Ok(()),
        None => writeln!(f, "{remarks}comment {turn}"),
    }
}

/// What a row of the judge's format holds.
fn puzzle_row(index: usize) -> Row {
    match index {
        0 => Row::Ring,
        1 => Row::Count,
        _ => Row::Pattern(index - 2),
    }
}

impl Study {
    /// The puzzle in the judge's format, unless that would lose something. A contest program stops reading after the
    /// last pattern, so `#` lines may follow it.
    pub fn as_judges_input(&self) -> Option<String> {
        let has_remarks = !self.remarks.above.is_empty() || !self.remarks.rows.is_empty();
        let has_more = self.title().is_some() || self.is_hidden() || self.has_analysis();
        let is_bare = !has_more && !has_remarks;
        is_bare.then(|| format!("{}{}", self.puzzle(), self.last_lines()))
    }

    fn last_lines(&self) -> String {
        let mark = self.is_exercise().then(|| format!("{EXERCISE}\n"));
        format!("{}{}", self.remarks.below, mark.unwrap_or_default())
    }

    fn write_remarks(&self, f: &mut fmt::Formatter<'_>, row: Row) -> fmt::Result {
        let remarks = self.remarks.rows.get(&row);
        remarks.map_or(Ok(()), |remarks| write!(f, "{remarks}"))
    }

    /// Writes a line of play, with the words about the places that the line before it does not reach.
    fn write_line(
        &self,
        f: &mut fmt::Formatter<'_>,
        line: &[Move],
        earlier: &[Move],
    ) -> fmt::Result {
        let fork = line.iter().zip(earlier).take_while(|(a, b)| a == b).count();
        let (_, mut node) = self.start.descend(&line[..fork]);
        if let Some(first) = line.get(fork..=fork).and_then(|first| node.after(first)) {
            write!(f, "{}", first.remarks)?;
        }
        f.write_str("line")?;
        write_pairs(f, line)?;
        f.write_str("\n")?;
        let written = Remarks::default();
        for turn in fork..line.len() {
            (_, node) = node.descend(&line[turn..=turn]);
            let remarks = if turn == fork {
                &written
            } else {
                &node.remarks
            };
            write_comment(f, turn + 1, node, remarks)?;
        }
        Ok(())
    }

    /// The study of a puzzle that was read from a file of its own.
    pub(crate) fn of_puzzle(puzzle: Puzzle, parts: &Parts) -> Study {
        let mut study = Study::new(puzzle);
        study.keep_puzzle_remarks(parts.problem.clone(), |_| false);
        study.keep_surroundings(parts);
        study
    }

    /// Keeps the `#` lines among a puzzle's rows. Those above a line of its `heading` go to the ring.
    fn keep_puzzle_remarks(&mut self, rows: Lines, is_heading: impl Fn(Line) -> bool) {
        let (mut index, mut waiting) = (0, Remarks::default());
        let last_pattern = Row::Pattern(self.puzzle().patterns().len() - 1);
        let remarks = Arc::make_mut(&mut self.remarks);
        for line in rows.with_remarks() {
            if line.is_remark() {
                waiting.push(line);
            } else if !is_heading(line) {
                if !waiting.is_empty() {
                    let row = remarks.rows.entry(puzzle_row(index).min(last_pattern));
                    row.or_default().append(&std::mem::take(&mut waiting));
                }
                index += 1;
            }
        }
    }

    /// Keeps the title and the mark of an exercise, and the other text around the problem as `#` lines.
    fn keep_surroundings(&mut self, parts: &Parts) {
        let title = find_title(&parts.above).filter(|_| self.title().is_none());
        let mut kept = |lines: &Lines| {
            let mut remarks = Remarks::default();
            for line in lines.clone().with_remarks() {
                let text = one_line(line.content());
                let word = text.strip_prefix('#').unwrap_or(&text).trim_start();
                match &title {
                    Some((number, title)) if *number == line.number() => self.set_title(title),
                    _ if !word.eq_ignore_ascii_case("exercise") => remarks.push(line),
                    _ if line.is_remark() => self.set_exercise(true),
                    // With a single `#`, this text would be read back as the mark.
                    _ => remarks.push_line(&format!("## {word}")),
                }
            }
            remarks
        };
        let (above, below) = (kept(&parts.above), kept(&parts.below));
        let remarks = Arc::make_mut(&mut self.remarks);
        (remarks.above, remarks.below) = (above, below);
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
    let has_words = read_version(header)? == 2;
    let is_words =
        |line: Line| has_words && matches!(line.first().text, "title" | "hidden" | "comment");
    let mut lines = text.after(header);
    let ring = lines.find(|&line| !is_words(line)).ok_or_else(|| {
        let end = header.end();
        end.error("the study has no puzzle", "a ring on the next line")
    })?;
    let mut reader = Reader::default();
    for line in text.before(ring).after(header) {
        reader.read_words(line)?;
    }
    let statement =
        lines.find(|&line| matches!(line.first().text, "line" | "place") || is_words(line));
    let rows = statement.map_or(text.clone(), |statement| text.before(statement));
    let mut study = Study::new(read_bare_puzzle(ring, &rows)?);
    study.keep_puzzle_remarks(rows.after(header), is_words);

    let mut last = rows.last().unwrap_or(ring);
    for line in text.after(last).with_remarks() {
        if line.is_remark() {
            reader.remarks.push(line);
            continue;
        }
        match line.first().text {
            "line" => reader.read_line(study.puzzle(), line)?,
            "place" => return reader.finish(study, line, &text.parts(header, text.after(line))),
            _ if is_words(line) => reader.read_words(line)?,
            _ => return Err(misplaced(line)),
        }
        last = line;
    }
    Err(last.end().error("the study ends too soon", PLACE))
}

fn read_version(header: Line) -> Result<u64, InputError> {
    let [.., field] = header.exactly(["name", "format", "version"], "\"ringnim study VERSION\"")?;
    match field.number("version")? {
        version @ (1 | 2) => Ok(version),
        version => Err(field.error(
            format!("this study has format version {version}, which may need a newer ringnim"),
            "version 1 or 2",
        )),
    }
}

fn misplaced(line: Line) -> InputError {
    let word = line.first();
    word.error(format!("{} does not belong here", quoted(word.text)), PLACE)
}

/// What the statements of a study file have said so far.
#[derive(Default)]
struct Reader {
    title: String,
    is_hidden: bool,
    start: Node,
    /// The lines as they are written. One may repeat another, or be its start.
    written: Vec<Vec<Move>>,
    /// The `#` lines that wait for the statement below them.
    remarks: Remarks,
}

impl Reader {
    fn read_words(&mut self, line: Line) -> Result<(), InputError> {
        match line.first().text {
            "title" => self.title = continued(&self.title, line.first().rest_of_line()),
            "comment" => self.read_comment(line)?,
            _ => {
                line.exactly(["hidden"], "\"hidden\" on a line of its own")?;
                self.is_hidden = true;
            }
        }
        Ok(())
    }

    fn read_comment(&mut self, line: Line) -> Result<(), InputError> {
        const FORM: &str = "\"comment TURN TEXT\", below the line of play that it is about";
        let field = line.fields().nth(1).filter(|field| field.is_digits());
        let no_turn = || line.first().error("the comment names no turn", FORM);
        let field = field.ok_or_else(no_turn)?;
        let moves = self.written.last().map_or(&[][..], Vec::as_slice);
        let turn = usize::try_from(field.number("turn")?).unwrap_or(usize::MAX);
        let Some(place) = moves.get(..turn) else {
            let cause = format!("the line above has {}", counted(moves.len(), "turn"));
            return Err(field.error(cause, FORM));
        };
        let node = self.start.own(place);
        node.set_comment(&continued(
            node.comment().unwrap_or_default(),
            field.rest_of_line(),
        ));
        node.remarks.append(&std::mem::take(&mut self.remarks));
        Ok(())
    }

    /// The `#` lines above it go to the first move that it adds. If it adds none, they wait.
    fn read_line(&mut self, puzzle: &Puzzle, line: Line) -> Result<(), InputError> {
        if self.written.len() == MAX_LINES {
            let cause = IllegalMove::StudyFull.to_string();
            return Err(line.whole().error(cause, PLACE));
        }
        let moves = puzzle.read_legal_moves(Position::START, line.fields().skip(1))?;
        let (known, _) = self.start.descend(&moves);
        if let Some((to_first, rest)) = moves.split_at_checked(known + 1) {
            let first = self.start.own(to_first);
            first.remarks = std::mem::take(&mut self.remarks);
            first.own(rest);
        }
        self.written.push(moves);
        Ok(())
    }

    fn finish(mut self, mut study: Study, place: Line, parts: &Parts) -> Result<Study, InputError> {
        if let Some(stray) = parts.below.clone().next() {
            return Err(misplaced(stray));
        }
        let [_, line, turn] = place.exactly(["place", "line", "turn"], PLACE)?;
        let index = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let (line, turn) = (index(line.number("line")?), index(turn.number("turn")?));
        if self.written.is_empty() {
            self.written.push(Vec::new());
        }
        let Some(moves) = self.written.get(line).filter(|moves| turn <= moves.len()) else {
            let expected = "a line from 0, and a turn within it";
            let whole = place.whole();
            return Err(whole.error("the study has no such place", expected));
        };
        study.start = Arc::new(self.start);
        study.set_title(&self.title);
        study.set_hidden(self.is_hidden);
        study.enter(moves);
        study.go_to(turn);
        study.keep_surroundings(parts);
        if !self.remarks.is_empty() {
            let remarks = Arc::make_mut(&mut study.remarks);
            remarks.rows.insert(Row::Place, self.remarks);
        }
        Ok(study)
    }
}

/// A title or a comment may take several statements, which are joined with a space.
fn continued(text: &str, more: &str) -> String {
    format!("{} {}", text.trim_end(), one_line(more))
}
