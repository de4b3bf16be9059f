//! The quick way to read a script as programs write it: one piece or operation on each line, and nothing between them.
//!
//! It never refuses. At anything else, a fault included, it gives up, and the [`reader`](super::reader) starts afresh.

use super::header::Header;
use crate::chess::piece::{BoardError, Cell, Color, Rule, lookalikes};
use crate::chess::replay::FlatScript;
use crate::chess::script::Script;
use crate::player::Player;
use crate::text::{Lines, Text};

/// The winners of a plain script, under the rule that `rule_of` picks for it, without the time and memory of a
/// whole [`Script`].
///
/// `None` leaves the text to [`Problem::read`](crate::Problem::read): it has more than a plain script and `#` lines
/// around that, or it could be refused or get a warning.
pub fn solve_plain(text: &Text, rule_of: impl FnOnce(&Script) -> Rule) -> Option<Vec<Player>> {
    let first = text.lines().next()?;
    let header = Header::read(first).ok()?;
    let (flat, colors, below) = read_flat(&header, &text.lines().after(first))?;
    let has_one_word = colors.iter().filter(|color| !color.is_number()).count() == 1;
    let has_doubtful_color =
        has_one_word && colors.len() > 1 || !lookalikes(colors.iter()).is_empty();
    if has_doubtful_color || below.clone().next().is_some() {
        return None;
    }
    // What the `#` lines say does not depend on the pieces and operations.
    let mut empty = Script::of_legal(header.cells, header.layout(), Vec::new(), Vec::new());
    empty.read_surroundings(&text.lines().parts(first, below));
    match empty.unknown_rule_warning() {
        Some(_) => None,
        None => flat.winners(header.pieces, rule_of(&empty)),
    }
}

/// Reads as many lines as the counts say. Also returns the lines below those.
pub(super) fn read_body<'a>(header: &Header, body: &Lines<'a>) -> Option<(Script, Lines<'a>)> {
    let (flat, colors, below) = read_flat(header, body)?;
    let mut entries = flat.operations(&colors);
    let inserts = entries.by_ref().take(header.pieces);
    let pieces = inserts.filter_map(|it| it.piece().cloned()).collect();
    let script = Script::new(header.cells, header.layout(), pieces, entries.collect());
    Some((script.ok()?, below))
}

/// The entries, their colors and the lines below. The cells are on the board, but may be wrongly empty or occupied.
fn read_flat<'a>(
    header: &Header,
    body: &Lines<'a>,
) -> Option<(FlatScript<'a>, Vec<Color>, Lines<'a>)> {
    let (cells, pieces, mut flat) = (header.cells, header.pieces, FlatScript::default());
    let text = body.as_str();
    let mut cursor = Cursor { text, at: 0 };
    for _ in 0..pieces {
        flat.push(cursor.cell(cells)?, Some(cursor.color()?));
        cursor.end_line()?;
    }
    let operations = match header.operations {
        Some(operations) => operations as u64,
        None => cursor.number().filter(|_| cursor.end_line().is_some())?,
    };
    BoardError::check_sizes(cells, pieces as u64, operations).ok()?;
    for _ in 0..operations {
        match (cursor.is_insert()?, cursor.cell(cells)?) {
            (true, cell) => flat.push(cell, Some(cursor.color()?)),
            (false, cell) => flat.push(cell, None),
        }
        cursor.end_line()?;
    }
    // A word is no color if it is really several fields.
    let colors: Option<Vec<Color>> = flat.words.iter().map(|word| word.parse().ok()).collect();
    let lines = pieces + usize::from(header.operations.is_none()) + operations as usize;
    Some((flat, colors?, body.skipping(lines, cursor.at)))
}

struct Cursor<'a> {
    text: &'a str,
    /// How many bytes have been read.
    at: usize,
}

impl<'a> Cursor<'a> {
    fn is_insert(&mut self) -> Option<bool> {
        let kind = self.peek();
        self.at += 1;
        (matches!(kind, b'1' | b'2') && self.skip(b' ')).then_some(kind == b'1')
    }

    fn cell(&mut self, cells: u64) -> Option<Cell> {
        self.number()
            .filter(|number| (1..=cells).contains(number))
            .map(Cell)
    }

    fn number(&mut self) -> Option<u64> {
        /// A number with more could overflow.
        const MOST_DIGITS: usize = 19;
        let (start, mut number) = (self.at, 0_u64);
        while let digit @ b'0'..=b'9' = self.peek() {
            number = number.wrapping_mul(10).wrapping_add((digit - b'0').into());
            self.at += 1;
        }
        (1..=MOST_DIGITS)
            .contains(&(self.at - start))
            .then_some(number)
    }

    /// The word after a space, which may be empty.
    fn color(&mut self) -> Option<&'a str> {
        let start = self.skip(b' ').then_some(self.at)?;
        while self.peek() > b' ' {
            self.at += 1;
        }
        Some(&self.text[start..self.at])
    }

    fn end_line(&mut self) -> Option<()> {
        if self.skip(b'\n') {
            return Some(());
        }
        self.skip(b' ');
        self.skip(b'\r');
        (self.skip(b'\n') || self.at == self.text.len()).then_some(())
    }

    /// The next byte, or at the end NUL, which no text holds.
    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    /// Skips this byte if it is the next, and returns whether it was.
    fn skip(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == byte;
        if is_next {
            self.at += 1;
        }
        is_next
    }
}
