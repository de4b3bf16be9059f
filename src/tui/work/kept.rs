//! What a workspace asks the runtime to keep in the state folder.

use std::path::PathBuf;

use ringnim::chess::Rule;
use ringnim::sticks::Sticks;

use crate::tui::ui::file::{Output, Serial};

/// A file of unsaved work in the state folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptId(pub PathBuf);

/// What is kept beside a study or a script.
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

/// One piece of unsaved work.
pub struct Record {
    pub version: Serial,
    pub name: String,
    pub details: Details,
    /// The study or the script.
    pub text: Output,
}

/// What the state folder is to hold for one piece of work from now on.
pub struct Keeping {
    pub piece: Serial,
    /// The file that the piece was resumed from, which this replaces.
    pub resumed_from: Option<KeptId>,
    /// Nothing, once the work is saved.
    pub record: Option<Record>,
}
