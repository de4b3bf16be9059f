//! The Sticks tab.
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
pub struct SticksTab;
impl SticksTab {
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
impl Tab for SticksTab {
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
#[derive(Default)]
pub struct Engine;
impl Engine {
    pub fn run(&mut self, job: Job, report: &mut dyn FnMut(News)) {}
}
impl SticksTab {
    pub fn new(seed: u64, hide: bool, animation: bool) -> SticksTab {
        SticksTab
    }
    pub fn open(
        &mut self,
        study: ringnim::sticks::Study,
        source: Source,
        details: Option<Details>,
        shell: &mut Shell,
    ) {
    }
}
