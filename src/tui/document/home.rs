//! Where a document belongs: its name, its file, and what that file holds.

use std::path::{Path, PathBuf};

use ringnim::text::printable;

use super::content::Content;
use crate::tui::disk::snapshot::Source;
use crate::tui::disk::stamp::{Output, Save, Stamp, is_named_as_input};

pub struct Home {
    /// The name of its file or example.
    pub name: String,
    /// The file that it was opened from or saved to, as it was then.
    pub file: Option<Stamp>,
    pub was_saved_here: bool,
    /// What its file holds, or what the user can get again without one.
    saved: Option<Content>,
    /// Whether `saved` is the same work as the document. Finding that out can take as long as an edit.
    pub is_saved: bool,
}

impl Home {
    /// `content` is what was read from the source.
    pub fn new(source: Source, content: &Content) -> Home {
        let (name, file, saved) = match source {
            Source::Repeatable(name) => (name, None, Some(content.clone())),
            Source::Unsaved(name) => (name, None, None),
            Source::File(file) => (file.name(), Some(file), Some(content.clone())),
            Source::Kept(resumed) => {
                let saved = match resumed.file.is_none() && resumed.header.otherwise_saved {
                    true => Some(content.clone()),
                    false => resumed.saved.map(Content::new),
                };
                (
                    printable(&resumed.header.name).into_owned(),
                    resumed.file,
                    saved,
                )
            }
        };
        let is_saved = saved
            .as_ref()
            .is_some_and(|saved| saved.is_same_work(content));
        Home {
            name,
            file,
            was_saved_here: false,
            saved,
            is_saved,
        }
    }

    pub fn saved(&self) -> Option<&Content> {
        self.saved.as_ref()
    }

    pub fn compare_with(&mut self, content: &Content) {
        self.is_saved = self
            .saved()
            .is_some_and(|saved| saved.is_same_work(content));
    }

    /// Takes note that a file holds this content now.
    pub fn move_to(&mut self, file: &Stamp, content: &Content) {
        (self.name, self.file) = (file.name(), Some(file.clone()));
        (self.saved, self.is_saved, self.was_saved_here) = (Some(content.clone()), true, true);
    }

    /// Takes note that something else has been written to its file.
    pub fn lose_saved(&mut self) {
        (self.saved, self.is_saved) = (None, false);
    }

    /// Describes an export, which does not mark the document as saved. Its path is the document's with another
    /// extension, or else is made from the document's name.
    pub fn export(&self, noun: &str, extension: &str, output: Output) -> Save {
        let from_name = PathBuf::from(self.name.to_lowercase().replace([' ', '/', '\\'], "-"));
        let beside: &Path = self.file.as_ref().map_or(&from_name, |file| &file.path);
        Save {
            noun: noun.to_owned(),
            output,
            bare_puzzle: None,
            path: beside.with_extension(extension),
            replaces: None,
            unedited_input: None,
            version: None,
        }
    }

    /// A write of the whole document. It goes to the document's own file, unless that is a puzzle which would become a
    /// study.
    pub fn save(&self, content: &Content, output: Output) -> Save {
        let (noun, extension) = content.noun_and_extension();
        let (is_study, bare_puzzle) = match content {
            Content::Sticks(work) => (true, work.study.as_judges_input()),
            Content::Chess(_) => (false, None),
        };
        let can_hold_it = |file: &&Stamp| {
            let stays_a_puzzle = bare_puzzle.is_some() && is_named_as_input(&file.path);
            !is_study || file.holds_study || stays_a_puzzle
        };
        let is_unedited_input = |file: &&Stamp| {
            self.is_saved && file.backup_warning.is_none() && !(is_study && file.holds_study)
        };
        let (own_file, export) = (
            self.file.as_ref().filter(can_hold_it),
            self.export(noun, extension, output),
        );
        Save {
            path: own_file.map_or(export.path, |file| file.path.clone()),
            replaces: own_file.cloned(),
            unedited_input: own_file.filter(is_unedited_input).cloned(),
            bare_puzzle,
            ..export
        }
    }
}
