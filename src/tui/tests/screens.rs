//! Every screen: its snapshot, any size, and any palette.

use ratatui::style::Color;

use super::Explorer;
use crate::tui::theme::Palette;

type Visit = fn(&mut Explorer) -> &mut Explorer;

const SCREENS: [(&str, Visit); 18] = [
    ("sticks", |it| it.press("→ → →")),
    ("sticks_choosing", |it| it.press("→ → ,")),
    ("sticks_variation", |it| it.press("→ → , enter")),
    ("sticks_long_line", |it| it.press("b ↓ ↓ ↓ enter → ↓")),
    ("sticks_tree", |it| it.press(". enter → . . enter v")),
    ("sticks_versus", |it| it.press("p enter h enter")),
    ("sticks_review", |it| it.press("p enter enter , enter")),
    ("sticks_editor", |it| it.press("e a")),
    ("sticks_gallery", |it| it.press("b")),
    ("sticks_help", |it| it.press("?")),
    ("sticks_save", |it| it.press("s")),
    ("chess", |it| it.press("tab →").write("1 8 2")),
    ("chess_empty", |it| {
        it.press("tab").enter("new 1000000000000000000")
    }),
    ("chess_wide", |it| {
        it.press("tab")
            .enter("example sparse")
            .press("end")
            .enter("rule")
    }),
    ("chess_game", |it| {
        it.press("tab").enter("example staircase").enter("play bob")
    }),
    ("chess_help", |it| it.press("tab ?")),
    ("chess_refusal", |it| it.press("tab").paste("+2 a\n+2 b")),
    ("chess_overwrite", |it| {
        it.press("tab")
            .enter("save a")
            .enter("new 3")
            .enter("save a")
    }),
];

fn each_screen(mut check: impl FnMut(&str, &mut Explorer)) {
    for (name, visit) in SCREENS {
        check(name, visit(&mut Explorer::new()));
    }
}

#[test]
fn every_screen_matches_its_snapshot() {
    // The last one shows a temporary path.
    each_screen(|name, explorer| {
        if name != "chess_overwrite" {
            insta::assert_snapshot!(name, explorer.screen());
        }
    });
}

#[test]
fn every_screen_draws_at_any_size() {
    let widths = [
        1, 2, 7, 39, 40, 41, 59, 60, 77, 78, 79, 80, 81, 99, 120, 200, 480,
    ];
    each_screen(|name, explorer| {
        for (width, height) in widths
            .into_iter()
            .flat_map(|width| (1..=42).chain([60, 154]).map(move |height| (width, height)))
        {
            explorer.theme.ascii = height % 5 == 0;
            let screen = explorer.resize(width, height).screen();
            if width >= 39 {
                assert_eq!(
                    screen.starts_with("Needs 40x12"),
                    width < 40 || height < 12,
                    "{name} at {width}x{height}"
                );
            }
        }
    });
}

#[test]
fn a_small_terminal_drops_panels_and_keeps_the_essentials() {
    let mut explorer = Explorer::new();
    explorer
        .resize(40, 12)
        .shows("Alice wins in 7")
        .shows("(1,21)")
        .shows("? help")
        .press("↓")
        .shows(">A7");
    explorer
        .press("tab →")
        .shows("nim sum 1")
        .shows("operation 1/6");
}

#[test]
fn ascii_no_color_and_sixteen_colors_hold_on_every_screen() {
    each_screen(|name, explorer| {
        for (width, height) in [(80, 24), (160, 48)] {
            (explorer.theme.ascii, explorer.theme.palette) = (true, Palette::None);
            let screen = explorer.resize(width, height).screen();
            assert!(screen.is_ascii(), "{name}:\n{screen}");
            assert!(
                explorer
                    .draw()
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
                "{name}"
            );
            (explorer.theme.ascii, explorer.theme.palette) = (false, Palette::Sixteen);
            let mut colors = explorer
                .draw()
                .content
                .iter()
                .flat_map(|cell| [cell.fg, cell.bg]);
            assert!(
                !colors.any(|color| matches!(color, Color::Indexed(_) | Color::Rgb(..))),
                "{name}"
            );
        }
    });
}

#[test]
fn the_palette_follows_the_environment() {
    for (variables, palette) in [
        (&[("TERM", "xterm-256color")][..], Palette::Full),
        (
            &[("TERM", "xterm"), ("COLORTERM", "truecolor")],
            Palette::Full,
        ),
        (
            &[("TERM", "xterm-256color"), ("NO_COLOR", "")],
            Palette::Full,
        ),
        (
            &[("TERM", "xterm-256color"), ("NO_COLOR", "1")],
            Palette::None,
        ),
        (
            &[("TERM", "linux")],
            if cfg!(windows) {
                Palette::Full
            } else {
                Palette::Sixteen
            },
        ),
    ] {
        let variable = |name: &str| {
            variables
                .iter()
                .find(|(key, _)| *key == name)
                .map(|(_, value)| value.to_string())
        };
        assert_eq!(Palette::detect(variable), palette, "{variables:?}");
    }
}

#[test]
fn help_scrolls_to_its_end_and_no_further() {
    let mut explorer = Explorer::new();
    explorer
        .press("e ?")
        .shows("Editing the puzzle")
        .shows("↓ more")
        .press("pgdn pgdn pgdn pgdn pgdn pgdn pgdn");
    explorer
        .shows("The game")
        .lacks("↓ more")
        .press("↑")
        .shows("↓ more");
}
