//! Measuring, cutting and wrapping text in terminal cells.

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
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

/// The longest start of a text that fits, without splitting a symbol.
pub fn start_within(text: &str, room: usize) -> &str {
    let mut starts = (0..=room).rev().map(|cells| text.unicode_truncate(cells).0);
    starts
        .find(|start| width(start) <= room)
        .unwrap_or_default()
}

/// The longest end of a text that fits, without splitting a symbol.
pub fn end_within(text: &str, room: usize) -> &str {
    let mut ends = (0..=room)
        .rev()
        .map(|cells| text.unicode_truncate_start(cells).0);
    ends.find(|end| width(end) <= room).unwrap_or_default()
}

/// The text, cut with an ellipsis if it is wider than `room`.
pub fn clip(text: &str, room: usize) -> String {
    match room {
        _ if width(text) <= room => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", start_within(text, room - 1)),
    }
}

/// The lines of a text that is broken at spaces to fit `room`. A longer word is broken between two symbols, which
/// `textwrap` would do in the middle of a composed one. An empty text has no line.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    let options = textwrap::Options::new(room.max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    let mut lines = Vec::new();
    for line in text.lines().flat_map(|line| textwrap::wrap(line, &options)) {
        let mut rest = &line[..];
        loop {
            let start = start_within(rest, room);
            if start.is_empty() || start.len() == rest.len() {
                break;
            }
            lines.push(start.to_owned());
            rest = &rest[start.len()..];
        }
        lines.push(rest.to_owned());
    }
    lines
}

/// Whether a text has more than one line, not counting blank ones at its ends.
pub fn has_several_lines(text: &str) -> bool {
    text.trim().contains(['\n', '\r'])
}

#[cfg(test)]
mod tests {
    use super::{clip, width, wrap};

    #[test]
    fn cutting_and_wrapping_keep_to_the_room_and_never_split_a_symbol() {
        for symbol in ["👨\u{200d}👩\u{200d}👧", "❤\u{fe0f}", "ｶﾞ", "e\u{301}", "棋"] {
            let text = symbol.repeat(20);
            for room in 3..12 {
                let lines = wrap(&text, room);
                assert_eq!(lines.concat(), text);
                for line in lines.iter().chain([&clip(&text, room)]) {
                    assert!(
                        width(line) <= room
                            && line.trim_end_matches('…').replace(symbol, "").is_empty(),
                        "{line}"
                    );
                }
            }
        }
    }
}
