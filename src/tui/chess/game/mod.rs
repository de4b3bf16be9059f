//! A board being played out, which the modes for playing, reviewing and watching hand to each other.

mod bout;
mod chooser;
mod exercise;

pub use bout::{Bout, Purpose, Turn};
pub use chooser::{Chooser, ChooserAction};
