//! What a refused text was probably meant to be.

use super::start::{Kind, Start};
use crate::chess::{header_fault, is_typed_operation};
use crate::player::Player;
use crate::sticks::Stick;
use crate::text::{Field, InputError, Line, Lines};

const START: &str = "a ring of 24 letters A and B (sticks), or a header \"N M Q\" (chess)";

/// The refusal of a text in which no problem starts.
pub(super) fn no_problem(lines: &Lines) -> InputError {
    let Some(first) = lines.clone().next() else {
        return InputError::new("the input is empty", START);
    };
    faulty_header(lines.clone()).unwrap_or_else(|| {
        let cause = "this is neither a sticks puzzle nor a chess script";
        first.whole().error(cause, START)
    })
}

/// The refusal of a script. Below a faulty header, a piece or an operation passes for the header and then fails as one,
/// so in that case both lines are named.
pub(super) fn faulty_script(error: InputError, header: Line, lines: &Lines) -> InputError {
    let could_be_piece = !header.has_more_fields_than(2);
    let could_be_insert = header.first().text == "1";
    if error.line() != Some(header.number()) || !(could_be_piece || could_be_insert) {
        return error;
    }
    let above = lines.before(header);
    if let Some(fault) = faulty_header(above.clone()) {
        let (number, cause) = (header.number(), error.cause());
        fault.or_else(&format!(
            "this line is a title, and on line {number} {cause}"
        ))
    } else if above.last().is_some_and(|line| line.whole().is_digits()) {
        error.or_else("the header starts further up, and must stand on one line")
    } else {
        error
    }
}

/// The fault of the first line that resembles a header and has only lines that start with a number below it.
fn faulty_header(lines: Lines) -> Option<InputError> {
    let mut suspect = None;
    for line in lines {
        if suspect.is_none() || !line.first().starts_like_number() {
            suspect = resembles_header(line).then_some(line);
        }
    }
    header_fault(suspect?)
}

/// Whether a line is like `N=10 M=2`, `1e9 0 0`, `10 two` or `Input: 10 2 6`.
fn resembles_header(line: Line) -> bool {
    const HEADER_FIELDS: usize = 3;
    let has_digit = |field: &Field| field.text.contains(char::is_numeric);
    let numbers = line.fields().filter(has_digit).count();
    match line.fields().count() {
        1 => false,
        2..=HEADER_FIELDS => numbers >= 2 || line.first().is_digits(),
        fields => numbers >= HEADER_FIELDS && 2 * numbers > fields,
    }
}

pub(super) fn resembles_problem(lines: &Lines) -> bool {
    let start = Start::of_text(lines);
    start.is_some_and(|start| start.kind != Kind::Script || resembles_script(start.line, lines))
}

/// A list of moves or of operations also begins with two numbers, and so passes for a script.
fn resembles_script(header: Line, lines: &Lines) -> bool {
    /// The fields of a header and one piece. A single line that is no longer is more likely a mistyped move.
    const SHORT_LINE: usize = 5;
    let first = lines.clone().next().unwrap_or(header);
    if Player::named(first.first().text).is_some() || is_typed_operation(first) {
        return false;
    }
    if faulty_header(lines.before(header)).is_some() {
        return true;
    }
    let has_body = lines.after(header).next().is_some() || header.has_more_fields_than(SHORT_LINE);
    has_body && !is_typed_operation(header) && !lines.starting_at(header).all(is_moves)
}

/// Whether a line is whole pairs of a pattern and a rotation.
fn is_moves(line: Line) -> bool {
    let is_rotation = |field: Field| field.text.parse().is_ok_and(|by: usize| by < Stick::COUNT);
    let mut fields = line.fields();
    while let Some(pattern) = fields.next() {
        if !(pattern.is_digits() && fields.next().is_some_and(is_rotation)) {
            return false;
        }
    }
    true
}
