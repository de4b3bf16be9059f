//! Every kind of screen: its snapshot, any size, and any palette. Only the snapshots pin a screen's words.

use ratatui::style::Color;

use super::Explorer;
use crate::tui::ui::theme::{Background, Palette, Theme};

const SINGLE_STICK: &str = include_str!("../../../benches/puzzles/single-stick.in");
const WIDE_PATTERNS: &str = include_str!("../../../benches/puzzles/many-1000.in");
const STICKS_EXERCISE: &str =
    "ABAAABABABBAABBBBBAAABAB\n2\n101101000000000000000000\n101000100001000111100000\n# exercise";

const FIVE_PIECES: &str = "15 5 0\n3 red\n6 red\n8 blue\n12 blue\n14 red\n";
const THREE_GAPS: &str = "# rule: play\n12 3 0\n2 pink\n7 teal\n10 green";
const OTHER_GAPS: &str = "12 4 0\n3 red\n6 blue\n9 green\n11 red";
const CHESS_EXERCISE: &str = "5 2 0\n2 a\n5 b\n# rule: play\n# exercise";
const SIXTY_BITS: &str =
    "1000000000000000000 3 1\n5 a\n123456789012345678 a\n1000000000000000000 a\n2 5";

type Route = fn(&mut Explorer) -> &mut Explorer;

#[rustfmt::skip]
const SCREENS: &[(&str, Route)] = &[
    ("sticks_start", |it| it),
    ("sticks_losers_turn", |it| it.press("→")),
    ("sticks_end", |it| it.press("end")),
    ("sticks_aiming", |it| it.press("→ → ↓ ←")),
    ("sticks_typing_a_move", |it| it.write("1 6")),
    ("sticks_variation", |it| it.press("→ → ↓ ← enter")),
    ("sticks_tree", |it| it.enter("1 1").press("→").enter("0 5").enter("best").press("→").enter("1 5")),
    ("sticks_long_line", |it| it.paste(SINGLE_STICK).press("→")),
    ("sticks_wide_patterns", |it| it.paste(WIDE_PATTERNS).press("↓")),
    ("sticks_defenses", |it| it.lesson("The needle").press("→")),
    ("sticks_hidden", |it| it.enter("hide")),
    ("sticks_game", |it| it.enter("play").enter("1 0").enter("hint")),
    ("sticks_game_lost", |it| it.enter("play").enter("1 0").enter("1 0")),
    ("sticks_exercise", |it| it.paste(STICKS_EXERCISE)),
    ("sticks_miss", |it| it.paste(STICKS_EXERCISE).enter("0 0")),
    ("sticks_right", |it| it.paste(STICKS_EXERCISE).enter("1 12")),
    ("sticks_check", |it| {
        std::fs::write(it.path("mine.out"), "Alice 7 1 0 1 22").unwrap();
        it.enter("check mine.out")
    }),
    ("sticks_editor", |it| it.enter("edit").press("→")),
    ("sticks_typing_a_row", |it| it.enter("new").enter(&"AAB".repeat(8)).write("1101")),
    ("sticks_help", |it| it.press("?")),

    ("chess_start", |it| it.press("tab")),
    ("chess_typing", |it| it.press("tab").write("add 4 teal")),
    ("chess_typo", |it| it.press("tab").enter("insrt 4 teal")),
    ("chess_rules_differ", |it| it.press("tab").enter("insert 4 pink")),
    ("chess_other_gaps", |it| it.paste(OTHER_GAPS)),
    ("chess_other_gaps_aimed", |it| it.paste(OTHER_GAPS).press("↓")),
    ("chess_undone_slide", |it| it.press("tab").enter("insert 4 pink").write("4 to 2")),
    ("chess_best_play", |it| it.press("tab →")),
    ("chess_own_line", |it| it.press("tab").enter("7 to 5").press("←")),
    ("chess_end", |it| it.press("tab end")),
    ("chess_three_gaps", |it| it.paste(THREE_GAPS)),
    ("chess_three_gaps_aimed", |it| it.paste(THREE_GAPS).press("↓")),
    ("chess_staircase", |it| it.paste(FIVE_PIECES).enter("rule play")),
    ("chess_empty", |it| it.press("tab").enter("new")),
    ("chess_typed_script", |it| it.press("tab").enter("30 2 1").enter("7 red")),
    ("chess_sixty_cells", |it| it.paste("60 3 0\n9 a\n11 a\n40 b")),
    ("chess_thirty_bits", |it| it.lesson("A billion cells").press("→ →")),
    ("chess_sixty_bits", |it| it.paste(SIXTY_BITS)),
    ("chess_sixty_bits_aimed", |it| it.paste(SIXTY_BITS).press("↓ home")),
    ("chess_check", |it| it.lesson("Chess sample").paste("Alice\nAlice\nBob\n")),
    ("chess_hidden", |it| it.paste(FIVE_PIECES).enter("hide")),
    ("chess_game", |it| it.paste(FIVE_PIECES).enter("play bob").enter("hint")),
    ("chess_exercise", |it| it.paste(CHESS_EXERCISE)),
    ("chess_miss", |it| it.paste(CHESS_EXERCISE).enter("2 1")),
    ("chess_help", |it| it.press("tab ?")),

    ("documents", |it| it.enter("lessons")),
    ("actions", |it| it.write(":")),
    ("exports", |it| it.enter("export")),
    ("replace", |it| it.enter("save a").lesson("Sample 2").enter("save a")),
    ("unsaved_work", |it| it.enter("1 1").press("ctrl-r")),
];

/// Checks each screen on a terminal with this theme. The help takes its colors when it is opened.
pub fn each_screen(theme: Theme, mut check: impl FnMut(&str, &mut Explorer)) {
    for (name, route) in SCREENS {
        let mut explorer = Explorer::new();
        explorer.app.context.theme = theme;
        check(name, route(&mut explorer));
    }
}

pub const DARK: Theme = Theme {
    palette: Palette::Full,
    background: Background::Dark,
    ascii: false,
};

#[test]
fn every_screen_matches_its_snapshot() {
    each_screen(DARK, |name, explorer| {
        insta::assert_snapshot!(name, explorer.screen());
        if name.ends_with("_start") || name.ends_with("_aiming") || name.ends_with("_differ") {
            insta::assert_snapshot!(format!("{name}_large"), explorer.resize(160, 48).screen());
            insta::assert_snapshot!(format!("{name}_smallest"), explorer.resize(40, 12).screen());
        }
    });
}

#[test]
fn every_screen_draws_at_any_size_and_keeps_a_short_footer() {
    let widths = [1, 39, 40, 47, 60, 76, 80, 100, 120, 200];
    let heights = [1, 11, 12, 13, 16, 17, 21, 22, 24, 34, 43, 60];
    each_screen(DARK, |name, explorer| {
        let sizes = widths.map(|width| heights.map(|height| (width, height)));
        for (width, height) in sizes.into_iter().flatten().chain([(480, 154)]) {
            let screen = explorer.resize(width, height).screen();
            let (footer, fits) = (
                screen.lines().next_back().unwrap(),
                width >= 40 && height >= 12,
            );
            let (_, last_label) = *explorer.app.footer().last().unwrap();
            assert_eq!(footer.ends_with(last_label), fits, "{name}:\n{screen}");
            assert!(footer.split("   ").count() <= 8, "{name}:\n{screen}");
        }
    });
}

#[test]
fn every_screen_keeps_to_ascii_and_to_the_terminals_colors() {
    for palette in [Palette::None, Palette::Sixteen] {
        let is_allowed = |color: Color| match palette {
            Palette::None => color == Color::Reset,
            _ => !matches!(color, Color::Indexed(_) | Color::Rgb(..)),
        };
        let ascii = true;
        each_screen(
            Theme {
                palette,
                ascii,
                ..DARK
            },
            |name, explorer| {
                for (width, height) in [(40, 12), (80, 24), (160, 48)] {
                    let screen = explorer.resize(width, height).screen();
                    assert!(screen.is_ascii(), "{name}:\n{screen}");
                    let cells = explorer.draw().buffer.content;
                    assert!(
                        cells
                            .iter()
                            .all(|it| is_allowed(it.fg) && is_allowed(it.bg)),
                        "{name}"
                    );
                }
            },
        );
    }
}
