//! Whole screens: snapshots of the main ones, and every one at many sizes and on plain terminals.

use ratatui::style::Color;

use super::{FIVE_PIECES, with_script};
use crate::tui::tests::Explorer;
use crate::tui::ui::theme::Palette;

/// Every kind of screen, by name.
fn screens() -> Vec<(&'static str, Explorer)> {
    let after = |script: &str, steps: fn(&mut Explorer) -> &mut Explorer| {
        let mut explorer = with_script(script);
        steps(&mut explorer);
        explorer
    };
    let sixty_bits =
        "1000000000000000000 3 1\n5 a\n123456789012345678 a\n1000000000000000000 a\n2 5";
    vec![
        ("first", after("", |explorer| explorer.run("gallery first"))),
        ("disagreement", Explorer::chess()),
        (
            "mirror",
            after("", |explorer| explorer.run("gallery mirror").press("↓ ←")),
        ),
        (
            "preview",
            after(FIVE_PIECES, |explorer| explorer.write("1 10 blue")),
        ),
        (
            "hidden",
            after(FIVE_PIECES, |explorer| explorer.run("hide")),
        ),
        ("empty", after("", |explorer| explorer.enter("30 2 1"))),
        (
            "thirty_bits",
            after("", |explorer| explorer.run("gallery billion").press("→ →")),
        ),
        ("sixty_bits", with_script(sixty_bits)),
        (
            "sixty_bits_in_play",
            after(sixty_bits, |explorer| {
                explorer.run("play bob").press("↓ home a")
            }),
        ),
        (
            "staircase",
            after("", |explorer| explorer.run("gallery staircase").press("→")),
        ),
        ("check", with_script("Alice\nAlice\nBob\n")),
        ("menu", after("", |explorer| explorer.run("play"))),
        (
            "play",
            after(FIVE_PIECES, |explorer| {
                explorer.run("play alice").press("enter ↓ h a")
            }),
        ),
        (
            "review",
            after("", |explorer| explorer.run("play alice").press("enter")),
        ),
        ("trying", after(FIVE_PIECES, |explorer| explorer.press("↓"))),
        (
            "what_if",
            after(FIVE_PIECES, |explorer| explorer.press("v")),
        ),
        (
            "binary",
            after("12 3 0\n2 pink\n7 teal\n10 purple", |explorer| {
                explorer.press("↓")
            }),
        ),
        (
            "sixty_cells",
            after("60 3 0\n9 a\n11 a\n40 b", |explorer| explorer),
        ),
        ("actions", after("", |explorer| explorer.press(":"))),
        ("help", after("", |explorer| explorer.press("?"))),
    ]
}

#[test]
fn the_main_screens_look_as_recorded() {
    for (name, mut explorer) in screens() {
        insta::assert_snapshot!(name, explorer.screen());
    }
    let mut explorer = with_script(FIVE_PIECES);
    insta::assert_snapshot!("large", explorer.resize(160, 48).screen());
    insta::assert_snapshot!("large_slide", explorer.press("↓").screen());
    insta::assert_snapshot!("narrow", explorer.press("esc").resize(50, 30).screen());
    insta::assert_snapshot!("smallest", explorer.resize(40, 12).screen());
}

#[test]
fn every_screen_draws_at_any_size_and_keeps_its_way_to_the_help() {
    for (name, mut explorer) in screens() {
        for width in [40, 41, 47, 59, 64, 77, 80, 111, 140, 251] {
            for height in [12, 13, 15, 17, 18, 23, 31, 42, 70] {
                let screen = explorer.resize(width, height).screen();
                assert!(screen.ends_with("help\n"), "{name}:\n{screen}");
            }
        }
    }
}

#[test]
fn every_screen_keeps_to_ascii_and_to_the_terminals_colors() {
    for (name, mut explorer) in screens() {
        explorer.app.context.theme.ascii = true;
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            let screen = explorer.resize(width, height).screen();
            assert!(screen.is_ascii(), "{name}:\n{screen}");
            for palette in [Palette::None, Palette::Sixteen] {
                explorer.app.context.theme.palette = palette;
                let is_allowed = |color: Color| match palette {
                    Palette::None => color == Color::Reset,
                    _ => !matches!(color, Color::Indexed(_) | Color::Rgb(..)),
                };
                // The help takes its colors when it is opened.
                let cells = explorer.press("F1 F1").draw().buffer.content;
                assert!(
                    cells
                        .iter()
                        .all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg)),
                    "{name}"
                );
            }
        }
    }
}
