//! Typing and pasting.

use std::fs;

use super::{row_with, with_script};
use crate::tui::tests::Explorer;

#[test]
fn every_spelling_of_an_operation_updates_the_table_and_the_winner() {
    for (insert, delete) in [("1 3 1", "2 3"), ("insert 3 1", "delete 3"), ("+3 1", "-3")] {
        let mut explorer = Explorer::chess();
        explorer
            .enter(insert)
            .shows("Alice wins by the formula")
            .shows("+ inserted  ~ changed");
        assert_eq!(
            row_with(&mut explorer, "yes: after"),
            "+ 3 ◆1 yes: after ◆1 1 ● 0 0 0 1"
        );
        explorer
            .enter(delete)
            .shows("- deleted")
            .shows("Bob wins by the formula");
    }
}

#[test]
fn a_refused_line_stays_in_the_prompt_and_changes_nothing() {
    for (line, reason) in [
        ("1 5 red", "cell 5 is already occupied"),
        ("2 4", "cell 4 is empty"),
        ("1 11 red", "outside 1..10"),
        ("1 4", "the color is missing"),
        ("3 4", "That is no operation"),
        ("3 red", "unknown operation"),
        ("udno", "Did you mean \"undo\"?"),
        ("new 0", "from 1 to 10^18 cells"),
        ("goto op 9", "go up to 6"),
        ("rule nim", "Use: rule [formula|play]"),
        ("back", "change, disagreement, fault"),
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
fn the_prompt_edits_recalls_and_completes() {
    let mut explorer = Explorer::chess();
    let cursor = explorer.write("1 3 红色").press("←").draw().cursor;
    assert_eq!(cursor.unwrap().x, 3 + 4 + 2);
    explorer
        .press("ctrl-k enter")
        .write("draft")
        .press("↑")
        .shows("> 1 3 红\n")
        .press("↓")
        .shows("> draft");
    explorer
        .press("ctrl-w")
        .write("exa")
        .shows("> example")
        .shows("open a built-in example");
    explorer
        .press("→ space s p → enter")
        .shows("1,000,000,000 cells");
    fs::write(explorer.path("seven.in"), "7 0 0").unwrap();
    explorer
        .write("open se")
        .press("→")
        .shows("> open seven.in")
        .press("enter")
        .shows("seven.in: 7 cells");
}

#[test]
fn keys_that_are_text_stay_text() {
    let mut explorer = Explorer::chess();
    explorer.write("q?h").shows("> q?h").shows("F1 help");
    assert!(!explorer.press("esc").paste("quit\n").has_quit);
    assert!(explorer.press("enter").has_quit);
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
        .enter("undo")
        .shows("Operation 6 of 6");
    explorer
        .paste("5 1 2\n1 a\n1 2 a\n")
        .says("but the input has 2")
        .press("esc");
    explorer
        .paste("5 1 1\n1 a\n1 2 A\n")
        .shows("look alike")
        .press("esc")
        .shows("5 cells");
    explorer
        .enter("undo")
        .shows("10 cells")
        .enter("redo")
        .shows("5 cells");
}

#[test]
fn operations_that_start_like_a_header_are_still_operations() {
    with_script("2 1\n1 3 red\n2 5\n").shows("Operation 3 of 3");
    with_script("2 1\n1 1 2\n")
        .enter("-1")
        .paste("1 1 1\n1 2 1\n")
        .shows("Operation 5 of 5");
}

#[test]
fn a_corrected_paste_replaces_the_refusal() {
    let mut explorer = with_script("+3 a\n+3 a");
    explorer
        .shows("occupied")
        .paste("+3 a\n+4 a")
        .lacks("occupied")
        .shows("Operation 2 of 2");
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
            .shows("looks like a list of sticks moves")
            .press("esc")
            .shows("Operation 0 of 6");
    }
    with_script("2 1\n2 5\n2 7\n")
        .shows("cell 7 is empty")
        .lacks("sticks moves");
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
        .enter("save a.in");
    assert_eq!(fs::read_to_string(explorer.path("a.in")).unwrap(), sample);
}

#[test]
fn the_contest_layout_can_be_typed_too_and_undo_asks_for_a_line_again() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("9 1")
        .enter("4 tan")
        .enter("undo")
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
        .shows("wins in play")
        .enter("save a.in");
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

#[test]
fn the_help_starts_with_the_game_and_ends_with_line_editing() {
    let help = Explorer::chess().resize(80, 200).press("?").screen();
    let parts = [
        "A move",
        "The formula",
        "Why there are two rules",
        "Type at the prompt",
        "Editing a line",
    ];
    let places = parts.map(|part| help.find(&format!("│ {part}  ")).unwrap());
    assert!(places.is_sorted(), "{help}");
}
