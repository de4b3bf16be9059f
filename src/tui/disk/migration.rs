//! Moving unsaved work out of state files of format 1, each of which holds several documents.
//!
//! Such a file is `session.json`, `session-N.json`, or either with `.previous` before its extension. It is JSON with a
//! list of documents for each tab, the newest first.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use serde::Deserialize;

use super::files::Files;
use super::snapshot::{Details, Header};
use super::stamp::left_in_place;
use super::store;

#[derive(Deserialize)]
struct Session {
    sticks: Vec<SticksDocument>,
    chess: Vec<ChessDocument>,
}

#[derive(Deserialize)]
struct SticksDocument {
    name: String,
    study: String,
    draft: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct ChessDocument {
    name: String,
    script: String,
    step: usize,
    rule: String,
}

/// Gives each document a file of its own, and then renames the old file to end in `.migrated`. Returns a complaint
/// about each file that is left as it is.
pub fn migrate(folder: &Path) -> Vec<String> {
    let is_session = |name: &String| name.starts_with("session") && name.ends_with(".json");
    let mut names: Vec<String> = Files::default().names(folder).filter(is_session).collect();
    // A document that is in both a file and its previous copy is written once, with the time of the newer.
    names.sort_by_key(|name| is_previous(name));
    let mut complaints = Vec::new();
    for name in names {
        let path = folder.join(&name);
        // A file that is gone was migrated by another explorer.
        if let Err(error) = migrate_file(folder, &name)
            && path.exists()
        {
            complaints.push(format!("{}: {error:#}", left_in_place(&path)));
        }
    }
    complaints
}

fn is_previous(name: &str) -> bool {
    name.ends_with(".previous.json")
}

fn migrate_file(folder: &Path, name: &str) -> anyhow::Result<()> {
    let path = folder.join(name);
    ensure!(path.is_file(), "it is not a file");
    let json = fs::read(&path).context("it cannot be read")?;
    store::check_version(&json, 1)?;
    let Session { sticks, chess } = serde_json::from_slice(&json).context("it is damaged")?;

    // The format has no times. A previous copy was made just before its successor, but holds older work.
    let modified = fs::metadata(&path)?.modified()?;
    let newest = modified - Duration::from_secs(is_previous(name).into());
    let kept_at = |index: usize| newest - Duration::from_millis(index as u64);
    for (index, old) in sticks.into_iter().enumerate() {
        let details = Details::Sticks { draft: old.draft };
        let header = Header::new(old.name, kept_at(index), details);
        write_once(folder, &header, &old.study)?;
    }
    for (index, old) in chess.into_iter().enumerate() {
        let (step, rule) = (old.step, old.rule);
        let header = Header::new(old.name, kept_at(index), Details::Chess { step, rule });
        write_once(folder, &header, &old.script)?;
    }
    Ok(fs::rename(&path, folder.join(format!("{name}.migrated")))?)
}

/// The file is named after its content, so a migration that is repeated, or runs twice at once, writes it once.
fn write_once(folder: &Path, header: &Header, text: &str) -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    (&header.name, &header.details, text).hash(&mut hasher);
    match store::write_as(folder, hasher.finish(), header, text.to_owned()) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
