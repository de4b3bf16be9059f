//! The line at which a problem starts.

use crate::chess::starts_script;
use crate::sticks::{
    is_pattern, is_ring, resembles_pattern, resembles_ring, starts_puzzle, starts_study,
};
use crate::text::{Line, Lines};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Study,
    Puzzle,
    Script,
}

#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub(super) kind: Kind,
    pub(super) line: Line<'a>,
}

impl<'a> Start<'a> {
    /// The first line that starts a study, a script or a puzzle.
    pub(super) fn find(lines: Lines<'a>) -> Option<Start<'a>> {
        Start::first(lines, |line, below| {
            if starts_study(line) {
                Some(Kind::Study)
            } else if is_header(line, below.clone()) {
                Some(Kind::Script)
            } else {
                starts_puzzle(line, below).then_some(Kind::Puzzle)
            }
        })
    }

    /// The same, or else the first line that is a part of a ring or of a header. Reading from there names the fault, or
    /// reads a script that has one field on each line.
    pub(super) fn of_text(lines: &Lines<'a>) -> Option<Start<'a>> {
        let broken = |line: Line, mut below: Lines| {
            let is_number = line.whole().is_digits();
            let above_pattern = below.next().map(Line::whole).is_some_and(resembles_pattern);
            if resembles_ring(line) || is_number && above_pattern {
                Some(Kind::Puzzle)
            } else {
                is_number.then_some(Kind::Script)
            }
        };
        Start::find(lines.clone()).or_else(|| Start::first(lines.clone(), broken))
    }

    fn first(
        mut lines: Lines<'a>,
        kind_of: impl Fn(Line<'a>, Lines<'a>) -> Option<Kind>,
    ) -> Option<Start<'a>> {
        while let Some(line) = lines.next() {
            if let Some(kind) = kind_of(line, lines.clone()) {
                return Some(Start { kind, line });
            }
        }
        None
    }
}

/// Two kinds of line begin with two numbers and belong to a puzzle: a title directly above a ring, such as `24 2`, and a
/// pattern that is written with spaces.
fn is_header(line: Line, mut below: Lines) -> bool {
    const HEADER_FIELDS: usize = 3;
    let is_spaced_pattern = || line.has_more_fields_than(HEADER_FIELDS) && is_pattern(line.whole());
    starts_script(line) && !below.next().is_some_and(is_ring) && !is_spaced_pattern()
}
