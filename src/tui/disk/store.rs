//! The state folder, with one file for each document that has unsaved work.
//!
//! A file is never changed. A newer version of the work gets a new, random name, and then the older file is removed.
//! So two explorers never write the same file, and one that removes a file removes only what it has itself read or
//! written.

use std::fs;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use ringnim::text::Text;
use ringnim::{Problem, Reading};
use serde::Deserialize;

use super::files::{Files, read_whole};
use super::snapshot::{Details, Header, KeptId, Resumed, Snapshot};
use super::stamp::{Stamp, left_in_place};
use crate::atomic::{self, Existing};
use crate::state_folder;
use crate::tui::ui::target::Tab;

const ENDING: &str = ".unsaved";

/// What the state folder holds.
#[derive(Default)]
pub struct KeptList {
    /// The newest first.
    pub files: Vec<KeptFile>,
    /// About each file that cannot be read, and is left alone.
    pub complaints: Vec<String>,
}

pub struct KeptFile {
    pub id: KeptId,
    pub tab: Tab,
    pub name: String,
    pub age: Duration,
}

/// Writes a document to a new file.
pub fn write(folder: &Path, snapshot: &Snapshot) -> anyhow::Result<KeptId> {
    let header = &snapshot.header;
    // Unlike `fastrand`, the standard hasher is seeded by the system, so explorers that start together differ.
    let random = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), header.kept_at);
    write_as(folder, random, header, snapshot.text.text()?)
        .with_context(|| format!("cannot write to {}", folder.display()))
}

/// Writes the file with this number, unless there is one.
pub fn write_as(
    folder: &Path,
    number: u64,
    header: &Header,
    mut text: String,
) -> io::Result<KeptId> {
    state_folder::create(folder)?;
    let path = folder.join(format!("{number:016x}{ENDING}"));
    text.insert_str(0, &(serde_json::to_string(header)? + "\n"));
    atomic::write_private(&path, &text, Existing::Keep)?;
    Ok(KeptId(path))
}

/// Another explorer may have removed it already.
pub fn remove(id: &KeptId) {
    let _ = fs::remove_file(&id.0);
}

/// Adds the files in a folder to a list. It clears away what a killed writer left, and work that its own file holds by
/// now, because another run has saved the same.
pub fn list(folder: &Path, list: &mut KeptList) {
    atomic::remove_leftovers(folder, |name| name.starts_with(".ringnim"));
    let (names, now) = (Files::default().names(folder), SystemTime::now());
    for path in names
        .filter(|name| name.ends_with(ENDING))
        .map(|name| folder.join(name))
    {
        match open(&path) {
            Ok((header, rest)) => match header.file_that_could_hold_it() {
                Some(file) if holds(file, rest).unwrap_or(false) => remove(&KeptId(path)),
                _ => list.files.push(listed(header, KeptId(path), now)),
            },
            Err(_) if !path.exists() => {}
            Err(error) => list.complaints.push(format!("{error:#}")),
        }
    }
    list.files.sort_by_key(|file| file.age);
}

/// Whether a file has exactly the rest of a state file. Neither is read unless their lengths are equal.
fn holds(file: &Path, mut rest: BufReader<fs::File>) -> io::Result<bool> {
    let length = rest.get_ref().metadata()?.len() - rest.stream_position()?;
    let is_as_long = file.is_file() && fs::metadata(file)?.len() == length;
    Ok(is_as_long && fs::read_to_string(file)? == io::read_to_string(rest)?)
}

fn listed(header: Header, id: KeptId, now: SystemTime) -> KeptFile {
    let tab = match header.details {
        Details::Sticks { .. } => Tab::Sticks,
        Details::Chess { .. } => Tab::Chess,
    };
    let kept_at = Duration::from_millis(header.kept_at);
    let now = now.duration_since(SystemTime::UNIX_EPOCH);
    KeptFile {
        id,
        tab,
        name: header.name,
        age: now.unwrap_or_default().saturating_sub(kept_at),
    }
}

/// Reads unsaved work, and the document's own file, to which it may become equal again.
pub fn read(id: &KeptId) -> anyhow::Result<(Reading, Resumed)> {
    let (mut header, rest) = open(&id.0)?;
    let parse = || {
        let (files, path) = (Files::default(), header.path());
        let own = path.and_then(|path| files.problem(path).ok());
        // How the file was when the work began is not known, so a save asks before it replaces it.
        let stamp = |path: &Path| Stamp {
            change: None,
            holds_study: own.as_ref().is_none_or(|(_, stamp)| stamp.holds_study),
            ..files.stamp(path)
        };
        let file = path.map(stamp);
        let saved = own.map(|(reading, _)| reading.problem);
        let mut reading = read_whole(&Text::from(io::read_to_string(rest)?.as_str()))?;
        // The user saw them when the work was first opened.
        reading.warnings.clear();
        // Earlier versions marked the text if the screen was hidden, so only the document's file has the true mark.
        if header.hidden.is_none() {
            header.hidden = Some(reading.problem.is_hidden());
            reading
                .problem
                .set_hidden(saved.as_ref().is_some_and(Problem::is_hidden));
        }
        let resumed = Resumed {
            id: id.clone(),
            file,
            saved,
            header,
        };
        anyhow::Ok((reading, resumed))
    };
    parse()
        .context("it is damaged")
        .with_context(|| left_in_place(&id.0))
}

/// A file's header, and the rest of it.
fn open(path: &Path) -> anyhow::Result<(Header, BufReader<fs::File>)> {
    let open = || {
        ensure!(
            path.is_file(),
            "it is not a file, or another explorer has replaced it"
        );
        let mut file = BufReader::new(fs::File::open(path).context("it cannot be read")?);
        let mut first_line = Vec::new();
        file.read_until(b'\n', &mut first_line)
            .context("it cannot be read")?;
        check_version(&first_line, Header::VERSION)?;
        let header = serde_json::from_slice(&first_line).context("it is damaged")?;
        Ok((header, file))
    };
    open().with_context(|| left_in_place(path))
}

/// Refuses JSON whose `version` is later than `latest`.
pub fn check_version(json: &[u8], latest: u64) -> anyhow::Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let Versioned { version } = serde_json::from_slice(json).context("it is damaged")?;
    ensure!(
        version <= latest,
        "it is from a newer version of ringnim (format {version})"
    );
    Ok(())
}
