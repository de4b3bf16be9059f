//! What every mode of the tab works with, and the changes to it that several of them make.

use std::sync::Arc;

use ringnim::chess::{
    Answer, BoardError, Color, Fault, MAX_ENTRIES, Operation, Piece, Rule, Timeline,
};
use ringnim::text::{Text, counted};

use super::cache::{Job, TimelineCache};
use super::gallery::GALLERY;
use super::revision::Revision;
use super::work::Work;
use crate::tui::document::{Content, Document};
use crate::tui::play::LeftMatch;
use crate::tui::ui::context::Context;
use crate::tui::ui::mode;
use crate::tui::ui::visibility::Visibility;

/// Where one of the tab's modes leads.
pub type Next = mode::Next<TabState>;

pub struct TabState {
    pub document: Document<Work>,
    pub cache: TimelineCache,
    pub checked: Option<Arc<Check>>,
    pub left_match: Option<LeftMatch<TabState>>,
    /// The lines that were entered, the oldest first.
    pub entered: Vec<String>,
    /// The rule under which every script opens, as `--rule` asks.
    pub opening_rule: Option<Rule>,
}

/// A program's answer, judged on one revision under one rule.
pub struct Check {
    pub text: Arc<Text>,
    pub answer: Answer,
    pub fault: Option<Fault>,
    pub revision: Revision,
    pub rule: Rule,
}

impl TabState {
    pub fn new(visibility: Visibility, opening_rule: Option<Rule>) -> TabState {
        let mut document: Document<Work> = Document::new(&GALLERY[0], visibility);
        if let Some(rule) = opening_rule {
            document.adjust().rule = rule;
        }
        TabState {
            cache: TimelineCache::new(document.content()),
            document,
            checked: None,
            left_match: None,
            entered: Vec::new(),
            opening_rule,
        }
    }

    pub fn work(&self) -> &Work {
        self.document.content()
    }

    /// The timeline at the work's step, unless a job has it.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.cache.timeline(self.work())
    }

    pub fn take_job(&mut self) -> Option<Job> {
        self.cache.take_job(self.document.content())
    }

    /// The checked answer, while the answers are shown and the script is the one that it was checked against.
    pub fn check_in_sight(&self) -> Option<&Arc<Check>> {
        let (check, work) = (self.checked.as_ref()?, self.work());
        let fits = check.rule == work.rule && check.revision.shares_all_operations(&work.revision);
        self.document.visibility().allow(|| check).filter(|_| fits)
    }

    /// The color of the what-if row: the chosen one, or else that of the last operation, or else of a piece in view.
    pub fn color(&self) -> Color {
        let work = self.work();
        let inverse = self.timeline().and_then(Timeline::inverse);
        let mut operations = work.operation().into_iter().chain(inverse);
        let edited = operations.find_map(|operation| match operation {
            Operation::Insert(piece) => Some(piece.color.clone()),
            Operation::Delete(_) => None,
        });
        let on_board = || Some(self.timeline()?.board().pieces().next()?.color);
        let color = work.chosen_color.clone().or(edited).or_else(on_board);
        color.unwrap_or_else(|| "red".parse().expect("a word is a color"))
    }

    /// Puts operations that are legal on the current board in place of the later ones, as one change. The last of
    /// them gets the comment.
    pub fn apply(
        &mut self,
        operations: Vec<Operation>,
        comment: Option<&str>,
        context: &mut Context,
    ) -> Result<(), BoardError> {
        let mut work = self.work().clone();
        let replaced = work.last_step() - work.step;
        work.revision = work.revision.continued(work.step, operations);
        if work.revision.entries() > MAX_ENTRIES {
            return Err(BoardError::TooLong);
        }
        if replaced > 0 {
            let later = counted(replaced, "later operation");
            context.say(format!("This replaced {later}. Press u to undo."));
        }
        work.chosen_color = None;
        work.go_to(usize::MAX);
        if let Some(comment) = comment {
            work.set_comment(comment);
        }
        self.document.edit(work);
        Ok(())
    }

    /// Adds a piece to the starting board of a script that has no operation yet.
    pub fn add_piece(&mut self, piece: Piece) -> Result<(), BoardError> {
        let mut work = self.work().clone();
        work.look_at(piece.cell);
        work.revision = work.revision.with_piece(piece)?;
        self.document.edit(work);
        Ok(())
    }
}
