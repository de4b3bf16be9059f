//! Playing a board out, the review, trying slides, and exercises.

use super::with_script;
use crate::tui::tests::Explorer;

/// On the sample, Alice slides 5 to 3 instead of to 2, and loses.
fn lost_game() -> Explorer {
    let mut explorer = Explorer::chess();
    explorer.run("play").press("enter ← enter");
    explorer
}

#[test]
fn a_chosen_slide_previews_its_nim_sum_and_its_winner() {
    let mut explorer = Explorer::chess();
    explorer
        .run("play alice")
        .shows("You are Alice")
        .lacks("■")
        .press("a")
        .shows("after this move, Bob wins");
    explorer.shows("3 → 2").says("Bob slides 4 to 2");
    explorer
        .press("← ← ← ←")
        .shows("slides 5 to 2")
        .shows("3 → 0")
        .shows("after this move, Alice wins");
    explorer
        .press("→")
        .shows("slides 5 to 3")
        .press("end")
        .shows("slides 5 to 4")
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
        .shows("it drags")
        .press("↓ ↓")
        .shows("slides 8")
        .lacks("it drags");
    explorer
        .press("↑")
        .shows("slides 5 to 4, and it drags 8")
        .click("6")
        .shows("slides 8 to 6");
    explorer
        .enter("3 4")
        .shows("from 1 to 2 cells")
        .shows(": move 3 4")
        .press("backspace 2 enter")
        .shows("Alice 3 to 1");
    explorer
        .press("u")
        .lacks("1 Alice")
        .shows("slides 3 to 1")
        .press("u")
        .shows("no move to take back");
    explorer
        .paste("+7 red")
        .shows("▲ new")
        .press("esc p")
        .shows("Return to your game");
}

#[test]
fn hints_come_in_steps_and_are_counted() {
    let mut explorer = Explorer::chess();
    explorer
        .run("play alice")
        .press("h")
        .shows("hint 1 of 3")
        .says("The gaps that count XOR to 3");
    explorer
        .press("h")
        .shows("hint 2 of 3")
        .says("Slide the piece on 5:");
    explorer
        .press("h h")
        .says("5 to 2, as 3 xor 3 =")
        .press("enter")
        .shows("You win, with 3 hints");
}

#[test]
fn a_mistake_is_marked_and_can_be_retried() {
    let mut explorer = lost_game();
    explorer
        .lacks("3 mistake")
        .press("a")
        .shows("5 to 3 mistake")
        .says("You lose. Your first mistake was on turn 1");
    explorer
        .press("enter")
        .says("a mistake. Find a better")
        .lacks("■")
        .press("→ enter")
        .shows("not the best");
    explorer
        .press("home enter")
        .shows("Right")
        .says("left a nim sum of 1. Sliding 5 to 2")
        .press("enter")
        .shows("You win");
    lost_game()
        .press("enter a")
        .says("Sliding 5 to 2")
        .shows("3 → 0")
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
        .run("gallery staircase")
        .is_at("The staircase")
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
        .run("exercise medium")
        .press("n esc")
        .run("gallery staircase")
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
            .resize(120, 40)
            .run("play")
            .click(entry)
            .press("enter enter enter a");
        let screen = explorer.screen();
        let is_mistake = |line: &str| line.contains(" Alice ") && line.ends_with(" mistake");
        assert_eq!(screen.lines().any(is_mistake), errs, "{screen}");
    }
}

#[test]
fn slides_are_tried_for_both_sides_from_the_best_one_and_leave_the_script_alone() {
    let mut explorer = Explorer::chess();
    explorer.press("↓").shows("slides 5 to 2").shows("3 → 0");
    explorer
        .resize(120, 40)
        .press("→ enter")
        .shows("5 to 3 mistake")
        .shows("Bob slides");
    explorer
        .press("u")
        .lacks("1 Alice")
        .press("esc")
        .shows("Operation 0 of 6");
    explorer.press("a ↓").shows("slides 5 to 4").lacks("■");
    assert!(explorer.kept().is_empty());
}

#[test]
fn autoplay_plays_both_sides_until_a_key_or_the_end() {
    let mut explorer = Explorer::chess();
    explorer
        .resize(120, 40)
        .run("gallery staircase")
        .press("↓ space")
        .tick();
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
    explorer.run("exercise medium");
    for _ in 0..20 {
        explorer
            .shows("Find a winning move")
            .shows("answers hidden")
            .lacks("■");
        boards.insert(explorer.screen());
        explorer
            .press("h h h enter")
            .shows("n fresh exercise")
            .shows("after this move, Alice wins")
            .press("n");
    }
    assert!(boards.len() > 15);
    assert!(
        explorer
            .press("esc")
            .press("a")
            .shows("nim sum")
            .kept()
            .is_empty()
    );
}

#[test]
fn the_slide_that_an_exercise_starts_from_is_wrong_and_leads_straight_to_the_retry() {
    let mut explorer = Explorer::chess();
    explorer.run("exercise easy");
    for _ in 0..20 {
        explorer
            .press("n enter")
            .shows("That loses")
            .press("enter")
            .says("a mistake. Find a better");
    }
    explorer
        .press("a")
        .shows("leaves 0.")
        .press("enter")
        .shows("1 Alice");
}

#[test]
fn a_slide_in_a_gap_that_is_no_heap_is_mirrored_and_any_other_is_answered_in_another_heap() {
    let mut explorer = Explorer::chess();
    explorer
        .run("gallery mirror")
        .press("↓ ←")
        .shows("Alice slides 4 to 2")
        .says("The gap before 4 does not count")
        .says("Bob slides 7 to 5, just as far")
        .shows("2 → 4");
    assert_eq!(explorer.screen().matches('◀').count(), 2);
    explorer
        .press("enter")
        .shows("Bob slides 7 to 5")
        .shows("4 → 2");
    assert_eq!(explorer.screen().matches('◀').count(), 1);
    explorer
        .press("u ↓")
        .shows("Alice slides 7 to 6, and it drags 10")
        .says("Bob slides 9 to 8, which evens them");
}

#[test]
fn a_slide_and_then_its_answer_glide_and_no_key_waits_for_them() {
    let keys = "tab p enter enter";
    let mut explorer = Explorer::animated();
    let mut frames = vec![explorer.press(keys).screen()];
    while explorer.tick() {
        frames.push(explorer.screen());
    }
    frames.dedup();
    let gliding = |label: &str| frames.iter().filter(|frame| frame.contains(label)).count();
    assert!(
        gliding("Alice slides 7") >= 5 && gliding("Bob slides") >= 5,
        "{}",
        frames.concat()
    );
    assert_eq!(frames.last(), Some(&Explorer::new().press(keys).screen()));

    let mut impatient = Explorer::animated();
    assert!(!impatient.press(keys).press("↓").tick());
    assert_eq!(
        impatient.screen(),
        Explorer::new().press(keys).press("↓").screen()
    );
}
