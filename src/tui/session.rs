//! Unsaved work, kept in the user's state folder between runs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use etcetera::BaseStrategy;
use ringnim::Problem;
use ringnim::chess::{Rule, Script};
use ringnim::sticks::{MAX_PATTERNS, Stick, Sticks, Study};
use ringnim::text::Text;
use serde::{Deserialize, Serialize};

use super::files::{self, Overwrite};

const VERSION: u64 = 1;

/// The unsaved work of both tabs, the newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub sticks: Vec<SticksWork>,
    pub chess: Vec<ChessWork>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SticksWork {
    pub name: String,
    pub study: Study,
    /// An invalid draft: Alice's sticks, then the patterns.
    pub draft: Option<Vec<Sticks>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChessWork {
    pub name: String,
    pub script: Script,
    pub step: usize,
    pub rule: Rule,
}

/// The file that holds the session. One that cannot be read is never replaced: the next numbered name is used.
pub struct Store {
    path: PathBuf,
    pub session: Option<Session>,
    /// About each file that was passed over.
    pub complaints: Vec<String>,
}

impl Store {
    pub fn default_folder() -> anyhow::Result<PathBuf> {
        let folders = etcetera::choose_base_strategy().context("there is no state folder")?;
        Ok(folders
            .state_dir()
            .unwrap_or_else(|| folders.data_dir())
            .join("ringnim"))
    }

    pub fn open(folder: &Path) -> Store {
        let (mut path, mut complaints) = (folder.join("session.json"), Vec::new());
        while path.symlink_metadata().is_ok() {
            match read(&path) {
                Ok(session) => {
                    return Store {
                        path,
                        session: Some(session),
                        complaints,
                    };
                }
                Err(error) => {
                    complaints.push(format!("{} is left in place: {error:#}", path.display()))
                }
            }
            path = folder.join(format!("session-{}.json", complaints.len() + 1));
        }
        Store {
            path,
            session: None,
            complaints,
        }
    }

    /// Replaces the work of the tabs that `changed` has, and keeps the other's.
    pub fn keep(self, changed: Session) -> anyhow::Result<()> {
        let kept = self.session.unwrap_or_default();
        let sticks = if changed.sticks.is_empty() {
            kept.sticks
        } else {
            changed.sticks
        };
        let chess = if changed.chess.is_empty() {
            kept.chess
        } else {
            changed.chess
        };
        let sticks = sticks.into_iter().map(|work| SticksRecord {
            name: work.name,
            study: work.study.to_string(),
            draft: work
                .draft
                .map(|rows| rows.iter().map(|row| row.spell('1', '0')).collect()),
        });
        let chess = chess.into_iter().map(|work| ChessRecord {
            name: work.name,
            script: work.script.to_string(),
            step: work.step,
            rule: work.rule.name().to_owned(),
        });
        let file = SessionFile {
            version: VERSION,
            sticks: sticks.collect(),
            chess: chess.collect(),
        };
        let write = || -> io::Result<_> {
            self.path.parent().map(fs::create_dir_all).transpose()?;
            // A run without `--resume` displaces work that the user may still want.
            if self.path.exists() {
                fs::copy(&self.path, self.path.with_extension("previous.json"))?;
            }
            files::write(
                &self.path,
                &(serde_json::to_string_pretty(&file)? + "\n"),
                &Overwrite::Always,
            )
        };
        write()
            .map(drop)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

#[derive(Serialize, Deserialize)]
struct SessionFile {
    version: u64,
    sticks: Vec<SticksRecord>,
    chess: Vec<ChessRecord>,
}

#[derive(Serialize, Deserialize)]
struct SticksRecord {
    name: String,
    study: String,
    draft: Option<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct ChessRecord {
    name: String,
    script: String,
    step: usize,
    rule: String,
}

fn read(path: &Path) -> anyhow::Result<Session> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    ensure!(path.is_file(), "it is not a file");
    let bytes = fs::read(path).context("it cannot be read")?;
    let Versioned { version } = serde_json::from_slice(&bytes).context("it is damaged")?;
    ensure!(
        version <= VERSION,
        "it is from a newer version of ringnim (format {version})"
    );
    decode(&bytes).context("it is damaged")
}

fn decode(bytes: &[u8]) -> anyhow::Result<Session> {
    let SessionFile { sticks, chess, .. } = serde_json::from_slice(bytes)?;
    let sticks = sticks
        .into_iter()
        .map(|SticksRecord { name, study, draft }| {
            let Problem::Sticks(study) = Problem::parse(&Text::from(study.as_str()))? else {
                anyhow::bail!("no study")
            };
            let valid = |row: &String| {
                row.len() == Stick::COUNT && row.bytes().all(|byte| b"01".contains(&byte))
            };
            ensure!(
                draft
                    .as_ref()
                    .is_none_or(|rows| (1..=MAX_PATTERNS + 1).contains(&rows.len())
                        && rows.iter().all(valid)),
                "a bad draft"
            );
            let set = |row: &String| {
                Stick::all()
                    .filter(|stick| row.as_bytes()[stick.number()] == b'1')
                    .collect()
            };
            Ok(SticksWork {
                name,
                study,
                draft: draft.map(|rows| rows.iter().map(set).collect()),
            })
        });
    let chess = chess.into_iter().map(
        |ChessRecord {
             name,
             script,
             step,
             rule,
         }| {
            anyhow::Ok(ChessWork {
                name,
                script: script.parse()?,
                step,
                rule: Rule::named(&rule).context("an unknown rule")?,
            })
        },
    );
    Ok(Session {
        sticks: sticks.collect::<anyhow::Result<_>>()?,
        chess: chess.collect::<anyhow::Result<_>>()?,
    })
}
