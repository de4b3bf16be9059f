//! Walking through a proof.

use crate::tui::tests::Explorer;

#[test]
fn a_row_marks_its_reply_and_its_answer_on_the_ring() {
    let mut explorer = Explorer::new();
    explorer
        .gallery("The needle")
        .press("y")
        .shows("After (1,16):");
    explorer
        .shows("If Bob plays (0,7) ")
        .shows("Alice answers (0,18)")
        .shows("×█×");
    explorer
        .press("→")
        .shows("If Bob plays (0,8) ")
        .says("Reply 2 of the row's 3. Enter shows why (0,18) wins.");
    explorer.press("↓").shows("If Bob plays (1,16) ").lacks("×");
    explorer
        .click("any of the other")
        .shows("Alice answers (1,8)");
}

#[test]
fn enter_leads_to_a_plan_or_the_end_by_every_row_and_nothing_is_added_to_the_study() {
    /// Goes on after every reply of every row, and returns the most tables that it passes on one way.
    fn walk_all(explorer: &mut Explorer) -> usize {
        let first_row = explorer.screen();
        if !first_row.contains("enter go on") {
            explorer
                .press("enter")
                .shows("The proof ends here")
                .lacks("Bob wins");
            return 0;
        }
        let (mut first_reply, mut deepest) = (first_row.clone(), 0);
        loop {
            deepest = deepest.max(1 + walk_all(explorer.press("enter")));
            if explorer.press("u →").screen() == first_reply {
                first_reply = explorer.press("↓").screen();
                if first_reply == first_row {
                    return deepest;
                }
            }
        }
    }
    let mut explorer = Explorer::new();
    explorer.gallery("The needle");
    let (before, study) = (
        explorer.press("home").screen(),
        explorer.app.sticks.state.study().clone(),
    );
    assert_eq!(walk_all(explorer.press("y")), 2);
    assert_eq!(explorer.press("esc").screen(), before);
    assert_eq!(explorer.app.sticks.state.study(), &study);
}

#[test]
fn the_proof_after_a_tried_move_is_its_refutation() {
    let mut explorer = Explorer::new();
    explorer
        .gallery("The needle")
        .press("↓ →")
        .shows("y shows the whole table");
    explorer
        .press("y")
        .shows("Why Bob wins")
        .shows("After (1,17) (0,4):");
    explorer.press("esc").shows("If Alice plays (1,17)");
}

#[test]
fn a_table_that_ends_on_the_losers_turn_says_how_and_no_other_does() {
    const ENDING: &str = "At best Bob lasts until every move loses";
    let mut explorer = Explorer::new();
    explorer.resize(160, 48).gallery("Forced backfire");
    explorer.press("y").shows("wins on turn 6").says(ENDING);
    explorer.press("esc").gallery("The needle");
    explorer.press("y").shows("wins on turn 5").lacks(ENDING);
}

#[test]
fn the_reason_says_where_the_list_leaves_its_plan() {
    let mut explorer = Explorer::new();
    explorer.says("The list wins another way from turn 5.");
    explorer.press("→ → → →").lacks("another way");
}

#[test]
fn the_cursor_rests_beside_the_chosen_row() {
    let mut explorer = Explorer::new();
    let drawn = explorer.press("y ↓").draw();
    let cursor = drawn.cursor.unwrap();
    let symbols = (0..4).map(|right| drawn.buffer[(cursor.x + right, cursor.y)].symbol());
    assert_eq!(symbols.collect::<String>(), " 2 (");
}
