//! Writing a script, bare or with the title and the comment lines of the text that it was read from.

use std::fmt;
use std::iter::repeat_n;

use crate::chess::piece::{Operation, Piece};
use crate::chess::script::{Layout, Script, Spot};
use crate::text::{Notes, Parts};

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, &Notes::default())
    }
}

struct Annotated<'a>(&'a Script);

impl fmt::Display for Annotated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, &self.0.notes)
    }
}

impl Script {
    /// The script as it is saved: with its title and comment lines, which a judge would not read.
    pub fn annotated(&self) -> impl fmt::Display {
        Annotated(self)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, notes: &Notes<Spot>) -> fmt::Result {
        notes.write_above(f)?;
        write!(f, "{} {}", self.cells, self.pieces.len())?;
        match self.layout {
            Layout::Standard => writeln!(f, " {}", self.operations.len())?,
            Layout::Contest => writeln!(f)?,
        }
        for (index, Piece { cell, color }) in self.pieces.iter().enumerate() {
            notes.write_at(f, &Spot::Piece(index))?;
            writeln!(f, "{cell} {}", color.as_str())?;
        }
        notes.write_at(f, &Spot::Count)?;
        if self.layout == Layout::Contest {
            writeln!(f, "{}", self.operations.len())?;
        }
        for (index, operation) in self.operations.iter().enumerate() {
            notes.write_at(f, &Spot::Operation(index))?;
            match operation {
                Operation::Insert(Piece { cell, color }) => {
                    writeln!(f, "1 {cell} {}", color.as_str())?;
                }
                Operation::Delete(cell) => writeln!(f, "2 {cell}")?,
            }
        }
        write!(f, "{}", notes.below)
    }

    /// Keeps the title and the comment lines of the text that this script was read from.
    pub(super) fn keep_notes(&mut self, parts: &Parts) {
        let mut spots = self.spot_of_each_field();
        let notes = Notes::read(parts, |line| {
            let first = spots.next().unwrap_or(Spot::Count);
            for _ in line.fields().skip(1) {
                spots.next();
            }
            first
        });
        drop(spots);
        self.notes = notes;
    }

    /// What each field of the script's text is part of. The header counts as the first thing below it.
    fn spot_of_each_field(&self) -> impl Iterator<Item = Spot> {
        let (header_fields, count_fields) = match self.layout {
            Layout::Standard => (3, 0),
            Layout::Contest => (2, 1),
        };
        let top = if self.pieces.is_empty() {
            Spot::Count
        } else {
            Spot::Piece(0)
        };
        let pieces = (0..self.pieces.len()).flat_map(|index| repeat_n(Spot::Piece(index), 2));
        let operations = self.operations.iter().enumerate();
        let operations = operations.flat_map(|(index, operation)| match operation {
            Operation::Insert(_) => repeat_n(Spot::Operation(index), 3),
            Operation::Delete(_) => repeat_n(Spot::Operation(index), 2),
        });
        repeat_n(top, header_fields)
            .chain(pieces)
            .chain(repeat_n(Spot::Count, count_fields))
            .chain(operations)
    }
}
