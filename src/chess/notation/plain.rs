//! The quick way to read a script as programs write it: one piece or operation on each line, and nothing between them.
//!
//! It never refuses. At anything else, a fault included, it gives up, and [`by_line`](super::by_line) starts afresh.

use super::header::Header;
use crate::chess::piece::{BoardError, Cell, Color, Operation, Piece, Rule, lookalikes};
use crate::chess::replay::FlatScript;
use crate::chess::script::{Layout, Script};
use crate::player::Player;
use crate::text::{Lines, Text};

/// The winners of a plain script, under this rule or else its own, without the time and memory of a [`Script`].
///
/// `None` leaves the text to [`Problem::read`](crate::Problem::read): it has more than a plain script and `#` lines
/// around that, or it could be refused or get a warning.
pub fn solve_plain(text: &Text, rule: Option<Rule>) -> Option<Vec<Player>> {
    let header = Header::read(text.lines().next()?).ok()?;
    let (flat, layout, below) = read_flat(&header, &text.lines().after(header.line))?;
    let colors = palette(&flat)?;
    let has_one_word = colors.iter().filter(|color| !color.is_number()).count() == 1;
    let has_doubtful_color =
        has_one_word && colors.len() > 1 || !lookalikes(colors.iter()).is_empty();

    // What the `#` lines say does not depend on the pieces and operations.
    let mut empty = Script::of_legal(header.sizes.cells, layout, Vec::new(), Vec::new());
    let mut parts = text.lines().parts(header.line, below);
    parts.problem = Lines::default();
    empty.read_comments(&parts);
    if has_doubtful_color || empty.unknown_rule_warning().is_some() || parts.below.next().is_some()
    {
        return None;
    }
    flat.winners(rule.unwrap_or(empty.rule()))
}

/// Reads as many lines as the counts say. Also returns the lines below those.
pub(super) fn read_body<'a>(header: &Header, body: &Lines<'a>) -> Option<(Script, Lines<'a>)> {
    let (flat, layout, below) = read_flat(header, body)?;
    let colors = palette(&flat)?;
    let mut entries = flat
        .entries()
        .map(|(cell, color)| (cell, color.map(|number| colors[number].clone())));
    let pieces = entries.by_ref().take(header.sizes.pieces);
    let pieces = pieces
        .filter_map(|(cell, color)| {
            Some(Piece {
                cell,
                color: color?,
            })
        })
        .collect();
    let operations = entries.map(|(cell, color)| match color {
        Some(color) => Operation::Insert(Piece { cell, color }),
        None => Operation::Delete(cell),
    });
    let script = Script::new(header.sizes.cells, layout, pieces, operations.collect());
    Some((script.ok()?, below))
}

/// The colors by their numbers, unless one of them is really several fields.
fn palette(flat: &FlatScript) -> Option<Vec<Color>> {
    flat.words().iter().map(|word| word.parse().ok()).collect()
}

/// Its cells are on the board, but whether they are empty or occupied is not checked yet.
fn read_flat<'a>(header: &Header, body: &Lines<'a>) -> Option<(FlatScript<'a>, Layout, Lines<'a>)> {
    let (cells, pieces) = (header.sizes.cells, header.sizes.pieces);
    let mut cursor = Cursor {
        text: body.as_str(),
        at: 0,
        lines: 0,
    };
    let mut flat = FlatScript::new(pieces);
    for _ in 0..pieces {
        flat.push(cursor.cell(cells)?, Some(cursor.color()?));
        cursor.end_line()?;
    }
    let (layout, operations) = match header.operations {
        Some(operations) => (Layout::Standard, operations as u64),
        None => (
            Layout::Contest,
            cursor.number().filter(|_| cursor.end_line().is_some())?,
        ),
    };
    BoardError::check_sizes(cells, pieces as u64, operations).ok()?;
    for _ in 0..operations {
        let is_insert = cursor.is_insert()?;
        let cell = cursor.cell(cells)?;
        flat.push(
            cell,
            if is_insert {
                Some(cursor.color()?)
            } else {
                None
            },
        );
        cursor.end_line()?;
    }
    Some((flat, layout, body.skipping(cursor.lines, cursor.at)))
}

struct Cursor<'a> {
    text: &'a str,
    /// How many bytes and how many lines have been read.
    at: usize,
    lines: usize,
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
        self.lines += 1;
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
