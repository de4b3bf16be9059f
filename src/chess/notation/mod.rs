//! Reading and writing scripts, in both layouts, and single operations.
//!
//! The [`reader`] takes one piece or operation from each line, unless the line breaks say nothing: then it reads as a
//! judge does. Either way the script's counts say where it ends. Most scripts are [`plain`], and are read faster.

mod header;
mod miscount;
mod plain;
mod reader;
mod record;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

use self::header::{HEADER, Header};
use self::reader::EndCheck;
use super::piece::Color;
use super::script::Script;
use crate::text::{InputError, Line, Lines, Text, quoted, separates};

pub(crate) use self::header::{header_fault, starts_script};
pub(crate) use self::record::is_typed_operation;

impl FromStr for Color {
    type Err = InputError;

    fn from_str(word: &str) -> Result<Color, InputError> {
        if word.is_empty() || word.contains(|c| c == '\0' || separates(c)) {
            let cause = format!("{} is no color", quoted(word));
            return Err(InputError::new(cause, "one word or number"));
        }
        Ok(Color(word.into()))
    }
}

impl FromStr for Script {
    type Err = InputError;

    /// Reads a bare script. [`Problem::parse`](crate::Problem::parse) also skips the text around one.
    fn from_str(text: &str) -> Result<Script, InputError> {
        let text = Text::from(text);
        let header = text.lines().next();
        let header = header.ok_or_else(|| InputError::new("the input is empty", HEADER))?;
        let (script, mut below) = read_script(header, &text.lines())?;
        match below.next() {
            Some(line) => Err(line.stray("a piece or an operation")),
            None => Ok(script),
        }
    }
}

/// Reads the script that starts at `header`, which is one of the `text`'s lines. Also returns the lines below it.
pub(crate) fn read_script<'a>(
    header: Line<'a>,
    text: &Lines<'a>,
) -> Result<(Script, Lines<'a>), InputError> {
    let (mut script, below) = read_counted(header, text, refuse_surplus)?;
    script.read_surroundings(&text.parts(header, below.clone()));
    Ok((script, below))
}

fn read_counted<'a>(
    header: Line<'a>,
    text: &Lines<'a>,
    check_end: EndCheck,
) -> Result<(Script, Lines<'a>), InputError> {
    let body = text.after(header);
    let by_line = Header::read(header).and_then(|header| {
        let read =
            plain::read_body(&header, &body).map_or_else(|| reader::by_line(&header, &body), Ok);
        let checked = read.and_then(|read| check_end(read.1.clone()).map(|()| read));
        checked.map_err(|error| miscount::explain(error, &header, &body))
    });
    if by_line.is_err() && reader::has_loose_lines(header, body.clone()) {
        return reader::by_field(header, &body, check_end);
    }
    by_line
}

/// Refuses data beyond the counts: numbers directly below the script, or an operation further down. The header of
/// another script ends the search.
fn refuse_surplus(below: Lines) -> Result<(), InputError> {
    for (index, line) in below.clone().enumerate() {
        let is_data = match index {
            0 => line.first().text.chars().all(char::is_numeric) || is_typed_operation(line),
            _ => line.first().is_digits() && is_typed_operation(line),
        };
        if starts_script(line) && (!is_data || read_counted(line, &below, |_| Ok(())).is_ok()) {
            break;
        }
        if is_data {
            let cause = "the script's counts end above this line";
            let expected = "counts that include it, or a # before it";
            return Err(line.whole().error(cause, expected));
        }
    }
    Ok(())
}
