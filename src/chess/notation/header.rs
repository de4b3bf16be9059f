//! The counts of a script.

use super::record::blame;
use crate::chess::piece::BoardError;
use crate::chess::script::Layout;
use crate::text::{Field, InputError, Line};

pub(super) const HEADER: &str =
    "\"N M Q\" (cells, pieces, operations), or \"N M\" in the contest layout";

pub(super) const CELLS: &str = "number of cells";
pub(super) const PIECES: &str = "number of pieces";
pub(super) const OPERATIONS: &str = "number of operations";

/// The counts at the start of a script, within the limits.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub(super) cells: u64,
    pub(super) pieces: usize,
    pub(super) pieces_field: Field<'a>,
    /// Q, unless this is the contest layout.
    pub(super) operations: Option<usize>,
}

impl<'a> Header<'a> {
    /// From N and M. Q is still to be read.
    pub(super) fn new(
        [cells_field, pieces_field]: [Field<'a>; 2],
    ) -> Result<Header<'a>, InputError> {
        let (cells, pieces) = (cells_field.number(CELLS)?, pieces_field.number(PIECES)?);
        BoardError::check_sizes(cells, 0, 0).map_err(|error| blame(cells_field, error))?;
        BoardError::check_sizes(cells, pieces, 0).map_err(|error| blame(pieces_field, error))?;
        Ok(Header {
            cells,
            pieces: pieces as usize,
            pieces_field,
            operations: None,
        })
    }

    /// From a line of its own.
    pub(super) fn read(line: Line<'a>) -> Result<Header<'a>, InputError> {
        // A field that is no number says more than a wrong number of fields does.
        for (field, name) in line.fields().zip([CELLS, PIECES, OPERATIONS]) {
            field.number(name)?;
        }
        if !line.has_more_fields_than(2) {
            return Header::new(line.exactly([CELLS, PIECES], HEADER)?);
        }
        let [cells, pieces, operations] = line.exactly([CELLS, PIECES, OPERATIONS], HEADER)?;
        let mut header = Header::new([cells, pieces])?;
        header.operations = Some(header.read_operations(operations)?);
        Ok(header)
    }

    /// Reads Q.
    pub(super) fn read_operations(&self, field: Field) -> Result<usize, InputError> {
        let operations = field.number(OPERATIONS)?;
        BoardError::check_sizes(self.cells, self.pieces as u64, operations)
            .map_err(|error| blame(field, error))?;
        Ok(operations as usize)
    }

    pub(super) fn layout(&self) -> Layout {
        self.operations
            .map_or(Layout::Contest, |_| Layout::Standard)
    }
}

/// Whether a line begins with two plain numbers, as a header does.
pub(crate) fn starts_script(line: Line) -> bool {
    line.first().is_digits() && line.fields().nth(1).is_some_and(Field::is_digits)
}

/// Why a line is no header, unless it is one.
pub(crate) fn header_fault(line: Line) -> Option<InputError> {
    Header::read(line).err()
}
