//! The picture and the words that say why a slide wins or loses.

use ringnim::chess::{Cell, Game, Rule, Shape, Slide};

use super::{row_with, with_script};
use crate::tui::tests::Explorer;

/// Gaps of 1, 4 and 2.
const THREE_GAPS: &str = "12 3 0\n2 pink\n7 teal\n10 purple";

#[test]
fn a_tried_slide_shows_the_board_before_and_after_and_two_gaps_as_counters() {
    let mut explorer = Explorer::new();
    explorer
        .press("tab ↓")
        .shows("Alice slides 7 to 3, and it drags 8, 10 and 13")
        .shows("◀━━━━━━━━━━━━━━━━━━━┹────┴─────────┴──────────────╯")
        .shows("6 → 2  ■ ■ □ □ □ □")
        .shows("gap 2      ■ ■")
        .says("The two gaps are now equal");
    explorer.shows(" now\n").shows(" after\n");
    assert_eq!(explorer.screen().matches(" gap 2 ─").count(), 3);
    explorer
        .press("←")
        .shows("Why this loses")
        .says("Bob slides 8 to 7, which evens them");
}

#[test]
fn three_gaps_are_shown_in_binary_with_the_one_that_evens_every_column() {
    let mut explorer = with_script(THREE_GAPS);
    explorer
        .press("↓")
        .says("The gap of 4 has a 1 above the nim sum's first 1")
        .says("can shrink to 3");
    assert!(row_with(&mut explorer, "  →  ").starts_with("gap 4 1 0 0 → 3 0 1 1"));
    assert!(row_with(&mut explorer, "nim sum  ").starts_with("nim sum 7 1 1 1 → 0 0 0 0"));
}

#[test]
fn from_a_sum_of_0_every_slide_is_shown_to_make_a_column_odd() {
    let mut explorer = with_script("12 3 0\n2 pink\n6 teal\n9 purple");
    explorer.press("↓");
    for keys in ["end", "↓", "←", "←", "↓", "←"] {
        explorer
            .press(keys)
            .says("so it breaks a pair")
            .shows("after this move, Bob wins");
        let sums = row_with(&mut explorer, "nim sum");
        assert!(sums.starts_with("nim sum 0 0 0 → ") && !sums.contains("→ 0"));
    }
}

#[test]
fn a_slide_that_wins_by_widening_a_gap_says_so() {
    with_script("14 4 0\n3 tan\n5 tan\n7 tan\n11 tan")
        .press("↓ ↑ ↑ ↑ ←")
        .shows("Alice slides 3 to 1")
        .shows("1 → 3  ■ ■ ■")
        .says("The gap before 3 does not count, but the next tan's grows.")
        .shows("Why this wins");
}

#[test]
fn on_any_board_the_reason_is_whole_and_agrees_with_playing_the_slide() {
    for seed in 0..40 {
        let shape = Shape {
            cells: 14,
            pieces: 1 + seed % 7,
            operations: 0,
            ..Shape::default()
        };
        let script = shape.script(seed).unwrap();
        let board = script.board_after(0);
        let mut explorer = with_script(&script.to_string());
        explorer.press("↓ ↑ ↑ ↑ ↑ ↑ ↑ end");
        for cell in board
            .pieces()
            .filter(|piece| piece.gap() > 0)
            .map(|piece| piece.cell)
        {
            let mut game = Game::new(&board);
            game.play(Slide { cell, distance: 1 }).unwrap();
            let screen = explorer
                .shows(&format!("Alice slides {cell} to {}", cell.0 - 1))
                .shows(&format!("after this move, {} wins", game.winner()))
                .lacks("…")
                .screen();
            let pieces = board.pieces().chain(game.pieces_from(Cell(0)));
            let counted: u64 = pieces
                .filter(|it| it.counts(Rule::Play))
                .map(|it| it.gap())
                .sum();
            let (boards, _) = screen.split_once("Why this").unwrap();
            assert_eq!(boards.matches('■').count() as u64, counted, "{screen}");
            explorer.press("↓");
        }
    }
}

#[test]
fn a_large_screen_has_the_operations_beside_a_slide_until_one_is_played() {
    let mut explorer = Explorer::chess();
    explorer.resize(160, 48).press("↓ →").shows("6 delete 5");
    explorer
        .press("enter")
        .shows("1 Alice 5 to 3 mistake")
        .lacks("delete 5");
}
