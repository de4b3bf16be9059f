//! The Sticks tab's screens and the dialogs: their snapshots, any size, and any palette.

use ratatui::style::Color;

use super::Explorer;
use crate::tui::ui::theme::Palette;

type Visit = fn(&mut Explorer) -> &mut Explorer;

const SCREENS: &[(&str, Visit)] = &[
    ("start", |it| it),
    ("mid_game", |it| it.press("→ → →")),
    ("end", |it| it.press("end")),
    ("plan", |it| it.press("→ → y")),
    ("choosing", |it| it.press("→ → ,")),
    ("variation", |it| it.press("→ → , enter")),
    ("long_line", |it| {
        it.paste(include_str!("../../../benches/puzzles/single-stick.in"))
            .press("→")
    }),
    ("tree", |it| it.press(". enter → . . enter r → . enter")),
    ("defenses", |it| it.gallery("The needle").press("→")),
    ("proof", |it| it.gallery("The needle").press("y →")),
    ("refuted", |it| it.gallery("The needle").press("↓ →")),
    ("opponents", |it| it.press("p")),
    ("playing", |it| it.press("p enter h h h enter h")),
    ("review", |it| {
        it.press("p enter h h h enter h h h ← enter enter")
    }),
    ("retried", |it| {
        it.press("p enter h h h enter h h h ← enter enter enter a")
    }),
    ("editor", |it| it.press("e →")),
    ("typing", |it| {
        it.run("new").enter(&"AAB".repeat(8)).write("1101")
    }),
    ("wide_patterns", |it| {
        it.paste(include_str!("../../../benches/puzzles/many-1000.in"))
            .press("↓")
    }),
    ("gallery", |it| it.press("b")),
    ("actions", |it| it.press(":")),
    ("help", |it| it.press("?")),
    ("comment", |it| it.press("→ t")),
    ("save", |it| it.press("s")),
    ("replace", |it| {
        it.press("s enter").gallery("Sample 1").press("s enter")
    }),
    ("unsaved_work", |it| it.press(". enter ctrl-r")),
];

pub fn each_screen(mut check: impl FnMut(&str, &mut Explorer)) {
    for (name, visit) in SCREENS {
        check(name, visit(&mut Explorer::new()));
    }
}

#[test]
fn every_screen_matches_its_snapshot() {
    each_screen(|name, explorer| insta::assert_snapshot!(name, explorer.screen()));
    let mut explorer = Explorer::new();
    insta::assert_snapshot!("large", explorer.resize(160, 48).press("→ →").screen());
    insta::assert_snapshot!("smallest", explorer.resize(40, 12).screen());
}

#[test]
fn every_screen_draws_at_any_size() {
    let widths = [1, 39, 40, 47, 60, 71, 72, 80, 120, 200];
    let heights = [1, 11, 12, 13, 15, 16, 17, 19, 21, 22, 24, 30, 31, 33, 50];
    each_screen(|name, explorer| {
        let sizes = widths
            .into_iter()
            .flat_map(|width| heights.map(|height| (width, height)));
        for (width, height) in sizes.chain([(480, 154)]) {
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
fn the_smallest_terminal_keeps_every_stick_the_move_and_the_verdict() {
    let mut explorer = Explorer::new();
    explorer.resize(40, 12).shows("Alice wins on turn 7");
    explorer.shows("0  1  2  3  4  5  6  7  8  9  10 11");
    explorer.shows("23 22 21 20 19 18 17 16 15 14 13 12");
    explorer
        .shows("Alice plays ●·◆·● at 0")
        .press("↓")
        .shows("2✓");
}

#[test]
fn ascii_no_color_and_sixteen_colors_hold_on_every_screen() {
    let colors = |explorer: &mut Explorer| -> Vec<Color> {
        explorer
            .draw()
            .buffer
            .content
            .iter()
            .flat_map(|cell| [cell.fg, cell.bg])
            .collect()
    };
    each_screen(|name, explorer| {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            (
                explorer.app.context.theme.ascii,
                explorer.app.context.theme.palette,
            ) = (true, Palette::None);
            if name == "help" {
                explorer.press("F1 F1");
            }
            let screen = explorer.resize(width, height).screen();
            assert!(screen.is_ascii(), "{name}:\n{screen}");
            assert!(
                colors(explorer).iter().all(|&color| color == Color::Reset),
                "{name}"
            );
            (
                explorer.app.context.theme.ascii,
                explorer.app.context.theme.palette,
            ) = (false, Palette::Sixteen);
            assert!(
                !colors(explorer)
                    .iter()
                    .any(|color| matches!(color, Color::Indexed(_) | Color::Rgb(..))),
                "{name}"
            );
        }
    });
}
