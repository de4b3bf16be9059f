//! The popups that lie over either tab. Each is a mode whose state is the list of effects that it can add to.

pub mod autoplay;
pub mod confirm;
pub mod palette;
pub mod path;
pub mod reading;
pub mod unsaved;
pub mod waiting;
