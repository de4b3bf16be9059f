//! What the notes say about the script: the line in the prompt, a checked answer, and the comments.

use ratatui::style::Style;
use ringnim::chess::{Layout, Operation, Piece, Script, Timeline};
use ringnim::text::counted;

use super::notes::{LONGEST, Notes};
use crate::phrases::chess::capitalized;
use crate::tui::chess::chip;
use crate::tui::chess::line::Line;
use crate::tui::chess::state::TabState;
use crate::tui::chess::work::Work;
use crate::tui::ui::screen::Screen;

/// What Enter would do with the line in the prompt.
pub enum Outlook {
    Nothing,
    /// The board has had this operation, which the second would undo.
    Edit(Operation, Operation),
    Remark(String),
}

impl Outlook {
    /// Has the timeline suppose the line's operation, if it is one.
    pub fn of(text: &str, line: Result<Line, String>, timeline: &mut Timeline) -> Outlook {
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
        let inverse = timeline.suppose(&operation).cloned();
        inverse.map_or(Outlook::Nothing, |inverse| {
            Outlook::Edit(operation, inverse)
        })
    }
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

pub fn notes(state: &TabState, outlook: &Outlook, screen: &mut Screen) -> Notes {
    let (mut notes, work, theme) = (Notes::new(screen), state.work(), screen.theme);
    match outlook {
        Outlook::Edit(operation, _) => {
            notes.add(&preview_remark(operation, work), theme.key());
            return notes;
        }
        Outlook::Remark(text) if notes.is_empty() => notes.add(text, theme.faint()),
        Outlook::Remark(_) | Outlook::Nothing => {}
    }
    match state.check_in_sight().map(|check| &check.fault) {
        Some(Some(fault)) => {
            let explanation = fault.to_string();
            let first_line = explanation.lines().next().unwrap_or_default();
            notes.add(&capitalized(first_line), theme.warning());
        }
        Some(None) => {
            let verdict = format!("The answer is right under the {} rule.", work.rule);
            notes.add(&verdict, Style::new());
        }
        None => {}
    }
    if let Some(comment) = state.document.comment(state.document.visibility(), LONGEST) {
        notes.add_comment(&comment);
    }
    notes
}

fn preview_remark(operation: &Operation, work: &Work) -> String {
    let action = match operation {
        Operation::Insert(Piece { cell, color }) => {
            format!("inserts {} on cell {cell}", chip::label(color))
        }
        Operation::Delete(cell) => format!("deletes the piece on cell {cell}"),
    };
    match work.revision.last_step() - work.step {
        0 => format!("Preview: Enter {action}."),
        later => format!(
            "Preview: Enter {action}, in place of {}.",
            counted(later, "later operation")
        ),
    }
}
