//! The editor.

use std::collections::BTreeSet;

use ringnim::Player;
use ringnim::sticks::{Monitor, Puzzle, Solver, Stick, solve};
use ringnim::text::counted;

use super::typed;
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

/// The puzzle with a stick flipped in one of its rows, of which the owners are the first.
fn flipped(puzzle: &Puzzle, row: usize, stick: Stick) -> Puzzle {
    let mut rows = [&[puzzle.owned(Player::Alice)], puzzle.patterns()].concat();
    rows[row] = rows[row] ^ stick.into();
    Puzzle::new(rows[0], rows[1..].to_vec()).unwrap()
}

/// Asserts what flipping the cursor's stick leads to, in the ring and in the table of all flips, and goes on.
#[track_caller]
fn assert_flip(explorer: &mut Explorer, stick: Stick, result: &str) {
    let screen = explorer.screen();
    let (_, table) = screen.split_once("If one ").unwrap();
    let rows = table
        .lines()
        .map(|row| row.chars().skip(101).collect::<String>());
    let mut rows = rows.skip_while(|row| !row.starts_with(&format!("{result} ")));
    let first = rows
        .next()
        .unwrap_or_else(|| panic!("no {result:?} in\n{screen}"));
    let wrapped: String = rows.take_while(|row| row.starts_with(' ')).collect();
    let sticks = format!("{} {wrapped}", &first[result.len()..]);
    let number = stick.number().to_string();
    assert!(
        sticks.contains("any") || sticks.split([',', ' ']).any(|each| each == number),
        "{screen}"
    );
    let mut middle = screen
        .lines()
        .skip_while(|row| !row.contains(&format!(" {number},")) && !row.contains(" were "));
    assert!(middle.any(|row| row.contains(result)), "{screen}");
    explorer.press("→");
}

#[test]
fn the_table_and_the_ring_say_what_flipping_each_stick_would_do() {
    let mut explorer = Explorer::new();
    let puzzle = explorer
        .resize(160, 48)
        .gallery("The needle")
        .press("e")
        .study()
        .puzzle()
        .clone();
    for row in 0..2 {
        for stick in Stick::all() {
            let line = solve(&flipped(&puzzle, row, stick), &Monitor::new()).unwrap();
            assert_flip(&mut explorer, stick, &line.outcome().result(0));
        }
        explorer.press("↓");
    }
}

#[test]
fn each_pattern_has_the_result_without_it() {
    let mut explorer = Explorer::new();
    let puzzle = explorer.resize(160, 48).press("e").study().puzzle().clone();
    let screen = explorer.screen();
    for (pattern, other) in [(0, 1), (1, 0)] {
        let without =
            Puzzle::new(puzzle.owned(Player::Alice), vec![puzzle.patterns()[other]]).unwrap();
        let line = solve(&without, &Monitor::new()).unwrap();
        let row = screen
            .lines()
            .find(|row| row.contains(&format!("{pattern}: ◆")))
            .unwrap();
        assert!(
            row.ends_with(&format!("{} on turn {}", line.winner, line.moves.len())),
            "{screen}"
        );
    }
}

#[test]
fn swap_exchanges_the_owners_with_or_without_the_editor() {
    let mut explorer = Explorer::new();
    let puzzle = explorer.study().puzzle().clone();
    let swapped = explorer.run("swap").study().puzzle().owned(Player::Bob);
    assert_eq!(swapped, puzzle.owned(Player::Alice));
    assert_eq!(explorer.press("e").run("swap").study().puzzle(), &puzzle);
}

#[test]
fn comments_follow_patterns_that_are_reordered() {
    let mut explorer = Explorer::new();
    explorer.paste(include_str!("../../../../tests/inputs/renumber.study"));
    explorer.press("e ↓ shift-↓").lacks("dropped");
    let moved = ["0 0 GOOD fells A0 A2 A22", "1 0 BAD fells two of Bob's"];
    assert_eq!(comments(&explorer), moved.map(String::from).into());
}

#[test]
fn the_cursor_stays_where_it_was() {
    Explorer::new()
        .press("e ↓ ↓ → → → esc → e")
        .shows("[3]")
        .shows("pattern 1");
}

#[test]
fn an_invalid_draft_says_why_and_is_kept() {
    let mut explorer = Explorer::new();
    explorer
        .press("e a")
        .says("pattern 2 is empty")
        .shows("no puzzle yet");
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
    explorer.finish_jobs().lacks("wins on").held.push(last);
    explorer.finish_jobs().shows("wins on");
}

#[test]
fn the_mouse_flips_a_stick_and_the_footers_undo_undoes() {
    let mut explorer = Explorer::new();
    explorer
        .resize(120, 24)
        .press("e")
        .click("22")
        .shows("Alice 11, Bob 13")
        .click("undo")
        .shows("Alice 12, Bob 12");
}

#[test]
fn an_edit_that_drops_variations_says_so_and_undo_brings_them_back() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter s enter e ↓ ↓ x")
        .says("that no longer fit were dropped");
    explorer.press("u esc").shows("Variation 1 of 1");
}

/// Each comment of the study but the question, after the moves that it is on.
fn comments(explorer: &Explorer) -> BTreeSet<String> {
    let study = explorer.study();
    let lines = study.lines();
    let places = lines
        .iter()
        .flat_map(|line| (1..=line.len()).map(|turn| &line[..turn]));
    let commented =
        places.filter_map(|moves| Some(format!("{} {}", typed(moves), study.comment(moves)?)));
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
        "0 0 MAIN-ONE three fall.",
        "0 0 0 23 0 6 MAIN-THREE keep going.",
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
        let kept = "0 0 GOOD fells A0 A2 A22".to_owned();
        assert_eq!(comments(&explorer), [kept].into());
    }
}

#[test]
fn the_solvers_lines_of_earlier_puzzles_do_not_pile_up() {
    let mut explorer = Explorer::new();
    for _ in 0..6 {
        explorer.press("e space → space → esc");
        assert_eq!(explorer.study().lines().len(), 1);
    }
}

#[test]
fn each_flip_can_show_the_winning_openings_after_it() {
    let mut explorer = Explorer::new();
    let puzzle = explorer
        .resize(160, 48)
        .gallery("The needle")
        .press("e m")
        .study()
        .puzzle()
        .clone();
    for stick in Stick::all() {
        let openings = Solver::new(&flipped(&puzzle, 0, stick), &Monitor::new()).winning_openings();
        assert_flip(
            &mut explorer,
            stick,
            &counted(openings.unwrap(), "winning opening"),
        );
    }
}

#[test]
fn the_flip_under_the_cursor_is_spelled_out_and_the_terminals_cursor_is_on_its_cell() {
    let mut explorer = Explorer::new();
    for (keys, words, cell) in [
        ("e", "if 0 were Bob's,", "A"),
        ("→", "if 1 were Alice's,", "B"),
        ("↓", "without 1,", "●"),
        ("→", "with 2,", "·"),
    ] {
        let drawn = explorer.press(keys).shows(words).draw();
        assert_eq!(drawn.buffer[drawn.cursor.unwrap()].symbol(), cell);
    }
}
