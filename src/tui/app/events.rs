//! An event comes in, and then everything settles: jobs hand in their results, the prompt is read, the solver answers,
//! and the document takes note.

use std::time::{Duration, Instant};

use super::article::Article;
use super::dialog::{Deed, Dialog};
use super::input::Input;
use super::prompt::Meaning;
use super::state::App;
use crate::tui::board::EitherGame;
use crate::tui::ui::page::blocks_of;
use crate::tui::ui::waiting::Waiting;

/// How often a progress bar is drawn again.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub enum Event {
    Input(Input),
    /// A job has ended, or the time that the app named has come.
    Wake,
    /// Unsaved work cannot be kept where it belongs, for this reason.
    AutosaveFailed(String),
    /// The explorer did not quit, since unsaved work is kept nowhere, for this reason.
    QuitRefused(String),
}

impl App {
    /// Changes the state for an event at this time.
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.context.now = now;
        match event {
            Event::Input(input) => self.take_input(input),
            Event::Wake => {}
            Event::AutosaveFailed(reason) => self.context.warn(reason),
            Event::QuitRefused(reason) => {
                self.dialogs
                    .push(Dialog::losing_work(&reason, "Quit", Deed::Quit));
            }
        }
        self.settle();
    }

    /// The board is brought up to date after each of the three things that can change it: the results of jobs, an action
    /// that has waited for one, and the preview of the line in the prompt.
    pub fn settle(&mut self) {
        self.finish_jobs();
        self.settle_board();
        if let Some(request) = self.pending.take() {
            self.request(request);
        }
        self.continue_autoplay();
        if let Some(line) = self.context.offered_line.take() {
            self.prompt.set(line);
        }
        self.settle_board();
        self.read_prompt();
        self.settle_board();
        let document = self.workspace.document_mut();
        document.board.game.start_jobs(&mut self.context);
        for report in std::mem::take(&mut self.context.reports) {
            let article = Article::new(report.title, blocks_of(&report.text));
            self.dialogs.push(Dialog::Article(article));
        }
        self.workspace.queue_autosave();
    }

    pub fn finish_jobs(&mut self) {
        for mut write in std::mem::take(&mut self.writes) {
            match write.take() {
                Some(finish) => finish(self),
                None => self.writes.push(write),
            }
        }
        if let Some(finish) = Waiting::take_result(&mut self.waiting) {
            finish(self);
        }
    }

    /// Lets the board act on what is known now, and keeps what it has changed.
    fn settle_board(&mut self) {
        let document = self.workspace.document_mut();
        let was_waiting = document.board.game.waiting_for().is_some();
        document.board.settle(&mut self.context);
        document.take_note(&mut self.context);
        if was_waiting && document.board.game.waiting_for().is_none() {
            // The job may have changed the board that the line in the prompt was read on.
            self.prompt.meaning = Meaning::Unread;
        }
        for (exercise, attempt) in std::mem::take(&mut document.board.attempts) {
            self.record(exercise, attempt);
        }
    }

    /// When it wants to be woken. While nothing moves, that is never.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let of_animation = self.context.animation.frame(now).map(|(_, end)| end);
        let is_solving =
            matches!(&self.board().game, EitherGame::Sticks(game) if game.is_solving());
        let of_progress = is_solving.then(|| now + PROGRESS_INTERVAL);
        let times = [self.autoplay_due(), of_animation, of_progress];
        times.into_iter().flatten().min()
    }
}
