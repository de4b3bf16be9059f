//! The border between the state, which does no I/O, and the world: effects go out, and events come in.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Position;
use ringnim::text::Text;

use crate::tui::document::{Incoming, KeptId, StoreUpdate};
use crate::tui::ui::file::{Output, Save, Serial, Stamp};
use crate::tui::ui::key::Key;
use crate::tui::ui::mode;
use crate::tui::ui::paths::{Matches, Partial};
use crate::tui::ui::pointer::Gesture;
use crate::tui::{chess, sticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabName {
    Sticks,
    Chess,
}

impl TabName {
    pub const BOTH: [TabName; 2] = [TabName::Sticks, TabName::Chess];

    pub fn text(self) -> &'static str {
        match self {
            TabName::Sticks => "Sticks",
            TabName::Chess => "Chess",
        }
    }

    pub fn other(self) -> TabName {
        match self {
            TabName::Sticks => TabName::Chess,
            TabName::Chess => TabName::Sticks,
        }
    }
}

pub enum Input {
    Key(Key),
    Pointer(Position, Gesture),
    Paste(String),
}

pub enum Event {
    Input(Input),
    /// Some input has to wait until a job is done.
    InputHeld,
    /// The time that the app named has come.
    Wake,
    Sticks(sticks::News),
    Chess(chess::News),
    /// The result of the read with this number.
    Read(Serial, Found),
    Written(Save, Result<Stamp, WriteError>),
    /// The text for the clipboard is made, and has been sent if there is no error.
    Copied(&'static str, Result<(), String>),
    /// Unsaved work cannot be kept where it belongs, for this reason.
    KeepingFailed(String),
    /// The explorer did not quit, since unsaved work is kept nowhere, for this reason.
    QuitRefused(String),
}

pub enum Effect {
    Sticks(sticks::Job),
    Chess(chess::Job),
    /// Its result comes back with this number.
    Read(Serial, Read),
    Write(Save),
    /// Copies the output, which has this name in messages.
    Copy(&'static str, Output),
    Keep(StoreUpdate),
    Discard(KeptId),
    CaptureMouse(bool),
    Repaint,
    Suspend,
    /// Quits, once all unsaved work is kept.
    Quit,
    QuitAnyway,
}

pub type Effects = Vec<Effect>;
/// Where a dialog leads.
pub type Next = mode::Next<Effects>;

impl Effect {
    pub fn read(read: Read) -> Effect {
        Effect::Read(Serial::next(), read)
    }
}

/// A job that reads something, and changes nothing.
pub enum Read {
    Problem(PathBuf),
    Answer(PathBuf),
    /// Takes a paste as the path of a file, or else as a problem.
    Paste(String),
    Names(Partial),
    KeptList,
    Kept(KeptId),
}

/// The result of a [`Read`].
pub enum Found {
    Problem(Box<Incoming>),
    Answer(Text),
    /// A paste that is neither a path nor an attempt at a problem.
    OtherPaste(String),
    Names(Matches),
    KeptList(KeptList),
    /// A title, and the reason.
    Refusal(&'static str, String),
}

pub enum WriteError {
    /// The file exists, and may not be replaced without asking.
    Exists,
    Failed(String),
}

/// What the state folder holds.
#[derive(Default)]
pub struct KeptList {
    /// The newest first.
    pub files: Vec<KeptFile>,
    /// About each file that cannot be read, and is left alone.
    pub complaints: Vec<String>,
}

pub struct KeptFile {
    pub id: KeptId,
    pub tab: TabName,
    pub name: String,
    /// Since 1970.
    pub kept_at: Duration,
    pub age: Duration,
}
