//! The explorer's whole state, and what each event does to it.
//!
//! A key goes this way. [`input`] gives it to a dialog, to the [`prompt`], or to the board. Then [`events`] lets
//! everything settle. If the prompt's text has changed, that includes [`meaning`], which reads the line and has the
//! game preview it. Last, [`view`] draws the result. On Enter, [`commands`] runs the line, which for an edit only
//! commits the preview. For what is slow or needs the terminal, the app starts jobs and leaves [`Effect`]s for the
//! runtime.

mod article;
mod commands;
mod course;
mod dialog;
mod events;
mod exports;
mod files;
mod footer;
mod help;
mod input;
mod meaning;
mod prompt;
mod state;
mod unsaved;
mod view;
mod workspace;

pub use events::Event;
pub use files::Found;
pub use input::Input;
pub use state::{App, Effect};
#[cfg(test)]
pub use {dialog::Dialog, help::OTHER_KEYS, prompt::Meaning};
