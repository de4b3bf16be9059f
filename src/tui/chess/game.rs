//! Chess as the game of a tab.

use ringnim::text::Text;

use super::follower::Follower;
use super::mode::stepping::Stepping;
use super::mode::tasks;
use super::mode::typing::Typing;
use super::open_script::{Expected, OpenScript};
use super::paste;
use super::playout::Playout;
use super::state::{Next, TabState};
use super::view::lesson;
use crate::tui::document::Document;
use crate::tui::play::Match;
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;
use crate::tui::ui::page::Row;
use crate::tui::ui::stack::Stack;
use crate::tui::ui::theme::Theme;

impl Game for TabState {
    type Content = OpenScript;

    fn new(document: Document<OpenScript>, context: &Context) -> TabState {
        TabState {
            document,
            preview: None,
            follower: Follower::default(),
            checked: None,
            left_match: None,
            history: Vec::new(),
            looked_at: context.settings.rule,
            shows_what_if: false,
        }
    }

    fn first_modes(&self) -> Stack<TabState> {
        let mut modes = Stack::new();
        modes.push(Stepping);
        modes
    }

    fn start_exercise(&mut self, context: &mut Context) -> Next {
        let OpenScript { script, step, .. } = self.content();
        Match::exercise(Playout::new(&script.board_after(*step)), context)
    }

    fn document(&self) -> &Document<OpenScript> {
        &self.document
    }

    fn document_mut(&mut self) -> &mut Document<OpenScript> {
        &mut self.document
    }

    fn lesson(theme: Theme) -> Vec<Row> {
        lesson::lesson(theme)
    }

    fn settle(&mut self, _: &mut Context) {
        self.sync_board();
    }

    fn start_jobs(&mut self, context: &mut Context) {
        let OpenScript { script, step, .. } = self.shown().clone();
        self.follower.start_job(script, step, context);
    }

    fn put_away(&mut self) {
        self.follower = Follower::default();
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
        if let Expected::Piece { .. } | Expected::Count = self.content().expected() {
            let advice = "Type the pieces one at a time, or paste the script with its header.";
            pasted.refuse(advice, context);
            return None;
        }
        Some(tasks::apply_paste(pasted, self, context))
    }

    fn check(&mut self, answer: Text, context: &mut Context) -> Next {
        tasks::check(answer.into(), self, context)
    }
}
