//! What every mode has of the explorer around it: the time, a notice for the user, and requests as plain data.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ratatui::layout::Size;
use ratatui::style::Style;

use super::course::Course;
use super::file::{Output, Save};
use super::text::wrap;
use super::theme::Theme;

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
    Save(Save),
}

/// What a mode cannot do itself.
pub enum Request {
    /// Shows a text that needs more than a line, under a title.
    Report(&'static str, String),
    /// Reads or writes a file. Without a path, the user is asked for one.
    File(Purpose, Option<PathBuf>),
    /// Copies an output, which has this name in messages.
    Copy(&'static str, Output),
    /// Lists the actions, with this line typed.
    ListActions(String),
    /// Runs the action of this name, with an argument.
    Run(&'static str, String),
    StartAutoplay,
    /// Takes autoplay's next step.
    StepForward,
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
    pub course: Course,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn new(theme: Theme, seed: u64, now: Instant) -> Context {
        Context {
            now,
            size: Size::new(80, 24),
            theme,
            rng: Rng::with_seed(seed),
            pace: Duration::from_millis(800),
            course: Course::default(),
            notice: None,
            requests: Vec::new(),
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

    /// Opens a file of the course, on its game's tab.
    pub fn open_lesson(&mut self, index: usize) {
        let count = self.course.lessons.len();
        let Some(lesson) = self.course.lessons.get(index) else {
            return self.warn(match count {
                0 => "There is no course. Start ringnim with a folder, or with several files.",
                _ => "The course has no more files that way. Press b to list them.",
            });
        };
        self.requests
            .push(Request::File(Purpose::Open, Some(lesson.path.clone())));
        self.course.current = index;
        self.say(format!("File {} of {count} in the course.", index + 1));
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Shows a text that needs more than a line.
    pub fn report(&mut self, title: &'static str, text: impl ToString) {
        self.request(Request::Report(title, text.to_string()));
    }
}
