//! Explaining a refused script by its counts. A wrong count first shows as a fault in some innocent line.

use super::header::{HEADER, Header, OPERATIONS};
use super::reader::by_line;
use crate::text::{InputError, Line, Lines, counted};

const RECORD: &str = "a piece or an operation";

/// The refusal that names a wrong count, or `error` if the counts agree with the lines.
pub(super) fn explain(error: InputError, header: &Header, body: &Lines) -> InputError {
    let data = Data::of(body);
    let Some(operations) = header.operations else {
        return check_contest_counts(header, &data).err().unwrap_or(error);
    };
    let pieces = header.pieces;
    if data.count != pieces + operations {
        let cause = format!(
            "the header says {}, which is {}, but the input has {}",
            split(pieces, operations),
            counted(pieces + operations, "line"),
            data.count
        );
        let expected = "one line for each piece and each operation";
        let error = header.pieces_field.line().whole().error(cause, expected);
        return data.weigh_text(error, pieces + operations);
    }
    match pieces_that_fit(header, &data) {
        Some(fitting) => error.or_else(&format!(
            "the header is wrong: it says {}, but the lines fit {}",
            split(pieces, operations),
            split(fitting, data.count - fitting)
        )),
        None => error,
    }
}

fn split(pieces: usize, operations: usize) -> String {
    counted(pieces, "piece") + " and " + &counted(operations, "operation")
}

/// The lines below a header that seem meant as its data, whatever the counts say.
struct Data<'a> {
    lines: Lines<'a>,
    count: usize,
    /// The line of text that ends them.
    end: Option<Line<'a>>,
}

impl<'a> Data<'a> {
    /// The data ends at the first line of text that has no numbers directly below it.
    fn of(body: &Lines<'a>) -> Data<'a> {
        let next_lines = body.clone().skip(1).map(Some).chain([None]);
        let mut pairs = body.clone().zip(next_lines);
        let end = pairs.find(|&(line, next)| is_text(line) && next.is_none_or(is_text));
        let end = end.map(|(line, _)| line);
        let lines = end.map_or(body.clone(), |end| body.before(end));
        Data {
            count: lines.clone().count(),
            lines,
            end,
        }
    }

    /// The first lines, as long as they could be pieces.
    fn short_lines(&self) -> impl Iterator<Item = Line<'a>> {
        let lines = self.lines.clone();
        lines.take_while(|line| !line.has_more_fields_than(2))
    }

    /// Text explains a wrong number of lines too: a stray line if there are too many, a faulty one if too few.
    fn weigh_text(&self, miscount: InputError, promised: usize) -> InputError {
        if self.count > promised {
            let stray = self.lines.clone().find(|&line| is_text(line));
            return stray.map_or(miscount, |line| line.stray(RECORD));
        }
        match self.end {
            Some(line) => miscount.or_else(&format!("line {} is meant as {RECORD}", line.number())),
            None => miscount,
        }
    }
}

fn is_text(line: Line) -> bool {
    !line.first().starts_like_number()
}

/// Another M with which the same lines would be a valid script.
///
/// `2 5` is both a piece and a delete, and `1 3` both a piece and an insert without its color, so a wrong M cannot be
/// told from a wrong line. The pieces end with the last line that can only be a piece, or with one more, on cell 2.
fn pieces_that_fit(header: &Header, data: &Data) -> Option<usize> {
    let short = data.short_lines().enumerate();
    let only_pieces = short.filter(|(_, line)| line.first().text != "2");
    let least = only_pieces.last().map_or(0, |(index, _)| index + 1);
    let fits = |pieces: usize| {
        let mut other = *header;
        (other.pieces, other.operations) = (pieces, Some(data.count - pieces));
        by_line(&other, &data.lines).is_ok()
    };
    (least..=data.count.min(least + 1)).find(|&pieces| pieces != header.pieces && fits(pieces))
}

fn check_contest_counts(header: &Header, data: &Data) -> Result<(), InputError> {
    let pieces = header.pieces;
    let stands_alone = |line: Line| line.whole().is_digits();
    let count_line = data.lines.clone().nth(pieces);
    if !count_line.is_some_and(stands_alone) {
        let too_few = (data.count < pieces).then_some(data.count);
        if let Some(found) = data.short_lines().position(stands_alone).or(too_few) {
            let says = counted(pieces, "piece");
            let cause = format!("the header says {says}, but the input has {found}");
            return Err(header.pieces_field.error(cause, "one line for each piece"));
        }
    }
    if let Some(line) = count_line {
        line.refuse_grouped_digits(1)?;
    }
    let Some(count_line) = count_line.filter(|line| !line.has_more_fields_than(1)) else {
        return Err(header.pieces_field.line().missing(OPERATIONS, HEADER));
    };
    let operations = header.read_operations(count_line.first())?;
    let present = data.count - pieces - 1;
    if operations == present {
        return Ok(());
    }
    let says = counted(operations, "operation");
    let cause = format!("the count says {says}, but the input has {present}");
    let error = count_line
        .first()
        .error(cause, "one line for each operation");
    Err(data.weigh_text(error, pieces + 1 + operations))
}
