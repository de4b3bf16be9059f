//! The explorer's whole state. It routes an event to a dialog or a tab, and does no I/O: it asks for [`Effect`]s.

mod dialog;
mod event;
mod files;
mod footer;
mod input;
pub(super) mod keys;
mod state;
mod update;
mod view;

pub use event::{Effect, Event, Found, Input, KeptFile, KeptList, Read, TabName, WriteError};
pub use state::{App, Settings};
