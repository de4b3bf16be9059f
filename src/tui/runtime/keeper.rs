//! Keeping this run's unsaved work in the state folder, or in a temporary one if that cannot be written.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use ringnim::text::printable;

use super::{migration, store};
use crate::tui::app::KeptList;
use crate::tui::ui::file::Serial;
use crate::tui::work::{Keeping, KeptId, Record};

/// Any thread may queue work without waiting for the disk, and any thread may flush.
pub struct Keeper {
    queue: Mutex<Queue>,
    shelf: Mutex<Shelf>,
}

#[derive(Default)]
struct Queue {
    /// At most one for each piece, the oldest first.
    keepings: Vec<Keeping>,
    discards: Vec<KeptId>,
}

struct Shelf {
    folder: Option<PathBuf>,
    /// What stands in for the user's state home, once the state folder has failed.
    spare_home: Option<PathBuf>,
    /// For each piece that this run has kept, its file and the version in it.
    files: HashMap<Serial, (KeptId, Serial)>,
    /// The versions that the user has discarded while they were open. Only an edit has such work kept again.
    discarded: Vec<Serial>,
    /// What could be written nowhere. It is tried again at each flush.
    failed: Vec<Keeping>,
    /// Why the state folder failed.
    trouble: Option<String>,
    is_trouble_told: bool,
}

impl Keeper {
    pub fn new(folder: anyhow::Result<PathBuf>) -> Keeper {
        let shelf = Shelf {
            folder: folder.ok(),
            spare_home: None,
            files: HashMap::new(),
            discarded: Vec::new(),
            failed: Vec::new(),
            trouble: None,
            is_trouble_told: false,
        };
        Keeper {
            queue: Mutex::default(),
            shelf: Mutex::new(shelf),
        }
    }

    pub fn queue(&self, keeping: Keeping) {
        supersede(&mut lock(&self.queue).keepings, keeping);
    }

    pub fn queue_discard(&self, id: KeptId) {
        lock(&self.queue).discards.push(id);
    }

    /// Returns once all that was queued is on the disk.
    pub fn flush(&self) {
        let mut shelf = lock(&self.shelf);
        let Queue { keepings, discards } = std::mem::take(&mut *lock(&self.queue));
        let mut due = std::mem::take(&mut shelf.failed);
        for keeping in keepings {
            supersede(&mut due, keeping);
        }
        for keeping in due {
            shelf.apply(keeping);
        }
        for id in discards {
            store::remove(&id);
            let Shelf {
                files, discarded, ..
            } = &mut *shelf;
            discarded.extend(
                files
                    .extract_if(|_, (file, _)| *file == id)
                    .map(|(_, (_, version))| version),
            );
        }
    }

    /// All unsaved work, of this run and of others.
    pub fn list(&self) -> KeptList {
        let shelf = lock(&self.shelf);
        let mut list = KeptList::default();
        let spare_folder = shelf.spare_home.as_ref().map(|home| home.join("ringnim"));
        for folder in shelf.folder.iter().chain(&spare_folder) {
            list.complaints.extend(migration::migrate(folder));
            store::list(folder, &mut list);
        }
        list
    }

    /// A warning for the screen, the first time that the state folder fails.
    pub fn take_news(&self) -> Option<String> {
        let mut shelf = lock(&self.shelf);
        let trouble = shelf.trouble.clone().filter(|_| !shelf.is_trouble_told)?;
        shelf.is_trouble_told = true;
        let consequence = if shelf.failed.is_empty() {
            "goes to a temporary folder"
        } else {
            "is not being kept"
        };
        Some(format!("Unsaved work {consequence}: {trouble}"))
    }

    /// What to say at exit, a line each. It is an error if some work is kept nowhere.
    pub fn summary(&self) -> anyhow::Result<Vec<String>> {
        let shelf = lock(&self.shelf);
        let trouble = shelf.trouble.clone();
        anyhow::ensure!(
            shelf.failed.is_empty(),
            "unsaved work is lost: {}",
            trouble.unwrap_or_default()
        );
        if shelf.files.is_empty() {
            return Ok(Vec::new());
        }
        let setting = match &shelf.spare_home {
            Some(home) => format!("XDG_STATE_HOME={} ", printable(&home.to_string_lossy())),
            None => String::new(),
        };
        let kept = format!("unsaved work is kept; `{setting}ringnim --resume` restores it");
        Ok(trouble.into_iter().chain([kept]).collect())
    }
}

/// Adds a keeping in place of an earlier one for its piece.
fn supersede(keepings: &mut Vec<Keeping>, mut keeping: Keeping) {
    if let Some(index) = keepings
        .iter()
        .position(|earlier| earlier.piece == keeping.piece)
    {
        keeping.resumed_from = keeping.resumed_from.or(keepings.remove(index).resumed_from);
    }
    keepings.push(keeping);
}

/// Work is still to be kept after a thread has panicked.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    /// The piece's earlier file is removed only after the new one is written.
    fn apply(&mut self, keeping: Keeping) {
        let earlier = match &keeping.record {
            Some(record) if self.discarded.contains(&record.version) => return,
            Some(record) => match self.write(record) {
                Ok(file) => self.files.insert(keeping.piece, (file, record.version)),
                Err(_) => return self.failed.push(keeping),
            },
            None => self.files.remove(&keeping.piece),
        };
        for file in earlier
            .iter()
            .map(|(file, _)| file)
            .chain(&keeping.resumed_from)
        {
            store::remove(file);
        }
    }

    fn write(&mut self, record: &Record) -> anyhow::Result<KeptId> {
        if self.spare_home.is_none() {
            let folder = self.folder.as_ref().context("there is no state folder");
            match folder.and_then(|folder| store::write(folder, record)) {
                Ok(file) => return Ok(file),
                Err(error) => self.trouble = Some(printable(&format!("{error:#}")).into_owned()),
            }
        }
        let home = match &self.spare_home {
            Some(home) => home,
            None => self.spare_home.insert(
                tempfile::Builder::new()
                    .prefix("ringnim-")
                    .tempdir()?
                    .keep(),
            ),
        };
        store::write(&home.join("ringnim"), record)
    }
}
