//! How `export` and the explorer write a file: whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What a write does with a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// The write fails with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Writes a text beside the file and renames it into place. A link is written through, and a file keeps its
/// permissions.
pub fn write(path: &Path, text: &str, existing: Existing) -> io::Result<()> {
    let target = link_target(path)?;
    let old = fs::metadata(&target).ok();
    if let Some(old) = &old {
        refuse_unless_writable(&target, old)?;
    }
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    // Created by hand, so that it has a new file's usual permissions.
    let mut file = tempfile::Builder::new()
        .prefix(".ringnim")
        .make_in(folder.unwrap_or(Path::new(".")), |name| {
            fs::File::create_new(name)
        })?;
    file.write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    match existing {
        Existing::Replace => file.persist(&target)?,
        Existing::Keep => file.persist_noclobber(&target)?,
    };
    Ok(())
}

/// Where a chain of symbolic links ends, whether or not a file is there.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    /// As on Linux.
    const LONGEST_CHAIN: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..LONGEST_CHAIN {
        let Ok(next) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// A rename needs only the right to change the folder, so the right to change the file is asked for here.
fn refuse_unless_writable(file: &Path, metadata: &fs::Metadata) -> io::Result<()> {
    if !metadata.is_file() {
        return Err(io::Error::other("it is a directory or a device"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    fs::File::options().write(true).open(file).map(drop)
}
