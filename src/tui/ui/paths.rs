//! Paths as people type or drag them, and their completion.

use std::ffi::OsStr;
use std::path::{Path, PathBuf, is_separator};

use ringnim::text::printable;

/// A path as it is typed: every character counts, but quotes around it are taken off, and `~/` is the home folder.
pub fn typed(text: &str) -> PathBuf {
    let text = text.trim();
    let between = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let path = between('"').or_else(|| between('\'')).unwrap_or(text);
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A pasted path as it would be typed. A terminal pastes a file that is dragged into it as a word for the shell, or
/// as a `file://` address.
pub fn pasted(text: &str) -> String {
    if let Some(address) = text.trim().strip_prefix("file://") {
        let without_host = address.find('/').map_or(address, |start| &address[start..]);
        let decoded = percent_encoding::percent_decode_str(without_host);
        return decoded.decode_utf8_lossy().into_owned();
    }
    // No terminal escapes a letter or a digit, so a backslash before one is part of the path.
    let mut escaped = text.split('\\').skip(1);
    let is_plain = escaped.any(|rest| rest.starts_with(char::is_alphanumeric));
    let is_for_shell = text.starts_with(['"', '\'']) || text.contains('\\') && !is_plain;
    match shlex::split(text).as_deref() {
        Some([word]) if is_for_shell && cfg!(unix) => word.clone(),
        _ => text.to_owned(),
    }
}

/// The path that a reply means, when the prompt began with the path `offered`. A name that the user has left alone
/// keeps its bytes, even if they are not UTF-8.
pub fn replied(reply: &str, offered: &Path) -> PathBuf {
    if reply == offered.to_string_lossy() {
        return offered.to_owned();
    }
    let original = |name: &OsStr| {
        let mut originals = offered.iter();
        let original = originals.find(|original| *name == *original.to_string_lossy());
        original.unwrap_or(name).to_owned()
    };
    typed(reply).iter().map(original).collect()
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

    /// Picks from the names in its folder. Hidden names need their dot.
    pub fn matches(self, names: impl Iterator<Item = String>) -> Matches {
        let start = self.start;
        let fits = |name: &String| {
            name.starts_with(&start) && name.starts_with('.') == start.starts_with('.')
        };
        let mut names: Vec<String> = names.filter(fits).collect();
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
        let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
        let end: usize = shared.map(|(character, _)| character.len_utf8()).sum();
        &first[self.start.len()..end]
    }

    /// What to tell the user, unless exactly one name matched.
    pub fn summary(&self) -> Option<String> {
        /// More than any dialog has room for.
        const LISTED: usize = 100;
        match &self.names[..] {
            [] => Some("No name starts like that.".to_owned()),
            [_] => None,
            names => {
                let listed = names[..names.len().min(LISTED)].join("  ");
                Some(format!("{} names:  {}", names.len(), printable(&listed)))
            }
        }
    }
}
