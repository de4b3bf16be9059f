//! The game's vocabulary: cells, colors, pieces, operations and the two rules.

use std::fmt;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use unicode_normalization::UnicodeNormalization;

use crate::player::Player;
use crate::text::{counted, is_invisible, printable};

/// The most cells that a board may have: 10¹⁸.
pub const MAX_CELLS: u64 = 1_000_000_000_000_000_000;
/// The most pieces plus operations that a script may have: 10⁷.
pub const MAX_ENTRIES: usize = 10_000_000;

/// A cell's number. A board's cells are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u64);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A color: any one word or number, compared exactly as written. It displays with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub(super) Arc<str>);

impl Color {
    /// The color as it was written.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is another color, but only by letter case, leading zeros, invisible characters, backticks, an HTML
    /// tag at its end, or the way in which Unicode spells it, as with full-width digits and combining accents.
    pub fn resembles(&self, other: &Color) -> bool {
        self != other && self.look() == other.look()
    }

    /// What is left of it without the differences that [`Color::resembles`] passes over.
    fn look(&self) -> String {
        let untagged = match self.0.split_once('<') {
            Some((word, tag)) if !word.is_empty() && tag.ends_with('>') => word,
            _ => &self.0,
        };
        let visible = untagged.chars().filter(|&c| c != '`' && !is_invisible(c));
        let normal: String = visible.nfkc().collect();
        normal.trim_start_matches('0').to_lowercase()
    }

    /// Whether this may differ from its look. Of two colors that resemble each other, at least one does.
    fn is_unusual(&self) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        self.0.starts_with('0') || !self.0.bytes().all(is_plain)
    }

    /// Whether it is a whole number, in any digits.
    pub(super) fn is_number(&self) -> bool {
        self.0.chars().all(char::is_numeric)
    }
}

/// Pairs of colors that resemble each other, and so may be meant as one.
pub(crate) fn lookalikes<'a>(
    colors: impl Iterator<Item = &'a Color> + Clone,
) -> Vec<(Color, Color)> {
    if !colors.clone().any(Color::is_unusual) {
        return Vec::new();
    }
    let mut seen = HashSet::default();
    let mut first_with_look = HashMap::<String, &Color>::default();
    let mut pairs = Vec::new();
    for color in colors.filter(|&color| seen.insert(color)) {
        let first = *first_with_look.entry(color.look()).or_insert(color);
        if first != color {
            pairs.push((first.clone(), color.clone()));
        }
    }
    pairs
}

impl From<u64> for Color {
    fn from(number: u64) -> Color {
        Color(number.to_string().into())
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.0))
    }
}

/// A color on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Where it stands.
    pub cell: Cell,
    /// Its color.
    pub color: Color,
}

/// An edit of a board. It displays as in a script: `1 3 red` or `2 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Puts a piece on an empty cell.
    Insert(Piece),
    /// Takes the piece off a cell.
    Delete(Cell),
}

impl Operation {
    /// The cell that it changes.
    pub fn cell(&self) -> Cell {
        match self {
            Operation::Insert(piece) => piece.cell,
            Operation::Delete(cell) => *cell,
        }
    }

    /// The piece that it inserts, unless it is a delete.
    pub(super) fn piece(&self) -> Option<&Piece> {
        match self {
            Operation::Insert(piece) => Some(piece),
            Operation::Delete(_) => None,
        }
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Operation::Insert(Piece { cell, color }) => write!(f, "1 {cell} {color}"),
            Operation::Delete(cell) => write!(f, "2 {cell}"),
        }
    }
}

/// The two ways to name a board's winner. They disagree on many boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// The problem statement's rule: the XOR of the independent pieces' gaps.
    Formula,
    /// Who really wins: the XOR of the counted pieces' gaps.
    Play,
}

impl Rule {
    /// Both rules.
    pub const BOTH: [Rule; 2] = [Rule::Formula, Rule::Play];

    /// The rule that this one is not.
    #[must_use]
    pub fn other(self) -> Rule {
        match self {
            Rule::Formula => Rule::Play,
            Rule::Play => Rule::Formula,
        }
    }

    /// `"formula"` or `"play"`.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Formula => "formula",
            Rule::Play => "play",
        }
    }

    /// The rule with this name.
    pub fn named(name: &str) -> Option<Rule> {
        Rule::BOTH
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Who wins a board with this nim sum when Alice is to move.
pub(super) fn winner(nim_sum: u64) -> Player {
    if nim_sum == 0 {
        Player::Bob
    } else {
        Player::Alice
    }
}

/// A piece, with what each rule makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Where it stands.
    pub cell: Cell,
    /// Its color.
    pub color: Color,
    /// The cell of the piece directly before it, unless it is the leftmost.
    pub before: Option<Cell>,
    /// Whether it is the leftmost, or has the color of the piece directly before it.
    pub independent: bool,
    /// Its place among the pieces of its color, counted from the right and from 1.
    pub place: usize,
}

impl Standing {
    /// The number of empty cells directly to its left.
    pub fn gap(&self) -> u64 {
        gap(self.before, self.cell)
    }

    /// Whether its gap is part of the nim sum: it is independent (`formula`) or at an odd place (`play`).
    pub fn counts(&self, rule: Rule) -> bool {
        match rule {
            Rule::Formula => self.independent,
            Rule::Play => is_counted(self.place),
        }
    }

    /// By how many cells its gap must shrink to make a rule's nim sum 0, if it counts and that can be done.
    pub fn surplus(&self, rule: Rule, nim_sum: u64) -> Option<u64> {
        surplus(self.gap(), nim_sum).filter(|_| self.counts(rule))
    }
}

/// Nim's winning move: how much to take from a heap so that the nim sum becomes 0. It must be left with
/// `heap ^ nim_sum`, which is less just if the heap has the sum's highest bit.
pub(super) fn surplus(heap: u64, nim_sum: u64) -> Option<u64> {
    heap.checked_sub(heap ^ nim_sum).filter(|&taken| taken > 0)
}

/// Whether the `play` rule counts the piece at this place from the right among its color: the 1st, 3rd, 5th and so on.
pub(super) fn is_counted(place: usize) -> bool {
    place % 2 == 1
}

/// The number of empty cells between a piece and the one `before` it, or the board's left end.
pub(super) fn gap(before: Option<Cell>, cell: Cell) -> u64 {
    cell.0 - before.map_or(0, |before| before.0) - 1
}

/// Why a board or an edit was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// No board has this many cells.
    #[error("a board has from 1 to 10^18 cells, not {0}")]
    Size(u64),
    /// The cell is not on the board.
    #[error("cell {cell} is outside 1..{cells}")]
    Outside {
        /// The cell asked for.
        cell: Cell,
        /// The board's size.
        cells: u64,
    },
    /// A piece was to be inserted on an occupied cell.
    #[error("cell {0} is already occupied")]
    Occupied(Cell),
    /// A piece was to be deleted from an empty cell.
    #[error("cell {0} is empty")]
    Vacant(Cell),
    /// There are more pieces than cells.
    #[error("{pieces} pieces do not fit on {}", counted(*cells, "cell"))]
    Crowded {
        /// The number of pieces.
        pieces: u64,
        /// The board's size.
        cells: u64,
    },
    /// The script would pass [`MAX_ENTRIES`].
    #[error("the pieces and operations together are more than the limit of {MAX_ENTRIES}")]
    TooLong,
}

impl BoardError {
    /// Checks the sizes of a script.
    pub(super) fn check_sizes(cells: u64, pieces: u64, operations: u64) -> Result<(), BoardError> {
        if !(1..=MAX_CELLS).contains(&cells) {
            Err(BoardError::Size(cells))
        } else if pieces.saturating_add(operations) > MAX_ENTRIES as u64 {
            Err(BoardError::TooLong)
        } else if pieces > cells {
            Err(BoardError::Crowded { pieces, cells })
        } else {
            Ok(())
        }
    }

    /// Checks an operation, given whether its cell is occupied.
    pub(super) fn check_operation(
        operation: &Operation,
        cells: u64,
        occupied: bool,
    ) -> Result<(), BoardError> {
        let cell = operation.cell();
        if !(1..=cells).contains(&cell.0) {
            return Err(BoardError::Outside { cell, cells });
        }
        match operation {
            Operation::Insert(_) if occupied => Err(BoardError::Occupied(cell)),
            Operation::Delete(_) if !occupied => Err(BoardError::Vacant(cell)),
            _ => Ok(()),
        }
    }
}
