//! Playing a board out, the review, watching and training.

use super::{row_with, with_script};
use crate::tui::tests::Explorer;

/// On the sample, Alice slides 5 to 3 instead of to 2, and loses.
fn lost_game() -> Explorer {
    let mut explorer = Explorer::chess();
    explorer.enter("play").press("enter ← enter");
    explorer
}

#[test]
fn a_chosen_slide_previews_its_nim_sum_and_its_columns() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("play alice")
        .shows("You are Alice")
        .shows("column 2 has an odd number of 1s");
    assert_eq!(
        row_with(&mut explorer, "nim sum"),
        "nim sum (xor) 3→2 0 0 1 0"
    );
    explorer
        .press("← ← ← ←")
        .shows("left by 3 cells")
        .shows("3→0")
        .shows("no column has an odd number of 1s");
    explorer
        .press("→")
        .shows("left by 2")
        .press("end")
        .shows("left by 1")
        .press("home enter");
    explorer
        .shows("Alice has won")
        .shows("You made no mistake")
        .lacks("enter play");
    assert!(
        explorer
            .press("esc")
            .shows("Operation 0 of 6")
            .kept()
            .is_empty()
    );
}

#[test]
fn a_slide_can_be_typed_or_clicked() {
    let mut explorer = with_script("9 3 0\n3 a\n5 b\n8 a");
    explorer
        .enter("play alice")
        .shows("goes along")
        .press("↓ ↓")
        .shows("piece on 8")
        .lacks("goes along");
    explorer
        .press("↑")
        .shows("piece on 5")
        .click("6")
        .shows("piece on 8 left by 2");
    explorer
        .enter("3 4")
        .shows("from 1 to 2 cells")
        .press("backspace 2 enter")
        .shows("Alice 3 to 1");
    explorer
        .press("u")
        .shows("No slide yet")
        .shows("piece on 3 left by 2")
        .press("u")
        .shows("no move to take back");
    explorer.paste("+7 red").shows("Nothing was pasted");
}

#[test]
fn hints_come_in_steps_and_are_counted() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("play alice")
        .press("h")
        .shows("Hint 1 of 3: the counted gaps XOR to 3");
    explorer
        .press("h")
        .shows("Hint 2 of 3: slide the piece on 5.");
    explorer
        .press("h h")
        .shows("3 xor 3 = 0")
        .press("enter")
        .shows("You win, with 3 hints");
}

#[test]
fn a_mistake_is_marked_and_can_be_retried() {
    let mut explorer = lost_game();
    explorer
        .shows("5 to 3 ??")
        .shows("You lose. Your first mistake was on turn 1");
    explorer
        .press("enter")
        .shows("Find a better move")
        .lacks("nim sum")
        .press("→ enter")
        .shows("not the best");
    explorer
        .press("home enter")
        .shows("Right: sliding the piece on 5 left by 3")
        .press("enter")
        .shows("You win");
    lost_game()
        .press("enter a")
        .shows("The answer: sliding the piece on 5 left by 3")
        .shows("3→0");
}

#[test]
fn a_game_that_was_left_can_be_returned_to() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("example staircase")
        .enter("play bob")
        .shows("1 Alice")
        .press("enter esc")
        .shows("Operation 0");
    explorer
        .enter("new 4")
        .enter("play")
        .shows("On staircase, after 3 turns")
        .press("enter");
    explorer.shows("You are Bob").shows("3 Alice");
}

#[test]
fn an_exercise_does_not_replace_a_game_that_was_left() {
    Explorer::chess()
        .enter("example staircase")
        .enter("play bob")
        .press("enter esc")
        .enter("train")
        .press("n esc")
        .enter("play")
        .shows("On staircase, after 3 turns");
}

#[test]
fn only_the_fallible_opponent_makes_mistakes() {
    for (entry, errs) in [
        ("Bob, against a perfect", false),
        ("Bob, against a fallible", true),
    ] {
        let mut explorer = with_script("99 3 0\n20 a\n50 b\n99 c");
        explorer
            .enter("play")
            .click(entry)
            .press("enter enter enter");
        assert_eq!(
            explorer
                .screen()
                .lines()
                .any(|line| line.contains("Alice") && line.contains("??")),
            errs
        );
    }
}

#[test]
fn the_solver_plays_both_sides_until_the_user_takes_over() {
    let mut explorer = Explorer::chess();
    explorer.enter("example staircase").enter("watch").tick();
    explorer
        .press("enter")
        .shows("You are Bob")
        .press("w")
        .tick();
    explorer
        .press("u")
        .shows("You are Bob")
        .lacks("2 Bob")
        .press("w");
    while explorer.tick() {}
    explorer.shows("Alice has won").shows("Bob cannot move");
}

#[test]
fn a_board_without_a_move_starts_no_game() {
    let mut explorer = with_script("3 1 0\n1 a");
    explorer
        .enter("play alice")
        .shows("No piece can move")
        .enter("hint")
        .shows("cannot move at all");
    Explorer::chess()
        .enter("hint")
        .shows("Alice wins by sliding the piece on 5 left by 3 cells.");
}

#[test]
fn training_gives_fresh_hidden_boards_that_the_hints_solve() {
    let mut explorer = Explorer::chess();
    let mut boards = std::collections::HashSet::new();
    explorer.enter("train");
    for _ in 0..20 {
        explorer
            .shows("Find the slide that wins")
            .shows("answers hidden")
            .lacks("nim sum");
        boards.insert(row_with(&mut explorer, "piece  "));
        explorer
            .press("h h h enter")
            .shows("Right: sliding")
            .shows("no column has an odd number of 1s")
            .press("n");
    }
    assert!(boards.len() > 15);
    assert!(
        explorer
            .press("esc")
            .shows("sample: ")
            .shows("nim sum")
            .kept()
            .is_empty()
    );
}

#[test]
fn a_wrong_slide_in_training_leads_straight_to_the_retry() {
    let mut explorer = Explorer::chess();
    explorer.enter("train");
    let is_retry = |_: &u8| {
        explorer
            .press("n enter")
            .screen()
            .contains("Find a better move")
    };
    assert!((0..10).find(is_retry).is_some());
    explorer
        .press("a")
        .shows("The answer")
        .press("enter")
        .shows("Alice can force a win");
}
