//! Long scripts, whose work is left to a job.

use super::row_with;
use crate::tui::tests::Explorer;

/// 3000 pieces on even cells, and 6000 operations on cell 1, with the jobs held from then on.
fn long_script() -> Explorer {
    let pieces: String = (1..=3000)
        .map(|index| format!("{} a\n", 2 * index))
        .collect();
    let operations = "1 1 b\n2 1\n".repeat(3000);
    let mut explorer = Explorer::chess();
    explorer
        .paste(&format!("9000 3000 6000\n{pieces}{operations}"))
        .holds_jobs = true;
    explorer
}

#[test]
fn a_far_jump_shows_progress_and_takes_typing_and_further_jumps() {
    let mut explorer = long_script();
    assert!(explorer.press("→ →").held.is_empty());
    explorer
        .press("end")
        .shows("Working")
        .shows("Operation 6000 of 6000")
        .lacks("wins");
    assert!(!explorer.app.is_busy());
    explorer
        .press("home")
        .run("goto 3001")
        .write("+3")
        .shows("> +3");
    assert_eq!(explorer.held.len(), 1);
    explorer
        .finish_jobs()
        .lacks("Working")
        .shows("Operation 3001 of 6000")
        .shows("3001 pieces");
    assert_eq!(explorer.app.wake_at(explorer.now), None);
}

#[test]
fn a_line_entered_meanwhile_is_read_on_the_board_that_it_was_meant_for() {
    let mut explorer = long_script();
    explorer.run("goto 5001").enter("2 1");
    assert!(explorer.app.is_busy());
    explorer
        .finish_jobs()
        .shows("Operation 5002 of 6000")
        .shows("3000 pieces");
}

#[test]
fn an_edit_at_the_start_and_its_undo_need_no_job_for_the_board_or_the_later_winners() {
    let mut explorer = long_script();
    explorer
        .enter("+3 c")
        .shows("Operation 1 of 6001")
        .shows("3001 pieces");
    assert!(row_with(&mut explorer, "4 insert 1 b").ends_with(" Bob"));
    explorer
        .press("u")
        .shows("Operation 0 of 6000")
        .shows("3000 pieces");
    assert!(explorer.held.is_empty());
}

#[test]
fn every_long_task_is_left_to_a_job() {
    let (operations, answer) = ("+3 c\n-3\n".repeat(2000), "Bob\n".repeat(6000));
    for (pasted, result) in [(operations, "4000 of 10000"), (answer, "Wrong winner")] {
        long_script()
            .paste(&pasted)
            .shows("stop waiting")
            .finish_jobs()
            .shows(result);
    }
    for (command, result) in [
        ("flip", "enter apply"),
        ("play alice", "You are Alice"),
        ("try", "Alice slides"),
        ("seek change", "Operation 1 of 6000"),
    ] {
        long_script()
            .run(command)
            .shows("stop waiting")
            .finish_jobs()
            .shows(result);
    }
}

#[test]
fn the_finding_of_a_task_that_was_given_up_is_never_shown() {
    let mut explorer = long_script();
    explorer.run("flip").press("esc").run("try").finish_jobs();
    explorer.lacks("enter apply").shows("Alice slides");
}
