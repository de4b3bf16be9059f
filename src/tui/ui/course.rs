//! The files that the explorer was started with, if there were several.

use std::path::PathBuf;

#[derive(Default)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    /// The index of the one that was opened last.
    pub current: usize,
}

/// A file of a course. It is read anew whenever it is opened.
pub struct Lesson {
    pub path: PathBuf,
    /// Its title, or else the name of its file.
    pub name: String,
    pub game: &'static str,
}
