//! Reading pieces and operations, each checked against the board that those before it leave.

use foldhash::{HashMap, HashSet};

use crate::chess::board::Board;
use crate::chess::piece::{BoardError, Cell, Color, MAX_ENTRIES, Operation, Piece};
use crate::text::{Field, InputError, Line, Text, counted, quoted};

pub(super) const PIECE: &str = "a piece: \"CELL COLOR\"";
pub(super) const OPERATION: &str = "\"1 CELL COLOR\" to insert, or \"2 CELL\" to delete";

impl Board {
    /// Reads operations, one on each line, and checks that they are legal one after another on this board.
    ///
    /// Besides `1 3 red` and `2 3` it takes `insert 3 red`, `delete 3`, `+3 red` and `-3`.
    pub fn parse_operations(&self, text: &Text) -> Result<Vec<Operation>, InputError> {
        let mut reader = Reader::new(self.cells(), Some(self));
        if let Some(excess) = text.lines().nth(MAX_ENTRIES) {
            return Err(blame(excess.whole(), BoardError::TooLong));
        }
        text.lines()
            .map(|line| reader.operation_line(line, Spelling::Typed))
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `1` and `2` only.
    Judge,
    /// Words and signs too.
    Typed,
}

/// Reads pieces and operations, and follows which cells they leave occupied.
pub(super) struct Reader<'a> {
    cells: u64,
    /// The board before the first line, or none for an empty one.
    board: Option<&'a Board>,
    /// The cells that differ from that board.
    flipped: HashSet<Cell>,
    /// So that equal colors share their text.
    colors: HashMap<&'a str, Color>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(cells: u64, board: Option<&'a Board>) -> Reader<'a> {
        Reader {
            cells,
            board,
            flipped: HashSet::default(),
            colors: HashMap::default(),
        }
    }

    pub(super) fn piece_line(&mut self, line: Line<'a>) -> Result<Piece, InputError> {
        let [cell, color] = line.exactly(["cell", "color"], PIECE)?;
        self.piece(cell, color)
    }

    pub(super) fn operation_line(
        &mut self,
        line: Line<'a>,
        spelling: Spelling,
    ) -> Result<Operation, InputError> {
        let (cell, color) = operation_fields(line, spelling)?;
        self.operation(cell, color)
    }

    pub(super) fn piece(&mut self, cell: Field, color: Field<'a>) -> Result<Piece, InputError> {
        let piece = self.read_piece(cell, color)?;
        self.admit(&Operation::Insert(piece.clone()), cell)?;
        Ok(piece)
    }

    /// An insert if there is a color, and otherwise a delete.
    pub(super) fn operation(
        &mut self,
        cell: Field,
        color: Option<Field<'a>>,
    ) -> Result<Operation, InputError> {
        let operation = match color {
            Some(color) => Operation::Insert(self.read_piece(cell, color)?),
            None => Operation::Delete(Cell(cell.number("cell")?)),
        };
        self.admit(&operation, cell)?;
        Ok(operation)
    }

    fn read_piece(&mut self, cell: Field, color: Field<'a>) -> Result<Piece, InputError> {
        let color = self
            .colors
            .entry(color.text)
            .or_insert_with(|| Color(color.text.into()))
            .clone();
        Ok(Piece {
            cell: Cell(cell.number("cell")?),
            color,
        })
    }

    /// Checks an operation and notes its effect. `field` is its cell.
    fn admit(&mut self, operation: &Operation, field: Field) -> Result<(), InputError> {
        let cell = operation.cell();
        let was_flipped = !self.flipped.insert(cell);
        if was_flipped {
            self.flipped.remove(&cell);
        }
        let occupied = was_flipped != self.board.is_some_and(|board| board.is_occupied(cell));
        BoardError::check_operation(operation, self.cells, occupied)
            .map_err(|error| blame(field, error))
    }
}

/// The cell of an operation, and its color if it is an insert.
fn operation_fields(
    line: Line<'_>,
    spelling: Spelling,
) -> Result<(Field<'_>, Option<Field<'_>>), InputError> {
    let kind = line.first();
    let typed = spelling == Spelling::Typed;
    let spelled = |word: &str, sign: &str| {
        typed && (kind.text.eq_ignore_ascii_case(word) || kind.text == sign)
    };
    if kind.text == "1" || spelled("insert", "+") {
        let [_, cell, color] = line.exactly(["operation", "cell", "color"], OPERATION)?;
        Ok((cell, Some(color)))
    } else if kind.text == "2" || spelled("delete", "-") {
        let [_, cell] = line.exactly(["operation", "cell"], OPERATION)?;
        Ok((cell, None))
    } else if typed && kind.text.starts_with('+') {
        let [cell, color] = line.exactly(["cell", "color"], OPERATION)?;
        Ok((cell.without_sign(), Some(color)))
    } else if typed && kind.text.starts_with('-') {
        let [cell] = line.exactly(["cell"], OPERATION)?;
        Ok((cell.without_sign(), None))
    } else {
        Err(unknown_operation(kind))
    }
}

/// Whether a line has the form of an operation in a script, legal or not.
pub(super) fn is_operation(line: Line) -> bool {
    line.first().is_digits() && has_form(line, Spelling::Judge)
}

/// Whether a line has the form of an operation in any spelling, legal or not.
pub(crate) fn is_typed_operation(line: Line) -> bool {
    has_form(line, Spelling::Typed)
}

fn has_form(line: Line, spelling: Spelling) -> bool {
    operation_fields(line, spelling).is_ok_and(|(cell, _)| cell.is_digits())
}

pub(super) fn unknown_operation(kind: Field) -> InputError {
    kind.error(
        format!("{} is an unknown operation", quoted(kind.text)),
        OPERATION,
    )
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
