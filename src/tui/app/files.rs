//! Opening, checking, saving and resuming: from a request, through its questions and its job, to the result.

use std::path::PathBuf;

use super::dialog::confirm::Confirm;
use super::dialog::path::PathQuestion;
use super::dialog::unsaved::UnsavedWork;
use super::dialog::waiting::Waiting;
use super::event::{Effect, Found, KeptList, Read, WriteError};
use super::state::App;
use crate::phrases::shown;
use crate::tui::document::StoreUpdate;
use crate::tui::tab::Paste;
use crate::tui::ui::context::Purpose;
use crate::tui::ui::file::{Overwrite, Save, Serial, Stamp};

impl App {
    /// Starts the job for a path, or asks for the path if there is none.
    pub(super) fn use_file(&mut self, purpose: Purpose, path: Option<PathBuf>) {
        let Some(path) = path else {
            return self.dialogs.push(PathQuestion::new(purpose));
        };
        self.effects.push(match purpose {
            Purpose::Open => Effect::read(Read::Problem(path)),
            Purpose::Check => Effect::read(Read::Answer(path)),
            Purpose::Save(save) => Effect::Write(Save { path, ..save }),
        });
    }

    /// The result of a read is dropped if the user has stopped waiting for it.
    pub(super) fn read(&mut self, number: Serial, found: Found) {
        let is_awaited = |waiting: &Waiting| waiting.read == Some(number);
        if !self.dialogs.remove(is_awaited) {
            return;
        }
        match found {
            Found::Problem(incoming) => self.open(*incoming),
            Found::Answer(answer) => self.with_tab(|tab, _| tab.check(answer)),
            Found::OtherPaste(pasted) => self.paste_on_tab(pasted),
            Found::Names(matches) => {
                if let Some(question) = self.dialogs.top_as::<PathQuestion>() {
                    question.complete(&matches, &mut self.context);
                }
            }
            Found::KeptList(list) => self.show_unsaved_work(list),
            Found::Refusal(title, text) => self.report(title, &text),
        }
    }

    pub(super) fn paste_on_tab(&mut self, text: String) {
        let other = self.active.other();
        let suits = self.tab(other).claims(&text).then(|| other.text());
        self.with_tab(|tab, context| tab.paste(Paste { text, suits }, context));
    }

    fn show_unsaved_work(&mut self, list: KeptList) {
        self.dialogs.remove(|_: &UnsavedWork| true);
        if list.files.is_empty() {
            self.context.say("There is no unsaved work.");
        } else {
            self.dialogs.push(UnsavedWork::new(list.files));
        }
        if !list.complaints.is_empty() {
            self.report("Cannot resume from every file", &list.complaints.join("\n"));
        }
    }

    pub(super) fn written(&mut self, mut save: Save, result: Result<Stamp, WriteError>) {
        self.dialogs
            .remove(|waiting: &Waiting| waiting.read.is_none());
        let path = shown(&save.path);
        match result {
            Ok(stamp) => {
                let (noun, caveat) = (save.noun, save.caveat);
                self.context
                    .say(format!("Saved the {noun} to {path}.{caveat}"));
                self.file_written(&stamp, save.version);
            }
            Err(WriteError::Exists) => {
                save.overwrite = Overwrite::Always;
                self.dialogs.push(Confirm {
                    title: "Replace the file?",
                    question: format!("{path} already exists. Replace it?"),
                    label: "replace it",
                    effects: vec![Effect::Write(save)],
                });
            }
            Err(WriteError::Failed(reason)) => {
                let text =
                    format!("{path}: {reason}\nNothing was written, and your work is still open.");
                self.report("Cannot save", &text);
            }
        }
    }

    /// Takes note that a file now holds this version, and none that it held before.
    fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        self.sticks.state.document.file_written(stamp, version);
        self.chess.state.document.file_written(stamp, version);
    }

    /// What the state folder is to hold, since this was last asked.
    pub(super) fn take_updates(&mut self) -> Vec<StoreUpdate> {
        let mut updates = self.sticks.state.document.take_updates();
        updates.extend(self.chess.state.document.take_updates());
        updates
    }

    /// What it is to hold when the process ends: the places that the user has gone to, and the work of a save that
    /// another program has written over since.
    pub fn last_updates(&mut self, is_written_over: impl Fn(&Stamp) -> bool) -> Vec<StoreUpdate> {
        let (sticks, chess) = (&mut self.sticks.state, &mut self.chess.state);
        sticks.document.keep_place();
        chess.document.keep_place();
        let saves = [sticks.document.own_file(), chess.document.own_file()];
        for stamp in saves.map(Option::<&Stamp>::cloned).into_iter().flatten() {
            if is_written_over(&stamp) {
                self.file_written(&stamp, None);
            }
        }
        self.take_updates()
    }
}
