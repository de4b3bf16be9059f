//! The judge's formats: a puzzle, and a list of moves.

use std::fmt;
use std::str::FromStr;

use super::ring::{Rotation, Stick, Sticks};
use super::rules::{MAX_PATTERNS, Move, Position, Puzzle, PuzzleError};
use crate::player::Player;
use crate::text::InputErrorKind::{Empty, Illegal, Miscounted, TooLarge};
use crate::text::{Field, InputError, Line, Lines, Text, counted, quoted};

const RING: &str = "24 letters, each A or B";
const PATTERN: &str = "24 characters, each 0 or 1";
const PAIRS: &str = "pairs of a pattern and a rotation, such as \"1 0 1 23\"";

impl FromStr for Puzzle {
    type Err = InputError;

    /// Reads a bare puzzle. [`Problem::parse`](crate::Problem::parse) also takes titles and studies.
    fn from_str(text: &str) -> Result<Puzzle, InputError> {
        let text = Text::from(text);
        let mut lines = text.lines();
        let ring = lines
            .next()
            .ok_or_else(|| InputError::new(Empty, "the input is empty", RING))?;
        read_puzzle(ring, lines)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}\n{}",
            self.owned(Player::Alice).spell('A', 'B'),
            self.patterns().len()
        )?;
        self.patterns()
            .iter()
            .try_for_each(|pattern| writeln!(f, "{}", pattern.spell('1', '0')))
    }
}

/// Whether a line has no character but owners, however many.
pub(crate) fn is_ring(line: Line) -> bool {
    line.characters().all(|letter| "ABab".contains(letter.text))
}

/// Whether a line is meant as a ring, even a faulty one: by its letters, or by the patterns that follow it.
pub(crate) fn looks_like_ring(line: Line, mut following: Lines) -> bool {
    let mostly = |line: Line, alphabet: &str, least: usize| {
        let sample = line.characters().take(100);
        let fitting = sample
            .clone()
            .filter(|character| alphabet.contains(character.text))
            .count();
        fitting >= least && 4 * fitting >= 3 * sample.count()
    };
    let is_count = |line: Line| line.whole().is_digits();
    // A count in the ring's place means that the ring is missing.
    mostly(line, "ABab", 6)
        || line
            .characters()
            .take(Stick::COUNT)
            .filter(|letter| "ABab".contains(letter.text))
            .count()
            == Stick::COUNT
        || is_ring(line) && following.clone().next().is_some_and(is_count)
        || (is_count(line) && line.whole().text.len() < Stick::COUNT
            || following.next().is_some_and(is_count))
            && following
                .next()
                .is_some_and(|pattern| mostly(pattern, "01", Stick::COUNT - 1))
}

/// Reads a puzzle from its ring and all the lines that belong to it after that.
pub(crate) fn read_puzzle<'a>(
    ring: Line,
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<Puzzle, InputError> {
    if ring.whole().is_digits() && ring.whole().text.len() < Stick::COUNT {
        return Err(ring.whole().malformed(
            "the ring is missing",
            format!("{RING}, above the number of patterns"),
        ));
    }
    let alice = read_set(ring, "ring", *b"AB", RING)?;
    if let Err(error @ PuzzleError::OneOwner(_)) = Puzzle::new(alice, Vec::new()) {
        return Err(ring
            .whole()
            .error(Illegal, error.to_string(), "at least one A and one B"));
    }
    let form = format!("the number of patterns, from 1 to {MAX_PATTERNS}, on a line of its own");
    let count_line = lines
        .next()
        .ok_or_else(|| ring.end().error(Miscounted, "there are no patterns", &form))?;
    if count_line.characters().count() == Stick::COUNT {
        return Err(count_line
            .whole()
            .malformed("the number of patterns is missing", form));
    }
    let [count_field] = count_line.exactly(["number of patterns"], &form)?;
    let count = count_field.number("number of patterns")?;
    if count > MAX_PATTERNS as u64 {
        return Err(count_field.error(
            TooLarge,
            format!("{count} patterns are more than the limit"),
            form,
        ));
    }

    let present = lines.clone().count();
    let mut patterns = Vec::new();
    for line in lines.by_ref().take(count as usize) {
        let pattern = read_set(line, "pattern", *b"10", PATTERN)?;
        if pattern.is_empty() {
            return Err(line.whole().error(
                Illegal,
                PuzzleError::EmptyPattern(patterns.len()).to_string(),
                "at least one 1",
            ));
        }
        patterns.push(pattern);
    }
    if let Some(foreign) = lines.find(|line| !line.first().text.starts_with(['0', '1'])) {
        return Err(foreign.stray("a pattern"));
    }
    if present as u64 != count {
        let cause = format!(
            "the count says {}, but the input has {present}",
            counted(count, "pattern")
        );
        return Err(count_field.error(Miscounted, cause, "one line for each pattern"));
    }
    Puzzle::new(alice, patterns)
        .map_err(|error| count_field.error(Illegal, error.to_string(), form))
}

/// Reads 24 characters, each from `inside` or `outside`.
fn read_set(
    line: Line,
    name: &str,
    [inside, outside]: [u8; 2],
    form: &str,
) -> Result<Sticks, InputError> {
    let (mut bits, mut length) = (0_u32, 0_usize);
    for character in line.characters() {
        let letter = character.text.as_bytes()[0].to_ascii_uppercase();
        if letter != inside && letter != outside {
            return Err(character.malformed(
                format!("{} does not belong in a {name}", quoted(character.text)),
                form,
            ));
        }
        bits |= u32::from(letter == inside) << length.min(Stick::COUNT);
        length += 1;
    }
    if length != Stick::COUNT {
        return Err(line.whole().malformed(
            format!("the {name} has {}", counted(length, "character")),
            form,
        ));
    }
    Ok(Sticks(bits))
}

impl Puzzle {
    /// Reads moves to play from a position: bare pairs (`1 0 1 23`), pairs as they display (`(1,0) (1,23)`), or a
    /// judge's line, whose winner and length are passed over.
    pub fn parse_moves(&self, from: Position, text: &Text) -> Result<Vec<Move>, InputError> {
        let mut fields = text.lines().flat_map(Line::tokens).peekable();
        if let Some(winner) = fields.next_if(|first| Player::named(first.text).is_some()) {
            let missing = || {
                winner.malformed(
                    "the number of turns is missing",
                    "a judge's line, or bare pairs",
                )
            };
            fields
                .next()
                .ok_or_else(missing)?
                .number("number of turns")?;
        }
        self.read_legal_moves(from, fields)
    }

    pub(super) fn read_legal_moves<'a>(
        &self,
        mut position: Position,
        mut fields: impl Iterator<Item = Field<'a>>,
    ) -> Result<Vec<Move>, InputError> {
        let mut moves = Vec::new();
        while let Some(first) = fields.next() {
            let pair = self.read_move(first, &mut fields)?;
            position = self
                .play(position, pair)
                .map_err(|error| first.error(Illegal, error.to_string(), "no more moves"))?;
            moves.push(pair);
        }
        Ok(moves)
    }

    /// Reads a pair, which may be in parentheses, from its first token on.
    pub(super) fn read_move<'a>(
        &self,
        first: Field<'a>,
        rest: &mut impl Iterator<Item = Field<'a>>,
    ) -> Result<Move, InputError> {
        if first.text != "(" {
            return self.read_pair(first, rest.next());
        }
        let unclosed = || first.malformed("this parenthesis does not close after one pair", PAIRS);
        let pair = self.read_pair(rest.next().ok_or_else(unclosed)?, rest.next())?;
        rest.next()
            .filter(|last| last.text == ")")
            .map(|_| pair)
            .ok_or_else(unclosed)
    }

    fn read_pair(&self, pattern: Field, rotation: Option<Field>) -> Result<Move, InputError> {
        let number = pattern.number("pattern")?;
        let last = self.patterns().len() - 1;
        if number > last as u64 {
            return Err(pattern.error(
                Illegal,
                format!("there is no pattern {number}"),
                format!("a pattern from 0 to {last}"),
            ));
        }
        let rotation =
            rotation.ok_or_else(|| pattern.malformed("this pattern has no rotation", PAIRS))?;
        let places = rotation.number("rotation")?;
        match usize::try_from(places).ok().and_then(Rotation::new) {
            Some(rotation) => Ok(Move {
                pattern: number as usize,
                rotation,
            }),
            None => Err(rotation.error(
                Illegal,
                format!("there is no rotation {places}"),
                "a rotation from 0 to 23",
            )),
        }
    }
}
