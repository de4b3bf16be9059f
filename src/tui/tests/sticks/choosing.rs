//! Trying other moves, and the variations that come of it.

use ratatui::layout::Position;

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
fn a_move_is_valued_played_and_left() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ,")
        .shows("(1,5) fells B3 B5 B7")
        .shows("Bob    9 → 6    3 → 2");
    explorer
        .says("(1,5) throws the win away: Bob wins on turn 6. Best is (1,6).")
        .says("Bob now needs 2");
    explorer
        .press("enter")
        .shows("Variation 1 of 1")
        .shows("(1,5)??")
        .shows("?? loses a win")
        .shows("Bob wins on turn 6");
    explorer
        .press("r")
        .shows("Optimal line, and 1 variation")
        .shows("▸ 3 Alice (1,6)");
}

#[test]
fn the_graph_appears_only_where_someone_errs() {
    let mut explorer = Explorer::new();
    explorer
        .resize(120, 36)
        .lacks("after turn")
        .press("→ → , enter");
    explorer
        .shows("after turn 0   1   2   3")
        .shows(&format!("Alice wins {} ", "━".repeat(12)));
}

#[test]
fn the_winning_rotations_stand_out() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ↓")
        .shows(&"·".repeat(24))
        .shows("······■·····■·····■·····");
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
        .click("■·····■····· ")
        .shows("If Alice plays (1,12)")
        .lacks("Variation");
    explorer.click("■·····■····· ").shows("Variation 1 of 1");
}

#[test]
fn variations_are_walked_listed_pruned_and_brought_back() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter → . . enter r ↑ ↑ enter")
        .shows("Variation 3 of 3");
    explorer
        .press("]")
        .shows("Optimal line")
        .press("]")
        .shows("Variation 1 of 3");
    explorer
        .press("v")
        .shows("└ turn 1: Alice (1,1)")
        .shows("   └ turn 3: Alice")
        .press("esc");
    explorer
        .press("x")
        .shows("Removed 2 lines")
        .shows("and 1 variation")
        .press("x")
        .shows("cannot be removed");
    explorer.press("u").shows("Variation 1 of 3");
}

#[test]
fn only_the_line_in_view_is_completed_when_a_study_opens() {
    let puzzle = include_str!("../../../../assets/sticks/sample-1.in");
    let mut explorer = Explorer::new();
    explorer
        .paste(&format!(
            "ringnim study 1\n{puzzle}line 0 1\nline 0 2\nplace 1 1\n"
        ))
        .shows("Variation 2 of 2");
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
