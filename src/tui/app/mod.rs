//! The explorer's whole state. It routes an event to a dialog or to the document in sight. It does no I/O itself: it
//! starts jobs, and leaves [`Effect`]s for the runtime.

pub(super) mod course;
mod dialog;
mod explorer;
pub(super) mod files;
pub(super) mod input;
mod view;
mod workspace;

pub use explorer::{App, Event};
pub use input::Input;
pub use workspace::Effect;
