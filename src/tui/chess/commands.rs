//! The words that only Chess has: edits of the script, its rule, a checked answer's faults, and scrolling.

use ringnim::chess::{Cell, Operation, Piece, Rule};

use super::open_script::{Expected, Revision};
use super::state::{ChessGame, Preview};
use super::typing::{NO_OPERATION, line_of};
use crate::tui::game::{Refusal, require};
use crate::tui::ui::context::Context;
use crate::tui::words::{Command, Verb};

/// How many pieces Page Up and Page Down scroll by.
const PAGE: isize = 5;

impl ChessGame {
    pub(super) fn check_verb(&self, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Edit | Verb::Drop => require(self.open.step > 0, NO_OPERATION),
            Verb::NextFault | Verb::PreviousFault => {
                let advice = "No answer has been checked. Paste one, or type check and its file.";
                require(self.current_check().is_some(), advice)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn run_command(
        &mut self,
        Command { verb, argument }: &Command,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        match (verb, self.preview.take()) {
            (Verb::Drop, Some(Preview::Edit(revision))) => self.commit(*revision, context),
            (_, Some(Preview::Edit(revision))) => self.enter(*revision, context),
            (_, Some(Preview::Slide(slide))) => (self.aimed, self.is_in_line) = (Some(slide), true),
            (Verb::Edit, _) => {
                let line = self.open.operation().map(line_of).unwrap_or_default();
                context.offered_line = Some(format!("edit {line}"));
            }
            (Verb::Best, _) => {
                self.leave_line();
                self.is_in_line = true;
            }
            (Verb::Rule, _) => {
                let rule = Rule::named(argument).ok_or("The rules are formula and play.")?;
                self.set_rule(rule, context);
            }
            (Verb::NextFault | Verb::PreviousFault, _) => self.go_to_fault(*verb)?,
            (Verb::Cell, _) => self.scrolled_to = Some(self.read_cell(argument)?),
            (Verb::ScrollRight, _) => self.scroll(PAGE),
            (Verb::ScrollLeft, _) => self.scroll(-PAGE),
            _ => {}
        }
        Ok(())
    }

    /// Commits a typed operation or piece.
    fn enter(&mut self, revision: Revision, context: &mut Context) {
        let expected = self.open.expected();
        self.commit(revision, context);
        if expected.is_some() && self.open.expected().is_none() {
            self.open.stop_expecting();
            context.say("That completes the script. save writes it as you typed it.");
        }
        let inserted = match (expected, self.open.operation()) {
            (Some(Expected::Piece { .. }), _) => self.open.script.pieces().last(),
            (_, Some(Operation::Insert(piece))) => Some(piece),
            _ => None,
        };
        if let Some(piece) = inserted.cloned() {
            self.warn_of_lookalike(&piece, context);
            self.last_color = Some(piece.color);
        }
    }

    /// Names a color that a new piece may have been meant to have. Only nearby pieces are compared, to be quick.
    fn warn_of_lookalike(&mut self, Piece { cell, color }: &Piece, context: &mut Context) {
        const NEARBY: usize = 1000;
        let Ok(timeline) = self.timeline_at(self.open.step) else {
            return;
        };
        let mut nearby = timeline.board().pieces_around(*cell, NEARBY).into_iter();
        if let Some(other) = nearby.find(|other| other.color.resembles(color)) {
            let other = other.color;
            context.warn(format!(
                "The colors \"{color}\" and \"{other}\" look alike, but count as different."
            ));
        }
    }

    /// An answer that is shown is checked again under the new rule.
    fn set_rule(&mut self, rule: Rule, context: &mut Context) {
        let answer = self.current_check().map(|check| check.text.clone());
        self.open.script.set_rule(rule);
        self.asked_rule = None;
        context.say(format!("The script's rule is now {rule}."));
        if let Some(answer) = answer {
            self.start_check(answer, context);
        }
    }

    fn go_to_fault(&mut self, verb: Verb) -> Result<(), Refusal> {
        let wrong = self
            .current_check()
            .map_or(&[][..], |check| &check.wrong_steps);
        let (mut wrong, step) = (wrong.iter().copied(), self.open.step);
        let found = match verb {
            Verb::NextFault => wrong.find(|&other| other > step).ok_or("later"),
            _ => wrong.rfind(|&other| other < step).ok_or("earlier"),
        };
        self.go_to_operation(found.map_err(|side| format!("There is no {side} wrong winner."))?);
        Ok(())
    }

    /// Looks this many pieces further right, or left if negative.
    pub(super) fn scroll(&mut self, by: isize) {
        let (focus, count) = (self.focus(), by.unsigned_abs());
        let (after, board) = (Cell(focus.0 + 1), self.timeline().map(|it| it.board()));
        let piece = match (self.shown_line().map(|line| line.game()), by) {
            (Some(game), ..0) => game.pieces_before(focus).take(count).last(),
            (Some(game), _) => game.pieces_from(after).take(count).last(),
            (None, ..0) => board.and_then(|board| board.pieces_before(focus).take(count).last()),
            (None, _) => board.and_then(|board| board.pieces_from(after).take(count).last()),
        };
        self.scrolled_to = piece.map(|piece| piece.cell).or(self.scrolled_to);
    }
}
