//! Diagrams for slides, as SVG, and handouts and worksheets, as HTML.
//!
//! All markup is written with `maud`, which escapes every value that it is given. A user's text also passes through
//! [`plain`], and is only ever the content of an element.

mod board;
mod chess;
mod diagram;
mod figure;
mod page;
mod ring;
mod sticks;
mod sum;
mod worksheet;

pub use self::chess::handout as chess_handout;
pub use self::diagram::{chess_diagram, sticks_diagram};
pub use self::page::Key;
pub use self::sticks::handout as sticks_handout;
pub use self::worksheet::worksheet;

use ringnim::text::printable;
use unicode_truncate::UnicodeTruncateStr;

/// A user's text, with the characters that XML forbids or that would reorder the page written as escapes.
fn plain(text: &str) -> String {
    printable(text)
        .replace('\u{fffe}', "\\u{fffe}")
        .replace('\u{ffff}', "\\u{ffff}")
}

/// A user's text, cut to a number of columns. An ellipsis shows the cut.
fn shortened(text: &str, columns: usize) -> String {
    // Some letters take no column, so their number needs a limit of its own.
    let start: String = text.chars().take(4 * columns).collect();
    let whole = plain(&start);
    let (shown, _) = whole.unicode_truncate(columns);
    let is_cut = shown.len() < whole.len() || start.len() < text.len();
    format!("{shown}{}", if is_cut { "…" } else { "" })
}
