//! Trying other moves, and the variations that come of it.

use ratatui::layout::Position;

use super::typed;
use crate::tui::tests::Explorer;
use crate::tui::ui::keymap::Gesture;

#[test]
fn arrows_turn_and_change_the_pattern_and_esc_returns_to_stepping() {
    let mut explorer = Explorer::new();
    explorer.press("→ → ↓").tries("●·◆·● at 6");
    explorer.press("→ → ←").tries("●·◆·● at 7");
    explorer.press("↑ , , .").tries("●◆● at 6");
    explorer
        .press("esc →")
        .shows("●·◆·● at 22")
        .lacks("Variation");
}

#[test]
fn a_tried_move_has_the_screen_and_is_refuted_on_the_ring_and_in_words() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ,")
        .shows("after this move, Bob wins on turn 6");
    explorer
        .lacks("Alice wins")
        .lacks("Best play")
        .shows("✗ loses");
    explorer
        .says("Bob answers ●·◆·● at 11")
        .says("It helps Bob");
    explorer.has_row("Bob ●─────● wins");
    // Each move's ◆ stands on the ring, and in the words in its middle.
    assert_eq!(["×", "◆"].map(|mark| explorer.in_ring(mark)), [3, 4]);
    explorer.press("→").shows("✓ wins").lacks("answers");
    assert_eq!(explorer.in_ring("◆"), 2);
}

#[test]
fn a_played_move_stands_in_the_table_where_it_branches_off() {
    let mut explorer = Explorer::new();
    explorer.press("→ → , enter").shows("Why Bob wins");
    explorer
        .has_row("3 Alice 1: ●·◆·● 5 ✗ loses")
        .has_row("or 1: ●·◆·● 6 best play");
    explorer.press("r").shows("Best play");
    explorer
        .has_row("▸3 Alice 1: ●·◆·● 6 4, 6, 8")
        .has_row("or 1: ●·◆·● 5 ✗ loses");
}

#[test]
fn a_wide_table_names_an_only_win_and_has_the_start_of_each_comment() {
    let mut explorer = Explorer::new();
    explorer.resize(200, 48);
    explorer.paste(include_str!("../../../../tests/inputs/lesson.study"));
    explorer.has_row("22, 0, 2 MAIN-ONE").shows("SIDE-TWO");
    explorer
        .click("SIDE-TWO")
        .shows("Variation 1 of 1")
        .shows("Turn 2: SIDE-TWO");
    explorer.click("MAIN-ONE").shows("▸1 Alice");
    explorer.gallery("The needle").shows("✓ the only win");
}

#[test]
fn the_only_win_is_named_and_one_key_away_while_its_pattern_is_out_of_sight() {
    let mut explorer = Explorer::new();
    explorer.paste(include_str!(
        "../../../../tests/inputs/proofs/one-opening.in"
    ));
    explorer.press("↓ ↑ ↑").says("Only pattern 2 at 0 wins.");
    explorer.press("!").shows("✓ the only win");
    explorer.press("esc").gallery("Sample 1").press("→ → ,");
    for place in [6, 12, 18, 6] {
        explorer.press("!").tries(&format!("●·◆·● at {place}"));
    }
}

#[test]
fn the_ring_marks_a_fastest_win_a_slower_one_and_a_longest_defense_by_their_values() {
    use ringnim::sticks::{Monitor, Move, Rotation, Solver};
    let mut explorer = Explorer::new();
    let mut seen = [0; 3];
    for title in ["Sample 1", "Forced to help", "The shield", "The race"] {
        let study = explorer.gallery(title).study().clone();
        let mut solver = Solver::new(study.puzzle(), &Monitor::new());
        for (turn, &Move { pattern, .. }) in study.line().iter().enumerate() {
            let position = study.position_at(turn);
            let best = solver.outcome(position).unwrap();
            let screen = explorer.press("↓").screen();
            for rotation in Rotation::all() {
                let value = solver
                    .value(position, Move { pattern, rotation })
                    .unwrap()
                    .unwrap();
                let (kind, mark) = match (value.winner == position.mover(), value == best) {
                    (true, true) => (0, '✓'),
                    (true, false) => (1, '~'),
                    (false, true) => (2, '~'),
                    (false, false) => continue,
                };
                assert!(
                    screen.contains(&format!("{}{mark}", rotation.places())),
                    "{screen}"
                );
                seen[kind] += 1;
            }
            explorer.press("esc →");
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
    explorer
        .gallery("Sample 1")
        .press("home → → ↓")
        .has_row("0: ●◆● ✗ loses anywhere")
        .has_row("✓ wins at 6, 12 or 18");
    assert_eq!(explorer.in_ring("✓"), 3 + 1);
}

#[test]
fn only_the_chosen_pattern_points_to_the_marks_on_the_ring() {
    let mut explorer = Explorer::new();
    explorer.press("↓").has_row("1: ●·◆·● ✓ wins at each ✓");
    explorer
        .press("↑")
        .has_row("1: ●·◆·● ✓ wins")
        .lacks("at each ✓");
}

#[test]
fn a_click_on_a_stick_puts_the_pattern_there_and_a_second_click_plays_it() {
    let mut explorer = Explorer::new();
    let stick_13 = Position::new(17, 20);
    explorer
        .point(stick_13, Gesture::Click)
        .tries("●·◆·● at 13");
    explorer.click("●◆●").tries("●◆● at 13");
    explorer
        .point(stick_13, Gesture::Click)
        .shows("Variation 1 of 1");
}

#[test]
fn variations_are_walked_in_the_order_of_the_table_pruned_and_brought_back() {
    let mut explorer = Explorer::new();
    // They are made in another order than the table has them in.
    for line in ["1 0 1 21", "1 1", "1 0 1 23 1 5", "1 1 1 3 0 0"] {
        explorer.paste(line);
    }
    let place = |explorer: &mut Explorer| typed(explorer.study().played());
    let in_order = ["1 1", "1 1 1 3", "1 0 1 21", "1 0 1 23 1 5", ""];
    explorer.press("r");
    for key in ["]", "shift-↓"] {
        assert_eq!(in_order.map(|_| place(explorer.press(key))), in_order);
    }
    assert_eq!(place(explorer.press("shift-↑ [")), in_order[2]);
    explorer
        .press("[ [ x")
        .shows("Removed 2 lines")
        .lacks("●·◆·●   1  ");
    explorer.press("x").shows("cannot be removed");
    assert_eq!(place(explorer.press("u")), in_order[0]);
}

#[test]
fn of_many_moves_at_one_place_the_current_one_the_main_one_and_the_next_are_in_sight() {
    let mut explorer = Explorer::new();
    for place in 0..20 {
        explorer.paste(&format!("0 {place}"));
    }
    explorer.resize(160, 48).press("r");
    for place in 0..19 {
        explorer
            .press("]")
            .has_row(&format!("1 Alice 0: ●◆● {place} "));
        explorer
            .has_row("or 1: ●·◆·● 0 ")
            .has_row(&format!("or 0: ●◆● {} ", place + 1));
    }
}

#[test]
fn only_the_line_in_view_is_completed_when_a_study_opens() {
    let puzzle = include_str!("../../../../assets/sticks/sample-1.in");
    let mut explorer = Explorer::new();
    explorer.paste(&format!(
        "ringnim study 1\n{puzzle}line 0 1\nline 0 2\nplace 1 1\n"
    ));
    let lengths: Vec<usize> = explorer.study().lines().iter().map(Vec::len).collect();
    assert!(lengths[..2] == [7, 1] && lengths[2] > 1, "{lengths:?}");
    assert!(explorer.press("[").study().lines()[1].len() > 1);
}

#[test]
fn a_promoted_line_is_walked_after_saving_and_opening_while_the_optimal_one_stays_marked_and_the_output()
 {
    let mut author = Explorer::new();
    author
        .press("→ → , enter M")
        .shows("Main line")
        .run("save a.study");
    let mut friend = author.another(Default::default());
    friend.run("open a.study").press("] ] → → →");
    assert_eq!(typed(friend.study().played()), "1 0 1 23 1 5");
    friend.shows("Main line").has_row("or 1: ●·◆·● 6 best play");
    let output = include_str!("../../../../tests/cases/sticks/sample-1.out");
    assert_eq!(friend.run("export copy the output").clipboard, output);
    friend
        .press("r")
        .shows("Best play")
        .press("x")
        .shows("The optimal line cannot be removed");
    author.press("u").shows("Variation 1 of 1");
}

#[test]
fn a_pasted_line_lands_at_its_start_with_its_first_mistake_one_key_away() {
    let mut explorer = Explorer::new();
    explorer
        .paste("1 0 1 23 1 5 1 11 1 22 1 17")
        .says("After this line's 6 moves, Bob wins.");
    explorer
        .shows("▸1 Alice")
        .says("The first mistake is on turn 3.");
    explorer
        .press("m")
        .has_row("▸3 Alice 1: ●·◆·● 5 ✗ loses")
        .shows("Why this move loses");
}

#[test]
fn a_line_that_is_pasted_before_the_solve_ends_stays_the_current_one() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.gallery("Sample 2").paste("0 5").finish_jobs();
    assert_eq!(typed(&explorer.study().line()[..1]), "0 5");
}
