//! Moving unsaved work out of state files of format 1, each of which holds several pieces.
//!
//! Such a file is `session.json`, `session-N.json`, or either with `.previous` before its extension. It is JSON with a
//! list of pieces for each tab, the newest first.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use serde::Deserialize;

use super::files;
use super::store::{self, Header, HeaderDetails};

#[derive(Deserialize)]
struct Session {
    sticks: Vec<SticksPiece>,
    chess: Vec<ChessPiece>,
}

#[derive(Deserialize)]
struct SticksPiece {
    name: String,
    study: String,
    draft: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct ChessPiece {
    name: String,
    script: String,
    step: usize,
    rule: String,
}

/// Gives each piece a file of its own, and then renames the old file to end in `.migrated`. Returns a complaint about
/// each file that is left as it is.
pub fn migrate(folder: &Path) -> Vec<String> {
    let is_session = |name: &String| name.starts_with("session") && name.ends_with(".json");
    let mut names: Vec<String> = files::names(folder).filter(is_session).collect();
    // A piece that is in both a file and its previous copy is written once, with the time of the newer.
    names.sort_by_key(|name| is_previous(name));
    let mut complaints = Vec::new();
    for name in names {
        let path = folder.join(&name);
        // A file that is gone was migrated by another explorer.
        if let Err(error) = migrate_file(folder, &name)
            && path.exists()
        {
            complaints.push(format!("{}: {error:#}", store::left_in_place(&path)));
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
    for (index, SticksPiece { name, study, draft }) in sticks.into_iter().enumerate() {
        write_once(
            folder,
            name,
            kept_at(index),
            HeaderDetails::Sticks { draft },
            &study,
        )?;
    }
    for (
        index,
        ChessPiece {
            name,
            script,
            step,
            rule,
        },
    ) in chess.into_iter().enumerate()
    {
        write_once(
            folder,
            name,
            kept_at(index),
            HeaderDetails::Chess { step, rule },
            &script,
        )?;
    }
    Ok(fs::rename(&path, folder.join(format!("{name}.migrated")))?)
}

/// The file is named after its content, so a migration that is repeated, or runs twice at once, writes it once.
fn write_once(
    folder: &Path,
    name: String,
    kept_at: SystemTime,
    details: HeaderDetails,
    text: &str,
) -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    (&name, &details, text).hash(&mut hasher);
    match store::write_as(
        folder,
        hasher.finish(),
        &Header::new(name, kept_at, details),
        text,
    ) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
