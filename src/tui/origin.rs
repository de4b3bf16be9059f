//! Where a tab's work came from, and whether it is safe on disk.

use std::collections::HashSet;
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
        Origin {
            name: printable(name).into_owned(),
            safety,
            document,
            path: None,
            written: None,
        }
    }

    pub fn opened(path: &Path) -> Origin {
        let name = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy();
        Origin {
            path: Some(path.to_owned()),
            ..Origin::new(&name, Safety::Saved)
        }
    }

    /// Notes a save. The `others`, which undo can bring back, are no longer safe if this file was what held them.
    pub fn save<'a>(&mut self, stamp: Stamp, others: impl Iterator<Item = &'a mut Origin>) {
        for other in others.filter(|other| other.path.as_ref() == Some(&stamp.path)) {
            other.safety = Safety::Changed;
        }
        *self = Origin {
            written: Some(stamp.clone()),
            document: self.document,
            ..Origin::opened(&stamp.path)
        };
    }

    /// Starts another piece of work under the same name. Saving it does not replace this one's file unasked.
    pub fn fork(&self) -> Origin {
        Origin {
            path: self.path.clone(),
            ..Origin::new(&self.name, Safety::Changed)
        }
    }

    /// Of versions from the newest to the oldest, the last state of each piece of work that is not saved: the current
    /// one, and those that only undo still holds. If none of them was changed in this run, there is nothing to keep.
    pub fn unsaved<T>(versions: impl Iterator<Item = T>, origin: impl Fn(&T) -> &Origin) -> Vec<T> {
        /// So that quitting stays quick.
        const MOST: usize = 10;
        let mut seen = HashSet::new();
        let last_states = versions.filter(|version| seen.insert(origin(version).document));
        let unsaved: Vec<T> = last_states
            .filter(|version| origin(version).safety != Safety::Saved)
            .take(MOST)
            .collect();
        if unsaved
            .iter()
            .any(|version| origin(version).safety == Safety::Changed)
        {
            unsaved
        } else {
            Vec::new()
        }
    }

    /// The name, with a star if there is unsaved work.
    pub fn title(&self) -> String {
        format!(
            "{}{}",
            self.name,
            if self.safety == Safety::Saved {
                ""
            } else {
                "*"
            }
        )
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
        self.written
            .clone()
            .filter(|_| format.holds_all())
            .map_or(Overwrite::Never, Overwrite::Own)
    }
}
