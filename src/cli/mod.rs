//! The commands that run without the explorer, one module each.

mod analyze;
mod check;
mod command;
mod completions;
mod compose;
mod export;
mod input;
mod options;
mod output;
mod piece_table;
mod progress;
mod random;
mod solve;
mod stress;

pub use command::Command;
pub use input::{Source, with_folders_opened};
pub use options::RuleOption;
pub use output::tell;
