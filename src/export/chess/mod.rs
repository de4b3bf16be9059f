//! A script as a diagram and as a handout.

mod answer;
mod board;
mod handout;

pub use self::answer::diagram;
pub use self::handout::{exercise, handout, method, rules, short_answer};
