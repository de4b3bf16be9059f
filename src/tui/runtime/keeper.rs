//! Keeping this run's unsaved work in the state folder, or in a temporary one if that cannot be written.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use ringnim::text::printable;

use super::{files, migration, store};
use crate::phrases::shown;
use crate::tui::app::{App, KeptList};
use crate::tui::document::{KeptId, Snapshot, StoreUpdate};
use crate::tui::ui::file::{Serial, Stamp};

/// Any thread may queue work without waiting for the disk, and any thread may flush.
pub struct Keeper {
    queue: Mutex<Queue>,
    folders: Mutex<Folders>,
}

#[derive(Default)]
struct Queue {
    /// At most one for each document, the oldest first.
    updates: Vec<StoreUpdate>,
    discards: Vec<KeptId>,
}

struct Folders {
    folder: Option<PathBuf>,
    /// What stands in for the user's state home, once the state folder has failed.
    spare_home: Option<PathBuf>,
    /// For each document that this run has kept, its file and the last change in it.
    files: HashMap<Serial, (KeptId, Serial)>,
    /// The last change of each open document whose work was discarded. Only another change has it kept again.
    discarded: Vec<Serial>,
    /// What could be written nowhere. It is tried again at each flush.
    failed: Vec<StoreUpdate>,
    /// Why the state folder failed.
    trouble: Option<String>,
    is_trouble_told: bool,
}

impl Keeper {
    pub fn new(folder: anyhow::Result<PathBuf>) -> Keeper {
        let folders = Folders {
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
            folders: Mutex::new(folders),
        }
    }

    pub fn queue(&self, update: StoreUpdate) {
        supersede(&mut lock(&self.queue).updates, update);
    }

    pub fn queue_discard(&self, id: KeptId) {
        lock(&self.queue).discards.push(id);
    }

    /// Returns once all that was queued is on the disk.
    pub fn flush(&self) {
        let mut folders = lock(&self.folders);
        let Queue { updates, discards } = std::mem::take(&mut *lock(&self.queue));
        let mut due = std::mem::take(&mut folders.failed);
        for update in updates {
            supersede(&mut due, update);
        }
        for update in due {
            folders.apply(update);
        }
        for id in discards {
            store::remove(&id);
            let Folders {
                files, discarded, ..
            } = &mut *folders;
            discarded.extend(
                files
                    .extract_if(|_, (file, _)| *file == id)
                    .map(|(_, (_, change))| change),
            );
        }
    }

    /// Writes all that the app has in memory, before the process ends. The error says why some work is kept nowhere.
    pub fn keep_all(&self, app: &mut App) -> Result<(), String> {
        let is_written_over = |stamp: &Stamp| {
            let modified = files::stamp(&stamp.id.0).modified;
            modified.is_some() && modified != stamp.modified
        };
        for update in app.last_updates(is_written_over) {
            self.queue(update);
        }
        self.flush();
        let folders = lock(&self.folders);
        match folders.failed[..] {
            [] => Ok(()),
            _ => Err(folders.trouble.clone().unwrap_or_default()),
        }
    }

    /// All unsaved work, of this run and of others.
    pub fn list(&self) -> KeptList {
        let folders = lock(&self.folders);
        let mut list = KeptList::default();
        let spare_folder = folders.spare_home.as_ref().map(|home| home.join("ringnim"));
        for folder in folders.folder.iter().chain(&spare_folder) {
            list.complaints.extend(migration::migrate(folder));
            store::list(folder, &mut list);
        }
        list
    }

    /// A warning for the screen: the first time that the state folder fails, and whenever work is kept nowhere.
    pub fn take_news(&self) -> Option<String> {
        let mut folders = lock(&self.folders);
        let is_news = !folders.is_trouble_told || !folders.failed.is_empty();
        let trouble = folders.trouble.clone().filter(|_| is_news)?;
        folders.is_trouble_told = true;
        let consequence = if folders.failed.is_empty() {
            "goes to a temporary folder"
        } else {
            "is not being kept"
        };
        Some(format!("Unsaved work {consequence}: {trouble}"))
    }

    /// What to say at exit, a line each.
    pub fn summary(&self) -> Vec<String> {
        let folders = lock(&self.folders);
        if folders.files.is_empty() {
            return Vec::new();
        }
        let kept = match &folders.spare_home {
            Some(home) => format!(
                "unsaved work is kept; with XDG_STATE_HOME={} set, `ringnim --resume` restores it",
                shown(home)
            ),
            None => "unsaved work is kept; `ringnim --resume` restores it".to_owned(),
        };
        folders.trouble.iter().cloned().chain([kept]).collect()
    }
}

/// Adds an update in place of an earlier one for its document.
fn supersede(updates: &mut Vec<StoreUpdate>, mut update: StoreUpdate) {
    if let Some(index) = updates
        .iter()
        .position(|earlier| earlier.document == update.document)
    {
        update.resumed_from = update.resumed_from.or(updates.remove(index).resumed_from);
    }
    updates.push(update);
}

/// Work is still to be kept after a thread has panicked.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Folders {
    /// The document's earlier file is removed only after the new one is written.
    fn apply(&mut self, update: StoreUpdate) {
        let earlier = match &update.snapshot {
            Some(snapshot) if self.discarded.contains(&snapshot.change) => return,
            Some(snapshot) => match self.write(snapshot) {
                Ok(file) => self.files.insert(update.document, (file, snapshot.change)),
                Err(_) => return self.failed.push(update),
            },
            None => self.files.remove(&update.document),
        };
        if let Some((file, _)) = earlier {
            store::remove(&file);
        }
        if let Some(resumed) = update.resumed_from {
            store::remove(&resumed);
            self.files.retain(|_, (file, _)| *file != resumed);
        }
    }

    fn write(&mut self, snapshot: &Snapshot) -> anyhow::Result<KeptId> {
        if self.spare_home.is_none() {
            let folder = self.folder.as_ref().context("there is no state folder");
            match folder.and_then(|folder| store::write(folder, snapshot)) {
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
        store::write(&home.join("ringnim"), snapshot)
    }
}
