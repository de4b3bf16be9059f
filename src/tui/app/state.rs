//! All that the explorer holds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::dialog::Dialog;
use super::prompt::Prompt;
use super::workspace::Workspace;
use crate::exercise::Level;
use crate::tui::board::Board;
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::Files;
use crate::tui::document::Document;
use crate::tui::game::Action;
use crate::tui::ui::context::Context;
use crate::tui::ui::job::Job;
use crate::tui::ui::waiting::Waiting;

/// What is left to do with the result of a job, on the screen's thread.
pub type Finish = Box<dyn FnOnce(&mut App) + Send>;

/// What only the runtime can do.
pub enum Effect {
    Copy(String),
    CaptureMouse(bool),
    Repaint,
    Suspend,
    /// Quits, once all unsaved work is autosaved.
    Quit,
    QuitAnyway,
}

/// What the user has asked for.
pub enum Request {
    Action(Action),
    /// Enter was pressed on the line in the prompt.
    Line,
}

pub struct App {
    pub workspace: Workspace,
    pub prompt: Prompt,
    /// The last one takes the prompt's place, and has the keys.
    pub dialogs: Vec<Dialog>,
    /// A request that needs the result of a job. It is tried again whenever a job has ended, and keys wait for it.
    pub(super) pending: Option<Request>,
    /// A job that reads files or composes a puzzle.
    pub waiting: Option<Waiting<Finish>>,
    /// Unlike other jobs, these are never given up.
    pub writes: Vec<Job<Finish>>,
    /// When autoplay takes its next step, while it is on.
    pub autoplay: Option<Instant>,
    /// The time between two steps of autoplay.
    pub(super) pace: Duration,
    /// The level of the last fresh exercise.
    pub(super) level: Level,
    pub effects: Vec<Effect>,
    pub context: Context,
}

impl App {
    pub fn new(context: Context, files: Files, autosave: Arc<Autosave>) -> App {
        App {
            workspace: Workspace::new(files, autosave, context.settings),
            prompt: Prompt::default(),
            dialogs: Vec::new(),
            pending: None,
            waiting: None,
            writes: Vec::new(),
            autoplay: None,
            pace: Duration::from_millis(800),
            level: Level::Medium,
            effects: Vec::new(),
            context,
        }
    }

    /// The document on the screen.
    pub fn document(&self) -> &Document {
        self.workspace.document()
    }

    pub fn board(&self) -> &Board {
        &self.document().board
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.workspace.document_mut().board
    }

    /// What the job does that the user waits for, if there is one.
    pub(super) fn waiting_for(&self) -> Option<&str> {
        let own = self
            .waiting
            .as_ref()
            .map(|waiting| waiting.activity.as_str());
        let of_game = self.board().game.waiting_for();
        own.or(of_game).or(self.pending.as_ref().map(|_| "Working"))
    }

    /// Whether keys have to wait for a job.
    pub fn is_busy(&self) -> bool {
        self.waiting_for().is_some() || !self.writes.is_empty()
    }

    /// Waits for a job that reads files. A large input can use up the memory, so unsaved work goes to the disk first.
    pub(super) fn read_then<T: Send + 'static>(
        &mut self,
        activity: impl Into<String>,
        read: impl FnOnce(&Files) -> T + Send + 'static,
        finish: impl FnOnce(T, &mut App) + Send + 'static,
    ) {
        let (files, autosave) = (
            self.workspace.files.clone(),
            Arc::clone(&self.workspace.autosave),
        );
        let work = move |_: &_| -> Finish {
            let _ = autosave.flush();
            let result = read(&files);
            Box::new(move |app| finish(result, app))
        };
        self.waiting = Some(Waiting::new(activity, &mut self.context, work));
    }

    /// Starts a job that writes, and cannot be given up.
    pub(super) fn write_then<T: Send + 'static>(
        &mut self,
        write: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut App) + Send + 'static,
    ) {
        let job = self.context.start(move |_| -> Finish {
            let result = write();
            Box::new(move |app| finish(result, app))
        });
        self.writes.push(job);
    }
}
