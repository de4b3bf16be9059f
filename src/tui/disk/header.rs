//! The first line of a state file, which is JSON. The rest of the file is the study or the script:
//!
//! ```text
//! {"version":3,"name":"c.in","kept_at":1767225600000,"path":"/home/a/c.in","game":"chess","step":1,"rule":"play"}
//! 5 0 1
//! 1 2 red
//! ```
//!
//! Version 2 is the same without the optional keys.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use ringnim::chess::Rule;
use ringnim::sticks::{MAX_PATTERNS, Stick, Sticks};
use serde::{Deserialize, Serialize};

use crate::tui::document::{Details, HalfTyped, Summary};

pub const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
pub struct Header {
    version: u64,
    pub name: String,
    /// In milliseconds since 1970.
    pub kept_at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<HeaderPath>,
    #[serde(skip_serializing_if = "Option::is_none")]
    half_typed: Option<HalfTyped>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    otherwise_saved: bool,
    #[serde(flatten)]
    pub details: HeaderDetails,
}

/// A path that is not UTF-8 is written as its bytes.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum HeaderPath {
    Text(String),
    Bytes(OsString),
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
        let since_1970 = kept_at.duration_since(SystemTime::UNIX_EPOCH);
        Header {
            version: VERSION,
            name,
            kept_at: since_1970.unwrap_or_default().as_millis() as u64,
            path: None,
            half_typed: None,
            otherwise_saved: false,
            details,
        }
    }

    pub fn of(summary: &Summary, kept_at: SystemTime) -> Header {
        let path = summary.path.clone().map(|path| {
            let text = path.into_os_string().into_string();
            text.map_or_else(HeaderPath::Bytes, HeaderPath::Text)
        });
        Header {
            path,
            half_typed: summary.half_typed.clone(),
            otherwise_saved: summary.is_otherwise_saved,
            ..Header::new(summary.name.clone(), kept_at, encode(&summary.details))
        }
    }

    fn path(&self) -> Option<PathBuf> {
        self.path.as_ref().map(|path| match path {
            HeaderPath::Text(text) => text.into(),
            HeaderPath::Bytes(bytes) => bytes.into(),
        })
    }

    /// The document's own file, unless the header has work that no such file can hold.
    pub fn file_that_could_hold_it(&self) -> Option<PathBuf> {
        let has_draft = matches!(self.details, HeaderDetails::Sticks { draft: Some(_) });
        self.path()
            .filter(|_| self.half_typed.is_none() && !has_draft)
    }

    pub fn into_summary(self) -> anyhow::Result<Summary> {
        Ok(Summary {
            path: self.path(),
            name: self.name,
            half_typed: self.half_typed,
            is_otherwise_saved: self.otherwise_saved,
            details: decode(self.details)?,
        })
    }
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
