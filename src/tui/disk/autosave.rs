//! Keeping this run's unsaved work in the state folder, or in a temporary one if that cannot be written.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use anyhow::Context;
use ringnim::Reading;
use ringnim::text::printable;

use super::migration;
use super::snapshot::{AutosaveUpdate, KeptId, Snapshot, Source};
use super::stamp::{Output, Serial};
use super::store::{self, KeptList};
use crate::phrases::shown;

/// Any thread may queue work without waiting for the disk, and any thread may flush.
pub struct Autosave {
    folder: Option<PathBuf>,
    queue: Mutex<Queue>,
    has_work: Condvar,
    folders: Mutex<Folders>,
}

#[derive(Default)]
struct Queue {
    /// At most one for each document, the oldest first.
    updates: Vec<AutosaveUpdate>,
    discards: Vec<KeptId>,
}

#[derive(Default)]
struct Folders {
    /// What stands in for the user's state home, once the state folder has failed.
    spare_home: Option<PathBuf>,
    /// For each document that this run has written or resumed, its file and what is in it.
    files: HashMap<Serial, (KeptId, Snapshot)>,
    /// The version of each open document whose work was discarded. Only another change has it kept again.
    discarded: Vec<Serial>,
    /// What could be written nowhere. It is tried again at each flush.
    failed: Vec<AutosaveUpdate>,
    /// Why the state folder failed.
    trouble: Option<String>,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Autosave {
        Autosave {
            folder,
            queue: Mutex::default(),
            has_work: Condvar::new(),
            folders: Mutex::default(),
        }
    }

    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        self.folder.clone().context("there is no state folder")
    }

    pub fn queue(&self, update: AutosaveUpdate) {
        supersede(&mut lock(&self.queue).updates, update);
        self.has_work.notify_one();
    }

    /// The file goes at the next flush.
    pub fn queue_discard(&self, id: KeptId) {
        lock(&self.queue).discards.push(id);
    }

    /// Starts the thread that writes what is queued. It reports a warning for the screen the first time that the state
    /// folder fails, and whenever work is kept nowhere.
    pub fn write_in_background(
        self: &Arc<Self>,
        report: impl Fn(String) + Send + 'static,
    ) -> io::Result<()> {
        /// After each write, so that a held key does not keep the disk busy.
        const PAUSE: Duration = Duration::from_millis(250);
        let autosave = Arc::clone(self);
        let mut has_reported = false;
        let serve = move || loop {
            let is_idle = |queue: &mut Queue| queue.updates.is_empty();
            drop(autosave.has_work.wait_while(lock(&autosave.queue), is_idle));
            if let Err(trouble) = autosave.flush() {
                report(format!("Unsaved work is not being kept: {trouble}"));
            } else if let Some(trouble) = &lock(&autosave.folders).trouble
                && !std::mem::replace(&mut has_reported, true)
            {
                report(format!(
                    "Unsaved work goes to a temporary folder: {trouble}"
                ));
            }
            thread::sleep(PAUSE);
        };
        thread::Builder::new().spawn(serve).map(drop)
    }

    /// The open document that a file was written for.
    pub fn writer_of(&self, id: &KeptId) -> Option<Serial> {
        let folders = lock(&self.folders);
        let mut files = folders.files.iter();
        files.find_map(|(&document, (file, _))| (file == id).then_some(document))
    }

    /// Returns once all that was queued is on the disk. The error says why some work is kept nowhere.
    pub fn flush(&self) -> Result<(), String> {
        let mut folders = lock(&self.folders);
        let Queue { updates, discards } = std::mem::take(&mut *lock(&self.queue));
        let mut due = std::mem::take(&mut folders.failed);
        for update in updates {
            supersede(&mut due, update);
        }
        for update in due {
            folders.apply(update, self.folder());
        }
        for id in discards {
            store::remove(&id);
            let gone = folders.files.extract_if(|_, (file, _)| *file == id);
            let versions: Vec<Serial> = gone.map(|(_, (_, gone))| gone.version).collect();
            folders.discarded.extend(versions);
        }
        match folders.failed[..] {
            [] => Ok(()),
            _ => Err(folders.trouble.clone().unwrap_or_default()),
        }
    }

    /// As [`Autosave::flush`], and writes again what another explorer has discarded or replaced meanwhile.
    pub fn flush_for_exit(&self) -> Result<(), String> {
        // What is queued goes first, since it may make a file needless. Whatever fails is tried again below.
        let _ = self.flush();
        let mut folders = lock(&self.folders);
        let Folders { files, failed, .. } = &mut *folders;
        for (document, (_, snapshot)) in files.extract_if(|_, (file, _)| !file.0.is_file()) {
            if failed.iter().all(|newer| newer.document != document) {
                failed.push(AutosaveUpdate {
                    document,
                    resumed_from: None,
                    snapshot: Some(snapshot),
                });
            }
        }
        drop(folders);
        self.flush()
    }

    /// Reads unsaved work. This run keeps it from now on, until an update that was resumed from it replaces it.
    pub fn resume(&self, id: &KeptId) -> anyhow::Result<(Reading, Source)> {
        let (reading, resumed) = store::read(id)?;
        if self.writer_of(id).is_none() {
            let problem = reading.problem.clone();
            let snapshot = Snapshot {
                version: Serial::next(),
                header: resumed.header.clone(),
                text: Output::new(move || Ok(problem.to_string())),
            };
            // The work has no document yet, so it is listed under a number of its own.
            lock(&self.folders)
                .files
                .insert(Serial::next(), (id.clone(), snapshot));
        }
        Ok((reading, Source::Kept(Box::new(resumed))))
    }

    /// All unsaved work, of this run and of others.
    pub fn list(&self) -> KeptList {
        let folders = lock(&self.folders);
        let mut list = KeptList::default();
        let spare_folder = folders.spare_home.as_ref().map(|home| home.join("ringnim"));
        for folder in self.folder.iter().chain(&spare_folder) {
            list.complaints.extend(migration::migrate(folder));
            store::list(folder, &mut list);
        }
        list
    }

    /// What to say at exit, a line each. It is true once [`Autosave::flush_for_exit`] has succeeded.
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
fn supersede(updates: &mut Vec<AutosaveUpdate>, mut update: AutosaveUpdate) {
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
    fn apply(&mut self, update: AutosaveUpdate, folder: anyhow::Result<PathBuf>) {
        let earlier = match update.snapshot {
            Some(snapshot) if self.discarded.contains(&snapshot.version) => return,
            Some(snapshot) => match self.write(&snapshot, folder) {
                Ok(file) => self.files.insert(update.document, (file, snapshot)),
                Err(_) => {
                    let snapshot = Some(snapshot);
                    return self.failed.push(AutosaveUpdate { snapshot, ..update });
                }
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

    fn write(
        &mut self,
        snapshot: &Snapshot,
        folder: anyhow::Result<PathBuf>,
    ) -> anyhow::Result<KeptId> {
        if self.spare_home.is_none() {
            match folder.and_then(|folder| store::write(&folder, snapshot)) {
                Ok(file) => return Ok(file),
                Err(error) => self.trouble = Some(printable(&format!("{error:#}")).into_owned()),
            }
        }
        let home = match self.spare_home.take() {
            Some(home) => home,
            None => tempfile::TempDir::with_prefix("ringnim-")?.keep(),
        };
        let home = self.spare_home.insert(home);
        store::write(&home.join("ringnim"), snapshot)
    }
}
