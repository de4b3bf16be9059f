//! Long scripts and large boards, whose work is left to a job.

use super::{activity, is_hidden, row_with, with_script};
use crate::tui::game::Activity;
use crate::tui::tests::Explorer;

/// So many pieces on even cells, and 6000 operations on cell 1, with the jobs held from then on.
fn long_script(count: usize) -> Explorer {
    let pieces: String = (1..=count)
        .map(|index| format!("{} a\n", 2 * index))
        .collect();
    let (cells, operations) = (3 * count, "1 1 b\n2 1\n".repeat(3000));
    let mut explorer = with_script(&format!("{cells} {count} 6000\n{pieces}{operations}"));
    explorer.holds_jobs = true;
    explorer
}

/// A board of so many pieces is set up for play by a job.
const MANY: usize = 20_001;

#[test]
fn a_far_jump_holds_up_neither_typing_nor_further_jumps() {
    let mut explorer = long_script(3000);
    assert!(explorer.press("→ →").held.is_empty());
    assert_eq!(explorer.press("end").operation_of(), (6000, 6000));
    assert!(explorer.lacks("wins").chess_game().timeline().is_none());
    assert!(!explorer.app.is_busy());
    explorer.press("home").enter("goto 3001").write("+3");
    assert_eq!(explorer.held.len(), 1);
    assert_eq!(explorer.finish_jobs().operation_of(), (3001, 6000));
    assert_eq!(explorer.shown_board().piece_count(), 3002);
    assert_eq!(explorer.app.wake_at(explorer.now), None);
}

#[test]
fn a_line_entered_meanwhile_is_read_on_the_board_that_it_was_meant_for() {
    let mut explorer = long_script(3000);
    explorer.enter("goto 5001").enter("2 1");
    assert!(explorer.app.is_busy());
    assert_eq!(explorer.finish_jobs().operation_of(), (5002, 6000));
    assert_eq!(explorer.shown_board().piece_count(), 3000);
}

#[test]
fn an_edit_at_the_start_and_its_undo_need_no_job_for_the_board_or_the_later_winners() {
    let mut explorer = long_script(3000);
    assert_eq!(explorer.enter("+3 c").operation_of(), (1, 6001));
    assert_eq!(explorer.shown_board().piece_count(), 3001);
    assert!(row_with(&mut explorer, "4 insert 1 b").ends_with(" Bob"));
    assert_eq!(explorer.enter("undo").operation_of(), (0, 6000));
    assert_eq!(explorer.shown_board().piece_count(), 3000);
    assert!(explorer.held.is_empty());
}

#[test]
fn a_paste_and_a_check_are_left_to_a_job() {
    let mut explorer = long_script(3000);
    assert!(explorer.paste(&"+3 c\n-3\n".repeat(2000)).app.is_busy());
    assert_eq!(explorer.finish_jobs().operation_of(), (4000, 10000));
    assert!(explorer.paste(&"Bob\n".repeat(6000)).app.is_busy());
    let check = explorer.finish_jobs().chess_game().current_check();
    assert!(check.unwrap().fault.is_some());
}

#[test]
fn a_large_board_is_set_up_for_play_by_a_job_and_then_steps_without_one() {
    for (line, expected) in [
        ("play", Activity::Stepping),
        ("try", Activity::Aiming),
        ("best", Activity::Stepping),
        ("slide 4 to 3", Activity::Stepping),
    ] {
        let mut explorer = long_script(MANY);
        assert!(explorer.enter(line).app.is_busy(), "{line}");
        assert_eq!(activity(explorer.finish_jobs()), expected);
        assert_eq!(explorer.app.board().is_in_game(), line == "play");
        let played = usize::from(line.starts_with("slide"));
        assert_eq!(explorer.slides_played().len(), played);
    }
    let mut explorer = long_script(MANY);
    explorer.enter("best").finish_jobs().press("→ → → ←");
    assert_eq!(explorer.slides_played().len(), 2);
    assert!(explorer.held.is_empty());
}

#[test]
fn a_set_up_that_is_given_up_changes_nothing() {
    for line in ["play", "try", "best", "slide 4 to 3"] {
        let mut explorer = long_script(MANY);
        assert!(!explorer.enter(line).press("esc").app.is_busy(), "{line}");
        assert_eq!(activity(explorer.finish_jobs()), Activity::Browsing);
        assert!(!is_hidden(&explorer) && !explorer.app.board().is_in_game());
    }
}

#[test]
fn the_result_of_a_job_that_was_given_up_is_never_taken() {
    let mut explorer = long_script(3000);
    explorer.paste("+3 c\n-3\n");
    // The job has done its work, but its result has not arrived yet.
    explorer.held.remove(0)();
    explorer.press("esc ↓").finish_jobs();
    assert_eq!(explorer.operation_of(), (0, 6000));
    assert_eq!(activity(&explorer), Activity::Aiming);
}
