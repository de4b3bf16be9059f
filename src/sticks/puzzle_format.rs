//! The judge's format of a puzzle. Its rows are the ring, the number of patterns, and each pattern.

use std::fmt;
use std::str::FromStr;

use super::ring::{Stick, Sticks};
use super::rules::{MAX_PATTERNS, Puzzle, PuzzleError};
use crate::player::Player;
use crate::text::{Field, InputError, Line, Lines, Text, counted, quoted};

/// How a set of sticks is written: one character for each stick.
struct Spelling {
    name: &'static str,
    inside: char,
    outside: char,
    form: &'static str,
}

const RING: Spelling = Spelling {
    name: "ring",
    inside: 'A',
    outside: 'B',
    form: "24 letters, each A or B",
};
const PATTERN: Spelling = Spelling {
    name: "pattern",
    inside: '1',
    outside: '0',
    form: "24 characters, each 0 or 1",
};

impl Spelling {
    /// Whether a character puts its stick inside the set, unless it does not belong in this spelling.
    fn is_inside(&self, character: Field) -> Option<bool> {
        let letter = character.text.chars().next()?.to_ascii_uppercase();
        (letter == self.inside || letter == self.outside).then_some(letter == self.inside)
    }

    /// How many of a row's first 24 characters belong in this spelling.
    fn fitting(&self, row: Field) -> usize {
        let characters = row.characters().take(Stick::COUNT);
        characters
            .filter_map(|character| self.is_inside(character))
            .count()
    }

    fn read(&self, row: Field) -> Result<Sticks, InputError> {
        let (mut bits, mut length) = (0_u32, 0_usize);
        for character in row.characters() {
            let Some(is_inside) = self.is_inside(character) else {
                let cause = format!(
                    "{} does not belong in a {}",
                    quoted(character.text),
                    self.name
                );
                return Err(character.error(cause, self.form));
            };
            bits |= u32::from(is_inside) << length.min(Stick::COUNT);
            length += 1;
        }
        if length != Stick::COUNT {
            let cause = format!("the {} has {}", self.name, counted(length, "character"));
            return Err(row.error(cause, self.form));
        }
        Ok(Sticks(bits))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    /// Reads a bare puzzle. [`Problem::parse`](crate::Problem::parse) also takes studies, and skips the text around a
    /// puzzle.
    fn from_str(text: &str) -> Result<Puzzle, InputError> {
        let text = Text::from(text);
        let ring = text.lines().next();
        let ring = ring.ok_or_else(|| InputError::new("the input is empty", RING.form))?;
        read_bare_puzzle(ring, &text.lines())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.owned(Player::Alice).spell('A', 'B'))?;
        writeln!(f, "{}", self.patterns().len())?;
        let mut patterns = self.patterns().iter();
        patterns.try_for_each(|pattern| writeln!(f, "{}", pattern.spell('1', '0')))
    }
}

/// Whether a line begins with 24 owners.
pub(crate) fn is_ring(line: Line) -> bool {
    RING.fitting(line.whole()) == Stick::COUNT
}

/// Whether a row begins with 24 zeros and ones.
pub(crate) fn is_pattern(row: Field) -> bool {
    PATTERN.fitting(row) == Stick::COUNT
}

/// Whether a line holds a ring after other text, or is nothing but owners and too long to be a word.
pub(crate) fn resembles_ring(line: Line) -> bool {
    const SHORTEST: usize = 4;
    let length = line.whole().characters().take(Stick::COUNT).count();
    let holds_ring = line
        .fields()
        .any(|field| RING.fitting(field) == Stick::COUNT);
    holds_ring || length >= SHORTEST && RING.fitting(line.whole()) == length
}

/// Whether a row is a pattern but for a slip or two.
pub(crate) fn resembles_pattern(row: Field) -> bool {
    PATTERN.fitting(row) >= Stick::COUNT - 1
}

/// Whether a line is a ring, or stands where a ring must: above a count and a pattern.
pub(crate) fn starts_puzzle(line: Line, below: Lines) -> bool {
    let mut below = below.map(Line::whole);
    is_ring(line)
        || below.next().is_some_and(Field::is_digits) && below.next().is_some_and(resembles_pattern)
}

/// The rows on a line. Separators may stand inside a row, so a line is one row unless it has a field of full length and
/// its second field is a number.
fn rows(line: Line<'_>) -> Vec<Field<'_>> {
    let has_full_field = line.fields().any(|field| field.text.len() == Stick::COUNT);
    if has_full_field && line.fields().nth(1).is_some_and(Field::is_digits) {
        line.fields().collect()
    } else {
        vec![line.whole()]
    }
}

/// Reads the puzzle that starts at `ring`, which is one of the `text`'s lines, and must run to the text's end.
pub(super) fn read_bare_puzzle(ring: Line, text: &Lines) -> Result<Puzzle, InputError> {
    let (puzzle, mut below) = read_puzzle(ring, text)?;
    match below.next() {
        Some(line) => Err(line.stray("a pattern")),
        None => Ok(puzzle),
    }
}

/// Reads the puzzle that starts at `ring`, which is one of the `text`'s lines. Also returns the lines below it.
pub(crate) fn read_puzzle<'a>(
    ring: Line,
    text: &Lines<'a>,
) -> Result<(Puzzle, Lines<'a>), InputError> {
    let mut rows = text.starting_at(ring).flat_map(rows);
    let alice = read_ring(rows.next().unwrap_or(ring.whole()))?;
    let no_patterns = || ring.end().error("there are no patterns", count_form());
    let count_row = rows.next().ok_or_else(no_patterns)?;
    let count = read_count(count_row)?;
    let miscount = |present: usize| {
        let cause = format!(
            "the count says {}, but the input has {present}",
            counted(count, "pattern")
        );
        count_row.error(cause, "one line for each pattern")
    };

    let mut patterns = Vec::new();
    let mut last = count_row;
    while patterns.len() < count {
        last = rows.next().ok_or_else(|| miscount(patterns.len()))?;
        if is_text(last) && rows.clone().next().is_none_or(is_text) {
            let faulty = format!("line {} is meant as a pattern", last.line().number());
            return Err(miscount(patterns.len()).or_else(&faulty));
        }
        patterns.push(read_pattern(last, patterns.len())?);
    }
    match count_surplus(rows)? {
        0 => {}
        surplus => return Err(miscount(count + surplus)),
    }
    last.refuse_more("the end of the line after the last pattern")?;
    let puzzle = Puzzle::new(alice, patterns)
        .map_err(|error| count_row.error(error.to_string(), count_form()))?;
    Ok((puzzle, text.after(last.line())))
}

/// Whether a row is text, such as a heading, and no attempt at a pattern.
fn is_text(row: Field) -> bool {
    !row.starts_like_number() && !resembles_pattern(row)
}

/// Counts the data beyond the count: digits directly below the puzzle, and patterns further down, up to the next ring.
/// Lines of play mean that this is a study whose first line is damaged, and they must not be lost.
fn count_surplus<'a>(rows: impl Iterator<Item = Field<'a>>) -> Result<usize, InputError> {
    let mut surplus = 0;
    let until_ring = rows.take_while(|&row| RING.fitting(row) < Stick::COUNT);
    for (index, row) in until_ring.enumerate() {
        let line = row.line();
        let is_statement = matches!(line.first().text, "line" | "place");
        if is_statement && line.fields().skip(1).all(Field::is_digits) {
            let cause = "this line belongs to a study";
            return Err(row.error(cause, "\"ringnim study VERSION\" above the ring"));
        }
        if resembles_pattern(row) || index == 0 && row.is_digits() {
            surplus += 1;
        }
    }
    Ok(surplus)
}

fn read_ring(row: Field) -> Result<Sticks, InputError> {
    if row.is_digits() && row.text.len() < Stick::COUNT {
        let expected = format!("{}, above the number of patterns", RING.form);
        return Err(row.error("the ring is missing", expected));
    }
    let alice = RING.read(row)?;
    if let Err(error @ PuzzleError::OneOwner(_)) = Puzzle::new(alice, Vec::new()) {
        return Err(row.error(error.to_string(), "at least one A and one B"));
    }
    Ok(alice)
}

fn count_form() -> String {
    format!("the number of patterns, from 1 to {MAX_PATTERNS}, on a line of its own")
}

fn read_count(row: Field) -> Result<usize, InputError> {
    const NAME: &str = "number of patterns";
    if row.characters().count() == Stick::COUNT {
        return Err(row.error("the number of patterns is missing", count_form()));
    }
    if !row.is_digits() {
        // A second field, or grouped digits, make a better message than "not a whole number".
        row.line().exactly([NAME], &count_form())?;
    }
    let count = row.number(NAME)?;
    if count > MAX_PATTERNS as u64 {
        let cause = format!("{count} patterns are more than the limit");
        return Err(row.error(cause, count_form()));
    }
    Ok(count as usize)
}

fn read_pattern(row: Field, number: usize) -> Result<Sticks, InputError> {
    let pattern = PATTERN.read(row)?;
    if pattern.is_empty() {
        let cause = PuzzleError::EmptyPattern(number).to_string();
        return Err(row.error(cause, "at least one 1"));
    }
    Ok(pattern)
}
