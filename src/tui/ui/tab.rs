//! What the explorer needs of a tab.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ringnim::text::Text;

use super::key::Key;
use super::keymap::Guide;
use super::page::Row;
use super::paths::Matches;
use super::pointer::Gesture;
use super::screen::Frame;
use super::shell::Shell;
use super::theme::Theme;

/// How often a progress bar is drawn again.
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What depends on a job that is running, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wait {
    Nothing,
    /// A detail of the screen. The next frame waits a few milliseconds for it, so that it does not flicker in.
    Detail,
    /// What the next key may need. Keys and frames wait a moment for it, and then go on without it.
    Answer,
    /// Every key but Esc and those that work everywhere. The others wait until the job is done.
    Everything,
}

/// Whether a key or a click meant something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Yes,
    No,
}

pub trait Tab {
    /// The keys of the current mode.
    fn guide(&self) -> Guide;

    /// The start of the help: the game, in a few lines and a drawing.
    fn lesson(&self, theme: Theme) -> Vec<Row>;

    fn press(&mut self, key: Key, shell: &mut Shell) -> Handled;

    fn point(&mut self, position: Position, gesture: Gesture, shell: &mut Shell) -> Handled;

    /// Whether a paste is surely for this tab, and so is not to be tried as a path or a problem. It must be quick.
    fn claims_paste(&self, pasted: &str) -> bool;

    /// Takes a paste that it has claimed, or that is neither a path nor an attempt at a problem.
    fn paste(&mut self, pasted: String, shell: &mut Shell);

    /// Judges a program's answer, and goes to its first fault.
    fn check(&mut self, answer: Text, shell: &mut Shell);

    /// Takes the reply to a [`Request::Complete`](super::shell::Request::Complete).
    fn complete_path(&mut self, _matches: &Matches, _shell: &mut Shell) {}

    fn wait(&self) -> Wait;

    /// When it wants to be woken and drawn, for autoplay, an animation or a progress bar. An idle tab says never.
    fn wake_at(&self, now: Instant) -> Option<Instant>;

    /// Does what is due at `shell.now`.
    fn wake(&mut self, shell: &mut Shell);

    /// Draws the tab with the shell's notice, and returns its verdict for the header.
    fn draw(&mut self, frame: &mut Frame, area: Rect, shell: &Shell) -> Line<'static>;
}
