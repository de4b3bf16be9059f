//! How the commands and the explorer write a file: whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How the name of a temporary file starts and ends.
const PREFIX: &str = ".ringnim-";
const SUFFIX: &str = ".tmp";

/// What a write does with a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// The write fails with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Writes a text beside the file and renames it into place. A link is written through, and a file keeps its
/// permissions and its owner.
pub fn write(path: &Path, text: &str, existing: Existing) -> io::Result<()> {
    let target = link_target(path)?;
    let old = fs::metadata(&target).ok();
    if let Some(old) = &old {
        refuse_unless_writable(&target, old)?;
    }
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    remove_leftovers(folder, |name| {
        name.starts_with(PREFIX) && name.ends_with(SUFFIX)
    });
    let mut file = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |name| create(name, old.as_ref()))?;
    // Where a file system has no locks, nothing counts as a leftover.
    let _ = file.as_file().lock();
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    match existing {
        Existing::Replace => file.persist(&target)?,
        Existing::Keep => file.persist_noclobber(&target)?,
    };
    // The new name is on the disk only once its folder is. Not every system can sync a folder, and the file is in
    // place by now.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Creates an empty file with a new file's usual permissions, or with those of the file that it is to replace. At no
/// moment can it be opened by somebody who may not open that one.
fn create(path: &Path, old: Option<&fs::Metadata>) -> io::Result<fs::File> {
    let Some(old) = old else {
        return fs::File::create_new(path);
    };
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but anybody may choose among their own groups.
        let _ = fchown(&file, Some(old.uid()), None);
        let _ = fchown(&file, None, Some(old.gid()));
    }
    file.set_permissions(old.permissions())?;
    Ok(file)
}

/// Removes the temporary files with such names whose writer was killed.
pub fn remove_leftovers(folder: &Path, is_temporary: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let has_the_name = entry.file_name().to_str().is_some_and(&is_temporary);
        if has_the_name && is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A writer locks its file before the first byte, and the lock ends with its process.
fn is_abandoned(entry: &fs::DirEntry) -> io::Result<bool> {
    /// An empty file that is younger than this may be about to be locked.
    const TIME_TO_LOCK: Duration = Duration::from_secs(60);
    let metadata = entry.metadata()?;
    let age = metadata.modified()?.elapsed().unwrap_or_default();
    let was_locked = metadata.is_file() && (metadata.len() > 0 || age > TIME_TO_LOCK);
    Ok(was_locked && fs::File::open(entry.path())?.try_lock().is_ok())
}

/// Makes a write beyond the limit on a file's size fail with an error. By default, its signal ends the process.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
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
