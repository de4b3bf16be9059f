//! The user's files, as plain data. The runtime reads and writes them.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

/// A file, however its path was spelled: it is the absolute path with every link followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileId(pub PathBuf);

/// A file as it was when the explorer read or wrote it.
#[derive(Clone, Debug)]
pub struct Stamp {
    /// As the user spelled it.
    pub path: PathBuf,
    pub id: FileId,
    pub modified: Option<SystemTime>,
}

/// When a write may replace a file.
#[derive(Clone, Debug)]
pub enum Overwrite {
    Never,
    /// Only this file, and only if nobody has changed it since.
    Own(Stamp),
    Always,
}

/// A text that is made only when a worker writes it, since making a long one takes time.
#[derive(Clone)]
pub struct Output(Arc<dyn Fn() -> anyhow::Result<String> + Send + Sync>);

impl Output {
    pub fn new(make: impl Fn() -> anyhow::Result<String> + Send + Sync + 'static) -> Output {
        Output(Arc::new(make))
    }

    pub fn text(&self) -> anyhow::Result<String> {
        self.0()
    }
}

/// A number that is greater than all before it in this process. It names a document, a version of one, or a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Serial(u64);

impl Serial {
    pub fn next() -> Serial {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Serial(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}

/// Something to write to a file.
#[derive(Clone)]
pub struct Save {
    /// What it is called in messages, such as "study".
    pub noun: String,
    /// What follows the message that it was saved. It may be empty.
    pub caveat: &'static str,
    pub output: Output,
    /// Where it goes, or before the user is asked, the path to offer.
    pub path: PathBuf,
    pub overwrite: Overwrite,
    /// The version of a document that the file will hold whole. An export holds none.
    pub version: Option<Serial>,
}
