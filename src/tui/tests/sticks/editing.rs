//! The editor.

use ringnim::Player;
use ringnim::sticks::{Monitor, Puzzle, Stick, solve};

use crate::tui::tests::Explorer;

#[test]
fn a_puzzle_is_edited_until_the_winner_changes() {
    let mut explorer = Explorer::new();
    explorer
        .press("e")
        .says("Alice needs 4 moves, and Bob 4. Alice has 12 winning openings");
    explorer
        .press("→ space")
        .shows("Sample 1*")
        .press("→ → space → → space")
        .shows("Bob wins on");
    explorer
        .press("u u u")
        .shows("Alice wins on turn 7")
        .lacks("Sample 1*");
}

#[test]
fn each_stick_shows_what_flipping_it_would_do() {
    let mut explorer = Explorer::new();
    explorer.resize(160, 48).gallery("The needle").press("e");
    let puzzle = explorer.app.sticks.state.study().puzzle().clone();
    let winner = solve(&puzzle, &Monitor::new()).unwrap().winner;
    for row in 0..2 {
        let mut changes = 0;
        for stick in Stick::all() {
            let mut rows = [&[puzzle.owned(Player::Alice)], puzzle.patterns()].concat();
            rows[row] = rows[row] ^ stick.into();
            let line = solve(
                &Puzzle::new(rows[0], rows[1..].to_vec()).unwrap(),
                &Monitor::new(),
            )
            .unwrap();
            explorer.shows(&format!(
                "{:>2}  {} wins on turn {}",
                stick.number(),
                line.winner,
                line.moves.len()
            ));
            changes += usize::from(line.winner != winner);
        }
        assert!(changes > 0);
        assert_eq!(explorer.screen().matches("!█").count(), changes);
        explorer.press("↓");
    }
}

#[test]
fn the_cursor_stays_where_it_was() {
    Explorer::new()
        .press("e ↓ ↓ → → → esc → e")
        .shows("[B3]")
        .shows("pattern 1");
}

#[test]
fn an_invalid_draft_says_why_and_is_kept() {
    let mut explorer = Explorer::new();
    explorer
        .press("e a")
        .says("pattern 2 is empty")
        .shows("invalid draft");
    explorer
        .press("esc")
        .says("the last valid puzzle")
        .shows("Alice wins on turn 7");
    explorer.press("e").says("pattern 2 is empty");
    explorer
        .press("space")
        .says("Alice needs")
        .press("x x x")
        .says("there are no patterns");
}

#[test]
fn a_held_key_leaves_one_job_waiting_for_each_edit_and_cancels_the_rest() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.press("e space space space");
    let last = explorer.held.pop().unwrap();
    explorer.finish_jobs().lacks("wins on").perform_effect(last);
    explorer.shows("wins on");
}

#[test]
fn the_mouse_flips_a_stick_and_the_footers_undo_undoes() {
    let mut explorer = Explorer::new();
    explorer
        .press("e")
        .click("A22")
        .shows("Alice 11 sticks")
        .click("undo")
        .shows("Alice 12 sticks");
}

#[test]
fn an_edit_never_costs_the_saved_variations_unasked() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter s enter e space space esc")
        .shows("Variation 1 of 1");
    explorer
        .press("e space esc s enter")
        .shows("Replace the file?");
}
