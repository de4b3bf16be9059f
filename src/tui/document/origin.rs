//! What stays the same through a document's edits: its name, its file, and what the state folder holds of it.

use std::path::{Path, PathBuf};

use ringnim::text::printable;

use super::content::Content;
use super::snapshot::{HalfTyped, KeptId};
use super::source::Source;
use crate::phrases::shown;
use crate::tui::ui::file::{Serial, Stamp};
use crate::tui::ui::visibility::Visibility;

/// The content after one edit.
#[derive(Clone)]
pub struct Version<C> {
    pub content: C,
    pub id: Serial,
}

impl<C> Version<C> {
    pub fn new(content: C) -> Version<C> {
        let id = Serial::next();
        Version { content, id }
    }
}

/// What the state folder holds of a document.
#[derive(PartialEq)]
pub enum Kept {
    Nothing,
    /// The file that an earlier run left.
    Resumed(KeptId),
    Written,
}

pub struct Origin<C> {
    pub id: Serial,
    pub name: String,
    /// The file that it was opened from or saved to, as it was then.
    pub file: Option<Stamp>,
    /// Whether that was a save, which the next may replace without a question.
    pub is_own_file: bool,
    /// The version that its file holds, or that the user can get again without one.
    pub saved: Option<Version<C>>,
    pub visibility: Visibility,
    pub half_typed: Option<HalfTyped>,
    pub kept: Kept,
    pub last_change: Serial,
}

impl<C: Content> Origin<C> {
    /// For a document's first version, which gets its details back if it is resumed.
    pub fn new(first: &mut Version<C>, source: Source, visibility: Visibility) -> Origin<C> {
        let mut origin = Origin {
            id: Serial::next(),
            name: String::new(),
            file: None,
            is_own_file: false,
            saved: Some(first.clone()),
            visibility,
            half_typed: None,
            kept: Kept::Nothing,
            last_change: first.id,
        };
        match source {
            Source::Repeatable(name) => origin.name = name,
            Source::Unsaved(name) => (origin.name, origin.saved) = (name, None),
            Source::File(file) => origin.set_file(file),
            Source::Kept(resumed) => {
                let summary = resumed.summary;
                if resumed.file.is_some() || !summary.is_otherwise_saved {
                    origin.saved = resumed.saved.and_then(C::of).map(Version::new);
                }
                first.content.restore(summary.details);
                origin.name = printable(&summary.name).into_owned();
                origin.file = resumed.file;
                origin.half_typed = summary.half_typed;
                origin.kept = Kept::Resumed(resumed.id);
            }
        }
        origin
    }

    /// The document takes its name from the file.
    pub fn set_file(&mut self, file: Stamp) {
        let name = file.path.file_name().unwrap_or(file.path.as_os_str());
        self.name = shown(Path::new(name));
        self.file = Some(file);
    }

    /// Whether a version has nothing that the saved one lacks.
    pub fn holds(&self, version: &Version<C>) -> bool {
        self.saved.as_ref().is_some_and(|saved| {
            saved.id == version.id || saved.content.is_same_work(&version.content)
        })
    }

    /// The path to offer for a save.
    pub fn save_path(&self) -> PathBuf {
        let is_foreign = |saved: &Version<C>| !saved.content.belongs_in_its_file();
        match &self.file {
            Some(file) if self.is_own_file || !self.saved.as_ref().is_some_and(is_foreign) => {
                file.path.clone()
            }
            _ => self.path_with(C::EXTENSION),
        }
    }

    /// A path beside its file, or one that is made from its name.
    pub fn path_with(&self, extension: &str) -> PathBuf {
        let from_name = self.name.to_lowercase().replace([' ', '/', '\\'], "-");
        let file = self.file.as_ref().map(|file| file.path.as_path());
        file.unwrap_or(Path::new(&from_name))
            .with_extension(extension)
    }
}
