//! Where a tab's work came from, and whether it is safe on disk.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use ringnim::text::printable;

use super::action::Format;
use super::files::{Overwrite, Stamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// As opened or saved.
    Saved,
    /// Unsaved, but unchanged since it came from the state folder.
    Resumed,
    Changed,
}

#[derive(Clone, Debug)]
pub struct Origin {
    pub name: String,
    pub safety: Safety,
    /// The same for all versions of one piece of work, under whatever name.
    document: u64,
    path: Option<PathBuf>,
    written: Option<Stamp>,
}

impl Origin {
    pub fn new(name: &str, safety: Safety) -> Origin {
        static DOCUMENTS: AtomicU64 = AtomicU64::new(0);
        let document = DOCUMENTS.fetch_add(1, Ordering::Relaxed);
        Origin { name: printable(name).into_owned(), safety, document, path: None, written: None }
    }

    pub fn opened(path: &Path) -> Origin {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Origin { path: Some(path.to_owned()), ..Origin::new(&name, Safety::Saved) }
    }

    /// Notes a save. The `others`, which undo can bring back, are no longer safe if this file was what held them.
    pub fn save<'a>(&mut self, stamp: Stamp, others: impl Iterator<Item = &'a mut Origin>) {
        for other in others.filter(|other| other.path.as_ref() == Some(&stamp.path)) {
            other.safety = Safety::Changed;
        }
        *self = Origin { written: Some(stamp.clone()), document: self.document, ..Origin::opened(&stamp.path) };
    }

    /// Of versions from the newest to the oldest, the first that is the last state of its work and is not saved.
    /// That is the current one, or else one that was replaced and that only undo still holds.
    pub fn newest_unsaved<T>(versions: impl Iterator<Item = T>, origin: impl Fn(&T) -> &Origin) -> Option<T> {
        let mut newer = None;
        let mut last_states =
            versions.filter(|version| newer.replace(origin(version).document) != Some(origin(version).document));
        last_states.find(|version| origin(version).safety == Safety::Changed)
    }

    /// The name, with a star if there is unsaved work.
    pub fn title(&self) -> String {
        format!("{}{}", self.name, if self.safety == Safety::Saved { "" } else { "*" })
    }

    /// The file name to offer.
    pub fn suggest(&self, format: Format) -> PathBuf {
        match (&self.written, &self.path) {
            (Some(stamp), _) if format.holds_all() => stamp.path.clone(),
            (_, Some(path)) => path.with_extension(format.extension()),
            _ => PathBuf::from(self.name.to_lowercase().replace([' ', '/', '\\'], "-"))
                .with_extension(format.extension()),
        }
    }

    /// Saving again over our own last save needs no question.
    pub fn overwrite(&self, format: Format) -> Overwrite {
        self.written.clone().filter(|_| format.holds_all()).map_or(Overwrite::Never, Overwrite::Own)
    }
}
