//! How the commands and the explorer write a file: without changing who may open it, and so that a kill leaves the old
//! text or the new one whole.
//!
//! The text goes to a temporary file, which is renamed into place. Where that cannot leave the owner, the rights and
//! the links of an old file as they were, the old file is overwritten instead, once a [`backup`] has its text.

#[cfg(target_os = "linux")]
mod access;
pub mod backup;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

#[cfg(target_os = "linux")]
use self::access::copy_access;
use crate::folder::folder_of;
use crate::phrases::shown;
use crate::state_folder;

/// How the name of a temporary file starts and ends.
const PREFIX: &str = ".ringnim-";
const SUFFIX: &str = ".tmp";

/// The permissions of a new file on Unix, before the umask.
const USUAL: u32 = 0o666;
const PRIVATE: u32 = 0o600;

/// What a write does with a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// The write fails with [`ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Writes a text to a file, or to the file that a link names. No error names the temporary file.
pub fn write(path: &Path, text: &str, existing: Existing) -> io::Result<()> {
    write_with_mode(path, text, existing, USUAL)
}

/// As [`write()`], but only its owner can open a new file.
pub fn write_private(path: &Path, text: &str, existing: Existing) -> io::Result<()> {
    write_with_mode(path, text, existing, PRIVATE)
}

fn write_with_mode(path: &Path, text: &str, existing: Existing, mode: u32) -> io::Result<()> {
    let target = link_target(path)?;
    remove_leftovers(&folder_of(&target), |name| {
        name.starts_with(PREFIX) && name.ends_with(SUFFIX)
    });
    match fs::metadata(&target) {
        Err(_) => create(&target, text.as_bytes(), mode)?,
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is a directory or a device")),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        Ok(_) if existing == Existing::Keep => return Err(ErrorKind::AlreadyExists.into()),
        Ok(_) => replace(&target, text.as_bytes())?,
    }
    for backup in backup::all_of(&target).iter().rev() {
        let _ = fs::remove_file(backup);
    }
    Ok(())
}

/// A new name is on the disk only once its folder is. Not every system can sync a folder.
fn sync_name(file: &Path) {
    let _ = File::open(folder_of(file)).and_then(|folder| folder.sync_all());
}

fn create(target: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    let new = temporary(&folder_of(target), mode)?;
    fill(new.as_file(), bytes)?;
    match new.persist_noclobber(target) {
        // Some file systems have only the rename that replaces.
        Err(refused) if !target.exists() => refused.file.persist(target)?,
        renamed => renamed?,
    };
    sync_name(target);
    Ok(())
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename needs only the right to change the folder, so the right to change the file is asked for here.
    let old = File::options().write(true).open(target)?;
    if let Ok(new) = temporary(&folder_of(target), PRIVATE)
        && copy_access(&old, new.as_file()).unwrap_or(false)
    {
        fill(new.as_file(), bytes)?;
        if new.persist(target).is_ok() {
            sync_name(target);
            return Ok(());
        }
    }
    overwrite(target, &old, bytes)
}

/// Writes over a file once its text is in a backup. If the write fails, the old text is put back.
fn overwrite(target: &Path, file: &File, bytes: &[u8]) -> io::Result<()> {
    let old_bytes = fs::read(target)?;
    let backup = back_up(target, &old_bytes)?;
    let Err(error) = fill(file, bytes) else {
        return Ok(());
    };
    if fill(file, &old_bytes).is_err() {
        let advice = format!(
            "it may be damaged, and its old text is in {}",
            shown(&backup)
        );
        return Err(io::Error::other(format!("{error}; {advice}")));
    }
    let _ = fs::remove_file(backup);
    Err(error)
}

/// Writes a backup in the first place that takes it. Only the writer can open it, who could also read the file.
fn back_up(target: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut cause = io::Error::other("there is no state folder");
    for place in backup::places(target) {
        let path = place.unused_path();
        let folder = state_folder::create(&folder_of(&path));
        match folder.and_then(|()| create(&path, bytes, PRIVATE)) {
            Ok(()) => return Ok(path),
            Err(error) => cause = error,
        }
    }
    Err(io::Error::other(format!(
        "it needs a backup, which can be written nowhere: {cause}"
    )))
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn temporary(folder: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    let file = builder.make_in(folder, |name| options.open(name))?;
    // Where a file system has no locks, nothing counts as a leftover.
    let _ = file.as_file().lock();
    Ok(file)
}

/// Makes these bytes the file's content, on the disk. A file is cut only at the end, so that it keeps its blocks.
fn fill(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    /// `EIO`, for which the standard library has no kind.
    const DEVICE_ERROR: i32 = 5;
    file.rewind()?;
    file.write_all(bytes)?;
    if file.metadata()?.len() > bytes.len() as u64 {
        file.set_len(bytes.len() as u64)?;
    }
    // File systems that cannot sync say so in many ways. Only these errors mean that data was lost.
    let is_loss = |error: &io::Error| {
        matches!(
            error.kind(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded
        ) || error.raw_os_error() == Some(DEVICE_ERROR)
    };
    file.sync_all().err().filter(is_loss).map_or(Ok(()), Err)
}

/// Other systems show a file's ACL only to unsafe code, so an old file is always overwritten.
#[cfg(not(target_os = "linux"))]
fn copy_access(_: &File, _: &File) -> io::Result<bool> {
    Ok(false)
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
    Ok(was_locked && File::open(entry.path())?.try_lock().is_ok())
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
