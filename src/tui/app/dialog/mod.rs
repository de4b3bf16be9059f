//! The popups that lie over either tab. Each is a mode that works on the list of documents.

pub mod autoplay;
pub mod confirm;
pub mod palette;
pub mod path;
pub mod reading;
pub mod unsaved;
