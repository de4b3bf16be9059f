//! Making a user's text fit for a page or a figure.

use ringnim::text::printable;
use unicode_truncate::UnicodeTruncateStr;

/// A user's text, with the characters that XML forbids or that would reorder the page written as escapes.
pub fn plain(text: &str) -> String {
    printable(text)
        .replace('\u{fffe}', "\\u{fffe}")
        .replace('\u{ffff}', "\\u{ffff}")
}

/// A user's text, cut to a number of columns. An ellipsis shows the cut.
pub fn shortened(text: &str, columns: usize) -> String {
    // Some letters take no column, so their number needs a limit of its own.
    let start: String = text.chars().take(4 * columns).collect();
    let whole = plain(&start);
    let (shown, _) = whole.unicode_truncate(columns);
    let is_cut = shown.len() < whole.len() || start.len() < text.len();
    format!("{shown}{}", if is_cut { "…" } else { "" })
}
