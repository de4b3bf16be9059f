//! Opening, checking, saving and resuming: from a request, through its questions and its job, to the result.

use std::path::{Path, PathBuf};

use ringnim::text::printable;

use super::dialog::{Awaited, Dialog, PathQuestion, Picker, Purpose, Replacing, Waiting};
use super::{App, Effect, Found, KeptList, Read, WriteError};
use crate::tui::ui::file::{Save, Serial, Stamp};
use crate::tui::ui::paths::Matches;

impl App {
    /// Starts the job for a path, or asks for the path if there is none.
    pub(super) fn use_path(&mut self, purpose: Purpose, path: Option<PathBuf>) {
        match (purpose, path) {
            (purpose, None) => self.dialogs.push(Dialog::Path(PathQuestion::new(purpose))),
            (Purpose::Open, Some(path)) => self.start_reading(Read::Problem(path)),
            (Purpose::Check, Some(path)) => self.start_reading(Read::Answer(path)),
            (Purpose::Save(save), Some(path)) => self.start_writing(Save { path, ..save }),
        }
    }

    pub(super) fn start_reading(&mut self, read: Read) {
        let activity = match &read {
            Read::Problem(path) | Read::Answer(path) => format!("Opening {}", shown(path)),
            Read::Paste(_) => "Reading the paste".to_owned(),
            Read::Names(_) => "Listing the folder".to_owned(),
            Read::KeptList | Read::Kept(_) => "Reading unsaved work".to_owned(),
        };
        let number = Serial::next();
        self.dialogs.push(Dialog::Waiting(Waiting {
            activity,
            awaited: Awaited::Read(number),
        }));
        self.effects.push(Effect::Read(number, read));
    }

    pub(super) fn start_writing(&mut self, save: Save) {
        let activity = format!("Writing {}", shown(&save.path));
        self.dialogs.push(Dialog::Waiting(Waiting {
            activity,
            awaited: Awaited::Write,
        }));
        self.effects.push(Effect::Write(save));
    }

    /// Closes the dialog that waits for a job. Returns false if the user has stopped waiting.
    fn stop_waiting_for(&mut self, job: Awaited) -> bool {
        let before = self.dialogs.len();
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Waiting(waiting) if waiting.awaited == job));
        self.dialogs.len() < before
    }

    pub(super) fn read(&mut self, number: Serial, found: Found) {
        if !self.stop_waiting_for(Awaited::Read(number)) {
            return;
        }
        match found {
            Found::Document(document) => self.open(*document),
            Found::Answer(answer) => self.with_tab(|tab, shell| tab.check(answer, shell)),
            Found::OtherPaste(pasted) => self.with_tab(|tab, shell| tab.paste(pasted, shell)),
            Found::Names(matches) => self.complete_path(&matches),
            Found::KeptList(list) => self.show_picker(list),
            Found::Refusal { title, text } => self.report(title, &text),
        }
    }

    fn complete_path(&mut self, matches: &Matches) {
        match self.dialogs.last_mut() {
            Some(Dialog::Path(question)) => question.complete(matches),
            _ => self.with_tab(|tab, shell| tab.complete_path(matches, shell)),
        }
    }

    fn show_picker(&mut self, list: KeptList) {
        if list.pieces.is_empty() {
            self.shell.say("There is no unsaved work.");
        } else {
            self.dialogs.push(Dialog::Picker(Picker::new(list.pieces)));
        }
        if !list.complaints.is_empty() {
            self.report("Cannot resume from every file", &list.complaints.join("\n"));
        }
    }

    /// The files of each tab's last save, as they were left.
    pub fn last_saves(&self) -> Vec<Stamp> {
        [self.sticks.last_save(), self.chess.last_save()]
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }

    /// Takes note that a file now holds this version, and none that it held before.
    pub fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        self.sticks.file_written(stamp, version);
        self.chess.file_written(stamp, version);
    }

    pub(super) fn written(&mut self, save: Save, result: Result<Stamp, WriteError>) {
        self.stop_waiting_for(Awaited::Write);
        let (noun, path) = (save.noun, shown(&save.path));
        match result {
            Ok(stamp) => {
                self.shell.say(format!("Saved the {noun} to {path}."));
                self.file_written(&stamp, save.version);
            }
            Err(WriteError::Exists) => self.dialogs.push(Dialog::Replacing(Replacing { save })),
            Err(WriteError::Failed(reason)) => {
                let text =
                    format!("{path}: {reason}\nNothing was written, and your work is still open.");
                self.report("Cannot save", &text);
            }
        }
    }
}

/// A path in a message.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
