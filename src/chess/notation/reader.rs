//! Reading a script field after field, with the comment lines among them.

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

use super::header::{CELLS, HEADER, Header, OPERATIONS, PIECES};
use super::record::{OPERATION, Records, blame, unknown_operation};
use crate::chess::board::Board;
use crate::chess::script::{Layout, Script};
use crate::chess::steps::Step;
use crate::text::{Field, InputError, Line, Lines, Remarks};

const PIECE: &str = "a piece: \"CELL COLOR\"";
/// The most fields that a header, a piece or an operation has.
const LONGEST_RECORD: usize = 3;

/// A test of the lines below a script's last.
pub(super) type EndCheck = fn(Lines) -> Result<(), InputError>;

/// Reads as many lines as the counts say, each with one piece or operation. Also returns the lines below those.
pub(super) fn by_line<'a>(
    header: &Header<'a>,
    body: &Lines<'a>,
) -> Result<(Script, Lines<'a>), InputError> {
    let mut reader = Reader::new(header.pieces_field.line().end(), body.clone(), true);
    Ok((reader.read_body(header)?, reader.lines))
}

/// Whether the line breaks say nothing: the header is spread over lines, or several records share a line.
///
/// Any other script is held to its lines. With a field missing, its fields could happen to spell another script.
pub(super) fn has_loose_lines(header: Line, body: Lines) -> bool {
    let mut data = body.take_while(|line| line.first().is_digits());
    !header.has_more_fields_than(1) || is_shared(header) || data.any(is_shared)
}

/// A long line is shared if a number follows its first record. `1 4 dark red` and `2 4 # step 2` are only too long.
fn is_shared(line: Line) -> bool {
    let fields = || line.fields().take_while(|field| field.text != "#");
    fields().nth(LONGEST_RECORD).is_some() && fields().skip(2).any(Field::is_digits)
}

/// Reads a script as a judge does, wherever its lines break. Also returns the lines below it.
pub(super) fn by_field<'a>(
    first: Line<'a>,
    rest: &Lines<'a>,
    check_end: EndCheck,
) -> Result<(Script, Lines<'a>), InputError> {
    first.refuse_grouped_digits(LONGEST_RECORD)?;
    let attempt = |layout: Layout| {
        let mut reader = Reader::new(first.start(), rest.clone(), false);
        let script = reader.read_all(layout, check_end);
        (script.map(|script| (script, reader.lines)), reader.taken)
    };
    // A header on a line of its own shows the layout.
    match first.fields().take(LONGEST_RECORD + 1).count() {
        2 => return attempt(Layout::Contest).0,
        3 => return attempt(Layout::Standard).0,
        _ => {}
    }
    let (standard, standard_fields) = attempt(Layout::Standard);
    let (contest, contest_fields) = attempt(Layout::Contest);
    match (standard, contest) {
        (Ok(_), Ok(_)) => Err(first.whole().error(
            "both layouts fit these fields: \"N M Q\", and \"N M\" with Q after the pieces",
            "the header on a line of its own",
        )),
        (Ok(found), Err(_)) | (Err(_), Ok(found)) => Ok(found),
        // The layout that read further is more likely the one that was meant.
        (Err(_), Err(error)) if contest_fields > standard_fields => Err(error),
        (Err(error), Err(_)) => Err(error),
    }
}

struct Reader<'a> {
    /// The field that was taken last, and the lines below it.
    last: Field<'a>,
    lines: Lines<'a>,
    taken: usize,
    /// Whether each record must fill one line.
    is_by_line: bool,
    /// The comment lines that wait for the end of the record below them.
    remarks: Remarks,
}

impl<'a> Reader<'a> {
    fn new(last: Field<'a>, lines: Lines<'a>, is_by_line: bool) -> Reader<'a> {
        Reader {
            last,
            lines,
            taken: 0,
            is_by_line,
            remarks: Remarks::default(),
        }
    }

    fn read_all(&mut self, layout: Layout, check_end: EndCheck) -> Result<Script, InputError> {
        let mut header = Header::new([self.first(CELLS, HEADER)?, self.next(PIECES, HEADER)?])?;
        if layout == Layout::Standard {
            header.operations = Some(header.read_operations(self.next(OPERATIONS, HEADER)?)?);
        }
        let script = self.read_body(&header)?;
        self.last
            .refuse_more("no more fields than the counts N M Q call for")?;
        check_end(self.lines.clone())?;
        Ok(script)
    }

    fn read_body(&mut self, header: &Header) -> Result<Script, InputError> {
        let empty = Board::new(header.cells).map_err(|error| blame(self.last, error))?;
        let mut records = Records::new(&empty);
        let (mut pieces, mut steps, mut among_pieces) = (Vec::new(), Vec::new(), BTreeMap::new());
        for index in 0..header.pieces {
            let (cell, color) = (self.first("cell", PIECE)?, self.next("color", PIECE)?);
            among_pieces.extend(self.end(PIECE)?.map(|remarks| (index, remarks)));
            pieces.extend(records.operation(cell, Some(color))?.piece().cloned());
        }
        let count = match header.operations {
            Some(count) => count,
            None => {
                let field = self.first(OPERATIONS, HEADER)?;
                among_pieces.extend(self.end(HEADER)?.map(|remarks| (header.pieces, remarks)));
                header.read_operations(field)?
            }
        };
        for _ in 0..count {
            let kind = self.first("next operation", OPERATION)?;
            if !matches!(kind.text, "1" | "2") {
                return Err(unknown_operation(kind));
            }
            let cell = self.next("cell", OPERATION)?;
            let color = (kind.text == "1").then(|| self.next("color", OPERATION));
            let color = color.transpose()?;
            let comment = self.end(OPERATION)?.map(Arc::new);
            let operation = records.operation(cell, color)?;
            steps.push(Step { operation, comment });
        }
        let mut script = Script::of_legal(header.cells, header.layout(), pieces, steps);
        let margins = Arc::make_mut(&mut script.margins);
        (margins.among_pieces, margins.below) = (among_pieces, take(&mut self.remarks));
        Ok(script)
    }

    /// The first field of a record. `name` and `form` describe it if it is missing.
    fn first(&mut self, name: &str, form: &str) -> Result<Field<'a>, InputError> {
        self.last = match self.last.next_on_line() {
            Some(field) => field,
            None => loop {
                let line = self.lines.next_with_remarks();
                let line = line.ok_or_else(|| self.last.line().missing(name, form))?;
                if !line.is_remark() {
                    line.refuse_grouped_digits(LONGEST_RECORD)?;
                    break line.first();
                }
                self.remarks.push(line);
            },
        };
        self.taken += 1;
        Ok(self.last)
    }

    /// A later field of a record.
    fn next(&mut self, name: &str, form: &str) -> Result<Field<'a>, InputError> {
        if !self.is_by_line {
            return self.first(name, form);
        }
        let missing = || self.last.line().missing(name, form);
        self.last = self.last.next_on_line().ok_or_else(missing)?;
        Ok(self.last)
    }

    /// Ends a record, and returns its comment lines if it has any.
    fn end(&mut self, form: &str) -> Result<Option<Remarks>, InputError> {
        if self.is_by_line {
            self.last.refuse_more(form)?;
        }
        Ok(Some(take(&mut self.remarks)).filter(|remarks| !remarks.is_empty()))
    }
}
