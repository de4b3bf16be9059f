//! Where a document comes from, and what is autosaved of it in the state folder.

use std::path::PathBuf;

use ringnim::Problem;
use ringnim::chess::Rule;
use ringnim::sticks::Sticks;
use serde::{Deserialize, Serialize};

use crate::tui::ui::file::{Output, Serial, Stamp};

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
    pub summary: Summary,
    /// The document's own file, and the problem that is in it now.
    pub file: Option<Stamp>,
    pub saved: Option<Problem>,
}

/// A file of unsaved work in the state folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptId(pub PathBuf);

/// What only one game keeps beside its study or script.
#[derive(Clone, Debug, PartialEq)]
pub enum Details {
    Sticks {
        /// Edits that make no puzzle yet: Alice's sticks, and the patterns.
        draft: Option<(Sticks, Vec<Sticks>)>,
    },
    Chess {
        step: usize,
        rule: Rule,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    /// The one in sight.
    Comment,
    Title,
}

/// A comment or a title that the user has yet to confirm.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HalfTyped {
    pub topic: Topic,
    pub text: String,
}

/// All that is kept of a document but its text.
pub struct Summary {
    pub name: String,
    /// The file that it was opened from or saved to.
    pub path: Option<PathBuf>,
    pub half_typed: Option<HalfTyped>,
    /// Whether nothing but the half-typed text is unsaved.
    pub is_otherwise_saved: bool,
    pub details: Details,
}

/// A document with unsaved work.
pub struct Snapshot {
    pub version: Serial,
    pub summary: Summary,
    /// The study or the script.
    pub text: Output,
}

/// What the state folder is to hold for one document from now on.
pub struct Autosaved {
    pub document: Serial,
    /// The file that the document was resumed from, which this replaces.
    pub resumed_from: Option<KeptId>,
    /// Nothing, once no work is unsaved.
    pub snapshot: Option<Snapshot>,
}
