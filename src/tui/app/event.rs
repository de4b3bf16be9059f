//! The border between the state, which does no I/O, and the world: effects go out, and events come in.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Position;
use ringnim::text::Text;

use crate::tui::ui::file::{Output, Save, Serial, Stamp};
use crate::tui::ui::key::Key;
use crate::tui::ui::paths::{Matches, Partial};
use crate::tui::ui::pointer::Gesture;
use crate::tui::work::{Document, Keeping, KeptId};
use crate::tui::{chess, sticks};

/// The two tabs, which are also the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Sticks,
    Chess,
}

impl Game {
    pub const BOTH: [Game; 2] = [Game::Sticks, Game::Chess];

    pub fn name(self) -> &'static str {
        match self {
            Game::Sticks => "Sticks",
            Game::Chess => "Chess",
        }
    }

    pub fn other(self) -> Game {
        match self {
            Game::Sticks => Game::Chess,
            Game::Chess => Game::Sticks,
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
    /// The time that [`App::wake_at`](super::App::wake_at) named has come.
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
}

pub enum Effect {
    Sticks(sticks::Job),
    Chess(chess::Job),
    /// Its result comes back with this number.
    Read(Serial, Read),
    Write(Save),
    /// Copies the output, which has this name in messages.
    Copy(&'static str, Output),
    Keep(Keeping),
    Discard(KeptId),
    CaptureMouse(bool),
    Repaint,
    Suspend,
    Quit,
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
    Document(Box<Document>),
    Answer(Text),
    /// A paste that is neither a path nor an attempt at a problem.
    OtherPaste(String),
    Names(Matches),
    KeptList(KeptList),
    Refusal {
        title: &'static str,
        text: String,
    },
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
    pub pieces: Vec<KeptPiece>,
    /// About each file that cannot be read, and is left alone.
    pub complaints: Vec<String>,
}

pub struct KeptPiece {
    pub id: KeptId,
    pub game: Game,
    pub name: String,
    /// Since 1970.
    pub kept_at: Duration,
    pub age: Duration,
}
