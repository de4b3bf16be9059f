//! One document for both games: its undo history, its title and comments, whether it is hidden, the file that holds
//! it, and what is autosaved while none does.

mod content;
mod current;
mod snapshot;

pub use content::{Content, Format, TabName};
pub use current::{AnyDocument, Direction, Document, LONGEST_COMMENT};
pub use snapshot::{
    Autosaved, Details, HalfTyped, Header, KeptId, Resumed, Snapshot, Source, Topic,
};
