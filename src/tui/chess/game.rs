//! Chess as the game of a tab.

use std::time::Instant;

use ringnim::text::Text;

use super::gallery::GALLERY;
use super::mode::tasks;
use super::mode::typing::Typing;
use super::state::{Next, TabState};
use super::work::{Expected, Work};
use super::{lesson, paste};
use crate::tui::document::{Document, Example};
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;
use crate::tui::ui::mode::Wait;
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

impl Game for TabState {
    type Content = Work;

    const GALLERY: &'static [Example] = GALLERY;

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
        self.cache.follow(self.document.content());
    }

    fn wait(&self) -> Wait {
        self.timeline().map_or(Wait::Answer, |_| Wait::Nothing)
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
            return Some(self.check(pasted.text.as_str().into()));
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

    fn check(&mut self, answer: Text) -> Next {
        tasks::check(answer.into(), self)
    }

    fn after_open(&mut self) -> Next {
        if let Some(rule) = self.opening_rule {
            self.document.adjust().rule = rule;
        }
        Next::Stay
    }
}
