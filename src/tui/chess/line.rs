//! What a line at the prompt means: it is a line of a script, as the problem prints it or in words.

use ringnim::chess::{
    Board, BoardError, Cell, Color, Layout, MAX_ENTRIES, Operation, Piece, Script,
};
use ringnim::text::{Text, counted, printable};

use super::open_script::{Announced, Count, Expected};
use super::view::hue;
use crate::phrases::chess::listed;
use crate::tui::ui::prompt::complaint;

pub enum Line {
    Operation(Operation),
    /// A piece of the starting board of a script that is being typed.
    Piece(Piece),
    /// The number of operations of such a script.
    Count(usize),
    Header(Header),
}

/// An empty board, which expects the announced lines.
pub struct Header {
    pub script: Script,
    pub announced: Announced,
}

/// A line starts with one of these, or with the word insert or delete.
pub const SIGNS_AND_DIGITS: &str = "+-0123456789";

/// Whether a line is meant as an operation rather than as the header of a script.
pub fn is_operation(line: &str) -> bool {
    let mut fields = line.trim_start().split([' ', '\t', ',', ';']);
    let first = fields.next().unwrap_or_default().to_lowercase();
    ["1", "2", "insert", "delete"].contains(&first.as_str()) || first.starts_with(['+', '-'])
}

/// The error is a sentence for the user.
pub fn read(line: &str, expected: Expected, board: &Board) -> Result<Line, String> {
    let numbers: Result<Vec<u64>, String> = line.split_whitespace().map(number).collect();
    match (expected, numbers.as_deref()) {
        (Expected::Piece { .. }, _) => read_piece(line, board),
        (Expected::Count, Ok(&[count])) => entry_count(count).map(Line::Count),
        (Expected::Count, _) => {
            Err("The number of operations comes next, alone on its line.".into())
        }
        (Expected::Anything, Ok([_, _] | [_, _, _])) if !is_operation(line) => {
            read_header(line).map(Line::Header)
        }
        _ => read_operation(line, board).map(Line::Operation),
    }
}

/// An operation as it is typed, with its color exactly as it is.
pub fn of_operation(operation: &Operation) -> String {
    match operation {
        Operation::Insert(Piece { cell, color }) => format!("1 {cell} {}", color.as_str()),
        Operation::Delete(cell) => format!("2 {cell}"),
    }
}

/// The operation that a cell stands for: a delete if it holds a piece, and otherwise an insert of this color.
pub fn operation_on(cell: Cell, color: &Color, board: &Board) -> Operation {
    let color = color.clone();
    match board.color_at(cell) {
        Some(_) => Operation::Delete(cell),
        None => Operation::Insert(Piece { cell, color }),
    }
}

/// Some steps in a sentence, such as `operation 4 (delete 3)`. There is at least one.
pub fn operations(steps: &[usize], script: &Script) -> String {
    const MOST_NUMBERS: usize = 6;
    let spelled = |step: usize| match script.operation(step) {
        Some(Operation::Insert(Piece { cell, color })) => {
            format!("{step} (insert {cell} {})", hue::label(color))
        }
        Some(Operation::Delete(cell)) => format!("{step} (delete {cell})"),
        None => step.to_string(),
    };
    let first_ones = steps.iter().take(MOST_NUMBERS).map(|&step| step as u64);
    let numbers = listed(&first_ones.collect::<Vec<u64>>());
    match *steps {
        [only] => format!("operation {}", spelled(only)),
        [first, second] => format!("operations {} and {}", spelled(first), spelled(second)),
        _ if steps.len() <= MOST_NUMBERS => format!("operations {numbers}"),
        _ => format!(
            "{}, the first being {numbers}",
            counted(steps.len(), "operation")
        ),
    }
}

fn read_operation(line: &str, board: &Board) -> Result<Operation, String> {
    match board.parse_operations(&Text::from(line)) {
        Ok(mut operations) => operations.pop().ok_or("That is no operation.".into()),
        Err(error) => Err(complaint(&error)),
    }
}

fn read_piece(line: &str, board: &Board) -> Result<Line, String> {
    if line.split_whitespace().count() == 2
        && let Operation::Insert(piece) = read_operation(&format!("1 {line}"), board)?
    {
        return Ok(Line::Piece(piece));
    }
    Err("A piece comes next, as CELL COLOR. Press Esc twice to stop expecting it.".into())
}

/// From `N`, `N M` or `N M Q`.
pub fn read_header(line: &str) -> Result<Header, String> {
    let sizes: Result<Vec<u64>, String> = line.split_whitespace().map(number).collect();
    let (cells, pieces, layout, operations) = match sizes?[..] {
        [cells] => (cells, 0, Layout::Standard, Count::Known(0)),
        [cells, pieces] => (cells, pieces, Layout::Contest, Count::ToCome),
        [cells, pieces, count] => {
            let count = Count::Known(entry_count(count)?);
            (cells, pieces, Layout::Standard, count)
        }
        _ => return Err("A board starts with N, N M or N M Q.".into()),
    };
    let script = Script::with_pieces(cells, Vec::new(), layout).map_err(refusal)?;
    if pieces > cells {
        let crowded = BoardError::Crowded { pieces, cells };
        return Err(format!(
            "That is no operation, which starts with 1 or 2, and no header: {crowded}."
        ));
    }
    let pieces = entry_count(pieces)?;
    let announced = Announced { pieces, operations };
    Ok(Header { script, announced })
}

fn entry_count(count: u64) -> Result<usize, String> {
    let count = usize::try_from(count).ok();
    let count = count.filter(|&count| count <= MAX_ENTRIES);
    count.ok_or_else(|| refusal(BoardError::TooLong))
}

pub fn refusal(error: impl std::error::Error) -> String {
    format!("Refused: {error}.")
}

pub fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| {
        let word = printable(word);
        format!("\"{word}\" is not a number in plain digits, up to 10^18.")
    })
}
