//! Trying other moves, and the variations that come of it.

use ratatui::layout::Position;

use crate::phrases::sticks::pairs;
use crate::tui::tests::Explorer;
use crate::tui::ui::pointer::Gesture;

#[test]
fn arrows_turn_and_change_the_pattern_and_esc_returns_to_stepping() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ↓")
        .shows("If Alice plays (1,6)")
        .press("→ → ←")
        .shows("If Alice plays (1,7)");
    explorer.press("↑ , , .").shows("If Alice plays (0,6)");
    explorer
        .press("esc →")
        .shows("Bob plays (1,22)")
        .lacks("Variation");
}

#[test]
fn a_tried_move_has_the_screen_and_is_refuted_on_the_ring_and_in_words() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ,")
        .shows("fells B3 B5 B7")
        .shows("Bob    9 → 6    3 → 2")
        .shows("after (1,5): Bob wins on turn 6")
        .lacks("Alice wins")
        .lacks("Moves");
    explorer
        .says("(1,5) throws the win away: Bob answers (1,11), and wins on turn 6. Best is (1,6).")
        .says("Bob's plan (1,11) (1,17)");
    let (fells_three, legend) = (3, 1);
    assert_eq!(
        explorer.screen().matches("×█×").count(),
        fells_three + legend
    );
    explorer.press("→").shows("(1,6) wins").lacks("×");
}

#[test]
fn a_played_move_stands_in_the_list_where_it_branches_off() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → , enter")
        .shows("└ or (1,5)? loses to (1,11)")
        .shows("? mistake")
        .shows("Why Bob wins");
    explorer
        .press("r")
        .shows("Moves: best play")
        .shows("▸ 3 Alice (1,6)")
        .shows("└ or (1,5)?");
}

#[test]
fn the_list_marks_an_only_win_and_has_the_start_of_each_comment() {
    let mut explorer = Explorer::new();
    explorer.resize(160, 48).gallery("The needle");
    for row in [
        "▸ 1 Alice (1,16)! the only win  \"Only this one.",
        "├ or (0,6)? loses to (0,4)  \"No opening fells",
        "└ or (0,23)? loses to (0,7)",
        "└ or (1,22) \"A testing reply",
        "3 Alice (0,0)  fells",
    ] {
        explorer.shows(row);
    }
    explorer
        .click("(0,23)")
        .shows("2 Bob   (0,7)!")
        .shows("Why Bob wins");
    explorer
        .click("A testing reply")
        .shows("▸     3 Alice (1,8)!");
    explorer.click("Bob   (1,23)").shows("▸ 2 Bob   (1,23)");
}

#[test]
fn the_only_win_is_named_and_one_key_away_while_its_pattern_is_out_of_sight() {
    let mut explorer = Explorer::new();
    explorer
        .paste(include_str!(
            "../../../../tests/inputs/proofs/one-opening.in"
        ))
        .press("↓ ↑ ↑")
        .lacks("■-")
        .shows("only (2,0) wins");
    explorer.press("!").shows("If Alice plays (2,0)");
    explorer
        .press("esc")
        .gallery("Sample 1")
        .press("→ → ,")
        .shows("3 wins: (1,6), (1,12), (1,18)");
    for pair in ["(1,6)", "(1,12)", "(1,18)", "(1,6)"] {
        explorer.press("!").shows(&format!("If Alice plays {pair}"));
    }
}

#[test]
fn the_winning_rotations_stand_out() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ↓")
        .shows(&"-".repeat(24))
        .shows("------■-----■-----■-----");
}

#[test]
fn a_click_on_a_stick_aims_each_place_of_the_pattern_at_it_in_turn() {
    let mut explorer = Explorer::new();
    let foot_of_stick_13 = Position::new(16, 21);
    for pair in ["(1,13)", "(1,11)", "(1,15)", "(1,13)"] {
        explorer
            .point(foot_of_stick_13, Gesture::Click)
            .shows(&format!("If Alice plays {pair}"));
    }
}

#[test]
fn a_second_click_on_a_rotation_plays_it() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ↓")
        .click("■-----■----- ")
        .shows("If Alice plays (1,12)")
        .lacks("Moves");
    explorer.click("■-----■----- ").shows("Variation 1 of 1");
}

#[test]
fn variations_are_walked_in_the_order_of_the_list_pruned_and_brought_back() {
    let mut explorer = Explorer::new();
    // They are made in another order than the list has them in.
    for line in ["1 0 1 21", "1 1", "1 0 1 23 1 5", "1 1 1 3 0 0"] {
        explorer.paste(line);
    }
    let place = |explorer: &mut Explorer| pairs(explorer.app.sticks.state.work().played());
    let in_order = [
        "(1,1)",
        "(1,1) (1,3)",
        "(1,0) (1,21)",
        "(1,0) (1,23) (1,5)",
        "",
    ];
    explorer.press("r");
    for key in ["]", "shift-↓"] {
        assert_eq!(in_order.map(|_| place(explorer.press(key))), in_order);
    }
    assert_eq!(place(explorer.press("shift-↑ [")), in_order[2]);
    explorer
        .press("[ [ x")
        .shows("Removed 2 lines")
        .lacks("(1,1)");
    explorer.press("x").shows("cannot be removed");
    assert_eq!(place(explorer.press("u")), in_order[0]);
}

#[test]
fn only_the_line_in_view_is_completed_when_a_study_opens() {
    let puzzle = include_str!("../../../../assets/sticks/sample-1.in");
    let mut explorer = Explorer::new();
    explorer
        .paste(&format!(
            "ringnim study 1\n{puzzle}line 0 1\nline 0 2\nplace 1 1\n"
        ))
        .shows("└ or (0,2)");
    let lengths: Vec<usize> = explorer
        .app
        .sticks
        .state
        .study()
        .lines()
        .iter()
        .map(Vec::len)
        .collect();
    assert!(lengths[..2] == [7, 1] && lengths[2] > 1, "{lengths:?}");
    assert!(explorer.press("[").app.sticks.state.study().lines()[1].len() > 1);
}
