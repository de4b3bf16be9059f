//! Every letter can be read, and color is never the only signal.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::Explorer;
use super::screens::{DARK, each_screen};
use super::svg::rgb;
use crate::tui::ui::theme::{Background, Theme};

type Rgb = [u8; 3];

/// Black, Solarized's dark and Nord; and white and Solarized's light.
const DARK_BACKGROUNDS: &[Rgb] = &[[0, 0, 0], [0x00, 0x2b, 0x36], [0x2e, 0x34, 0x40]];
const LIGHT_BACKGROUNDS: &[Rgb] = &[[0xff, 0xff, 0xff], [0xfd, 0xf6, 0xe3]];

/// One piece of each hue, on light and on dark squares.
const ALL_HUES: [&str; 12] = [
    "pink", "teal", "purple", "green", "red", "tan", "blue", "yellow", "orange", "brown", "white",
    "black",
];

/// The ratio of the two relative luminances, as the Web Content Accessibility Guidelines define it.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    let luminance = |color: Rgb| {
        let [red, green, blue] = color.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

fn letters(explorer: &mut Explorer) -> Vec<Cell> {
    let mut cells = explorer.draw().buffer.content;
    cells.retain(|cell| cell.symbol().chars().any(char::is_alphanumeric));
    cells
}

#[track_caller]
fn assert_legible(name: &str, explorer: &mut Explorer, backgrounds: &[Rgb]) {
    // What lies under a list is faded on purpose.
    let is_covered = !explorer.app.dialogs.is_empty() || explorer.app.prompt.list.is_some();
    let faded = explorer.app.context.theme.rule().fg.filter(|_| is_covered);
    for cell in letters(explorer)
        .into_iter()
        .filter(|cell| Some(cell.fg) != faded)
    {
        let Some(ink) = rgb(cell.fg) else {
            assert_eq!(
                cell.bg,
                Color::Reset,
                "{name}: a shade leaves the color of {cell:?} to the terminal"
            );
            continue;
        };
        for &background in backgrounds {
            let ratio = contrast(ink, rgb(cell.bg).unwrap_or(background));
            assert!(
                ratio >= 4.5,
                "{name}: {cell:?} has {ratio:.2} on {background:?}"
            );
        }
    }
}

#[test]
fn every_letter_has_a_contrast_of_four_and_a_half_on_the_usual_backgrounds() {
    for (background, colors) in [
        (Background::Dark, DARK_BACKGROUNDS),
        (Background::Light, LIGHT_BACKGROUNDS),
    ] {
        let theme = Theme { background, ..DARK };
        each_screen(theme, |name, explorer| {
            assert_legible(name, explorer, colors);
            assert_legible(name, explorer.resize(160, 48), colors);
        });
        let mut explorer = Explorer::new();
        explorer.app.context.theme = theme;
        for hue in ALL_HUES {
            explorer
                .paste(&format!("6 2 1\n1 {hue}\n4 {hue}\n1 6 {hue}"))
                .press("→");
            assert_legible(hue, &mut explorer, colors);
        }
    }
}

#[test]
fn on_an_unknown_background_letters_have_the_terminals_own_color() {
    let background = Background::Unknown;
    each_screen(Theme { background, ..DARK }, |name, explorer| {
        let is_plain = |cell: &Cell| {
            (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
                && !cell.modifier.contains(Modifier::DIM)
        };
        assert!(letters(explorer).iter().all(is_plain), "{name}");
    });
}

#[test]
fn the_symbols_alone_tell_owners_and_colors_apart() {
    let board_of = |problem: &str, rows: usize| {
        let screen = Explorer::new().paste(problem).enter("hide").screen();
        screen.lines().take(rows).collect::<String>()
    };
    let ring = |owners: &str| {
        board_of(
            &format!("{}\n1\n1{}", owners.repeat(12), "0".repeat(23)),
            22,
        )
    };
    assert_ne!(ring("AB"), ring("BA"));
    assert_ne!(board_of("9 1 0\n4 pink", 10), board_of("9 1 0\n4 teal", 10));
}
