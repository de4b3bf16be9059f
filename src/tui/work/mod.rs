//! A workspace: a tab's current work, its undo history, the file that it came from, and whether it is saved.

mod document;
mod history;
mod kept;
mod workspace;

pub use document::{Document, Source};
pub use history::Direction;
pub use kept::{Details, Keeping, KeptId, Record};
pub use workspace::{Content, Workspace};
