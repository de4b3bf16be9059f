//! Work that has been read, on its way to a tab.

use ringnim::text::{InputError, Text};
use ringnim::{Problem, Reading};

use super::kept::{Details, KeptId};
use crate::tui::ui::file::Stamp;

/// Where a piece of work came from.
pub enum Source {
    /// An example, an empty board, or anything else that the user can get again. It has this name.
    Repeatable(String),
    /// A paste, or anything else that would be lost with the explorer. It has this name.
    Unsaved(String),
    File(Stamp),
    /// The state folder, where it was kept as unsaved work.
    Kept {
        id: KeptId,
        name: String,
    },
}

pub struct Document {
    pub reading: Reading,
    pub source: Source,
    /// What was kept beside the problem, if it comes from the state folder.
    pub details: Option<Details>,
}

impl Document {
    pub fn parse(text: &Text, source: Source) -> Result<Document, InputError> {
        Ok(Document {
            reading: Problem::read(text)?,
            source,
            details: None,
        })
    }
}
