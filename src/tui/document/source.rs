//! A problem that has been read, on its way to a tab.

use ringnim::text::{InputError, Text};
use ringnim::{Problem, Reading};

use super::snapshot::{KeptId, Summary};
use crate::tui::ui::file::Stamp;

/// Where a document came from.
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
    /// The document's own file as it is now, and the problem in it.
    pub file: Option<Stamp>,
    pub saved: Option<Problem>,
}

pub struct Incoming {
    pub reading: Reading,
    pub source: Source,
}

impl Incoming {
    pub fn parse(text: &Text, source: Source) -> Result<Incoming, InputError> {
        let reading = Problem::read(text)?;
        Ok(Incoming { reading, source })
    }
}
