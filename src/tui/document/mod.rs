//! One document for both games: its undo history, its title and comments, whether it is hidden, the file that holds
//! it, and what must be kept while none does.

mod content;
mod current;
mod history;
mod origin;
mod snapshot;
mod source;

pub use content::{Content, Example, Format};
pub use current::{Document, LONGEST_COMMENT};
pub use history::Direction;
pub use snapshot::{Details, HalfTyped, KeptId, Snapshot, StoreUpdate, Summary, Topic};
pub use source::{Incoming, Resumed, Source};
