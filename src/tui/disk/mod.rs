//! Reading and writing: the user's files, and the state folder with its unsaved work and results.

pub mod autosave;
pub mod files;
mod migration;
pub mod results;
pub mod snapshot;
pub mod stamp;
pub mod store;
