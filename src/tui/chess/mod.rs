//! The Chess tab.
//!
//! The workspace holds a [`work::Work`], which is cheap to clone, and the board is a cache that [`follower`] derives
//! from it. What all modes share lies on the [`desk::Desk`]. A [`mode::Mode`] owns the keys, and has [`view`] draw.

mod command;
mod desk;
mod examples;
mod exports;
mod follower;
mod game;
mod lesson;
mod mode;
mod paste;
mod task;
mod view;
mod work;

use std::time::Instant;

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ringnim::chess::{Rule, Script};
use ringnim::text::Text;

use self::desk::Desk;
pub use self::follower::{Job, News};
use self::mode::{Mode, Waiting};
use self::task::Task;
use self::view::Target;
use self::work::Work;
use super::ui::file::{Serial, Stamp};
use super::ui::key::Key;
use super::ui::keymap::Guide;
use super::ui::page::Row;
use super::ui::paths::Matches;
use super::ui::pointer::{Gesture, Regions};
use super::ui::screen::Frame;
use super::ui::shell::Shell;
use super::ui::tab::{Handled, PROGRESS_INTERVAL, Tab, Wait};
use super::ui::theme::Theme;
use super::work::{Details, Keeping, Source};

pub struct ChessTab {
    desk: Desk,
    mode: Mode,
    targets: Regions<Target>,
}

impl ChessTab {
    /// With the problem's sample. With `hide`, everything opens with its answers hidden.
    pub fn new(seed: u64, hide: bool) -> ChessTab {
        ChessTab {
            desk: Desk::new(seed, hide),
            mode: Mode::default(),
            targets: Regions::default(),
        }
    }

    /// `--rule`, which holds for every script from now on, and for those that are open.
    pub fn choose_rule(&mut self, rule: Rule) {
        self.desk.choose_rule(rule);
    }

    pub fn open(
        &mut self,
        script: Script,
        source: Source,
        details: Option<Details>,
        shell: &mut Shell,
    ) {
        let mut work = Work::new(script);
        if let Some(Details::Chess { step, rule }) = details {
            work.step = step.min(work.revision.last_step());
            work.rule = rule;
        }
        self.change_mode(shell, |mode, desk, shell| {
            mode.leave(desk);
            desk.open(work, source, shell);
            Mode::default()
        });
    }

    #[cfg(test)]
    pub fn script_and_step(&self) -> (Script, usize) {
        (self.desk.work().revision.script(), self.desk.work().step)
    }

    /// Takes the result of a job.
    pub fn receive(&mut self, news: News, shell: &mut Shell) {
        let finding = self.desk.follower.receive(news);
        self.change_mode(shell, |mode, desk, shell| match (mode, finding) {
            (Mode::Waiting(waiting), Some(finding)) => waiting.receive(finding, desk, shell),
            (mode, _) => mode,
        });
    }

    pub fn take_job(&mut self) -> Option<Job> {
        self.desk.follower.take_job()
    }

    pub fn take_keepings(&mut self) -> Vec<Keeping> {
        self.desk.workspace.take_keepings()
    }

    pub fn last_save(&self) -> Option<&Stamp> {
        self.desk.workspace.last_save()
    }

    pub fn keep_place(&mut self) {
        self.desk.workspace.keep_place();
    }

    pub fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        self.desk.workspace.file_written(stamp, version);
    }

    /// Every change goes through here, so that the board follows the work, and what waited for the board goes on.
    fn change_mode(
        &mut self,
        shell: &mut Shell,
        change: impl FnOnce(Mode, &mut Desk, &mut Shell) -> Mode,
    ) {
        let mut mode = change(std::mem::take(&mut self.mode), &mut self.desk, shell);
        self.mode = loop {
            self.desk.follow_work();
            mode = match mode {
                Mode::Waiting(waiting) if self.desk.timeline().is_some() => {
                    waiting.proceed(&mut self.desk, shell)
                }
                settled => break settled,
            };
        };
    }
}

impl Tab for ChessTab {
    fn guide(&self) -> Guide {
        self.mode.guide(&self.desk)
    }

    fn lesson(&self, theme: Theme) -> Vec<Row> {
        lesson::lesson(theme)
    }

    fn press(&mut self, key: Key, shell: &mut Shell) -> Handled {
        if !self.mode.takes(key, &self.desk) {
            return Handled::No;
        }
        self.change_mode(shell, |mode, desk, shell| mode.press(key, desk, shell));
        Handled::Yes
    }

    fn point(&mut self, position: Position, gesture: Gesture, shell: &mut Shell) -> Handled {
        let mut targets = self.targets.under(position);
        let Some(target) = targets.find(|target| self.mode.takes_pointer(target, gesture)) else {
            return Handled::No;
        };
        drop(targets);
        self.change_mode(shell, |mode, desk, shell| {
            mode.point(&target, gesture, desk, shell)
        });
        Handled::Yes
    }

    fn claims_paste(&self, pasted: &str) -> bool {
        self.mode.is_typing(&self.desk) || paste::is_surely_ours(pasted)
    }

    fn paste(&mut self, pasted: String, shell: &mut Shell) {
        self.change_mode(shell, |mode, desk, shell| mode.paste(pasted, desk, shell));
    }

    fn check(&mut self, answer: Text, shell: &mut Shell) {
        self.change_mode(shell, |mode, desk, _| {
            mode.leave(desk);
            Waiting::Queued(Task::Check(answer.into())).into()
        });
    }

    fn complete_path(&mut self, matches: &Matches, shell: &mut Shell) {
        self.desk.prompt.append(matches.extension());
        if let Some(summary) = matches.summary() {
            shell.say(summary);
        }
    }

    fn wait(&self) -> Wait {
        match (&self.mode, self.desk.timeline()) {
            (Mode::Waiting(_), _) => Wait::Everything,
            (_, None) => Wait::Answer,
            (_, Some(_)) => Wait::Nothing,
        }
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let progress = self
            .desk
            .timeline()
            .is_none()
            .then(|| now + PROGRESS_INTERVAL);
        self.mode.due().into_iter().chain(progress).min()
    }

    fn wake(&mut self, shell: &mut Shell) {
        self.change_mode(shell, Mode::wake);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, shell: &Shell) -> Line<'static> {
        let mut verdict = Line::default();
        self.targets =
            frame.layer(|screen| verdict = self.mode.draw(&mut self.desk, screen, area, shell));
        verdict
    }
}
