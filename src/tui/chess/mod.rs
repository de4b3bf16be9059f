//! The Chess tab.
#![allow(unused)]
use crate::tui::ui::{
    file::*, key::Key, keymap::Guide, page::Row, pointer::Gesture, screen::Frame, shell::Shell,
    tab::*, theme::Theme,
};
use crate::tui::work::*;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::text::Line;
use ringnim::text::Text;
use std::time::Instant;
pub struct Job;
pub struct News;
pub struct ChessTab;
impl ChessTab {
    pub fn receive(&mut self, news: News, shell: &mut Shell) {}
    pub fn take_job(&mut self) -> Option<Job> {
        None
    }
    pub fn take_keepings(&mut self) -> Vec<Keeping> {
        Vec::new()
    }
    pub fn keep_place(&mut self) {}
    pub fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {}
}
impl Tab for ChessTab {
    fn guide(&self) -> Guide {
        Guide::default()
    }
    fn lesson(&self, theme: Theme) -> Vec<Row> {
        Vec::new()
    }
    fn press(&mut self, key: Key, shell: &mut Shell) -> Handled {
        Handled::No
    }
    fn point(&mut self, position: Position, gesture: Gesture, shell: &mut Shell) -> Handled {
        Handled::No
    }
    fn claims_paste(&self, pasted: &str) -> bool {
        false
    }
    fn paste(&mut self, pasted: String, shell: &mut Shell) {}
    fn check(&mut self, answer: Text, shell: &mut Shell) {}
    fn wait(&self) -> Wait {
        Wait::Nothing
    }
    fn wake_at(&self, now: Instant) -> Option<Instant> {
        None
    }
    fn wake(&mut self, shell: &mut Shell) {}
    fn draw(&mut self, frame: &mut Frame, area: Rect, shell: &Shell) -> Line<'static> {
        Line::default()
    }
}
impl Job {
    pub fn run(self) -> News {
        News
    }
}
impl ChessTab {
    pub fn new(seed: u64, hide: bool) -> ChessTab {
        ChessTab
    }
    /// `--rule`, which holds for every script from now on, and for those that are open.
    pub fn choose_rule(&mut self, rule: ringnim::chess::Rule) {}
    pub fn open(
        &mut self,
        script: ringnim::chess::Script,
        source: Source,
        details: Option<Details>,
        shell: &mut Shell,
    ) {
    }
}
