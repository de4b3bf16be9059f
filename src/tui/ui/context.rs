//! What every part of the explorer has around it: the time, the theme, messages for the user, and new jobs.

use std::time::Instant;

use fastrand::Rng;
use ratatui::layout::Size;
use ringnim::chess::Rule;
use ringnim::sticks::Monitor;

use super::animation::Animation;
use super::job::{Job, Task};
use super::theme::Theme;

/// A sentence or two for the user, shown at the prompt until their next key.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// A message that needs more room than a notice, and stays until it is closed.
pub struct Report {
    pub title: &'static str,
    pub text: String,
}

/// What the command line asks for.
#[derive(Clone, Copy)]
pub struct Settings {
    pub mouse: bool,
    pub animation: bool,
    /// Whether every document opens with its answers hidden.
    pub hide: bool,
    /// The rule under which every script is shown, whatever it says itself.
    pub rule: Option<Rule>,
}

pub struct Context {
    /// The time of the event that is being handled.
    pub now: Instant,
    /// The size of the terminal, in cells.
    pub size: Size,
    pub theme: Theme,
    /// It makes the fresh exercises.
    pub rng: Rng,
    pub settings: Settings,
    pub animation: Animation,
    pub notice: Option<Notice>,
    pub reports: Vec<Report>,
    /// A line that is to be put into the prompt, for the user to change or to enter.
    pub offered_line: Option<String>,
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
            settings,
            animation: Animation::default(),
            notice: None,
            reports: Vec::new(),
            offered_line: None,
            tasks: Vec::new(),
        }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let (text, is_warning) = (text.into(), false);
        self.notice = Some(Notice { text, is_warning });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        let (text, is_warning) = (text.into(), true);
        self.notice = Some(Notice { text, is_warning });
    }

    pub fn report(&mut self, title: &'static str, text: impl ToString) {
        let text = text.to_string();
        self.reports.push(Report { title, text });
    }

    /// Animates the move that has just been played after `turn` others.
    pub fn animate(&mut self, turn: usize) {
        if self.settings.animation {
            self.animation.add_move(turn, self.now);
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
}
