//! How a tab speaks to the explorer around it: a notice for the user, and requests as plain data.

use std::path::PathBuf;
use std::time::Instant;

use ratatui::style::Style;

use super::file::{Output, Save};
use super::paths::Partial;
use super::theme::Theme;

/// One remark for the user, shown until their next action.
pub enum Notice {
    Remark(String),
    Warning(String),
}

impl Notice {
    pub fn text(&self) -> &str {
        match self {
            Notice::Remark(text) | Notice::Warning(text) => text,
        }
    }

    pub fn style(&self, theme: Theme) -> Style {
        match self {
            Notice::Remark(_) => Style::new(),
            Notice::Warning(_) => theme.warning(),
        }
    }
}

/// What a tab cannot do itself. Where a path is missing, the user is asked for it.
pub enum Request {
    /// Shows a text that needs more than a line.
    Report {
        title: &'static str,
        text: String,
    },
    Open(Option<PathBuf>),
    /// Reads a program's answer, and hands it to the tab.
    Check(Option<PathBuf>),
    Save(Save, Option<PathBuf>),
    Copy {
        noun: &'static str,
        output: Output,
    },
    /// Lists the names that a path could become, and hands them to the tab.
    Complete(Partial),
    /// Shows the picker of unsaved work.
    Resume,
    ToggleMouse,
    Help,
    Quit,
}

pub struct Shell {
    /// The time of the event that is being handled. Nothing but the runtime reads the clock.
    pub now: Instant,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
}

impl Shell {
    pub fn new(now: Instant) -> Shell {
        Shell {
            now,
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

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Shows a text that needs more than a line.
    pub fn report(&mut self, title: &'static str, text: impl ToString) {
        self.request(Request::Report {
            title,
            text: text.to_string(),
        });
    }
}
