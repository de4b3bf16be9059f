//! Playing against the solver, and the review.

use ringnim::sticks::Stick;

use crate::exercise::Level;
use crate::tui::tests::Explorer;

const BEST_MOVE: &str = "h h h enter";

#[test]
fn hints_give_a_clue_then_the_pattern_then_the_move() {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter")
        .shows("answers hidden")
        .shows("You are Alice")
        .lacks("●·◆·● at 0");
    explorer
        .press("h")
        .shows("hint 1 of 3")
        .says("12 moves win. Each leaves")
        .lacks("●·◆·● at 0");
    explorer
        .press("→ h")
        .says("Use pattern 1")
        .tries("●·◆·● at 1");
    explorer
        .press("h")
        .says("Play pattern 1 at 0.")
        .tries("●·◆·● at 0");
}

#[test]
fn the_perfect_solver_is_beaten_with_hints() {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter")
        .press(BEST_MOVE)
        .press("u")
        .shows("Took back pattern 1 at 0")
        .press("enter");
    explorer
        .press(BEST_MOVE)
        .press(BEST_MOVE)
        .press(BEST_MOVE)
        .says("You win, with 12 hints. You made no mistake");
    assert!(
        explorer.quit().kept().is_empty(),
        "the optimal line is no new work"
    );
}

/// A game that Alice loses by her second move.
fn lost_game() -> Explorer {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter")
        .press(BEST_MOVE)
        .press("h h h ← enter enter");
    explorer
}

#[test]
fn the_review_lets_the_first_mistake_be_retried_and_then_says_what_it_cost() {
    let mut explorer = lost_game();
    explorer
        .says("You lose, with 6 hints. Your first mistake was on turn 3")
        .lacks("✗");
    explorer
        .press("enter")
        .says("Here you played pattern 1 at 5")
        .shows("answers hidden")
        .lacks("at 6")
        .lacks("✓");
    explorer
        .press("← enter")
        .shows("not the best move either")
        .lacks("wins on");
    explorer
        .press("→ → enter")
        .shows("Right")
        .says("Your pattern 1 at 5 throws the win away: Bob answers pattern 1 at 11.")
        .says("Bob can now knock down his sticks in 2 moves");
    explorer
        .press("enter")
        .has_row("4 Bob 1: ●·◆·● 22")
        .shows("You are Alice");
}

#[test]
fn the_retry_can_be_given_up() {
    lost_game()
        .press("enter a")
        .tries("●·◆·● at 6")
        .shows("What it cost");
}

#[test]
fn a_game_is_one_variation_however_often_a_move_is_taken_back() {
    let mut explorer = Explorer::new();
    explorer.press("p enter enter enter u → enter u u → enter esc");
    assert_eq!(explorer.study().lines().len(), 2);
}

#[test]
fn a_game_that_was_left_can_be_returned_to() {
    let mut explorer = Explorer::new();
    explorer
        .press("p ↓ enter")
        .shows("You are Bob")
        .press("enter esc home");
    explorer
        .press("p")
        .shows("You are Bob, and it is turn 4")
        .press("enter")
        .shows("turn 4")
        .shows("You are Bob");
}

#[test]
fn a_second_enter_is_no_empty_move() {
    Explorer::new()
        .press("p enter")
        .press(BEST_MOVE)
        .tries("●·◆·● at 1");
}

#[test]
fn the_fallible_opponent_can_be_beaten_from_the_losing_side() {
    let mut explorer = Explorer::new();
    for _ in 0..5 {
        explorer.press("home p ↓ ↓ ↓ enter").shows("You are Bob");
        while !explorer.screen().contains("Review") {
            explorer.press(BEST_MOVE);
        }
        explorer.says("You win").press("esc");
    }
}

#[test]
fn the_reply_falls_after_the_users_move() {
    let mut explorer = Explorer::animated();
    explorer
        .press("p enter")
        .press(BEST_MOVE)
        .shows("Alice plays");
    while !explorer.screen().contains("Bob plays") {
        assert!(explorer.tick());
    }
    let lying = |explorer: &mut Explorer| explorer.in_ring("▃▃▃");
    assert_eq!(lying(explorer.shows("●·◆·● at 23")), 3);
    while explorer.tick() {}
    assert_eq!(lying(explorer.shows("Alice tries")), 6);
}

#[test]
fn an_exercise_opens_hidden_in_play_judges_the_opening_and_one_key_gives_the_next() {
    let mut explorer = Explorer::new();
    explorer
        .press("n ↓ enter")
        .shows("answers hidden")
        .shows("Find a winning move");
    let first = explorer.study().puzzle().clone();
    explorer
        .press("h h h → enter")
        .shows("That loses")
        .press("enter ← enter")
        .shows("Right");
    explorer.press("n").press(BEST_MOVE).shows("Right");
    assert_ne!(explorer.study().puzzle(), &first);
    explorer
        .press("esc a e")
        .says("Alice has 1 winning opening.");
}

#[test]
fn a_fresh_puzzle_can_be_given_up_and_opens_beside_the_others() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer
        .press("n ↓ ↓ ↓ enter")
        .shows("Composing")
        .press("esc")
        .finish_jobs()
        .shows("Sample 1");
    explorer
        .press("n ↓ ↓ ↓ enter")
        .finish_jobs()
        .shows("Puzzle ")
        .shows("wins on")
        .press("b 1")
        .is_at("Sample 1");
}

#[test]
fn a_move_can_be_typed() {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter")
        .enter("2 0")
        .shows("there is no pattern 2");
    explorer
        .press("esc")
        .enter("1 0")
        .has_row("2 Bob 1: ●·◆·● 23");
}

#[test]
fn a_game_is_not_offered_again_once_its_puzzle_has_changed() {
    Explorer::new()
        .press("p enter enter esc e space esc p")
        .lacks("Return to your game");
}

#[test]
fn the_first_hint_of_an_exercise_is_true_of_the_winning_move_and_does_not_name_it() {
    let mut explorer = Explorer::new();
    explorer.press("n ↓ enter");
    for _ in 0..8 {
        let study = explorer.press("h").study().clone();
        let hits = study.puzzle().hits(study.lines()[0][0]);
        let screen = explorer.screen();
        let (_, hint) = screen.split_once("hint 1 of 3").unwrap();
        let rows = hint
            .lines()
            .skip(1)
            .take(2)
            .map(|row| row.chars().skip(44).collect::<String>());
        let hint = rows.collect::<Vec<String>>().join(" ");
        let is_true = |stick: Stick| match (hits.contains(stick), stick.number()) {
            (true, number) => {
                hint == format!("Exactly one move wins. It knocks down stick {number}.")
            }
            (false, number) => {
                hint == format!("Exactly one move wins. It leaves stick {number} standing.")
            }
        };
        assert!(Stick::all().any(is_true), "{screen}");
        explorer.press("n");
    }
}

#[test]
fn with_one_pattern_the_second_hint_narrows_the_rotation() {
    Explorer::new()
        .gallery("The shield")
        .press("p enter h h")
        .says("Play it at one of 18 to 23.");
}

#[test]
fn a_comment_appears_when_its_move_is_played_and_not_before() {
    let mut explorer = Explorer::new();
    explorer
        .gallery("The needle")
        .press("a p enter")
        .lacks("No opening");
    explorer
        .enter("0 6")
        .says("Turn 1: No opening knocks down more");
    explorer.press("u").lacks("No opening");
}

#[test]
fn a_game_that_was_lost_when_it_began_names_that_turn() {
    let mut explorer = Explorer::new();
    explorer.press("→ → , enter p ↓ enter");
    while !explorer.screen().contains("Review") {
        explorer.press(BEST_MOVE);
    }
    explorer.says("this game was already lost when it began, on turn 4");
}

#[test]
fn both_tabs_offer_the_same_levels_and_the_next_exercise_keeps_its_level() {
    let mut explorer = Explorer::new();
    explorer
        .press("n")
        .shows("Easy")
        .shows("Medium")
        .shows("Hard")
        .press("enter n");
    assert_eq!(explorer.app.context.level, Level::Easy);
    explorer
        .press("tab n")
        .shows("Easy")
        .shows("Medium")
        .click("Hard")
        .shows("Hard exercise");
    explorer.press("n").shows("Hard exercise");
}

#[test]
fn words_that_are_written_during_a_game_outlast_its_next_moves_and_a_take_back() {
    let mut explorer = Explorer::new();
    explorer.press("p enter enter T").enter("My game");
    explorer.press("enter u u → enter");
    assert_eq!(explorer.study().title(), Some("My game"));
    assert_eq!(explorer.study().lines().len(), 2);
}

#[test]
fn a_miss_in_an_exercise_has_the_answer_that_beats_it_on_the_ring() {
    let mut explorer = Explorer::new();
    explorer.paste(&format!(
        "{}# exercise\n",
        include_str!("../../../../tests/cases/sticks/sample-1.in")
    ));
    explorer.enter("1 1").says("turn 2 Bob answers ●·◆·● at 7");
    assert_eq!(explorer.in_ring("×"), 3);
}
