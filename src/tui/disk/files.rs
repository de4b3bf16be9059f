//! Reading and writing the user's files. A write replaces nothing unasked.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use ringnim::text::{InputError, Text};
use ringnim::{Problem, Reading};

use super::results::ExerciseId;
use super::stamp::{Save, Stamp, is_named_as_input};
use crate::atomic::{self, Existing, backup};
use crate::folder::{folder_of, problem_files};
use crate::phrases::{capitalized, shown};
use crate::tui::ui::target::Tab;

/// Reads a problem for the screen. A script builds its lists when they are first needed, which takes many frames for a
/// long one, so the job that reads it does that too.
pub fn read_whole(text: &Text) -> Result<Reading, InputError> {
    let reading = Problem::read(text)?;
    if let Problem::Chess(script) = &reading.problem {
        script.pieces();
    }
    Ok(reading)
}

/// The files, as seen from the folder in which relative paths start.
#[derive(Clone, Default)]
pub struct Files(pub PathBuf);

/// What the list of documents says about a file that has not been shown.
pub struct Listed {
    pub file: Stamp,
    pub title: Option<String>,
    pub tab: Tab,
    pub exercise: Option<ExerciseId>,
    /// Why it cannot be read.
    pub cause: Option<String>,
}

pub enum WriteError {
    /// The file exists, and may not be replaced without asking. This is how it is now.
    Exists(Box<Stamp>),
    /// With the file as it is now, if the attempt has touched it. That is no change by another program.
    Failed(anyhow::Error, Option<Box<Stamp>>),
}

impl Files {
    /// The file at a path as it is now, without reading it.
    pub fn stamp(&self, path: &Path) -> Stamp {
        let full = self.0.join(path);
        let change = fs::metadata(&full).and_then(|file| Ok((file.modified()?, file.len())));
        Stamp {
            path: path.to_owned(),
            folder: folder_of(&full),
            id: fs::canonicalize(&full).unwrap_or(full),
            change: change.ok(),
            holds_study: false,
            backup_warning: None,
        }
    }

    /// Reads a file, but no pipe or device: the wait for one may never end.
    pub fn text(&self, path: &Path) -> anyhow::Result<Text> {
        let (full, name) = (self.0.join(path), path.to_string_lossy());
        let is_special = fs::metadata(&full).is_ok_and(|file| !file.is_file() && !file.is_dir());
        ensure!(
            !is_special,
            "{name}: this is a pipe or a device\n  expected a text file"
        );
        Text::open(&full).map_err(|error| anyhow!("{}", error.in_file(&name)))
    }

    /// The stamp of a file that a problem has just been read from.
    pub fn stamp_of_reading(&self, path: &Path, reading: &Reading) -> Stamp {
        Stamp {
            holds_study: reading.is_study,
            backup_warning: self.backup_warning(path),
            ..self.stamp(path)
        }
    }

    fn backup_warning(&self, path: &Path) -> Option<String> {
        backup::warning(&self.0.join(path)).map(|warning| capitalized(&warning))
    }

    /// The stamp is taken first, so that a change during the reading counts as one after it.
    pub fn problem(&self, path: &Path) -> anyhow::Result<(Reading, Stamp)> {
        let mut stamp = self.stamp(path);
        stamp.backup_warning = self.backup_warning(path);
        let read = |text: Text| {
            read_whole(&text).map_err(|error| anyhow!("{}", error.in_file(&path.to_string_lossy())))
        };
        let reading = match (self.text(path).and_then(read), &stamp.backup_warning) {
            (Err(error), Some(warning)) => bail!("{error:#}\n{warning}"),
            (reading, _) => reading?,
        };
        stamp.holds_study = reading.is_study;
        Ok((reading, stamp))
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.0.join(path).is_dir()
    }

    /// The problem files of a folder, in their order.
    pub fn course(&self, folder: &Path) -> anyhow::Result<Vec<Listed>> {
        let name = shown(folder);
        let paths =
            problem_files(&self.0.join(folder)).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            !paths.is_empty(),
            "the folder {name} has no .in or .study file"
        );
        let names = paths.iter().filter_map(|path| path.file_name());
        Ok(names.map(|name| self.glance(&folder.join(name))).collect())
    }

    /// Only a small file is looked into. A larger one is most likely a script, and no exercise.
    fn glance(&self, path: &Path) -> Listed {
        const SMALL: u64 = 1 << 18;
        let mut listed = Listed {
            file: self.stamp(path),
            title: None,
            tab: Tab::Chess,
            exercise: None,
            cause: None,
        };
        if listed.file.change.is_none_or(|(_, bytes)| bytes <= SMALL) {
            match self.problem(path) {
                Ok((Reading { problem, .. }, _)) => {
                    listed.title = problem.title().map(str::to_owned);
                    listed.tab = Tab::of(&problem);
                    listed.exercise = ExerciseId::of(&problem);
                }
                Err(error) => listed.cause = Some(format!("{error:#}")),
            }
        }
        listed
    }

    pub fn save(&self, save: &Save) -> Result<Stamp, WriteError> {
        let (path, found) = (&save.path, self.stamp(&save.path));
        let is_found = |known: &Stamp| known.change.is_some() && known.is_unchanged_in(&found);
        let existing = match &save.replaces {
            Some(known) if is_found(known) => Existing::Replace,
            _ => Existing::Keep,
        };
        // A file that holds a study stays one, whatever its name.
        let holds_study = || self.problem(path).is_ok_and(|(_, file)| file.holds_study);
        let bare_puzzle = save.bare_puzzle.as_ref();
        let bare_puzzle = bare_puzzle.filter(|_| is_named_as_input(path) && !holds_study());
        let saved = || Stamp {
            holds_study: bare_puzzle.is_none(),
            ..self.stamp(path)
        };
        if save.unedited_input.as_ref().is_some_and(is_found) {
            return Ok(saved());
        }
        let text = match bare_puzzle {
            Some(text) => text.clone(),
            None => save
                .output
                .text()
                .map_err(|error| WriteError::Failed(error, None))?,
        };
        match atomic::write(&self.0.join(path), &text, existing) {
            Ok(()) => Ok(saved()),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                Err(WriteError::Exists(Box::new(found)))
            }
            Err(error) => {
                let touched = Some(self.stamp(path)).filter(|now| found.has_changed_in(now));
                Err(WriteError::Failed(error.into(), touched.map(Box::new)))
            }
        }
    }

    /// The names in a folder. Those of folders end in a slash.
    pub fn names(&self, folder: &Path) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten();
        entries.flatten().filter_map(|entry| {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            Some(entry.file_name().into_string().ok()? + slash)
        })
    }
}
