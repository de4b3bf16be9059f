//! Reading and writing the user's files. A write is whole or absent, and replaces nothing unasked.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ringnim::text::Text;

use crate::atomic::{self, Existing};
use crate::tui::app::WriteError;
use crate::tui::ui::file::{FileId, Overwrite, Save, Stamp};

/// The file at a path, as it is now.
pub fn stamp(path: &Path) -> Stamp {
    Stamp {
        path: path.to_owned(),
        id: FileId(fs::canonicalize(path).unwrap_or_else(|_| PathBuf::from(path))),
        modified: fs::metadata(path)
            .and_then(|metadata| metadata.modified())
            .ok(),
    }
}

pub fn save(save: &Save) -> Result<Stamp, WriteError> {
    let text = save
        .output
        .text()
        .map_err(|error| WriteError::Failed(format!("{error:#}")))?;
    let found = stamp(&save.path);
    let existing = match &save.overwrite {
        Overwrite::Always => Existing::Replace,
        Overwrite::Own(own) if own.id == found.id && own.modified == found.modified => {
            Existing::Replace
        }
        Overwrite::Own(_) | Overwrite::Never => Existing::Keep,
    };
    match atomic::write(&save.path, &text, existing) {
        Ok(()) => Ok(stamp(&save.path)),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(WriteError::Exists),
        Err(error) => Err(WriteError::Failed(error.to_string())),
    }
}

/// Reads a file, but no pipe or device: the wait for one may never end. The error is the message to show.
pub fn read(path: &Path) -> Result<Text, String> {
    let name = path.display().to_string();
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir()) {
        return Err(format!(
            "{name}: this is a pipe or a device\n  expected a text file"
        ));
    }
    Text::open(path).map_err(|error| error.in_file(&name).to_string())
}

/// The names in a folder. Those of folders end in a slash.
pub fn names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        Some(if entry.path().is_dir() {
            name + "/"
        } else {
            name
        })
    })
}
