//! Where a document comes from, and what is autosaved of it in the state folder.
//!
//! A state file is a [`Header`], which is one line of JSON, and then the study or the script:
//!
//! ```text
//! {"version":3,"name":"c.in","kept_at":1767225600000,"path":"/home/a/c.in","game":"chess","step":1,"rule":"play"}
//! 5 0 1
//! 1 2 red
//! ```
//!
//! Version 2 is the same without the optional keys.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ringnim::Problem;
use serde::{Deserialize, Serialize};

use super::stamp::{Output, Serial, Stamp};

pub enum Source {
    /// An example, an empty board, or anything else that the user can get again. It has this name.
    Repeatable(String),
    /// A paste, or anything else that would be lost with the explorer. It has this name.
    Unsaved(String),
    File(Stamp),
    Kept(Box<Resumed>),
}

/// Unsaved work from the state folder.
pub struct Resumed {
    pub id: KeptId,
    pub header: Header,
    /// The document's own file, and the problem that is in it now.
    pub file: Option<Stamp>,
    pub saved: Option<Problem>,
}

/// A file of unsaved work in the state folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptId(pub PathBuf);

/// All that is kept of a document but its text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    version: u64,
    pub name: String,
    /// In milliseconds since 1970.
    pub kept_at: u64,
    /// The file that it was opened from or saved to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<KeptPath>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub half_typed: Option<HalfTyped>,
    /// Whether nothing but the half-typed text is unsaved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub otherwise_saved: bool,
    /// Whether the answers were hidden on the screen. Where this key is missing, the text's mark `hidden` says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<bool>,
    #[serde(flatten)]
    pub details: Details,
}

impl Header {
    pub const VERSION: u64 = 3;

    pub fn new(name: String, kept_at: SystemTime, details: Details) -> Header {
        let since_1970 = kept_at.duration_since(SystemTime::UNIX_EPOCH);
        Header {
            version: Header::VERSION,
            name,
            kept_at: since_1970.unwrap_or_default().as_millis() as u64,
            path: None,
            half_typed: None,
            otherwise_saved: false,
            hidden: None,
            details,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref().map(|path| match path {
            KeptPath::Text(text) => Path::new(text),
            KeptPath::Bytes(bytes) => Path::new(bytes),
        })
    }

    pub fn set_path(&mut self, path: &Path) {
        let text = path.as_os_str().to_owned().into_string();
        self.path = Some(text.map_or_else(KeptPath::Bytes, KeptPath::Text));
    }

    /// The document's own file, unless the header has work that no such file can hold.
    pub fn file_that_could_hold_it(&self) -> Option<&Path> {
        let has_draft = matches!(self.details, Details::Sticks { draft: Some(_) });
        self.path()
            .filter(|_| self.half_typed.is_none() && !has_draft)
    }
}

/// A path that is not UTF-8 is written as its bytes.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum KeptPath {
    Text(String),
    Bytes(OsString),
}

/// What only one game keeps beside its study or script.
#[derive(Clone, Hash, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Details {
    /// Edits that make no puzzle yet, as rows of 24 digits: Alice's sticks, and then each pattern.
    Sticks {
        draft: Option<Vec<String>>,
    },
    Chess {
        step: usize,
        rule: String,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    /// The comment on the user's place.
    Comment,
    Title,
}

/// A comment or a title that the user has yet to confirm.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HalfTyped {
    pub topic: Topic,
    pub text: String,
}

/// A document with unsaved work.
pub struct Snapshot {
    pub version: Serial,
    pub header: Header,
    /// The study or the script.
    pub text: Output,
}

/// What the state folder is to hold for one document from now on.
pub struct AutosaveUpdate {
    pub document: Serial,
    /// The file that the document was resumed from, which this replaces.
    pub resumed_from: Option<KeptId>,
    /// Nothing, once no work is unsaved.
    pub snapshot: Option<Snapshot>,
}
