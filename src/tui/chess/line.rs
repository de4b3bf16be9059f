//! What a line at the prompt means: it is a line of a script, as the problem prints it or in words.

use ringnim::chess::{Board, BoardError, Cell, Color, Layout, MAX_ENTRIES};
use ringnim::chess::{Operation, Piece, Script, Step, Timeline};
use ringnim::text::{Text, printable};

use super::open_script::{Announced, Expected, OpenScript};
use super::state::Edit;
use super::view::hue;
use crate::phrases::chess::listed;
use crate::tui::ui::prompt::complaint;

/// What a line would do.
pub enum Line {
    Edit(Edit),
    /// A header starts an empty board, which expects the announced lines.
    Header(OpenScript),
}

/// A line starts with one of these, or with the word insert or delete.
pub const SIGNS_AND_DIGITS: &str = "+-0123456789";

/// Whether a line is meant as an operation rather than as the header of a script.
pub fn is_operation(line: &str) -> bool {
    let mut fields = line.trim_start().split([' ', '\t', ',', ';']);
    let first = fields.next().unwrap_or_default().to_lowercase();
    ["1", "2", "insert", "delete"].contains(&first.as_str()) || first.starts_with(['+', '-'])
}

/// An operation goes after the current step. If it is `retyped`, it takes the place and the comment of that next step.
/// The error is a sentence for the user.
pub fn read(
    line: &str,
    open: &OpenScript,
    timeline: &Timeline,
    retyped: Option<&Step>,
) -> Result<Line, String> {
    let dropped = None;
    let edit = match (open.expected(), numbers(line).as_deref()) {
        (Expected::Piece { .. }, _) => {
            let piece = read_piece(line, timeline.board())?;
            let cell = piece.cell;
            let mut edited = open.with_script(open.script.with_piece(piece).map_err(refusal)?, 0);
            edited.scrolled_to = Some(cell);
            Edit { edited, dropped }
        }
        (Expected::Count, Ok(&[count])) => {
            let mut edited = open.clone();
            edited.announced.operations = Some(entry_count(count)?);
            Edit { edited, dropped }
        }
        (Expected::Count, _) => return Err("The number of operations comes next, alone.".into()),
        (Expected::Anything, Ok([_, _] | [_, _, _])) if !is_operation(line) => {
            return read_header(line).map(Line::Header);
        }
        _ => {
            let operation = read_operation(line, timeline.board())?;
            let mut step = retyped.cloned().unwrap_or(operation.clone().into());
            step.operation = operation;
            let edited = timeline.edited(retyped.iter().len(), vec![step]);
            Edit::new(open, edited.map_err(refusal)?, open.step + 1)
        }
    };
    Ok(Line::Edit(edit))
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
    let named = |step: usize| match script.operation(step) {
        Some(Operation::Insert(Piece { cell, color })) => {
            format!("{step} (insert {cell} {})", hue::label(color))
        }
        Some(Operation::Delete(cell)) => format!("{step} (delete {cell})"),
        None => step.to_string(),
    };
    let first_ones = Vec::from_iter(steps.iter().take(MOST_NUMBERS).map(|&step| step as u64));
    match (steps, steps.len(), listed(&first_ones)) {
        (&[only], ..) => format!("operation {}", named(only)),
        (&[first, second], ..) => format!("operations {} and {}", named(first), named(second)),
        (_, ..=MOST_NUMBERS, numbers) => format!("operations {numbers}"),
        (_, count, numbers) => format!("{count} operations, the first being {numbers}"),
    }
}

fn read_operation(line: &str, board: &Board) -> Result<Operation, String> {
    match board.parse_operations(&Text::from(line)) {
        Ok(mut operations) => operations.pop().ok_or("That is no operation.".into()),
        Err(error) => Err(complaint(&error)),
    }
}

fn read_piece(line: &str, board: &Board) -> Result<Piece, String> {
    if line.split_whitespace().count() == 2
        && let Operation::Insert(piece) = read_operation(&format!("1 {line}"), board)?
    {
        return Ok(piece);
    }
    Err("A piece comes next, as CELL COLOR. Press Esc twice to stop expecting it.".into())
}

/// From `N`, `N M` or `N M Q`.
pub fn read_header(line: &str) -> Result<OpenScript, String> {
    let (cells, pieces, layout, operations) = match numbers(line)?[..] {
        [cells] => (cells, 0, Layout::Standard, Some(0)),
        [cells, pieces] => (cells, pieces, Layout::Contest, None),
        [cells, pieces, count] => (cells, pieces, Layout::Standard, Some(entry_count(count)?)),
        _ => return Err("A board starts with N, N M or N M Q.".into()),
    };
    let script = Script::with_pieces(cells, Vec::new(), layout).map_err(refusal)?;
    if pieces > cells {
        let crowded = BoardError::Crowded { pieces, cells };
        return Err(format!(
            "That is no operation, which starts with 1 or 2, and no header: {crowded}."
        ));
    }
    let (mut open, pieces) = (OpenScript::new(script), entry_count(pieces)?);
    open.announced = Announced { pieces, operations };
    Ok(open)
}

fn entry_count(count: u64) -> Result<usize, String> {
    let count = usize::try_from(count).ok();
    let count = count.filter(|&count| count <= MAX_ENTRIES);
    count.ok_or_else(|| refusal(BoardError::TooLong))
}

pub fn refusal(error: impl std::error::Error) -> String {
    format!("Refused: {error}.")
}

pub fn numbers(line: &str) -> Result<Vec<u64>, String> {
    line.split_whitespace().map(number).collect()
}

pub fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| {
        let word = printable(word);
        format!("\"{word}\" is not a number in plain digits, up to 10^18.")
    })
}
