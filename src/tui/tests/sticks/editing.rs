//! The editor.

use std::collections::BTreeSet;

use ringnim::Player;
use ringnim::sticks::Stick;

use super::*;

const RENUMBER: &str = include_str!("../../../../tests/inputs/renumber.study");

/// The puzzle with a stick flipped in one of its rows, of which the owners are the first.
fn flipped(puzzle: &Puzzle, row: usize, stick: Stick) -> Puzzle {
    let mut rows = [&[puzzle.owned(Player::Alice)], puzzle.patterns()].concat();
    rows[row] = rows[row] ^ stick.into();
    Puzzle::new(rows[0], rows[1..].to_vec()).unwrap()
}

/// Each comment of the study but the question, after the moves that it is on.
fn comments(explorer: &Explorer) -> BTreeSet<String> {
    let (study, lines) = (study(explorer), study(explorer).lines());
    let places = lines
        .iter()
        .flat_map(|line| (1..=line.len()).map(|turn| &line[..turn]));
    let commented = |moves: &[Move]| Some(format!("{} {}", typed(moves), study.comment(moves)?));
    places.filter_map(commented).collect()
}

fn is_draft_invalid(explorer: &Explorer) -> bool {
    explorer.sticks_game().work.invalid_draft.is_some()
}

#[test]
fn a_flip_shows_its_winner_at_once_and_undo_takes_it_back() {
    let mut explorer = opened(ONE_OPENING);
    let puzzle = study(explorer.enter("edit")).puzzle().clone();
    for row in 0..2 {
        for stick in Stick::all().take(4) {
            let edited = flipped(&puzzle, row, stick);
            assert_eq!(study(explorer.press("space")).puzzle(), &edited);
            assert_result(&mut explorer, outcome_of(&edited));
            assert!(has_star(&explorer));
            assert_result(explorer.enter("undo"), outcome_of(&puzzle));
            assert!(!has_star(explorer.press("→")));
        }
        explorer.press("home ↓");
    }
}

#[test]
fn swap_exchanges_the_owners_with_or_without_the_editor() {
    let mut explorer = Explorer::new();
    let swapped = study(explorer.enter("swap")).puzzle().owned(Player::Bob);
    assert_eq!(swapped, sample().owned(Player::Alice));
    assert_eq!(
        study(explorer.enter("edit").enter("swap")).puzzle(),
        &sample()
    );
}

#[test]
fn an_edit_that_is_reversed_after_the_editor_was_closed_loses_nothing() {
    let mut explorer = opened(&format!(
        "ringnim study 2\n{SAMPLE}line {OPTIMAL}\ncomment 7 Last.\nplace 0 0\n"
    ));
    let all = comments(&explorer);
    // Alice then wins with her first move.
    explorer.enter("edit").enter(&format!("{:B<24}", "A"));
    assert!(comments(explorer.press("esc →")).is_empty());
    explorer.enter("edit").enter(&"AB".repeat(12));
    assert_eq!(comments(explorer.press("esc")), all);
    assert!(!has_star(&explorer));

    explorer.enter("swap").enter("title Mine").enter("swap");
    assert_eq!(study(&explorer).title(), Some("Mine"));
}

#[test]
fn the_cursor_stays_where_it_was() {
    let mut explorer = Explorer::new();
    explorer.enter("edit").press("↓ ↓ → → → esc →");
    let edited = flipped(&sample(), 2, Stick::default().turned(3));
    assert_eq!(
        study(explorer.enter("edit").press("space")).puzzle(),
        &edited
    );
}

#[test]
fn a_draft_that_is_no_puzzle_keeps_the_editor_open_and_has_no_answer() {
    let mut explorer = Explorer::new();
    explorer
        .enter("edit")
        .press("↓")
        .enter("drop")
        .enter("drop");
    assert!(is_draft_invalid(&explorer));
    assert!(!header(&mut explorer).contains("wins"));
    assert!(explorer.press("esc").has_warned());
    for line in ["save a.study", "copy output", "play", "move 0 0", "end"] {
        assert_refused(&mut explorer, line);
    }
    assert_eq!(activity(&explorer), Activity::Editing);
    assert_eq!(
        activity(explorer.enter("11").press("esc")),
        Activity::Stepping
    );
    assert_eq!(activity(explorer.enter("undo")), Activity::Editing);
}

#[test]
fn a_held_key_leaves_one_job_that_counts_and_cancels_the_rest() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.enter("edit").press("space space space");
    let last = explorer.held.pop().unwrap();
    assert!(!header(explorer.finish_jobs()).contains("wins"));
    explorer.held.push(last);
    let edited = flipped(&sample(), 0, Stick::default());
    assert_result(explorer.finish_jobs(), outcome_of(&edited));
}

#[test]
fn the_mouse_flips_a_stick() {
    let mut explorer = Explorer::new();
    let edited = flipped(&sample(), 0, Stick::default().turned(22));
    assert_eq!(study(explorer.enter("edit").click("22")).puzzle(), &edited);
}

#[test]
fn an_edit_that_drops_variations_says_so_and_undo_brings_them_back() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").enter("edit").press("↓ ↓");
    assert!(has_notice(explorer.enter("drop")));
    assert!(!study(&explorer).has_analysis());
    assert_eq!(played(explorer.enter("undo").press("esc")), "1 1");
}

#[test]
fn lines_and_comments_stay_as_far_as_they_can_be_played() {
    let mut explorer = opened(LESSON);
    let all = comments(&explorer);
    assert_eq!(all.len(), 3);
    assert!(!has_notice(explorer.enter("edit").enter("1")));
    assert_eq!(study(&explorer).puzzle().patterns().len(), 3);
    assert_eq!(comments(&explorer), all);

    // Pattern 0 goes, and pattern 1 takes its number.
    explorer.press("pgup ↓").enter("drop");
    let main_line = [
        "0 0 MAIN-ONE three fall.",
        "0 0 0 23 0 6 MAIN-THREE keep going.",
    ];
    assert_eq!(comments(&explorer), main_line.map(String::from).into());
    assert_eq!(comments(explorer.enter("undo")), all);
}

#[test]
fn a_comment_follows_its_pattern_through_an_invalid_draft_that_may_be_resumed() {
    for is_resumed in [false, true] {
        let mut explorer = opened(RENUMBER);
        explorer.enter("edit").enter(&"A".repeat(24)).enter("drop");
        assert!(is_draft_invalid(&explorer));
        if is_resumed {
            explorer = explorer.resumed();
        }
        explorer.enter(&"AB".repeat(12));
        let kept = "0 0 GOOD fells A0 A2 A22".to_owned();
        assert_eq!(comments(&explorer), [kept].into());
    }
}

#[test]
fn the_solvers_lines_of_earlier_puzzles_do_not_pile_up() {
    let mut explorer = Explorer::new();
    for _ in 0..4 {
        explorer.enter("edit").press("space → space → esc");
        assert_eq!(study(&explorer).lines().len(), 1);
    }
}

#[test]
fn a_title_that_is_set_in_the_editor_outlasts_the_next_edit() {
    let mut explorer = Explorer::new();
    explorer.enter("edit").press("space").enter("title Mine");
    assert_eq!(study(explorer.press("space")).title(), Some("Mine"));
}
