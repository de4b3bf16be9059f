//! Playing a board out, the review, trying slides, and exercises.

use super::{row_with, with_script};
use crate::tui::tests::Explorer;

/// On the sample, Alice slides 5 to 3 instead of to 2, and loses.
fn lost_game() -> Explorer {
    let mut explorer = Explorer::chess();
    explorer.run("play").press("enter ← enter");
    explorer
}

#[test]
fn a_chosen_slide_previews_its_nim_sum_and_its_columns() {
    let mut explorer = Explorer::chess();
    explorer
        .run("play alice")
        .shows("You are Alice")
        .lacks("nim sum")
        .press("a")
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
        .run("play alice")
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
        .shows(": move 3 4")
        .press("backspace 2 enter")
        .shows("Alice 3 to 1");
    explorer
        .press("u")
        .shows("No slide yet")
        .shows("piece on 3 left by 2")
        .press("u")
        .shows("no move to take back");
    explorer
        .paste("+7 red")
        .shows("Preview")
        .press("esc p")
        .shows("Return to your game");
}

#[test]
fn hints_come_in_steps_and_are_counted() {
    let mut explorer = Explorer::chess();
    explorer
        .run("play alice")
        .press("h")
        .shows("hint 1 of 3. The counted gaps XOR to 3");
    explorer
        .press("h")
        .shows("hint 2 of 3. Slide the piece on 5.");
    explorer
        .press("h h")
        .shows("by 3 cells, as 3 xor 3 =")
        .press("enter")
        .shows("You win, with 3 hints");
}

#[test]
fn a_mistake_is_marked_and_can_be_retried() {
    let mut explorer = lost_game();
    explorer
        .lacks("??")
        .press("a")
        .shows("5 to 3 ??")
        .shows("You lose. Your first mistake was on turn 1");
    explorer
        .press("enter")
        .shows("a mistake. Find a better")
        .lacks("nim sum")
        .press("→ enter")
        .shows("not the best");
    explorer
        .press("home enter")
        .shows("Right")
        .shows("left a nim sum of 1. Sliding the piece on 5 left by 3")
        .press("enter")
        .shows("You win");
    lost_game()
        .press("enter a")
        .shows("Sliding the piece on 5 left by 3")
        .shows("3→0")
        .press("enter")
        .shows("You win, with 3 hints");
}

#[test]
fn a_game_that_was_left_can_be_returned_to() {
    let mut explorer = Explorer::chess();
    explorer
        .run("gallery staircase")
        .run("play bob")
        .shows("1 Alice")
        .press("enter esc")
        .shows("Operation 0");
    explorer
        .run("new 4")
        .run("play")
        .shows("You are Bob, and it is turn 4")
        .press("enter");
    explorer.shows("You are Bob").shows("3 Alice");
}

#[test]
fn an_exercise_does_not_replace_a_game_that_was_left() {
    Explorer::chess()
        .run("gallery staircase")
        .run("play bob")
        .press("enter esc")
        .run("exercise")
        .press("n esc")
        .run("play")
        .shows("You are Bob, and it is turn 4");
}

#[test]
fn only_the_fallible_opponent_makes_mistakes() {
    for (entry, errs) in [
        ("Bob, against a perfect", false),
        ("Bob, against a fallible", true),
    ] {
        let mut explorer = with_script("99 3 0\n20 a\n50 b\n99 c");
        explorer
            .run("play")
            .click(entry)
            .press("enter enter enter a");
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
fn slides_are_tried_for_both_sides_from_the_best_one_and_leave_the_script_alone() {
    let mut explorer = Explorer::chess();
    explorer
        .press("↓")
        .shows("the piece on 5 left by 3 cells")
        .shows("3→0");
    explorer
        .press("→ enter")
        .shows("5 to 3 ??")
        .shows("Bob is to move");
    explorer
        .press("u")
        .shows("No slide yet")
        .press("esc")
        .shows("Operation 0 of 6");
    explorer
        .press("a ↓")
        .shows("the piece on 5 left by 1 cell")
        .lacks("nim sum");
    assert!(explorer.kept().is_empty());
}

#[test]
fn autoplay_plays_both_sides_until_a_key_or_the_end() {
    let mut explorer = Explorer::chess();
    explorer.run("gallery staircase").press("↓ space").tick();
    assert!(!explorer.shows("1 Alice").press("u").lacks("1 Alice").tick());
    explorer.press("space");
    while explorer.tick() {}
    explorer.shows("Alice has won").shows("Bob cannot move");
}

#[test]
fn a_board_without_a_move_starts_no_game() {
    for action in ["play alice", "try"] {
        with_script("3 1 0\n1 a")
            .run(action)
            .shows("No piece can move");
    }
}

#[test]
fn exercises_are_fresh_hidden_boards_that_the_hints_solve() {
    let mut explorer = Explorer::chess();
    let mut boards = std::collections::HashSet::new();
    explorer.run("exercise");
    for _ in 0..20 {
        explorer
            .shows("Find the slide that wins")
            .shows("answers hidden")
            .lacks("nim sum");
        boards.insert(row_with(&mut explorer, "piece  "));
        explorer
            .press("h h h enter")
            .shows("Why it wins")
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
fn the_slide_that_an_exercise_starts_from_is_wrong_and_leads_straight_to_the_retry() {
    let mut explorer = Explorer::chess();
    for _ in 0..20 {
        explorer.press("n enter").shows("a mistake. Find a better");
    }
    explorer
        .press("a")
        .shows("What it cost")
        .press("enter")
        .shows("1 Alice");
}
