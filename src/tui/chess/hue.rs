//! How a piece's color looks, and what it is called. A color is a user's word, which picks one of our hues.

use ratatui::style::{Color as Ink, Style};
use ratatui::text::Span;
use ringnim::chess::{Color, Standing};
use ringnim::text::printable;

use crate::tui::ui::text::{end_within, start_within, width};
use crate::tui::ui::theme::{Theme, Tint};

/// The longest name in a table, a list or a sentence.
const LONGEST: usize = 10;
/// A name may have millions of characters, and a frame has time for this many.
const LOOKED_AT: usize = 64;

/// Each hue, with the names that get it. None is the blue or the orange of a player: nobody owns a piece.
const HUES: [(&str, Tint); 12] = [
    ("pink magenta", Tint([212, 162, 169], Ink::LightMagenta)),
    ("teal cyan", Tint([79, 30, 37], Ink::Cyan)),
    ("purple violet plum 紫", Tint([141, 55, 98], Ink::Magenta)),
    ("green 绿", Tint([112, 64, 70], Ink::Green)),
    ("red 红", Tint([167, 124, 160], Ink::Magenta)),
    ("tan", Tint([180, 137, 137], Ink::Yellow)),
    ("blue 蓝", Tint([147, 24, 104], Ink::Cyan)),
    ("yellow gold 黄", Tint([220, 178, 178], Ink::Yellow)),
    ("orange 橙", Tint([222, 179, 179], Ink::Yellow)),
    ("brown", Tint([138, 95, 95], Ink::Yellow)),
    ("white 白", Tint([255, 247, 249], Ink::Reset)),
    (
        "black gray grey 黑 灰",
        Tint([245, 235, 242], Ink::DarkGray),
    ),
];
/// Any other name gets one of this many first hues.
const VIVID: usize = 6;

/// The hue of a name such as "red", in any letter case.
pub fn named(name: &str) -> Option<Tint> {
    let has_it = |names: &str| names.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    HUES.iter()
        .find(|(names, _)| has_it(names))
        .map(|&(_, tint)| tint)
}

/// It depends on the color's name alone.
pub fn style(color: &Color, theme: Theme) -> Style {
    let name = color.as_str();
    // Consecutive numbers and letters get consecutive hues, and the number 1 gets the first.
    let bytes = name.bytes().take(LOOKED_AT);
    let hash = bytes.fold(VIVID - 1, |hash, byte| (hash + usize::from(byte)) % VIVID);
    Style::new().fg(theme.tint(named(name).unwrap_or(HUES[hash].1)))
}

/// A color as it is written, in at most `room` columns. A long one keeps its end too, where long names tend to differ.
pub fn written(color: &Color, room: usize) -> String {
    const ROOM_FOR_BOTH_ENDS: usize = 6;
    let name = color.as_str();
    let mut offsets = name.char_indices().map(|(offset, _)| offset);
    let start = printable(&name[..offsets.clone().nth(LOOKED_AT).unwrap_or(name.len())]);
    let end = printable(&name[offsets.nth_back(LOOKED_AT).unwrap_or(0)..]);
    if width(&start) <= room {
        start.into()
    } else if room >= ROOM_FOR_BOTH_ENDS {
        let tail = end_within(&end, room / 3);
        format!("{}…{tail}", start_within(&start, room - 1 - width(tail)))
    } else if name.ends_with(char::is_numeric) {
        end_within(&end, room).into()
    } else {
        start_within(&start, room).into()
    }
}

/// A color in an operation.
pub fn label(color: &Color) -> String {
    written(color, LONGEST)
}

/// A color in a sentence, where a number alone would pass for a cell's.
pub fn name(color: &Color) -> String {
    match label(color) {
        label if label.starts_with(char::is_numeric) => format!("color {label}"),
        label => label,
    }
}

/// Such as "pink on 7", in its hue.
pub fn piece(piece: &Standing, theme: Theme) -> Span<'static> {
    let words = format!("{} on {}", name(&piece.color), piece.cell);
    Span::styled(words, style(&piece.color, theme))
}

/// A piece's cell, in its hue.
pub fn cell(piece: &Standing, theme: Theme) -> Span<'static> {
    Span::styled(piece.cell.to_string(), style(&piece.color, theme))
}
