//! The explorer's whole state. It routes an event to a dialog or to the document in sight. For what is slow or needs
//! the terminal, it starts jobs, queues the autosave, and leaves [`Effect`]s for the runtime.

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
