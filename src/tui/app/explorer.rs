//! An event comes in, the modes act on it, and what they ask for is granted.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::dialog::autoplay::Autoplay;
use super::dialog::confirm::confirm;
use super::dialog::path;
use super::dialog::reading::Reading;
use super::input::Input;
use super::workspace::{Effect, Entry, Held, Next, Workspace};
use super::{course, files};
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::Files;
use crate::tui::ui::context::{Context, Notice, Purpose, Request};
use crate::tui::ui::file::Save;
use crate::tui::ui::keymap::{Guide, Trigger};
use crate::tui::ui::page::rows_of;
use crate::tui::ui::stack::{Handled, Stack};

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

pub struct App {
    pub workspace: Workspace,
    /// They lie over the document, and have the keys before it.
    pub dialogs: Stack<Workspace>,
    pub context: Context,
}

impl App {
    pub fn new(mut context: Context, files: Files, autosave: Arc<Autosave>) -> App {
        App {
            workspace: Workspace::new(files, autosave, &mut context),
            dialogs: Stack::new(),
            context,
        }
    }

    /// Changes the state for an event at this time. Returns whether the screen may have changed.
    pub fn handle(&mut self, event: Event, now: Instant) -> Handled {
        self.context.now = now;
        let mut handled = Handled::Yes;
        match event {
            Event::Input(input) => handled = self.take_input(input),
            Event::Wake => {}
            Event::AutosaveFailed(reason) => self.context.warn(reason),
            Event::QuitRefused(reason) => {
                let question = format!("It could not be kept: {reason}. Quit anyway?");
                self.dialogs.open(confirm(
                    "Lose your unsaved work?",
                    question,
                    |workspace, _| {
                        workspace.effects.push(Effect::QuitAnyway);
                        Next::Stay
                    },
                ));
            }
        }
        self.settle();
        handled
    }

    /// Lets every mode act on what has changed, grants what they ask for, and has the changes autosaved.
    pub fn settle(&mut self) {
        self.finish_writes();
        loop {
            while self.dialogs.advance(&mut self.workspace, &mut self.context) {}
            self.workspace.tab_mut().settle(&mut self.context);
            if self.context.requests.is_empty() {
                return self.workspace.queue_autosave();
            }
            for request in std::mem::take(&mut self.context.requests) {
                let next = self.grant(request);
                self.dialogs.open(next);
            }
        }
    }

    fn finish_writes(&mut self) {
        let (workspace, context) = (&mut self.workspace, &mut self.context);
        for mut write in std::mem::take(&mut workspace.writes) {
            match write.take() {
                Some(after) => self.dialogs.open(after(workspace, context)),
                None => workspace.writes.push(write),
            }
        }
    }

    fn grant(&mut self, request: Request) -> Next {
        let (workspace, context) = (&mut self.workspace, &mut self.context);
        match request {
            Request::Report(title, text) => return Reading::open(title, rows_of(&text)),
            Request::File(purpose, None) => return path::ask(purpose, None),
            Request::File(purpose, Some(path)) => {
                return match purpose {
                    Purpose::Open => files::open(path, workspace, context),
                    Purpose::Check => files::check(path, workspace, context),
                    Purpose::Save(save) => files::save(Save { path, ..*save }, workspace, context),
                };
            }
            Request::Copy(noun, output) => return files::copy(noun, output, context),
            Request::Show(tab) => {
                let tab = tab.downcast().expect("only a tab asks to be shown");
                let index = workspace.push(Entry::new(Held::Document(*tab)));
                workspace.show(index);
            }
            Request::Record(attempt) => course::record(attempt, workspace, context),
            Request::ListActions(line) => self.list_actions(&line),
            Request::Run(name, argument) => {
                let line = format!("{name} {argument}");
                self.route(&Trigger::Named(name, argument));
                if matches!(self.context.notice, Some(Notice::Refusal(_))) {
                    self.list_actions(&line);
                }
            }
            Request::Autoplay(steps) => return Next::open(Autoplay::new(steps, context)),
        }
        Next::Stay
    }

    /// The actions of the top dialog, or else of the document's mode.
    pub fn guide(&self) -> Guide {
        let of_dialog = self.dialogs.guide(&self.workspace);
        of_dialog.unwrap_or_else(|| self.workspace.tab().guide())
    }

    /// Whether keys have to wait for a job.
    pub fn is_busy(&self) -> bool {
        let is_tab_busy = self.dialogs.top().is_none() && self.workspace.tab().is_busy();
        is_tab_busy || self.dialogs.is_busy() || !self.workspace.writes.is_empty()
    }

    /// When it wants to be woken. While nothing moves, that is never.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let of_dialog = self.dialogs.top().and_then(|dialog| dialog.due());
        let of_animation = self.context.animation.frame(now).map(|(_, end)| end);
        let of_progress = (self.workspace.tab().shows_progress()).then(|| now + PROGRESS_INTERVAL);
        [of_dialog, of_animation, of_progress]
            .into_iter()
            .flatten()
            .min()
    }
}
