//! The editor.

use std::collections::BTreeSet;

use ringnim::Player;
use ringnim::sticks::{Monitor, Puzzle, Solver, Stick, solve};

use crate::phrases::sticks::pairs;
use crate::tui::tests::Explorer;

#[test]
fn a_puzzle_is_edited_until_the_winner_changes() {
    let mut explorer = Explorer::new();
    explorer
        .press("e")
        .says("Alice starts and needs 4 moves, and Bob 4. Alice has 12 winning openings");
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
        assert_eq!(explorer.screen().matches("≠█").count(), changes);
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
        .says("Alice starts and needs")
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
        .press(". enter s enter e ↓ ↓ x")
        .says("that no longer fit were dropped");
    explorer.press("esc s enter").shows("Replace the file?");
}

/// Each comment of the study but the question, after the moves that it is on.
fn comments(explorer: &Explorer) -> BTreeSet<String> {
    let study = explorer.app.sticks.state.study();
    let lines = study.lines();
    let places = lines
        .iter()
        .flat_map(|line| (1..=line.len()).map(|turn| &line[..turn]));
    let commented =
        places.filter_map(|moves| Some(format!("{} {}", pairs(moves), study.comment(moves)?)));
    commented.collect()
}

#[test]
fn lines_and_comments_stay_as_far_as_they_can_be_played() {
    let mut explorer = Explorer::new();
    explorer.paste(include_str!("../../../../tests/inputs/lesson.study"));
    let all = comments(&explorer);
    assert_eq!(all.len(), 3);
    explorer.press("e a space").lacks("dropped");
    assert_eq!(comments(&explorer), all);

    // Pattern 0 goes, and pattern 1 takes its number.
    explorer.press("↑ ↑ x");
    let main_line = [
        "(0,0) MAIN-ONE three fall.",
        "(0,0) (0,23) (0,6) MAIN-THREE keep going.",
    ];
    assert_eq!(comments(&explorer), main_line.map(String::from).into());
    assert_eq!(comments(explorer.press("u")), all);
}

#[test]
fn a_comment_follows_its_pattern_through_an_invalid_draft_that_is_left_or_resumed() {
    for is_resumed in [false, true] {
        let mut explorer = Explorer::new();
        explorer.paste(include_str!("../../../../tests/inputs/renumber.study"));
        explorer.press("e a ↑ ↑ x esc");
        if is_resumed {
            explorer = explorer.resumed();
            explorer.press("esc");
        }
        explorer.press("e ↓ ↓ space").says("were dropped");
        let kept = "(0,0) GOOD fells A0 A2 A22".to_owned();
        assert_eq!(comments(&explorer), [kept].into());
    }
}

#[test]
fn the_solvers_lines_of_earlier_puzzles_do_not_pile_up() {
    let mut explorer = Explorer::new();
    for _ in 0..6 {
        explorer.press("e space → space → esc");
        assert_eq!(explorer.app.sticks.state.study().lines().len(), 1);
    }
}

#[test]
fn each_stick_can_show_the_winning_openings_after_its_flip() {
    let mut explorer = Explorer::new();
    explorer.resize(160, 48).gallery("The needle").press("e m");
    let puzzle = explorer.app.sticks.state.study().puzzle().clone();
    for stick in Stick::all() {
        let alice = puzzle.owned(Player::Alice) ^ stick.into();
        let flipped = Puzzle::new(alice, puzzle.patterns().to_vec()).unwrap();
        let openings = Solver::new(&flipped, &Monitor::new())
            .winning_openings()
            .unwrap();
        explorer.shows(&format!(
            "{:>2}  {openings} winning opening",
            stick.number()
        ));
    }
}

#[test]
fn no_figure_touches_a_label_at_any_size() {
    let mut explorer = Explorer::new();
    explorer.gallery("The long defense").press("e");
    for (width, height) in (50..170)
        .step_by(7)
        .flat_map(|width| [12, 24, 28, 33, 48].map(|height| (width, height)))
    {
        let screen = explorer.resize(width, height).screen();
        let symbols: Vec<char> = screen.chars().collect();
        let touches = |pair: &[char]| pair[0].is_ascii_digit() && matches!(pair[1], 'A' | 'B');
        assert!(!symbols.windows(2).any(touches), "{screen}");
    }
}

#[test]
fn the_flip_under_the_cursor_is_spelled_out() {
    let mut explorer = Explorer::new();
    explorer.press("e").shows("If stick 0 goes to Bob:");
    explorer.press("→").shows("If stick 1 goes to Alice:");
    explorer.press("↓").shows("If pattern 0 loses place 1:");
    explorer.press("→").shows("If pattern 0 gains place 2:");
}
