//! Reading and writing: the user's files, and the state folder with its unsaved work and results. Only jobs, the launch
//! and the exit call it.

pub mod autosave;
pub mod files;
mod migration;
pub mod results;
pub mod store;
