//! Opening, checking, saving and closing: from a command, through its job, to the result.

use std::path::{Path, PathBuf, is_separator};

use ringnim::text::{Text, printable};
use ringnim::{Problem, Reading};

use super::dialog::{Deed, Dialog};
use super::state::{App, Request};
use super::workspace::{Entry, Section, Slot};
use crate::phrases::shown;
use crate::tui::disk::files::{Files, Listed, WriteError, read_whole};
use crate::tui::disk::snapshot::Source;
use crate::tui::disk::stamp::{Save, Stamp};
use crate::tui::game::{Action, Refusal};
use crate::tui::ui::menu::{Item, Menu};
use crate::tui::ui::paths;
use crate::tui::words::path_in;

/// What the user has asked to open.
pub enum Found {
    Problem(Box<Reading>, Source),
    Folder(Vec<Listed>),
}

impl Found {
    pub fn at(path: &Path, files: &Files) -> anyhow::Result<Found> {
        if files.is_folder(path) {
            return Ok(Found::Folder(files.course(path)?));
        }
        let (reading, stamp) = files.problem(path)?;
        Ok(Found::Problem(Box::new(reading), Source::File(stamp)))
    }

    /// Nothing, if the paste is neither the path of a file that was dragged in nor an attempt at a problem.
    fn in_paste(pasted: &str, files: &Files) -> anyhow::Result<Option<Found>> {
        if let Some(path) = paths::dragged(pasted) {
            return Found::at(&path, files).map(Some);
        }
        let (text, source) = (Text::from(pasted), Source::Unsaved("pasted".to_owned()));
        match read_whole(&text) {
            Ok(reading) => Ok(Some(Found::Problem(Box::new(reading), source))),
            Err(error) if Problem::resembles(&text) => Err(error.into()),
            Err(_) => Ok(None),
        }
    }
}

impl App {
    pub fn entries_of(&mut self, found: Found) -> Vec<Entry> {
        match found {
            Found::Problem(reading, source) => vec![self.read_document(*reading, source).into()],
            Found::Folder(files) => files
                .into_iter()
                .map(|it| Slot::Unread(it).into())
                .collect(),
        }
    }

    /// Shows what a job has found, or why it cannot be read.
    pub fn show_found(&mut self, found: anyhow::Result<Found>) {
        let found = match found {
            Ok(found) => found,
            Err(error) => return self.context.report("Cannot open", format!("{error:#}")),
        };
        if let Found::Problem(_, Source::File(now)) = &found {
            let mut known = self
                .workspace
                .of_file(now)
                .map(|index| &self.workspace.entries[index]);
            let has_changed =
                |entry: &Entry| entry.file().is_some_and(|then| then.has_changed_in(now));
            if known.any(|entry| entry.has_unsaved_work() && has_changed(entry)) {
                self.context
                    .warn("The file has changed on disk. This is your unsaved version.");
            }
        }
        let entries = self.entries_of(found);
        let indices = self.workspace.add_all(entries);
        self.begin_course(indices);
    }

    /// Opens a file, or a folder as a course.
    pub(super) fn open(&mut self, path: PathBuf) {
        let activity = format!("Opening {}", shown(&path));
        self.read_then(
            activity,
            move |files| Found::at(&path, files),
            |found, app| app.show_found(found),
        );
    }

    /// Takes a paste as the path of a file, as a problem, or else as something for the current document.
    pub(super) fn read_paste(&mut self, pasted: String) {
        let read = move |files: &Files| (Found::in_paste(&pasted, files), pasted);
        self.read_then(
            "Reading the paste",
            read,
            |(found, pasted), app| match found {
                Ok(Some(found)) => app.show_found(Ok(found)),
                Ok(None) => app.pending = Some(Request::Action(Action::Paste(pasted))),
                Err(error) => app.context.report("Cannot paste", format!("{error:#}")),
            },
        );
    }

    /// Has the current document judge a program's answer.
    pub(super) fn check(&mut self, path: PathBuf) {
        let activity = format!("Opening {}", shown(&path));
        self.read_then(
            activity,
            move |files| files.text(&path),
            |answer, app| match answer {
                Ok(answer) => app.check_answer(answer),
                Err(error) => app.context.report("Cannot open", format!("{error:#}")),
            },
        );
    }

    pub fn check_answer(&mut self, answer: Text) {
        let board = &mut self.workspace.document_mut().board;
        if let Err(Refusal::Because(reason)) = board.check(answer, &mut self.context) {
            self.context.warn(reason);
        }
    }

    /// Lists a folder in a job, and completes the path in the prompt as far as the names in it agree.
    pub(super) fn complete_path(&mut self) {
        let line = self.prompt.line();
        let Some(typed) = path_in(line, self.board().tab()) else {
            return;
        };
        let name_start = typed.rfind(is_separator).map_or(0, |at| at + 1);
        let start = typed[name_start..].to_owned();
        let before = line[..line.rfind(&start).unwrap_or(line.len())].to_owned();
        let folder = Path::new(".").join(paths::typed(&typed[..name_start]));
        let list = move |files: &Files| {
            // Hidden names need their dot.
            let fits = |name: &String| {
                name.starts_with(&start) && name.starts_with('.') == start.starts_with('.')
            };
            let mut names: Vec<String> = files.names(&folder).filter(fits).collect();
            names.sort_unstable();
            names
        };
        self.read_then("Listing the folder", list, move |names, app| {
            let (Some(first), Some(last)) = (names.first(), names.last()) else {
                return app.context.say("No name starts like that.");
            };
            let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
            app.prompt
                .set(before.clone() + &String::from_iter(shared.map(|(it, _)| it)));
            let item = |name: &String| Item::new(printable(name), "", before.clone() + name);
            app.prompt.list = (names.len() > 1).then(|| Menu::new("Files", names.iter().map(item)));
        });
    }

    pub(super) fn save(&mut self, save: Save) {
        self.context.say(format!("Writing {}…", shown(&save.path)));
        let files = self.workspace.files.clone();
        self.write_then(
            move || (files.save(&save), save),
            |(result, save), app| {
                app.context.notice = None;
                match result {
                    Ok(file) => app.note_saved(&save, &file),
                    Err(WriteError::Exists(found)) => app.ask_to_replace(save, *found),
                    Err(WriteError::Failed(error, touched)) => {
                        app.note_failure(save, error, touched)
                    }
                }
            },
        );
    }

    fn note_saved(&mut self, save: &Save, file: &Stamp) {
        let noun = if file.holds_study {
            &save.noun
        } else {
            "puzzle"
        };
        let mut words = format!("Saved the {noun} to {}.", shown(&save.path));
        // A file has one document. The unsaved work of another stays in the state folder.
        let others = self
            .other_entries_of(file)
            .filter(|_| save.version.is_some());
        for index in others.rev().collect::<Vec<usize>>() {
            if self.workspace.entries[index].has_unsaved_work() {
                words +=
                    " The document that was open for it is closed; resume lists its unsaved work.";
            }
            self.workspace.remove(index, self.context.settings);
        }
        for document in self.workspace.documents_mut() {
            document.file_written(file, save.version);
        }
        self.workspace.label_namesakes();
        self.context.say(words);
    }

    fn other_entries_of(&self, file: &Stamp) -> impl DoubleEndedIterator<Item = usize> {
        let current = self.workspace.current();
        self.workspace
            .of_file(file)
            .filter(move |&index| index != current)
    }

    fn ask_to_replace(&mut self, mut save: Save, found: Stamp) {
        let is_open = self.other_entries_of(&found).next().is_some();
        let known = save.replaces.replace(found.clone());
        let fact = match known.filter(|known| known.id == found.id) {
            Some(own) if own.change.is_some() => "has changed on disk since it was read",
            _ if is_open => "is open as another document",
            Some(_) => "may have changed on disk since this work began",
            None => "already exists",
        };
        let question = format!("{} {fact}. Replace it?", shown(&save.path));
        self.dialogs.push(Dialog::confirm(
            "Replace the file?",
            question,
            Deed::Replace(Box::new(save)),
        ));
    }

    /// `touched` is the file as it is now, if the attempt has changed it.
    fn note_failure(&mut self, save: Save, error: anyhow::Error, touched: Option<Box<Stamp>>) {
        let text = format!("{}: {error:#}\nYour work is still open.", shown(&save.path));
        self.context.report("Cannot save", text);
        if let Some((before, after)) = save.replaces.zip(touched) {
            for document in self.workspace.documents_mut() {
                document.write_failed(&before, &after);
            }
        }
    }

    /// Closes the current document once its unsaved work is in the state folder, and asks if that fails.
    pub(super) fn close(&mut self) {
        if !self.document().has_unsaved_work() {
            return self.remove_document("");
        }
        self.workspace.document_mut().note_new_version();
        self.workspace.queue_autosave();
        let autosave = self.workspace.autosave.clone();
        self.write_then(
            move || autosave.flush(),
            |kept, app| match kept {
                Ok(()) => app.remove_document(" Its unsaved work is kept, and resume lists it."),
                Err(reason) => {
                    app.dialogs
                        .push(Dialog::losing_work(&reason, "Close it", Deed::Close))
                }
            },
        );
    }

    pub(super) fn close_and_lose_work(&mut self) {
        let update = self.workspace.document_mut().abandon();
        self.workspace.autosave.queue(update);
        self.remove_document("");
    }

    fn remove_document(&mut self, about_work: &str) {
        let current = self.workspace.current();
        let name = self.workspace.entries[current].heading();
        self.workspace.queue_autosave();
        self.workspace.remove(current, self.context.settings);
        self.greet_document();
        // The next open document takes its place, or else the one before it.
        let opened = self.workspace.in_section(Section::Opened);
        let (earlier, later): (Vec<usize>, Vec<usize>) = opened.partition(|&it| it < current);
        self.go_to(later.into_iter().chain(earlier.into_iter().rev()).collect());
        self.context
            .say(format!("Closed {}.{about_work}", name.replace('*', "")));
    }
}
