//! The commands and the readers behind them, as their users meet them.

mod accepted;
mod analyze;
mod check;
mod completions;
mod compose;
mod copied;
mod export;
mod folders;
mod generators;
mod known_answers;
mod planted;
mod properties;
mod refused;
mod rule;
mod run;
mod saving;
mod script;
mod streams;
mod stress;
mod study;
