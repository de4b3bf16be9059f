//! Reading a script as a judge does: field after field, wherever its lines break.

use super::EndCheck;
use super::header::{CELLS, HEADER, OPERATIONS, PIECES, Sizes};
use super::record::{OPERATION, PIECE, Reader, unknown_operation};
use crate::chess::piece::Operation;
use crate::chess::script::{Layout, Script};
use crate::text::{Field, InputError, Line, Lines, quoted};

/// The most fields that a header, a piece or an operation has.
const LONGEST_RECORD: usize = 3;

/// Whether the line breaks say nothing: the header is spread over lines, or several records share a line.
///
/// Any other script is held to its lines. With a field missing, its fields could happen to spell another script.
pub(super) fn is_needed(header: Line, body: Lines) -> bool {
    let mut data = body.take_while(|line| line.first().is_digits());
    !header.has_more_fields_than(1) || is_shared(header) || data.any(is_shared)
}

/// A long line is shared if a number follows its first record. `1 4 dark red` and `2 4 # step 2` are only too long.
fn is_shared(line: Line) -> bool {
    let fields = || line.fields().take_while(|field| field.text != "#");
    fields().nth(LONGEST_RECORD).is_some() && fields().skip(2).any(Field::is_digits)
}

/// Reads the script that starts at `header`, which is one of the `text`'s lines. Also returns the lines below it.
pub(super) fn read<'a>(
    header: Line<'a>,
    text: &Lines<'a>,
    check_end: EndCheck,
) -> Result<(Script, Lines<'a>), InputError> {
    let attempt = |layout| {
        let mut fields = Fields {
            last: header.start(),
            taken: 0,
            lines: text.after(header),
        };
        let script = fields.read_script(layout, check_end);
        (script.map(|script| (script, fields.lines)), fields.taken)
    };
    // A header on a line of its own shows the layout.
    match header.fields().take(LONGEST_RECORD + 1).count() {
        2 => return attempt(Layout::Contest).0,
        3 => return attempt(Layout::Standard).0,
        _ => {}
    }
    let (standard, standard_fields) = attempt(Layout::Standard);
    let (contest, contest_fields) = attempt(Layout::Contest);
    match (standard, contest) {
        (Ok(_), Ok(_)) => Err(header.whole().error(
            "both layouts fit these fields: \"N M Q\", and \"N M\" with Q after the pieces",
            "the header on a line of its own",
        )),
        (Ok(found), Err(_)) | (Err(_), Ok(found)) => Ok(found),
        // The layout that read further is more likely the one that was meant.
        (Err(_), Err(error)) if contest_fields > standard_fields => Err(error),
        (Err(error), Err(_)) => Err(error),
    }
}

/// The fields of a text, taken one at a time.
struct Fields<'a> {
    last: Field<'a>,
    taken: usize,
    /// The lines below that of the last field.
    lines: Lines<'a>,
}

impl<'a> Fields<'a> {
    /// The next field. `name` and `form` describe it if it is missing.
    fn take(&mut self, name: &str, form: &str) -> Result<Field<'a>, InputError> {
        let next = self
            .last
            .next_on_line()
            .or_else(|| self.lines.next().map(Line::first));
        let end = self.last.line();
        let next = next.ok_or_else(|| end.end().error(format!("the {name} is missing"), form))?;
        if self.taken == 0 || next.line().number() != end.number() {
            next.line().refuse_grouped_digits(LONGEST_RECORD)?;
        }
        self.last = next;
        self.taken += 1;
        Ok(next)
    }

    fn read_script(&mut self, layout: Layout, check_end: EndCheck) -> Result<Script, InputError> {
        let sizes = Sizes::read(self.take(CELLS, HEADER)?, self.take(PIECES, HEADER)?)?;
        let mut count = 0;
        if layout == Layout::Standard {
            count = sizes.read_operations(self.take(OPERATIONS, HEADER)?)?;
        }
        let mut reader = Reader::new(sizes.cells, None);
        let mut pieces = Vec::new();
        for _ in 0..sizes.pieces {
            pieces.push(reader.piece(self.take("cell", PIECE)?, self.take("color", PIECE)?)?);
        }
        if layout == Layout::Contest {
            count = sizes.read_operations(self.take(OPERATIONS, HEADER)?)?;
        }
        let mut steps = Vec::new();
        for _ in 0..count {
            steps.push(self.read_operation(&mut reader)?.into());
        }
        if let Some(extra) = self.last.next_on_line() {
            let cause = format!("{} is one field too many", quoted(extra.text));
            return Err(extra.error(cause, "no more fields than the counts N M Q call for"));
        }
        check_end(self.lines.clone())?;
        Ok(Script::of_legal(sizes.cells, layout, pieces, steps))
    }

    fn read_operation(&mut self, reader: &mut Reader<'a>) -> Result<Operation, InputError> {
        let kind = self.take("next operation", OPERATION)?;
        match kind.text {
            "1" => {
                let cell = self.take("cell", OPERATION)?;
                reader.operation(cell, Some(self.take("color", OPERATION)?))
            }
            "2" => reader.operation(self.take("cell", OPERATION)?, None),
            _ => Err(unknown_operation(kind)),
        }
    }
}
