//! Chess as the game of a tab.

use std::time::Instant;

use ringnim::text::Text;

use super::mode::stepping::Stepping;
use super::mode::tasks;
use super::mode::typing::Typing;
use super::playout::Playout;
use super::state::{Next, TabState};
use super::work::{Expected, Work};
use super::{lesson, paste};
use crate::tui::document::{Document, LONGEST_COMMENT};
use crate::tui::play::Match;
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;
use crate::tui::ui::page::Row;
use crate::tui::ui::stack::Stack;
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;

impl Game for TabState {
    type Content = Work;

    fn new(document: Document<Work>, context: &Context) -> TabState {
        TabState::new(document, context.settings.rule, context.settings.animation)
    }

    fn first_modes(&self) -> Stack<TabState> {
        let mut modes = Stack::new();
        modes.push(Stepping);
        modes
    }

    fn start_exercise(&mut self, context: &mut Context) -> Next {
        let question = self.document.comment(Visibility::Hidden, LONGEST_COMMENT);
        let board = self.work().revision.script().board_after(0);
        Match::exercise(
            Playout::new(self.document.name(), question, &board),
            context,
        )
    }

    fn document(&self) -> &Document<Work> {
        &self.document
    }

    fn document_mut(&mut self) -> &mut Document<Work> {
        &mut self.document
    }

    fn lesson(theme: Theme) -> Vec<Row> {
        lesson::lesson(theme)
    }

    fn settle(&mut self, _: &mut Context) {
        self.cache.receive();
        self.cache.follow(self.document.content());
    }

    fn start_jobs(&mut self, context: &mut Context) {
        self.cache.start_job(self.document.content(), context);
    }

    fn put_away(&mut self) {
        self.cache.put_away();
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.motion.next_frame(now)
    }

    fn stop_animation(&mut self) {
        self.motion.skip();
    }

    fn claims(&self, pasted: &str) -> bool {
        paste::is_surely_ours(pasted)
    }

    fn paste(&mut self, pasted: Paste, context: &mut Context) -> Option<Next> {
        if paste::is_answer(&pasted.text) {
            return Some(self.check(pasted.text.as_str().into(), context));
        }
        if paste::is_for_prompt(&pasted.text) {
            return Some(Next::open(Typing::new(pasted.text.trim())));
        }
        if let Expected::Piece { .. } | Expected::Count = self.work().expected() {
            let advice = "Type the pieces one at a time, or paste the script with its header.";
            pasted.refuse(advice, context);
            return None;
        }
        Some(tasks::apply_paste(pasted, self))
    }

    fn check(&mut self, answer: Text, _: &mut Context) -> Next {
        tasks::check(answer.into(), self)
    }
}
