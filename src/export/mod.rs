//! Diagrams for slides, as SVG, and handouts and worksheets, as HTML.
//!
//! All markup is written with `maud`, which escapes every value that it is given. A user's text also passes through
//! [`words::plain`], and is only ever the content of an element.

mod board;
mod chess;
mod diagram;
mod figure;
mod page;
mod ring;
mod sticks;
mod sum;
mod words;
mod worksheet;

pub use self::chess::handout as chess_handout;
pub use self::diagram::{chess_diagram, sticks_diagram};
pub use self::page::AnswerKey;
pub use self::sticks::handout as sticks_handout;
pub use self::worksheet::worksheet;
