//! A study as a diagram and as a handout.

mod diagram;
mod figures;
mod handout;

pub use self::diagram::diagram;
pub use self::handout::{exercise, handout, rules, short_answer};
