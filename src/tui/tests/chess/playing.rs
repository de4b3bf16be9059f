//! Trying slides, games against the solver, and fresh exercises.

use ringnim::Player;

use super::{activity, bracketed, is_hidden, with_script};
use crate::tui::disk::results::Grade;
use crate::tui::game::{Activity, Disclosure};
use crate::tui::tests::Explorer;

fn winner(explorer: &Explorer) -> Option<Player> {
    explorer.app.board().game.winner()
}

fn aimed_slide_wins(explorer: &Explorer) -> bool {
    let game = explorer.chess_game();
    let (line, slide) = game.shown_line().zip(game.shown_slide()).unwrap();
    line.game().nim_sum_after(slide) == Ok(0)
}

#[test]
fn aiming_starts_from_the_best_slide_and_the_arrows_keep_it_legal() {
    let mut explorer = Explorer::chess();
    for (keys, slide, winner) in [
        ("↓", (5, 2), "Alice"),
        ("← ←", (5, 2), "Alice"),
        ("→", (5, 3), "Bob"),
        ("end → ↓ ↑", (5, 4), "Bob"),
        ("shift-←", (5, 3), "Bob"),
        ("home", (5, 2), "Alice"),
    ] {
        assert_eq!(explorer.press(keys).aimed_slide(), Some(slide));
        let screen = explorer.screen();
        assert!(screen.lines().next().unwrap().contains(winner), "{screen}");
    }
    assert_eq!(winner(explorer.press("enter")), Some(Player::Alice));
    assert_eq!(activity(explorer.press("esc")), Activity::Browsing);
    assert!(explorer.kept().is_empty());
}

#[test]
fn a_slide_can_be_chosen_clicked_or_typed_and_taken_back() {
    let mut explorer = with_script("9 3 0\n3 a\n5 b\n8 a");
    explorer.enter("play alice");
    assert_eq!(explorer.press("↓ ↓ ↓").aimed_slide(), Some((8, 7)));
    assert_eq!(explorer.press("↑").aimed_slide(), Some((5, 4)));
    assert_eq!(explorer.click("  6  ").aimed_slide(), Some((8, 6)));
    assert!(explorer.enter("3 4").has_warned());
    explorer.press("backspace 1 enter");
    assert_eq!(explorer.slides_played()[0], (3, 1));
    assert_eq!(explorer.slides_played().len(), 2);
    assert_eq!(explorer.enter("undo").slides_played(), []);
    assert!(explorer.app.board().is_in_game());
    assert!(explorer.enter("undo").has_warned());
}

#[test]
fn a_game_hides_the_answers_until_it_is_ended() {
    let mut explorer = Explorer::chess();
    explorer.enter("play bob");
    assert!(is_hidden(&explorer));
    assert_eq!(explorer.slides_played(), [(5, 2)]);
    assert_eq!(winner(&explorer), Some(Player::Alice));
    assert!(!is_hidden(explorer.press("esc")) && !explorer.app.board().is_in_game());
    assert!(explorer.kept().is_empty());
}

#[test]
fn a_hint_aims_at_the_piece_and_the_next_one_at_the_slide() {
    let mut explorer = with_script("12 2 0\n2 a\n9 b");
    explorer.enter("play alice");
    assert_eq!(explorer.enter("hint").aimed_slide(), Some((9, 8)));
    assert_eq!(explorer.enter("hint").aimed_slide(), Some((9, 4)));
    assert!(aimed_slide_wins(explorer.enter("hint")));
}

#[test]
fn mistake_goes_back_to_the_slide_that_gave_the_win_away() {
    let mut explorer = with_script("12 2 0\n3 a\n9 b");
    explorer.enter("play alice").enter("9 to 6");
    while winner(&explorer).is_none() {
        explorer.enter("hint").enter("hint").press("enter");
    }
    assert_eq!(winner(&explorer), Some(Player::Alice));
    let played = explorer.slides_played();
    assert_eq!(explorer.enter("mistake").slides_played(), played);

    let mut explorer = Explorer::chess();
    explorer.enter("play").enter("5 3");
    assert_eq!(explorer.slides_played(), [(5, 3), (3, 2)]);
    assert_eq!(winner(&explorer), Some(Player::Bob));
    assert_eq!(explorer.enter("mistake").slides_played(), []);
    assert_eq!(winner(explorer.enter("5 2")), Some(Player::Alice));
}

#[test]
fn play_after_the_end_of_a_game_starts_it_again() {
    let mut explorer = Explorer::chess();
    explorer.enter("play").enter("5 3").enter("play");
    assert_eq!(explorer.slides_played(), []);
    assert!(explorer.app.board().is_in_game());
}

#[test]
fn a_game_waits_in_its_document_while_another_is_used() {
    for elsewhere in ["new 4", "exercise medium", "sticks"] {
        let mut explorer = with_script("# title: Mine\n99 3 0\n20 a\n50 b\n99 c");
        let played = explorer.enter("play bob").press("↓ enter").slides_played();
        explorer.enter(elsewhere).press("↓ esc").lesson("Mine");
        assert_eq!(explorer.slides_played(), played);
        assert_eq!(explorer.press("↓ enter").slides_played().len(), 5);
    }
}

#[test]
fn a_board_without_a_slide_starts_no_game_and_no_line() {
    for line in ["play alice", "try", "forward", "hint", "autoplay"] {
        let mut explorer = with_script("3 1 0\n1 a");
        assert!(explorer.enter(line).has_warned(), "{line}");
        assert_eq!(activity(&explorer), Activity::Browsing);
        assert!(!is_hidden(&explorer));
    }
}

#[test]
fn exercises_are_fresh_hidden_boards_that_the_hints_solve() {
    let mut explorer = Explorer::chess();
    let mut boards = std::collections::HashSet::new();
    for _ in 0..20 {
        assert!(is_hidden(explorer.enter("exercise medium")));
        boards.insert(explorer.script().to_string());
        assert!(aimed_slide_wins(explorer.enter("hint").enter("hint")));
        assert_eq!(explorer.press("enter enter").slides_played().len(), 2);
    }
    assert!(boards.len() > 15);
    assert!(explorer.kept().is_empty());
}

#[test]
fn the_slide_that_an_exercise_first_aims_is_wrong_and_is_explained_but_not_played() {
    let mut explorer = Explorer::chess();
    for _ in 0..20 {
        explorer.enter("exercise easy").press("↓ enter");
        assert!(!aimed_slide_wins(&explorer));
        assert_eq!(explorer.grade(), Some(Grade::Missed));
        let disclosure = explorer.app.board().overlay().disclosure;
        assert_eq!(disclosure, Disclosure::AimedMove);
        assert_eq!(explorer.press("enter").slides_played(), []);
    }
}

#[test]
fn a_slide_in_a_gap_that_does_not_count_is_mirrored() {
    let mut explorer = with_script("12 3 0\n4 red\n7 red\n10 tan");
    assert_eq!(bracketed(explorer.write("4 to 2")), [2, 2]);
    assert_eq!(explorer.shows("7 to 5").screen().matches('◀').count(), 2);
    assert_eq!(bracketed(explorer.press("enter")), [4, 2]);
    assert_eq!(explorer.press("→").slides_played(), [(4, 2), (7, 5)]);
}

#[test]
fn a_slide_and_then_its_answer_glide_and_no_key_waits_for_them() {
    let play = |mut explorer: Explorer| {
        explorer.press("tab").enter("play").enter("7 to 3");
        explorer
    };
    let mut explorer = play(Explorer::animated());
    let (mut frames, mut turns) = (Vec::new(), Vec::new());
    while let Some((moment, _)) = explorer.app.context.animation.frame(explorer.now) {
        frames.push(explorer.screen());
        turns.push(moment.turn);
        explorer.tick();
    }
    frames.dedup();
    turns.dedup();
    assert!(frames.len() >= 10, "{}", frames.concat());
    assert_eq!(turns, [0, 1]);
    assert_eq!(explorer.screen(), play(Explorer::new()).screen());

    let mut impatient = play(Explorer::animated());
    assert!(!impatient.press("↓").tick());
    assert_eq!(
        impatient.screen(),
        play(Explorer::new()).press("↓").screen()
    );
}
