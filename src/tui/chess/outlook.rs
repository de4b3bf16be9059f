//! What Enter would do with the line in the prompt.

use std::ops::Range;

use ringnim::chess::{Layout, Operation, Piece, Script, Timeline};
use ringnim::text::counted;

use super::line::Line;
use super::revision::Revision;
use super::{chip, words};

pub enum Outlook {
    Nothing,
    Edit(Preview),
    Remark(String),
}

/// An operation that the board has had, although it is not in the script yet.
pub struct Preview {
    pub operation: Operation,
    /// The steps of the later operations that it would make illegal.
    pub dropped: Vec<usize>,
    pub remark: String,
}

impl Outlook {
    /// Has the timeline suppose the line's operation, if it is one, in place of those with the `replaced` indices.
    pub fn of(
        text: &str,
        line: Result<Line, String>,
        revision: &Revision,
        replaced: Range<usize>,
        timeline: &mut Timeline,
    ) -> Outlook {
        let operation = match line {
            Ok(Line::Operation(operation)) => operation,
            Ok(Line::Piece(piece)) => Operation::Insert(piece),
            Ok(Line::Count(_)) => return Outlook::Nothing,
            Ok(Line::Header(script, promise)) => {
                return Outlook::Remark(header_remark(&script, promise.pieces));
            }
            Err(reason) => {
                // A word that is still being typed is no mistake yet.
                let mut usages = ["insert CELL COLOR", "delete CELL"].into_iter();
                let usage = usages.find(|usage| usage.starts_with(text));
                return Outlook::Remark(usage.map_or(reason, str::to_owned));
            }
        };
        if timeline.suppose(&operation).is_err() {
            return Outlook::Nothing;
        }
        let dropped = revision.made_illegal(replaced, std::slice::from_ref(&operation));
        let remark = edit_remark(&operation, &dropped, revision);
        Outlook::Edit(Preview {
            operation,
            dropped,
            remark,
        })
    }

    pub fn preview(&self) -> Option<&Preview> {
        match self {
            Outlook::Edit(preview) => Some(preview),
            Outlook::Nothing | Outlook::Remark(_) => None,
        }
    }
}

fn edit_remark(operation: &Operation, dropped: &[usize], revision: &Revision) -> String {
    let action = match operation {
        Operation::Insert(Piece { cell, color }) => {
            format!("inserts {} on cell {cell}", chip::label(color))
        }
        Operation::Delete(cell) => format!("deletes the piece on cell {cell}"),
    };
    if dropped.is_empty() {
        return format!("Preview: Enter {action}.");
    }
    let dropped = words::operations(dropped, revision);
    format!("Preview: Enter {action}, and drops {dropped}, which would become illegal.")
}

fn header_remark(script: &Script, pieces: usize) -> String {
    let cells = counted(script.cells(), "cell");
    match (pieces, counted(pieces, "piece"), script.layout()) {
        (0, ..) => format!("Enter starts an empty board of {cells}."),
        (_, pieces, Layout::Contest) => format!(
            "Enter starts a script of {cells} and {pieces} in the contest layout. The usual header is N M Q."
        ),
        (_, pieces, _) => {
            format!("Enter starts a script of {cells}, and then asks for its {pieces}.")
        }
    }
}
