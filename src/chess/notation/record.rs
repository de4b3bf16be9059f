//! Reading pieces and operations, each checked against the board that those before it leave.

use foldhash::HashMap;

use crate::chess::board::{Board, Checker};
use crate::chess::piece::{BoardError, Cell, Color, MAX_ENTRIES, Operation, Piece};
use crate::text::{Field, InputError, Line, Text, counted, quoted};

pub(super) const OPERATION: &str = "\"1 CELL COLOR\" to insert, or \"2 CELL\" to delete";

impl Board {
    /// Reads operations, one on each line, and checks that they are legal one after another on this board.
    ///
    /// Besides `1 3 red` and `2 3` it takes `insert 3 red`, `delete 3`, `+3 red` and `-3`.
    pub fn parse_operations(&self, text: &Text) -> Result<Vec<Operation>, InputError> {
        if let Some(excess) = text.lines().nth(MAX_ENTRIES) {
            return Err(blame(excess.whole(), BoardError::TooLong));
        }
        let mut records = Records::new(self);
        let read =
            |line| typed_fields(line).and_then(|(cell, color)| records.operation(cell, color));
        text.lines().map(read).collect()
    }
}

/// Makes operations of fields.
pub(super) struct Records<'a> {
    checker: Checker<'a>,
    /// So that equal colors share their text.
    colors: HashMap<&'a str, Color>,
}

impl<'a> Records<'a> {
    pub(super) fn new(board: &'a Board) -> Records<'a> {
        let (checker, colors) = (Checker::new(board), HashMap::default());
        Records { checker, colors }
    }

    /// An insert if there is a color, and otherwise a delete.
    pub(super) fn operation(
        &mut self,
        cell_field: Field,
        color: Option<Field<'a>>,
    ) -> Result<Operation, InputError> {
        let cell = Cell(cell_field.number("cell")?);
        let operation = color.map_or(Operation::Delete(cell), |Field { text, .. }| {
            let color = self
                .colors
                .entry(text)
                .or_insert_with(|| Color(text.into()))
                .clone();
            Operation::Insert(Piece { cell, color })
        });
        let checked = self.checker.check(&operation);
        checked.map_err(|error| blame(cell_field, error))?;
        Ok(operation)
    }
}

/// The cell of an operation in any spelling, and its color if it is an insert.
fn typed_fields(line: Line<'_>) -> Result<(Field<'_>, Option<Field<'_>>), InputError> {
    let kind = line.first();
    let is_any = |words: [&str; 3]| {
        words
            .iter()
            .any(|word| kind.text.eq_ignore_ascii_case(word))
    };
    if is_any(["1", "insert", "+"]) {
        let [_, cell, color] = line.exactly(["operation", "cell", "color"], OPERATION)?;
        Ok((cell, Some(color)))
    } else if is_any(["2", "delete", "-"]) {
        let [_, cell] = line.exactly(["operation", "cell"], OPERATION)?;
        Ok((cell, None))
    } else if kind.text.starts_with('+') {
        let [cell, color] = line.exactly(["cell", "color"], OPERATION)?;
        Ok((cell.without_sign(), Some(color)))
    } else if kind.text.starts_with('-') {
        let [cell] = line.exactly(["cell"], OPERATION)?;
        Ok((cell.without_sign(), None))
    } else {
        Err(unknown_operation(kind))
    }
}

/// Whether a line has the form of an operation in any spelling, legal or not.
pub(crate) fn is_typed_operation(line: Line) -> bool {
    typed_fields(line).is_ok_and(|(cell, _)| cell.is_digits())
}

pub(super) fn unknown_operation(kind: Field) -> InputError {
    let cause = format!("{} is an unknown operation", quoted(kind.text));
    kind.error(cause, OPERATION)
}

pub(super) fn blame(field: Field, error: BoardError) -> InputError {
    let expected = match error {
        BoardError::Size(0) => "at least one cell".to_owned(),
        BoardError::Size(_) => "at most 10^18 cells".to_owned(),
        BoardError::TooLong => "at most 10^7 pieces plus operations".to_owned(),
        BoardError::Crowded { cells, .. } => {
            format!("at most {}", counted(cells, "piece"))
        }
        BoardError::Outside { cells, .. } => format!("a cell from 1 to {cells}"),
        BoardError::Occupied(_) => "an empty cell".to_owned(),
        BoardError::Vacant(_) => "a cell that holds a piece".to_owned(),
    };
    field.error(error.to_string(), expected)
}
