//! Diagrams for slides, as SVG, and handouts and worksheets, as HTML.
//!
//! All markup is written with `maud`, which escapes every value that it is given. A user's text also passes through
//! [`plain`], and is only ever the content of an element.

mod chess;
mod figure;
mod page;
mod sticks;
mod worksheet;

pub use self::chess::{diagram as chess_diagram, handout as chess_handout};
pub use self::page::Key;
pub use self::sticks::{diagram as sticks_diagram, handout as sticks_handout};
pub use self::worksheet::worksheet;

use ringnim::text::printable;

/// A user's text, with the characters that XML forbids or that would reorder the page written as escapes.
fn plain(text: &str) -> String {
    printable(text)
        .replace('\u{fffe}', "\\u{fffe}")
        .replace('\u{ffff}', "\\u{ffff}")
}
