//! A paste of several operations, or of an answer.

use ringnim::chess::{Excerpt, Timeline};
use ringnim::text::{Text, counted};
use ringnim::{Player, Problem};

use super::open_script::{Expected, OpenScript, Revision, fields, is_number};
use super::state::{ChessGame, Finished};
use crate::tui::game::{Refusal, require};
use crate::tui::ui::context::Context;
use crate::tui::ui::waiting::Waiting;

/// The fields of its first line that is neither blank, nor a comment, nor the fence of a code block. The start of a
/// paste is enough to tell its kind.
fn first_fields(pasted: &str) -> Vec<&str> {
    const BYTES: usize = 4096;
    let pasted = pasted.trim_start();
    let mut ends = (0..=pasted.len().min(BYTES)).rev();
    let head = ends.find_map(|end| pasted.get(..end)).unwrap_or_default();
    let mut lines = head.split(['\n', '\r']).map(str::trim);
    let first = lines.find(|line| line.starts_with(|first| !"#`~".contains(first)));
    fields(first.unwrap_or_default())
}

/// Whether it starts with `Alice` or `Bob` lines.
pub fn is_answer(pasted: &str) -> bool {
    let fields = first_fields(pasted);
    !fields.is_empty()
        && fields
            .iter()
            .take(2)
            .all(|word| Player::named(word).is_some())
}

/// Whether the first line can only be an operation, and not a script's header. `1 1 5` could be either.
pub fn starts_no_script(pasted: &str) -> bool {
    let is_above = |cell: &str, least: u64| cell.parse().is_ok_and(|cell: u64| cell > least);
    match first_fields(pasted)[..] {
        ["1", cell, _] => is_above(cell, 1),
        ["2", cell] => is_above(cell, 2),
        ["insert", cell, _] | ["delete", cell] => is_number(cell),
        [signed] | [signed, _] => signed.strip_prefix(['+', '-']).is_some_and(is_number),
        _ => false,
    }
}

impl ChessGame {
    /// Applies pasted operations after the current one, all or none. A job reads them first.
    pub(super) fn paste_operations(
        &mut self,
        pasted: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let expects_piece = matches!(self.open.expected(), Some(Expected::Piece { .. }));
        let advice = "Type the pieces one at a time, or paste the script with its header.";
        require(!expects_piece, advice)?;
        if self.pasted.is_none() && self.waiting.is_none() {
            let (timeline, old) = (self.timeline_at(self.open.step)?, self.open.clone());
            let pasted = pasted.to_owned();
            let work = move |_: &_| Finished::Pasted(revise(&pasted, &old, &timeline));
            self.waiting = Some(Waiting::new("Pasting", context, work));
        }
        let revision = self.pasted.take().ok_or(Refusal::NotYet)??;
        let count = counted(revision.open.step - self.open.step, "operation");
        context.say(format!("Applied {count}, as one step for undo."));
        self.commit(revision, context);
        Ok(())
    }
}

/// The script with a paste's operations, their comments and its rule, if all are legal.
fn revise(pasted: &str, old: &OpenScript, timeline: &Timeline) -> Result<Revision, Refusal> {
    let text = Text::from(pasted);
    let first = first_fields(pasted).first().map(|it| it.to_lowercase());
    let starts_as_operations = first.is_some_and(|first| {
        ["1", "2", "insert", "delete"].contains(&first.as_str()) || first.starts_with(['+', '-'])
    });
    let Excerpt { steps, rule } = match timeline.board().parse_excerpt(&text) {
        Ok(excerpt) if excerpt.steps.is_empty() => Err("The paste holds no operation.".to_owned()),
        Ok(excerpt) => Ok(excerpt),
        Err(error) if starts_as_operations => Err(error.to_string()),
        Err(error) => Err(Problem::parse(&text).err().unwrap_or(error).to_string()),
    }?;
    let end = old.step + steps.len();
    let mut edited = timeline
        .edited(0, steps)
        .map_err(|error| error.to_string())?;
    edited.script.set_rule(rule.unwrap_or(old.script.rule()));
    Ok(old.revised(edited, end))
}
