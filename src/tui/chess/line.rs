//! What a line at the prompt means: it is a line of a script, as the problem prints it or in words.

use ringnim::chess::{Board, BoardError, Layout, MAX_ENTRIES, Operation, Piece, Script};
use ringnim::text::{Text, printable};

use super::work::{Count, Expected, Promise};

pub enum Line {
    Operation(Operation),
    /// A piece of the starting board of a script that is being typed.
    Piece(Piece),
    /// The number of operations of such a script.
    Count(usize),
    /// An empty board, which expects the promised lines.
    Header(Box<Script>, Promise),
}

/// Whether a character starts a line.
pub fn starts_line(first: char) -> bool {
    first.is_ascii_digit() || "+-id".contains(first)
}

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
        (Expected::Anything, Ok([_, _] | [_, _, _])) if !is_operation(line) => read_header(line),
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

fn read_operation(line: &str, board: &Board) -> Result<Operation, String> {
    match board.parse_operations(&Text::from(line)) {
        Ok(mut operations) => operations.pop().ok_or("That is no operation.".into()),
        Err(error) => Err(format!("{}; expected {}", error.cause(), error.expected())),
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
pub fn read_header(line: &str) -> Result<Line, String> {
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
    Ok(Line::Header(
        Box::new(script),
        Promise { pieces, operations },
    ))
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
