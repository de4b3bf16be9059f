//! Checking a program's answer.

use std::fs;

use super::{row_with, with_script};
use crate::tui::tests::Explorer;

#[test]
fn an_answer_stays_beside_the_winners_with_its_first_fault_marked() {
    let mut explorer = Explorer::chess();
    fs::write(
        explorer.path("mine.out"),
        "Alice\nAlice\nBob\nAlice\nBob\nBob\n",
    )
    .unwrap();
    explorer
        .run("check mine.out")
        .shows("operation 3 (1 2 2)")
        .shows(" 3 of 6")
        .shows("nim sum");
    assert!(row_with(&mut explorer, "▸3").ends_with("▸3 insert 2 2 Alice ✗ Bob"));
    explorer
        .run("seek fault")
        .shows(" 5 of 6")
        .run("seekback fault")
        .shows(" 3 of 6");
    explorer
        .press("home")
        .shows("✗ Bob")
        .press("esc")
        .lacks("✗ Bob");
}

#[test]
fn pasted_winners_are_checked() {
    with_script("Alice\nAlice\nAlice\nAlice\nAlice\nBob\n")
        .shows("The answer is right under the formula rule.");
    with_script("alice alice")
        .shows("Too few answers")
        .shows("✗ none");
    with_script("Alice\nYes\n")
        .shows("Malformed at operation 2")
        .shows("✗ ?");
}

#[test]
fn a_checked_answer_follows_the_rule_and_goes_with_an_edit() {
    let mut explorer = with_script("Bob\nAlice\nAlice\nAlice\nAlice\nBob\n");
    explorer
        .shows("Wrong winner")
        .press("r")
        .shows("The answer is right under the play rule.");
    explorer
        .enter("+9 red")
        .lacks("The answer is right")
        .lacks("answer ");
}
