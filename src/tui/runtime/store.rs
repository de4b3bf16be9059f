//! The state folder, with one file for each piece of unsaved work.
//!
//! A file's first line is a header in JSON, and the rest is the study or the script:
//!
//! ```text
//! {"version":2,"name":"c.in","kept_at":1767225600000,"game":"chess","step":1,"rule":"play"}
//! 5 0 1
//! 1 2 red
//! ```
//!
//! A file is never changed. A newer version of the work gets a new, random name, and then the older file is removed.
//! So two explorers never write the same file, and one that removes a file removes only what it has itself read or
//! written.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, bail, ensure};
use etcetera::BaseStrategy;

use ringnim::chess::Rule;
use ringnim::sticks::{MAX_PATTERNS, Stick, Sticks};
use ringnim::text::Text;
use serde::{Deserialize, Serialize};

use crate::atomic::{self, Existing};
use crate::tui::app::{Game, KeptList, KeptPiece};
use crate::tui::work::{Details, Document, KeptId, Record, Source};

const VERSION: u64 = 2;
const EXTENSION: &str = "unsaved";

#[derive(Serialize, Deserialize)]
pub struct Header {
    version: u64,
    name: String,
    /// In milliseconds since 1970.
    kept_at: u64,
    #[serde(flatten)]
    details: HeaderDetails,
}

/// [`Details`] as they are written.
#[derive(Hash, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum HeaderDetails {
    /// A draft is rows of 24 digits: Alice's sticks, then each pattern.
    Sticks {
        draft: Option<Vec<String>>,
    },
    Chess {
        step: usize,
        rule: String,
    },
}

impl Header {
    pub fn new(name: String, kept_at: SystemTime, details: HeaderDetails) -> Header {
        let since_1970 = kept_at
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        Header {
            version: VERSION,
            name,
            kept_at: since_1970.as_millis() as u64,
            details,
        }
    }
}

pub fn default_folder() -> anyhow::Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().context("there is no state folder")?;
    Ok(folders
        .state_dir()
        .unwrap_or_else(|| folders.data_dir())
        .join("ringnim"))
}

/// Writes a piece of work to a new file.
pub fn write(folder: &Path, record: &Record) -> anyhow::Result<KeptId> {
    let header = Header::new(
        record.name.clone(),
        SystemTime::now(),
        encode(&record.details),
    );
    // Unlike `fastrand`, the standard hasher is seeded by the system, so explorers that start together differ.
    let random = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), header.kept_at);
    write_as(folder, random, &header, &record.text.text()?)
        .with_context(|| format!("cannot write to {}", folder.display()))
}

/// Writes the file with this number, unless there is one.
pub fn write_as(folder: &Path, number: u64, header: &Header, text: &str) -> io::Result<KeptId> {
    create_private_folder(folder)?;
    let path = folder.join(format!("{number:016x}.{EXTENSION}"));
    atomic::write(
        &path,
        &format!("{}\n{text}", serde_json::to_string(header)?),
        Existing::Keep,
    )?;
    Ok(KeptId(path))
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

/// Another explorer may have removed it already.
pub fn remove(id: &KeptId) {
    let _ = fs::remove_file(&id.0);
}

/// Adds the pieces in a folder to a list. It reads only their headers.
pub fn list(folder: &Path, list: &mut KeptList) {
    atomic::remove_leftovers(folder, |name| name.starts_with(".ringnim"));
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    for path in paths.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == EXTENSION)
    }) {
        match open(&path) {
            Ok((header, _)) => list.pieces.push(listed(header, KeptId(path))),
            Err(_) if !path.exists() => {}
            Err(error) => list.complaints.push(format!("{error:#}")),
        }
    }
    list.pieces
        .sort_by_key(|piece| std::cmp::Reverse(piece.kept_at));
}

fn listed(header: Header, id: KeptId) -> KeptPiece {
    let game = match header.details {
        HeaderDetails::Sticks { .. } => Game::Sticks,
        HeaderDetails::Chess { .. } => Game::Chess,
    };
    let kept_at = Duration::from_millis(header.kept_at);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    KeptPiece {
        id,
        game,
        name: header.name,
        kept_at,
        age: now.saturating_sub(kept_at),
    }
}

pub fn read(id: &KeptId) -> anyhow::Result<Document> {
    let (header, rest) = open(&id.0)?;
    let parse = || {
        let text = Text::from(io::read_to_string(rest)?.as_str());
        let source = Source::Kept {
            id: id.clone(),
            name: header.name,
        };
        let mut document = Document::parse(&text, source)?;
        document.details = Some(decode(header.details)?);
        // The user saw them when the work was first opened.
        document.reading.warnings.clear();
        anyhow::Ok(document)
    };
    parse()
        .context("it is damaged")
        .with_context(|| left_in_place(&id.0))
}

/// The start of a complaint about a file.
pub fn left_in_place(path: &Path) -> String {
    format!("{} is left in place", path.display())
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
        check_version(&first_line, VERSION)?;
        Ok((
            serde_json::from_slice(&first_line).context("it is damaged")?,
            file,
        ))
    };
    open().with_context(|| left_in_place(path))
}

fn encode(details: &Details) -> HeaderDetails {
    let rows = |(alice, patterns): &(Sticks, Vec<Sticks>)| {
        [alice]
            .into_iter()
            .chain(patterns)
            .map(|row| row.spell('1', '0'))
            .collect()
    };
    match details {
        Details::Sticks { draft } => HeaderDetails::Sticks {
            draft: draft.as_ref().map(rows),
        },
        Details::Chess { step, rule } => HeaderDetails::Chess {
            step: *step,
            rule: rule.name().to_owned(),
        },
    }
}

fn decode(details: HeaderDetails) -> anyhow::Result<Details> {
    Ok(match details {
        HeaderDetails::Sticks { draft } => Details::Sticks {
            draft: draft.as_deref().map(decode_draft).transpose()?,
        },
        HeaderDetails::Chess { step, rule } => Details::Chess {
            step,
            rule: Rule::named(&rule).context("its rule is unknown")?,
        },
    })
}

fn decode_draft(rows: &[String]) -> anyhow::Result<(Sticks, Vec<Sticks>)> {
    let decode_row = |row: &String| {
        let digits = row.as_bytes();
        let is_valid =
            digits.len() == Stick::COUNT && digits.iter().all(|digit| b"01".contains(digit));
        ensure!(is_valid, "a row of its draft is not 24 digits");
        Ok(Stick::all()
            .filter(|stick| digits[stick.number()] == b'1')
            .collect())
    };
    match rows.split_first() {
        Some((alice, patterns)) if patterns.len() <= MAX_PATTERNS => Ok((
            decode_row(alice)?,
            patterns
                .iter()
                .map(decode_row)
                .collect::<anyhow::Result<_>>()?,
        )),
        _ => bail!("its draft has no owners, or too many patterns"),
    }
}
