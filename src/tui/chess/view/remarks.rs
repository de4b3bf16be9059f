//! What the notes say about the script: the line in the prompt, a checked answer, and the comments.

use ratatui::style::Style;
use ringnim::chess::{Layout, Operation, Piece, Timeline};
use ringnim::text::{counted, printable};

use super::chip;
use super::notes::{LONGEST, Notes};
use crate::phrases::chess::capitalized;
use crate::tui::chess::command::{self, Command, Unread};
use crate::tui::chess::desk::Desk;
use crate::tui::chess::work::Work;
use crate::tui::ui::shell::Shell;
use crate::tui::ui::theme::Theme;

/// What Enter would do with the line in the prompt.
pub enum Outlook {
    Nothing,
    Edit(Operation),
    Remark(String),
    Refusal(String),
}

pub fn outlook(desk: &Desk) -> Outlook {
    let line = desk.prompt.text();
    if line.trim().is_empty() {
        return Outlook::Nothing;
    }
    let reminder = command::reminder(line).map(Outlook::Remark);
    match command::read(line, desk.work(), desk.timeline().map(Timeline::board)) {
        Ok(Command::Apply(operation)) => Outlook::Edit(operation),
        Ok(Command::AddPiece(piece)) => Outlook::Edit(Operation::Insert(piece)),
        Ok(Command::Start(script, promise)) => {
            let (cells, pieces) = (
                counted(script.cells(), "cell"),
                counted(promise.pieces, "piece"),
            );
            Outlook::Remark(match (promise.pieces, script.layout()) {
                (0, _) => format!("Enter starts an empty board of {cells}."),
                (_, Layout::Contest) => format!(
                    "Enter starts a script of {cells} and {pieces} in the contest layout. The usual header is N M Q."
                ),
                _ => format!("Enter starts a script of {cells}, and then asks for its {pieces}."),
            })
        }
        Ok(Command::Quit) => Outlook::Remark("Enter quits.".to_owned()),
        Ok(_) | Err(Unread::NeedsBoard) => reminder.unwrap_or(Outlook::Nothing),
        // A word that is still being typed is no mistake yet.
        Err(Unread::Refused(reason)) => reminder
            .filter(|_| !command::is_operation(line))
            .unwrap_or(Outlook::Refusal(reason)),
    }
}

pub fn notes(desk: &Desk, outlook: &Outlook, shell: &Shell, theme: Theme) -> Notes {
    let (mut notes, work) = (Notes::new(shell, theme), desk.work());
    match outlook {
        Outlook::Nothing => {}
        Outlook::Edit(operation) => {
            notes.add(&preview_remark(operation, work), theme.key());
            return notes;
        }
        Outlook::Remark(text) | Outlook::Refusal(text) if notes.is_empty() => {
            notes.add(text, theme.faint())
        }
        Outlook::Remark(_) | Outlook::Refusal(_) => {}
    }
    match desk.check().map(|check| &check.fault) {
        Some(Some(fault)) => {
            let explanation = fault.to_string();
            notes.add(
                &capitalized(explanation.lines().next().unwrap_or_default()),
                theme.warning(),
            );
        }
        Some(None) => notes.add(
            &format!("The answer is right under the {} rule.", work.rule),
            Style::new(),
        ),
        None => {}
    }
    if let Some(comment) = comment(work) {
        notes.add(&comment, Style::new().italic());
    }
    notes
}

/// The step's comment lines as one, as far as the notes could show them. There may be millions.
fn comment(work: &Work) -> Option<String> {
    let title = work.revision.opened().title().filter(|_| work.step == 0);
    let lines = title.into_iter().chain(work.revision.comments(work.step));
    let characters = lines.flat_map(|line| " ".chars().chain(line.chars()));
    let text: String = characters.take(LONGEST).collect();
    (!text.is_empty()).then(|| format!("#{}", printable(&text)))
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
