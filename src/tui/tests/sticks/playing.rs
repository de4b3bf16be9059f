//! What only Sticks has in a game against the solver. The rest is tested for both games with the exercises.

use ringnim::Player;

use super::*;
use crate::exercise::Level;

/// Plays the moves that the hints give, and returns who has won.
pub fn play_best_to_the_end(explorer: &mut Explorer) -> Player {
    const MOST_MOVES: usize = 24;
    for _ in 0..MOST_MOVES {
        if let Some(winner) = explorer.app.board().game.winner() {
            return winner;
        }
        explorer.enter("hint").enter("hint").press("enter");
        if activity(explorer) == Activity::Aiming {
            // The move was judged, as the first one of an exercise.
            explorer.press("enter");
        }
    }
    panic!("the game does not end")
}

#[test]
fn hints_aim_at_the_pattern_and_then_at_the_move() {
    let mut explorer = Explorer::new();
    explorer.enter("play").press("↓ → →");
    assert_eq!(aimed(&explorer), "0 2");
    assert_eq!(aimed(explorer.enter("hint")), "1 2");
    assert_eq!(aimed(explorer.press("→").enter("hint")), "1 0");
}

#[test]
fn with_one_pattern_the_first_hint_aims_at_the_right_quarter_of_the_ring() {
    let mut explorer = opened("BAABBABBAAABBBABAABABABA\n1\n111110001111100011111000\n");
    explorer.enter("swap");
    for _ in 0..2 {
        let turn = study(&explorer).turn();
        let best = study(&explorer).line()[turn].rotation.places();
        explorer.enter("play").enter("hint");
        assert_eq!(aimed(&explorer), format!("0 {}", best / 6 * 6));
        explorer.press("esc esc →");
    }
}

#[test]
fn the_solver_is_beaten_with_hints_and_that_is_no_work() {
    let mut explorer = Explorer::new();
    assert_eq!(play_best_to_the_end(explorer.enter("play")), Player::Alice);
    assert_eq!(played(&explorer), OPTIMAL);
    assert!(explorer.quit().kept().is_empty());
}

#[test]
fn a_game_leaves_one_line_however_often_a_move_is_taken_back_and_no_work() {
    let mut explorer = Explorer::new();
    explorer
        .enter("play")
        .enter("0 0")
        .enter("0 4")
        .enter("undo");
    explorer.enter("0 6").press("← ←").enter("0 2").press("esc");
    assert_eq!(study(&explorer).lines().len(), 2);
    assert!(!has_star(&explorer));
}

#[test]
fn aiming_starts_from_the_users_last_pattern_and_never_on_a_move_that_fells_nothing() {
    let mut explorer = Explorer::new();
    assert_eq!(aimed(explorer.enter("play").enter("1 0").press("↓")), "1 1");
}

#[test]
fn the_reply_falls_after_the_users_move() {
    let mut explorer = Explorer::animated();
    explorer.enter("play").enter("1 0").shows("●·◆·● at 0");
    while !explorer.screen().contains("●·◆·● at 23") {
        assert!(explorer.tick());
    }
    assert_eq!(drawn(&mut explorer, "▃▃▃"), 3);
    while explorer.tick() {}
    assert_eq!(drawn(&mut explorer, "▃▃▃"), 6);
}

#[test]
fn a_move_that_is_typed_while_the_solver_thinks_waits_for_its_answer() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.paste(SAMPLE).finish_oldest_job();
    explorer.enter("play bob").enter("1 23");
    assert_eq!(played(&explorer), "");
    assert_eq!(played(explorer.finish_jobs()), "1 0 1 23 1 6");
}

#[test]
fn a_fresh_puzzle_can_be_given_up_and_opens_beside_the_others() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    assert!(explorer.enter("exercise any").app.is_busy());
    explorer.press("esc").finish_jobs().is_at("Sample 1");
    explorer
        .enter("exercise any")
        .finish_jobs()
        .is_at("Puzzle ");
    assert!(header(&mut explorer).contains("wins") && explorer.grade().is_none());
    assert_eq!(study(explorer.lesson("Sample 1")).puzzle(), &sample());
}

#[test]
fn the_next_fresh_exercise_is_another_of_the_same_level_on_either_tab() {
    let mut explorer = Explorer::new();
    let first = study(explorer.enter("exercise easy")).puzzle().clone();
    assert!(explorer.app.board().is_in_game() && explorer.grade().is_some());
    let second = study(explorer.enter("exercise")).puzzle();
    assert!(second != &first && Level::Easy.admits(second, &Monitor::new()).unwrap());
    explorer.press("tab").enter("exercise");
    assert_eq!(explorer.chess_game().open.script.pieces().len(), 2);
}

#[test]
fn an_edit_ends_the_game() {
    let mut explorer = Explorer::new();
    explorer.enter("play").enter("1 0").enter("swap");
    assert!(!explorer.app.board().is_in_game());
    assert_eq!(played(&explorer), "");
}

#[test]
fn a_comment_appears_when_its_move_is_played_and_not_before() {
    let mut explorer = opened(LESSON);
    explorer.enter("play").write("1 0").lacks("MAIN-ONE");
    explorer
        .press("enter")
        .shows("MAIN-ONE")
        .lacks("MAIN-THREE");
    explorer.enter("undo").lacks("MAIN-ONE");
}

#[test]
fn words_that_are_written_during_a_game_outlast_its_next_moves_and_a_take_back() {
    let mut explorer = Explorer::new();
    explorer.enter("play").enter("0 0").enter("title My game");
    explorer
        .enter("0 4")
        .enter("undo")
        .enter("undo")
        .enter("0 2");
    assert_eq!(study(&explorer).title(), Some("My game"));
    assert!(played(&explorer).starts_with("0 2 "));
}
