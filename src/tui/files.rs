//! Reading and writing the user's files. A write is whole or absent, and replaces nothing unasked.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ringnim::text::Text;

/// A file as this program left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub path: PathBuf,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(path: &Path) -> Stamp {
        Stamp {
            path: path.to_owned(),
            modified: fs::metadata(path)
                .and_then(|metadata| metadata.modified())
                .ok(),
        }
    }
}

/// When a write may replace a file.
#[derive(Clone, Debug)]
pub enum Overwrite {
    Never,
    /// Only this file, and only if nobody has changed it since.
    Own(Stamp),
    Always,
}

/// Writes a file atomically. A file that may not be replaced gives [`io::ErrorKind::AlreadyExists`].
pub fn write(path: &Path, text: &str, overwrite: &Overwrite) -> io::Result<Stamp> {
    // Through a symbolic link, not over it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            return Err(io::Error::other("it is a directory or a device"));
        } else if existing.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
    }
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Created by hand, so that it has a new file's usual permissions.
    let mut file = tempfile::Builder::new()
        .prefix(".ringnim")
        .make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    match overwrite {
        Overwrite::Always => file.persist(&target),
        Overwrite::Own(stamp) if *stamp == Stamp::of(path) => file.persist(&target),
        _ => file.persist_noclobber(&target),
    }?;
    Ok(Stamp::of(path))
}

/// Reads a file, but no pipe or device: waiting for one would freeze the screen.
pub fn read(path: &Path) -> Result<Text, String> {
    let name = path.display().to_string();
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir()) {
        return Err(format!(
            "{name}: this is a pipe or a device\n  expected a text file"
        ));
    }
    Text::open(path).map_err(|error| error.in_file(&name).to_string())
}
