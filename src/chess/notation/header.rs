//! The counts of a script.

use super::record::blame;
use crate::chess::piece::BoardError;
use crate::text::{Field, InputError, Line};

pub(super) const HEADER: &str =
    "\"N M Q\" (cells, pieces, operations), or \"N M\" in the contest layout";

pub(super) const CELLS: &str = "number of cells";
pub(super) const PIECES: &str = "number of pieces";
pub(super) const OPERATIONS: &str = "number of operations";

/// N and M, within the limits.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub(super) cells: u64,
    pub(super) pieces: usize,
}

impl Sizes {
    pub(super) fn read(cells_field: Field, pieces_field: Field) -> Result<Sizes, InputError> {
        let (cells, pieces) = (cells_field.number(CELLS)?, pieces_field.number(PIECES)?);
        match BoardError::check_sizes(cells, pieces, 0) {
            Ok(()) => Ok(Sizes {
                cells,
                pieces: pieces as usize,
            }),
            Err(error @ BoardError::Size(_)) => Err(blame(cells_field, error)),
            Err(error) => Err(blame(pieces_field, error)),
        }
    }

    /// Reads Q.
    pub(super) fn read_operations(self, field: Field) -> Result<usize, InputError> {
        let operations = field.number(OPERATIONS)?;
        BoardError::check_sizes(self.cells, self.pieces as u64, operations)
            .map_err(|error| blame(field, error))?;
        Ok(operations as usize)
    }
}

/// A header on a line of its own.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub(super) line: Line<'a>,
    pub(super) pieces_field: Field<'a>,
    pub(super) sizes: Sizes,
    /// Q, unless this is the contest layout.
    pub(super) operations: Option<usize>,
}

impl<'a> Header<'a> {
    pub(super) fn read(line: Line<'a>) -> Result<Header<'a>, InputError> {
        // A field that is no number says more than a wrong number of fields does.
        for (field, name) in line.fields().zip([CELLS, PIECES, OPERATIONS]) {
            field.number(name)?;
        }
        let (cells, pieces, operations) = if line.has_more_fields_than(2) {
            let [cells, pieces, operations] = line.exactly([CELLS, PIECES, OPERATIONS], HEADER)?;
            (cells, pieces, Some(operations))
        } else {
            let [cells, pieces] = line.exactly([CELLS, PIECES], HEADER)?;
            (cells, pieces, None)
        };
        let sizes = Sizes::read(cells, pieces)?;
        let operations = operations.map(|field| sizes.read_operations(field));
        Ok(Header {
            line,
            pieces_field: pieces,
            sizes,
            operations: operations.transpose()?,
        })
    }
}
