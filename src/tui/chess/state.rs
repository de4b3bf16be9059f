//! What every mode of the tab works with, and the changes to it that several of them make.

use std::ops::Range;
use std::sync::Arc;

use ringnim::chess::{
    Answer, BoardError, Color, Excerpt, Fault, MAX_ENTRIES, Operation, Piece, Rule, Timeline,
};
use ringnim::text::Text;

use super::cache::TimelineCache;
use super::motion::Motion;
use super::revision::{Revision, Spliced};
use super::words;
use super::work::Work;
use crate::tui::document::{Content, Document};
use crate::tui::play::LeftMatch;
use crate::tui::ui::context::Context;
use crate::tui::ui::mode;

/// Where one of the tab's modes leads.
pub type Next = mode::Next<TabState>;

pub struct TabState {
    pub document: Document<Work>,
    pub cache: TimelineCache,
    pub checked: Option<Arc<Check>>,
    pub left_match: Option<LeftMatch<TabState>>,
    /// The lines that were entered, the oldest first.
    pub entered: Vec<String>,
    /// Whether the board names the winner after an insert or a delete on each cell.
    pub shows_what_if: bool,
    pub motion: Motion,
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
    pub fn new(
        mut document: Document<Work>,
        opening_rule: Option<Rule>,
        is_animated: bool,
    ) -> TabState {
        if let Some(rule) = opening_rule {
            document.adjust().rule = rule;
        }
        TabState {
            cache: TimelineCache::default(),
            document,
            checked: None,
            left_match: None,
            entered: Vec::new(),
            shows_what_if: false,
            motion: Motion::new(is_animated),
        }
    }

    pub fn work(&self) -> &Work {
        self.document.content()
    }

    /// The timeline at the work's step, unless a job has it.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.cache.timeline(self.work())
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

    /// Puts an excerpt that is legal there in place of the operations with the `replaced` indices, as one change, and
    /// goes to its end. Later operations stay, unless they become illegal.
    pub fn splice(
        &mut self,
        replaced: Range<usize>,
        excerpt: Excerpt,
        context: &mut Context,
    ) -> Result<(), BoardError> {
        let mut work = self.work().clone();
        let (start, count) = (replaced.start, excerpt.steps.len());
        let Spliced { revision, dropped } = work.revision.spliced(replaced, excerpt.steps);
        if revision.entries() > MAX_ENTRIES {
            return Err(BoardError::TooLong);
        }
        if !dropped.is_empty() {
            let dropped = words::operations(&dropped, &work.revision);
            context.say(format!(
                "Dropped {dropped}, which this made illegal. Press u to undo."
            ));
        }
        work.revision = revision;
        work.rule = excerpt.rule.unwrap_or(work.rule);
        work.chosen_color = None;
        work.go_to(start + count);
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
