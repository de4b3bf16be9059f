//! Walking through a proof.

use crate::tui::tests::Explorer;

#[test]
fn a_row_marks_its_reply_and_its_answer_on_the_ring() {
    let mut explorer = Explorer::new();
    explorer
        .gallery("The needle")
        .press("y")
        .has_row("1 Alice 1 16");
    explorer
        .tries("pattern 0 at 7")
        .says("Alice answers pattern 0 at 18");
    let with_answer = explorer.in_ring("●");
    explorer
        .press("→")
        .tries("pattern 0 at 8")
        .says("The ring shows move 2 of the 3.");
    explorer
        .press("↓")
        .tries("pattern 1 at 16")
        .has_row("▸pattern 1 at 16 loses at once");
    assert!(explorer.in_ring("●") < with_answer && explorer.in_ring("×") == 0);
    explorer
        .click("any other move")
        .says("Alice answers pattern 1 at 8");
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
    let (before, study) = (explorer.press("home").screen(), explorer.study().clone());
    assert_eq!(walk_all(explorer.press("y")), 2);
    assert_eq!(explorer.press("esc").screen(), before);
    assert_eq!(explorer.study(), &study);
}

#[test]
fn the_proof_after_a_tried_move_is_its_refutation() {
    let mut explorer = Explorer::new();
    explorer
        .gallery("The needle")
        .press("↓ → y")
        .shows("Why Bob wins");
    explorer.has_row("1 Alice 1 17").has_row("2 Bob 0 4");
    explorer.press("esc").tries("pattern 1 at 17");
}

#[test]
fn a_table_that_ends_on_the_losers_turn_says_how_and_no_other_does() {
    const ENDING: &str = "every move loses";
    let mut explorer = Explorer::new();
    explorer.resize(160, 48).gallery("Forced backfire");
    explorer.press("y").shows("wins on turn 6").says(ENDING);
    explorer.press("esc").gallery("The needle");
    explorer.press("y").shows("wins on turn 5").lacks(ENDING);
}

#[test]
fn a_plan_is_played_out_on_the_ring_move_by_move_while_the_losers_sticks_stand() {
    let mut explorer = Explorer::new();
    explorer.press("→ → y").says("leaves 9 of Bob's");
    for (index, row) in [
        "▸1 1: ●·◆·● 6 4, 6, 8",
        "▸2 1: ●·◆·● 12 10, 12, 14",
        "▸3 1: ●·◆·● 18 16, 18, 20",
    ]
    .iter()
    .enumerate()
    {
        explorer
            .has_row(row)
            .shows(&format!("move {} of 3", index + 1));
        assert_eq!(
            ["×", "▃▃▃"].map(|mark| explorer.in_ring(mark)),
            [3, 6 + 3 * index]
        );
        explorer.press("↓");
    }
    explorer.press("y").lacks("Alice plans");
}

#[test]
fn the_cursor_rests_beside_the_chosen_row() {
    let mut explorer = Explorer::new();
    let drawn = explorer.press("y ↓").draw();
    let cursor = drawn.cursor.unwrap();
    let symbols = (0..4).map(|right| drawn.buffer[(cursor.x + right, cursor.y)].symbol());
    assert_eq!(symbols.collect::<String>(), "▸2  ");
}
