//! Paths as people type or drag them, and their completion.

use std::path::{Path, PathBuf, is_separator};

use ringnim::text::printable;

/// A path as it is typed, or as a terminal writes a file that is dragged into it: quoted, with backslashes before its
/// spaces, or as a `file://` address. `~/` is the home folder.
pub fn typed(text: &str) -> PathBuf {
    let text = text.trim();
    let path = match text.strip_prefix("file://") {
        Some(address) => {
            let without_host = address.find('/').map_or(address, |start| &address[start..]);
            percent_encoding::percent_decode_str(without_host)
                .decode_utf8_lossy()
                .into_owned()
        }
        // A backslash separates the folders of a Windows path, so only quotes are taken off there.
        None if cfg!(windows) => text.trim_matches('"').to_owned(),
        None if text.starts_with(['"', '\'']) || text.contains('\\') => as_one_shell_word(text),
        None => text.to_owned(),
    };
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// What a shell would make of a text, if that is one word, and otherwise the text itself.
fn as_one_shell_word(text: &str) -> String {
    match shlex::split(text).as_deref() {
        Some([word]) => word.clone(),
        _ => text.to_owned(),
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

    /// Picks from the names in its folder. Hidden names need their dot, and names that a prompt cannot hold are left
    /// out.
    pub fn matches(self, names: impl Iterator<Item = String>) -> Matches {
        let start = self.start;
        let fits = |name: &String| {
            name.starts_with(&start)
                && name.starts_with('.') == start.starts_with('.')
                && printable(name) == *name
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
                Some(format!("{} names:  {listed}", names.len()))
            }
        }
    }
}
