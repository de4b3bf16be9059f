//! Where a tab's work came from, and whether it is safe on disk.

use std::path::{Path, PathBuf};

use ringnim::text::printable;

use super::action::Format;
use super::files::{Overwrite, Stamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// As opened or saved.
    Saved,
    /// Unsaved, but unchanged since it came from the state folder.
    Resumed,
    Changed,
}

#[derive(Clone, Debug)]
pub struct Origin {
    pub name: String,
    pub safety: Safety,
    path: Option<PathBuf>,
    written: Option<Stamp>,
}

impl Origin {
    pub fn new(name: &str, safety: Safety) -> Origin {
        Origin { name: printable(name).into_owned(), safety, path: None, written: None }
    }

    pub fn opened(path: &Path) -> Origin {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Origin { path: Some(path.to_owned()), ..Origin::new(&name, Safety::Saved) }
    }

    pub fn saved(stamp: Stamp) -> Origin {
        Origin { written: Some(stamp.clone()), ..Origin::opened(&stamp.path) }
    }

    /// The name, with a star if there is unsaved work.
    pub fn title(&self) -> String {
        format!("{}{}", self.name, if self.safety == Safety::Saved { "" } else { "*" })
    }

    /// The file name to offer.
    pub fn suggest(&self, format: Format) -> PathBuf {
        match (&self.written, &self.path) {
            (Some(stamp), _) if format.holds_all() => stamp.path.clone(),
            (_, Some(path)) => path.with_extension(format.extension()),
            _ => PathBuf::from(self.name.to_lowercase().replace([' ', '/', '\\'], "-"))
                .with_extension(format.extension()),
        }
    }

    /// Saving again over our own last save needs no question.
    pub fn overwrite(&self, format: Format) -> Overwrite {
        self.written.clone().filter(|_| format.holds_all()).map_or(Overwrite::Never, Overwrite::Own)
    }
}
