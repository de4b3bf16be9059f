//! Paths as people type them, and their completion.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

use ringnim::text::printable;

/// A path as typed: without quotes around it, and with `~/` for the home folder.
pub fn typed(text: &str) -> PathBuf {
    let text = text.trim();
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

/// A path that is still being typed.
pub struct Partial {
    pub folder: PathBuf,
    /// How the name begins.
    start: String,
}

/// The names that a [`Partial`] could become, in order. Those of folders end in a slash.
pub struct Matches {
    start: String,
    names: Vec<String>,
}

impl Partial {
    pub fn new(text: &str) -> Partial {
        let text = text.trim_start();
        let (folder, start) = text.split_at(text.rfind(is_separator).map_or(0, |at| at + 1));
        Partial {
            folder: Path::new(".").join(typed(folder)),
            start: start.to_owned(),
        }
    }

    /// Lists the folder. Hidden names need their dot, and names that a prompt cannot hold are left out.
    pub fn matches(self) -> Matches {
        let Partial { folder, start } = self;
        let name = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let fits = name.starts_with(&start) && name.starts_with('.') == start.starts_with('.');
            (fits && printable(&name) == name).then(|| {
                if entry.path().is_dir() {
                    name + "/"
                } else {
                    name
                }
            })
        };
        let mut names: Vec<String> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(name)
            .collect();
        names.sort_unstable();
        Matches { start, names }
    }
}

impl Matches {
    /// What all the names have in common after their typed start.
    pub fn extension(&self) -> &str {
        let (Some(first), Some(last)) = (self.names.first(), self.names.last()) else {
            return "";
        };
        let common = first
            .chars()
            .zip(last.chars())
            .take_while(|(a, b)| a == b)
            .map(|(c, _)| c.len_utf8())
            .sum();
        &first[self.start.len()..common]
    }

    /// What to tell the user, unless exactly one name matched.
    pub fn summary(&self) -> Option<String> {
        /// More than any dialog has room for.
        const LISTED: usize = 100;
        match &self.names[..] {
            [] => Some("No name starts like that.".to_owned()),
            [_] => None,
            names => Some(format!(
                "{} names:  {}",
                names.len(),
                names[..names.len().min(LISTED)].join("  ")
            )),
        }
    }
}
