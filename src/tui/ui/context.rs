//! What every mode has of the explorer around it: the time, a notice for the user, and requests as plain data.

use std::any::Any;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ratatui::layout::Size;
use ratatui::style::Style;
use ringnim::chess::Rule;
use ringnim::sticks::Monitor;

use super::animation::Animation;
use super::file::{Output, Save, Serial};
use super::job::{Job, Task};
use super::paths;
use super::text::wrap;
use super::theme::Theme;
use super::visibility::Visibility;
use crate::exercise::Level;

/// One remark for the user, shown until their next action.
pub enum Notice {
    Remark(String),
    Warning(String),
    /// Why a typed argument was not taken. Its line is offered again, to be corrected.
    Refusal(String),
}

impl Notice {
    pub fn text(&self) -> &str {
        match self {
            Notice::Remark(text) | Notice::Warning(text) | Notice::Refusal(text) => text,
        }
    }

    /// The rows that it gets where it has this many columns.
    pub fn height(&self, room: usize) -> u16 {
        const MOST_ROWS: usize = 4;
        wrap(self.text(), room).len().min(MOST_ROWS) as u16
    }

    pub fn style(&self, theme: Theme) -> Style {
        match self {
            Notice::Remark(_) => Style::new(),
            Notice::Warning(_) | Notice::Refusal(_) => theme.warning(),
        }
    }
}

/// What a path is for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    /// A program's answer, which the tab then judges.
    Check,
    Save(Box<Save>),
}

/// What the user did about an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Solved,
    Missed,
    /// They took a hint, or looked at the answers.
    Helped,
    /// They had its result forgotten.
    Reset,
}

/// What the command line asks for.
#[derive(Clone, Copy)]
pub struct Settings {
    pub mouse: bool,
    pub animation: bool,
    /// How every document opens at least.
    pub visibility: Visibility,
    /// The rule under which every script is looked at first, whatever it says itself.
    pub rule: Option<Rule>,
}

/// What a mode cannot do itself.
pub enum Request {
    /// Shows a text that needs more than a line, under a title.
    Report(&'static str, String),
    /// Reads or writes a file. Without a path, the user is asked for one.
    File(Purpose, Option<PathBuf>),
    /// Copies an output, which has this name in messages.
    Copy(String, Output),
    /// Lists the actions, with this line typed.
    ListActions(String),
    /// Runs the action of this name, with an argument.
    Run(&'static str, String),
    /// Steps on a timer, at most this many times.
    Autoplay(usize),
    /// Lists a new document, and shows it. This is a `Box<dyn AnyTab>`, a type that is built on this one.
    Show(Box<dyn Any>),
    /// Keeps an attempt, if the document in sight is an exercise.
    Record(Attempt),
}

pub struct Context {
    /// The time of the event that is being handled. Nothing but the runtime reads the clock.
    pub now: Instant,
    /// The terminal's.
    pub size: Size,
    pub theme: Theme,
    /// For fresh exercises and the fallible opponent.
    pub rng: Rng,
    /// The time between two steps of autoplay.
    pub pace: Duration,
    /// That of the last fresh exercise.
    pub level: Level,
    pub settings: Settings,
    pub animation: Animation,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    /// The jobs that the runtime has yet to start.
    pub tasks: Vec<Task>,
}

impl Context {
    pub fn new(settings: Settings, theme: Theme, seed: u64, now: Instant) -> Context {
        Context {
            now,
            size: Size::new(80, 24),
            theme,
            rng: Rng::with_seed(seed),
            pace: Duration::from_millis(800),
            level: Level::Medium,
            settings,
            animation: Animation::default(),
            notice: None,
            requests: Vec::new(),
            tasks: Vec::new(),
        }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Remark(text.into()));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Warning(text.into()));
    }

    pub fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Refusal(text.into()));
    }

    /// Animates the moves that have been played in a document since this was last called.
    pub fn animate(&mut self, document: Serial, moves: usize) {
        if self.settings.animation {
            self.animation.follow(document, moves, self.now);
        }
    }

    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Monitor) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, task) = Job::new(work);
        self.tasks.push(task);
        job
    }

    /// Reads or writes the file whose path was typed. If none was, the user is asked.
    pub fn use_file(&mut self, purpose: Purpose, typed: &str) {
        let path = (!typed.is_empty()).then(|| paths::typed(typed));
        self.request(Request::File(purpose, path));
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Shows a text that needs more than a line.
    pub fn report(&mut self, title: &'static str, text: impl ToString) {
        self.request(Request::Report(title, text.to_string()));
    }
}
