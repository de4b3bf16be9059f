//! Typing and pasting.

use std::fs;

use super::rules::PLAY;
use super::{row_with, with_script};
use crate::tui::tests::Explorer;

#[test]
fn every_spelling_of_an_operation_updates_the_table_and_the_winner() {
    for (insert, delete) in [("1 3 1", "2 3"), ("insert 3 1", "delete 3"), ("+3 1", "-3")] {
        let mut explorer = Explorer::chess();
        explorer
            .enter(insert)
            .shows("formula: Alice")
            .shows("▲ new");
        assert!(
            row_with(&mut explorer, "✓ after").starts_with("color 1 on 3 ✓ after color 1 gap 1 1")
        );
        explorer
            .enter(delete)
            .shows("▲ deleted")
            .shows("formula: Bob");
    }
}

#[test]
fn a_refused_line_stays_in_the_prompt_and_changes_nothing() {
    for (line, reason) in [
        ("1 5 red", "Cell 5 is already occupied"),
        ("2 4", "Cell 4 is empty"),
        ("1 11 red", "outside 1..10"),
        ("1 4", "The color is missing"),
        ("3 4", "That is no operation"),
        ("3 red", "unknown operation"),
        ("inzert 4 red", "unknown operation"),
    ] {
        let mut explorer = Explorer::chess();
        explorer
            .enter(line)
            .shows(reason)
            .shows(&format!("> {line}"))
            .shows("Operation 0 of 6");
        assert!(explorer.kept().is_empty());
    }
}

#[test]
fn a_refused_argument_is_offered_again() {
    for (line, reason) in [
        ("new 0", "from 1 to 10^18 cells"),
        ("goto 9", "There is no step \"9\""),
        ("cell 11", "outside 1..10"),
        ("rule nim", "formula and play"),
        ("seek x", "change, disagreement, fault"),
    ] {
        Explorer::chess()
            .run(line)
            .shows(reason)
            .shows(&format!(": {line} "))
            .press("esc")
            .shows("Operation 0 of 6");
    }
}

#[test]
fn the_prompt_edits_and_recalls() {
    let mut explorer = Explorer::chess();
    let cursor = explorer.write("1 3 红色").press("←").draw().cursor;
    let sign = explorer.press("home").draw().cursor;
    assert_eq!(cursor.unwrap().x - sign.unwrap().x, 4 + 2);
    explorer.press("end ←");
    explorer
        .press("ctrl-k enter")
        .write("del")
        .shows("delete CELL")
        .press("↑")
        .shows("> 1 3 红\n")
        .press("↓")
        .shows("> del\n");
}

#[test]
fn an_operation_is_entered_by_name_retyped_and_removed() {
    let mut explorer = Explorer::chess();
    explorer
        .press("end")
        .run("insert 4 red")
        .shows("7 insert 4 red");
    explorer
        .press("e")
        .shows("> 1 4 red")
        .press("ctrl-w")
        .enter("tan")
        .shows("7 insert 4 tan");
    explorer
        .press("← x")
        .shows("Removed operation 6 (delete 5)")
        .shows("Operation 5 of 6");
    explorer
        .press("u end")
        .shows("7 insert 4 tan")
        .press("home x")
        .shows("The start is no operation");
}

#[test]
fn keys_that_are_text_stay_text() {
    let mut explorer = Explorer::chess();
    explorer
        .write("1 4 q?h:")
        .shows("> 1 4 q?h:")
        .shows("F1 help");
    assert!(
        !explorer
            .press("esc")
            .paste("q\n")
            .shows("Cannot paste")
            .has_quit
    );
    assert!(explorer.press("esc q").has_quit);
}

#[test]
fn a_paste_is_one_step_or_nothing() {
    let mut explorer = Explorer::chess();
    explorer
        .press("end")
        .paste("1 3 red\r+4 red\r2 9\r")
        .shows("line 3: cell 9 is empty");
    explorer.press("esc").shows("Operation 6 of 6");
    explorer
        .paste("1 3 red\r+4 red\r")
        .shows("Operation 8 of 8")
        .run("undo")
        .shows("Operation 6 of 6");
    explorer
        .paste("5 1 2\n1 a\n1 2 a\n")
        .says("but the input has 2")
        .press("esc");
    explorer
        .paste("5 1 1\n1 a\n1 2 A\n")
        .shows("look alike")
        .press("esc")
        .shows("Operation 0 of 1");
}

#[test]
fn operations_that_start_like_a_header_are_still_operations() {
    with_script("2 1\n1 3 red\n2 5\n").shows("Operation 3 of");
    with_script("2 1\n1 1 2\n")
        .enter("-1")
        .paste("1 1 1\n1 2 1\n")
        .shows("Operation 5 of");
}

#[test]
fn a_corrected_paste_replaces_the_refusal() {
    let mut explorer = with_script("+3 a\n+3 a");
    explorer
        .shows("occupied")
        .paste("+3 a\n+4 a")
        .lacks("occupied")
        .shows("Operation 2 of");
}

#[test]
fn pasted_sticks_moves_are_called_what_they_look_like() {
    for moves in [
        "Alice 3 1 0 1 23 1 6",
        "(1,0) (1,23)",
        "1 0 1 23 1 6",
        "1 0\n1 23\n0 11\n",
    ] {
        with_script(moves)
            .shows("something for the Sticks tab")
            .press("esc")
            .shows("Operation 0 of 6");
    }
    with_script("2 1\n2 5\n2 7\n")
        .shows("cell 7 is empty")
        .lacks("Sticks tab");
}

#[test]
fn a_typed_color_that_resembles_another_gets_a_warning() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("+3 red")
        .lacks("look alike")
        .enter("+7 Red")
        .shows("\"Red\" and \"red\" look alike");
}

#[test]
fn a_script_is_typed_as_it_is_printed_and_saved_as_those_lines() {
    let sample = include_str!("../../../../assets/chess/sample.in");
    let expected = [
        "piece 1 of 2",
        "piece 2 of 2",
        "operation 1 of 6",
        "operation 2 of 6",
    ];
    let mut explorer = Explorer::chess();
    let mut lines = sample.lines();
    for (prompt, line) in expected.into_iter().zip(lines.by_ref()) {
        explorer.enter(line).shows(prompt);
    }
    for line in lines {
        explorer.enter(line);
    }
    explorer
        .shows("That completes the script")
        .shows("Operation 6 of 6")
        .run("save a.in");
    assert_eq!(fs::read_to_string(explorer.path("a.in")).unwrap(), sample);
}

#[test]
fn the_contest_layout_can_be_typed_too_and_undo_asks_for_a_line_again() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("9 1")
        .enter("4 tan")
        .run("undo")
        .shows("piece 1 of 1");
    explorer
        .enter("1 2 red")
        .shows("A piece comes next")
        .press("esc")
        .enter("2 red");
    explorer
        .shows("the number of operations")
        .enter("1")
        .enter("2 2")
        .shows(PLAY)
        .run("save a.in");
    assert_eq!(
        fs::read_to_string(explorer.path("a.in")).unwrap(),
        "9 1\n2 red\n1\n2 2\n"
    );
    explorer
        .enter("9 5 5")
        .shows("piece 1 of 5")
        .press("esc")
        .enter("1 2 red")
        .shows("Operation 1 of 1");
}

#[test]
fn control_characters_in_a_color_never_reach_a_cell() {
    let mut explorer = with_script("9 1 1\n1 \x1b[2J\n1 2 \u{9b}x");
    explorer.press("end").paste("+3 \x07").shows("\\u{7}");
    assert!(
        !explorer
            .screen()
            .contains(|c: char| c.is_control() && c != '\n')
    );
}
