//! How a piece looks: its color's name on that color.

use ratatui::style::{Color as Ink, Style};
use ratatui::text::Span;
use ringnim::chess::Color;
use ringnim::text::printable;
use unicode_truncate::UnicodeTruncateStr;

use crate::tui::ui::text::{start_within, width};
use crate::tui::ui::theme::{Palette, Theme};

/// The widest label in a table, a list or a sentence.
const WIDEST: usize = 10;

struct Look {
    /// The colors that get it by name.
    names: &'static [&'static str],
    /// Its index among 256, and its nearest among 16.
    full: u8,
    sixteen: Ink,
    is_light: bool,
}

const fn dark(names: &'static [&'static str], full: u8, sixteen: Ink) -> Look {
    Look {
        names,
        full,
        sixteen,
        is_light: false,
    }
}

const fn light(names: &'static [&'static str], full: u8, sixteen: Ink) -> Look {
    Look {
        names,
        full,
        sixteen,
        is_light: true,
    }
}

/// Other colors get one of this many first looks, and so stay clear of white, black and gray.
const VIVID: usize = 7;

/// None is near the blue or the orange of a player, even where its name is: nobody owns a piece.
const LOOKS: [Look; 15] = [
    dark(&["teal"], 30, Ink::Cyan),
    dark(&["purple", "violet", "紫"], 97, Ink::Magenta),
    light(&["yellow", "gold", "黄"], 184, Ink::LightYellow),
    dark(&["green", "绿"], 28, Ink::Green),
    light(&["pink"], 211, Ink::LightMagenta),
    light(&["tan"], 144, Ink::Yellow),
    dark(&["magenta"], 163, Ink::Magenta),
    light(&["blue", "蓝"], 147, Ink::Cyan),
    light(&["orange", "橙"], 222, Ink::Yellow),
    light(&["cyan"], 80, Ink::LightCyan),
    dark(&["red", "红"], 125, Ink::Magenta),
    dark(&["brown"], 95, Ink::Yellow),
    light(&["gray", "grey", "灰"], 246, Ink::Gray),
    light(&["white", "白"], 253, Ink::White),
    dark(&["black", "黑"], 238, Ink::DarkGray),
];

/// A color's style, which depends on its name alone.
pub fn style(color: &Color, theme: Theme) -> Style {
    /// A name may have millions, and a frame has no time for them.
    const HASHED_BYTES: usize = 64;
    // The two ends of the color cube, which a terminal's theme does not change.
    const INDEXED_BLACK: u8 = 16;
    const INDEXED_WHITE: u8 = 231;
    let name = color.as_str();
    let named = LOOKS.iter().find(|look| {
        look.names
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
    });
    // Consecutive numbers and letters get consecutive looks.
    let hash = name
        .bytes()
        .take(HASHED_BYTES)
        .fold(1, |hash, byte| (hash * 31 + usize::from(byte)) % VIVID);
    let look = named.unwrap_or(&LOOKS[hash]);
    let is_light = match theme.palette {
        Palette::None => return Style::new().reversed(),
        Palette::Sixteen => !matches!(look.sixteen, Ink::DarkGray | Ink::Magenta),
        Palette::Full => look.is_light,
    };
    let text = if is_light {
        theme.color(INDEXED_BLACK, Ink::Black)
    } else {
        theme.color(INDEXED_WHITE, Ink::White)
    };
    Style::new()
        .fg(text)
        .bg(theme.color(look.full, look.sixteen))
}

/// A color's name in at most `room` columns. A number follows a diamond, so that it cannot pass for a cell's. A long
/// name keeps its end too, which is where long names tend to differ.
fn label_within(color: &Color, room: usize) -> String {
    const ROOM_FOR_BOTH_ENDS: usize = 6;
    /// More than can be shown. A color may have millions.
    const CHARACTERS: usize = 64;
    let name = color.as_str();
    let start = name
        .char_indices()
        .nth(CHARACTERS)
        .map_or(name, |(end, _)| &name[..end]);
    let end = name
        .char_indices()
        .nth_back(CHARACTERS)
        .map_or(name, |(start, _)| &name[start..]);
    let diamond = if name.starts_with(|first: char| first.is_numeric()) {
        "◆"
    } else {
        ""
    };
    let whole = format!("{diamond}{}", printable(start));
    if width(&whole) <= room {
        whole
    } else if room < ROOM_FOR_BOTH_ENDS {
        start_within(&whole, room).to_owned()
    } else {
        let end = printable(end);
        let (tail, _) = end.unicode_truncate_start(room / 3);
        format!(
            "{}…{tail}",
            start_within(&whole, room.saturating_sub(1 + width(tail)))
        )
    }
}

/// A color's name in a sentence.
pub fn label(color: &Color) -> String {
    label_within(color, WIDEST)
}

/// A piece as wide as its label.
pub fn tight(color: &Color, theme: Theme) -> Span<'static> {
    Span::styled(label(color), style(color, theme))
}

/// A piece of exactly this width.
pub fn filling(color: &Color, columns: usize, theme: Theme) -> Span<'static> {
    let label = label_within(color, columns);
    let spare = columns.saturating_sub(width(&label));
    let (left, right) = (" ".repeat(spare / 2), " ".repeat(spare - spare / 2));
    Span::styled(format!("{left}{label}{right}"), style(color, theme))
}
