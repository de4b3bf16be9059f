//! Reading a script that has each piece and each operation on a line of its own.

use super::header::{HEADER, Header, OPERATIONS};
use super::record::{Reader, Spelling};
use crate::chess::script::{Layout, Script};
use crate::text::{InputError, Lines};

/// Reads as many lines as the counts say. Also returns the lines below those.
pub(super) fn read_body<'a>(
    header: &Header,
    body: &Lines<'a>,
) -> Result<(Script, Lines<'a>), InputError> {
    let mut lines = body.clone();
    let too_short = || {
        header
            .line
            .whole()
            .error("the script ends too soon", "more lines")
    };
    let mut next_line = || lines.next().ok_or_else(too_short);

    let sizes = header.sizes;
    let mut reader = Reader::new(sizes.cells, None);
    let mut pieces = Vec::new();
    for _ in 0..sizes.pieces {
        pieces.push(reader.piece_line(next_line()?)?);
    }
    let (layout, count) = match header.operations {
        Some(count) => (Layout::Standard, count),
        None => {
            let [field] = next_line()?.exactly([OPERATIONS], HEADER)?;
            (Layout::Contest, sizes.read_operations(field)?)
        }
    };
    let mut steps = Vec::new();
    for _ in 0..count {
        steps.push(reader.operation_line(next_line()?, Spelling::Judge)?.into());
    }
    Ok((Script::of_legal(sizes.cells, layout, pieces, steps), lines))
}
