//! The words of the prompt. One table gives each action its names, its keys, its help, and its row in the manual.

mod command;
mod table;

pub use self::command::{Command, candidates, path_in, split_word};
pub use self::table::{Takes, Verb, WORDS, Word};
