//! Where the old text of a file lies while the file is overwritten. A backup outlasts only a save that was cut short.

use std::path::{Path, PathBuf};

use crate::phrases::{joined, shown};
use crate::state_folder;

/// A path, to which the ending of a backup is added. An earlier backup may be the only whole text, so it is never
/// replaced: further ones are numbered.
pub(super) struct Place(PathBuf);

impl Place {
    fn path(&self, number: usize) -> PathBuf {
        let mut path = self.0.clone().into_os_string();
        path.push(".ringnim-backup");
        if number > 1 {
            path.push(format!("-{number}"));
        }
        path.into()
    }

    fn backups(&self) -> impl Iterator<Item = PathBuf> {
        let paths = (1..).map(|number| self.path(number));
        paths.take_while(|path| path.symlink_metadata().is_ok())
    }

    pub(super) fn unused_path(&self) -> PathBuf {
        self.path(self.backups().count() + 1)
    }
}

/// The places for a file's backup, the best first: beside the file, and in the state folder.
pub(super) fn places(file: &Path) -> Vec<Place> {
    let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let hash = state_folder::lasting_hash(file.as_os_str().as_encoded_bytes());
    let in_state_folder = state_folder::path().map(|folder| folder.join(format!("{hash:016x}")));
    // On other systems a new file takes its folder's ACL whatever its mode, and might be more readable than the old one.
    let beside = cfg!(target_os = "linux").then_some(file);
    beside
        .into_iter()
        .chain(in_state_folder)
        .map(Place)
        .collect()
}

pub(super) fn all_of(file: &Path) -> Vec<PathBuf> {
    places(file).iter().flat_map(Place::backups).collect()
}

/// What to tell someone who opens a file that has a backup.
pub fn warning(file: &Path) -> Option<String> {
    let backups = all_of(file);
    (!backups.is_empty()).then(|| {
        format!(
            "a save of {} was cut short, so it may be damaged. Until it is saved again, its earlier text is in {}",
            shown(file),
            joined(backups.iter().map(|backup| shown(backup)), "and")
        )
    })
}
