//! The user's files, as plain data. Jobs read and write them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use crate::phrases::shown;

/// A file as it was when the explorer read or wrote it.
#[derive(Clone, Debug)]
pub struct Stamp {
    /// As the user spelled it.
    pub path: PathBuf,
    /// The absolute path with every link followed, which is the same however it was spelled.
    pub id: PathBuf,
    /// The same for the folder in which it was named. A link lies in another folder than its file.
    pub folder: PathBuf,
    /// When it was last changed, and its length, if these are known.
    pub change: Option<(SystemTime, u64)>,
    pub holds_study: bool,
    /// What to say on opening it, if a save that was cut short has left a backup.
    pub backup_warning: Option<String>,
}

impl Stamp {
    pub fn is_unchanged_in(&self, later: &Stamp) -> bool {
        self.id == later.id && self.change == later.change
    }

    /// Whether it is the same file, and is known to be different now.
    pub fn has_changed_in(&self, later: &Stamp) -> bool {
        let changes = self.change.zip(later.change);
        self.id == later.id && changes.is_some_and(|(earlier, later)| earlier != later)
    }

    pub fn name(&self) -> String {
        shown(self.path.file_name().map_or(&self.path, Path::new))
    }
}

/// Whether a path ends in `.in`, as the inputs of a judge do.
pub fn is_named_as_input(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

/// A text that is made only when a job writes it, since making a long one takes time.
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

/// A number that is unlike all before it in this process. It names a document, or a version of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub output: Output,
    /// A study that is no more than a puzzle, in the judge's format. A file that is named as an input gets this.
    pub bare_puzzle: Option<String>,
    /// Where it goes, or before the user is asked, the path to offer.
    pub path: PathBuf,
    /// The file that may be replaced without a question, if it is still as it was.
    pub replaces: Option<Stamp>,
    /// The judge's input that the document was read from and still equals. A save there leaves every byte as it is.
    pub unedited_input: Option<Stamp>,
    /// The version of a document that the file will hold whole. An export holds none.
    pub version: Option<Serial>,
}

/// The start of a complaint about a file of the state folder that cannot be used.
pub fn left_in_place(path: &Path) -> String {
    format!("{} is left in place", path.display())
}
