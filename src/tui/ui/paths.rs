//! Paths as people type or drag them.

use std::path::PathBuf;

use super::text::has_several_lines;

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

/// The file that a paste names, if it is one that was dragged into the terminal. That always has its whole path.
pub fn dragged(text: &str) -> Option<PathBuf> {
    const LONGEST: usize = 4096;
    let is_one_line = text.len() <= LONGEST && !has_several_lines(text);
    Some(is_one_line.then(|| typed(&pasted(text)))?).filter(|path| path.is_absolute())
}
