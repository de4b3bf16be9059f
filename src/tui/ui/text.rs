//! Measuring, cutting and wrapping text in terminal cells.

use ratatui_core::buffer::CellWidth;
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;

/// The cells that ratatui's buffer gives a text. `Span::width` counts fewer for some, such as `ｶﾞ`.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let span = Span::raw(text);
    let graphemes = span.styled_graphemes(Style::new());
    graphemes
        .map(|grapheme| usize::from(grapheme.symbol.cell_width()))
        .sum()
}

/// The cells that a line takes.
pub fn line_width(line: &Line) -> usize {
    line.spans.iter().map(|span| width(&span.content)).sum()
}

/// The text, cut with an ellipsis if it is wider than `room`.
pub fn clip(text: &str, room: usize) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut starts = (0..room).rev().map(|cells| text.unicode_truncate(cells).0);
    let start = starts.find(|start| width(start) < room);
    start.map_or(String::new(), |start| format!("{start}…"))
}

/// The lines of a text that is broken at spaces to fit `room`.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(room.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}
