//! A folder as a course: going along its files, its exercises, and their results.

use std::fs;

use ringnim::sticks::{Monitor, Position, Solver};

use super::Explorer;
use crate::tui::document::TabName;
use crate::tui::ui::visibility::Visibility;

const PUZZLE: &str = include_str!("../../../assets/sticks/sample-1.in");
/// The piece on 7 wins by sliding 3.
const BOARD: &str = "# rule: play\n9 2 0\n2 red\n7 blue\n";

fn folder_of(files: &[(&str, &str)]) -> Explorer {
    let explorer = Explorer::new();
    fs::create_dir(explorer.path("week")).unwrap();
    for (name, text) in files {
        fs::write(explorer.path("week").join(name), text).unwrap();
    }
    explorer.opening(&["week"])
}

/// Three exercises: sticks, chess, and chess again.
fn course() -> Explorer {
    folder_of(&[
        ("1.in", &format!("{PUZZLE}# exercise\n")),
        ("2.in", &format!("{BOARD}# exercise\n")),
        ("3.in", "5 1 0\n4 red\n# exercise\n"),
    ])
}

impl Explorer {
    /// The results that the list under `b` gives for the open documents.
    fn results(&mut self) -> Vec<String> {
        let screen = self.resize(80, 60).press("b").screen();
        self.press("esc").resize(80, 24);
        let rows = screen
            .lines()
            .skip_while(|row| row.trim() != "Open")
            .skip(1);
        let results = rows.map_while(|row| row.split_once(['✓', '✗', '·']));
        results
            .map(|(_, result)| result.trim().to_owned())
            .collect()
    }

    fn is_hidden(&self) -> bool {
        let visibility = match self.app.workspace.tab().tab_name() {
            TabName::Sticks => self.sticks_state().document.visibility(),
            TabName::Chess => self.chess_state().document.visibility(),
        };
        visibility == Visibility::Hidden
    }
}

#[test]
fn one_key_goes_through_the_files_of_both_games_in_order() {
    let titled = format!("# title: Warm-up\n{PUZZLE}");
    let mut explorer = folder_of(&[("a.in", &titled), ("b.in", BOARD), ("c.in", PUZZLE)]);
    explorer.is_at("Warm-up").shows("A course of 3 files");
    explorer
        .press("tab")
        .is_at("b.in")
        .press("tab N")
        .is_at("b.in");
    explorer
        .press("N")
        .is_at("c.in")
        .press("N")
        .shows("the last document");
    explorer
        .press("P P")
        .is_at("Warm-up")
        .press("P")
        .shows("the first document");
    explorer
        .press("b")
        .shows("▸Warm-up")
        .click("c.in")
        .is_at("c.in");
    explorer.run("gallery needle").is_at("The needle");
}

#[test]
fn a_file_is_read_when_it_is_first_shown_and_one_that_cannot_be_stays_listed_with_its_cause() {
    let mut explorer = folder_of(&[("a.in", PUZZLE), ("b.in", BOARD), ("c.in", BOARD)]);
    fs::write(explorer.path("week/b.in"), "9 1 0\n11 red\n").unwrap();
    fs::write(
        explorer.path("week/c.in"),
        format!("# title: Later\n{PUZZLE}"),
    )
    .unwrap();
    explorer.press("N").is_at("Later").shows("Skipped b.in");
    explorer
        .press("b")
        .shows("line 2")
        .press("↑ enter")
        .shows("2 | 11 red");
    fs::write(explorer.path("week/b.in"), BOARD).unwrap();
    explorer.press("esc P").is_at("b.in");
}

#[test]
fn open_takes_a_folder_in_which_a_study_stands_for_its_input() {
    let mut explorer = folder_of(&[("a.in", PUZZLE), ("b.in", BOARD)]);
    explorer
        .run("title Mine")
        .press("enter s")
        .shows("week/a.study")
        .press("enter");
    let mut next = explorer.another(Default::default());
    next.run("open week")
        .is_at("Mine")
        .shows("A course of 2 files");
}

#[test]
fn an_exercise_opens_hidden_and_a_miss_is_refuted_and_retried() {
    let mut explorer = course();
    explorer.shows("Find a winning move").lacks("wins on turn");
    explorer
        .enter("1 1")
        .says("Bob answers")
        .lacks("wins on turn");
    assert_eq!(explorer.results(), ["missed", "not tried", "not tried"]);
    explorer
        .press("enter")
        .shows("Try again")
        .enter("1 0")
        .shows("Right");
    assert_eq!(explorer.results()[0], "solved with help");
    assert!(!explorer.press("a").shows("wins on turn 7").is_hidden());
    assert!(explorer.press("N").shows("Find a winning move").is_hidden());
}

#[test]
fn any_winning_move_is_right_even_a_slower_one() {
    let text = "ABABBBBBBBBBBBBBBBBBBBBB\n2\n101000000000000000000000\n100000000000000000000000\n";
    let explorer = folder_of(&[("a.in", &format!("{text}# exercise\n"))]);
    let puzzle = explorer.sticks_state().puzzle().clone();
    let mut solver = Solver::new(&puzzle, &Monitor::new());
    let mut lengths = Vec::new();
    for (pattern, rotation) in [(0, 0), (1, 0), (0, 2), (0, 5)] {
        let typed = format!("{pattern} {rotation}");
        let chosen = puzzle
            .parse_moves(Position::START, &typed.as_str().into())
            .unwrap()[0];
        let value = solver.value(Position::START, chosen).unwrap().unwrap();
        let wins = value.winner == Position::START.mover();
        lengths.extend(wins.then_some(value.turns));
        let verdict = if wins { "Right" } else { "That loses" };
        explorer.opening(&["week"]).enter(&typed).shows(verdict);
    }
    assert!(lengths.contains(&1) && lengths.contains(&3), "{lengths:?}");
}

#[test]
fn whatever_shows_an_answer_counts_as_help() {
    for keys in ["h", "a a", "esc a a p enter", "esc → ← p enter"] {
        let mut explorer = course();
        let mut later = explorer.press(keys).opening(&["week"]);
        assert_eq!(
            later.enter("1 0").results()[0],
            "solved with help",
            "{keys}"
        );
    }
}

#[test]
fn the_end_of_a_course_is_a_summary_and_next_goes_on_from_a_game() {
    let mut explorer = course();
    explorer
        .enter("1 0")
        .press("enter N")
        .is_at("2.in")
        .enter("7 1")
        .press("N h")
        .enter("4 3");
    explorer
        .press("N")
        .shows("You have solved 2 of 3 exercises, 1 with help");
    explorer.press("enter").is_at("2.in").shows("That loses");
}

#[test]
fn a_course_resumes_at_its_first_unsolved_exercise_after_a_move_until_it_is_reset() {
    let mut explorer = course();
    explorer.enter("1 0").press("N N").enter("4 3");
    fs::rename(explorer.path("week"), explorer.path("moved")).unwrap();
    let mut later = explorer.opening(&["moved"]);
    assert_eq!(
        later.is_at("2.in").results(),
        ["solved", "not tried", "solved"]
    );
    later
        .enter("7 3")
        .press("a")
        .run("reset")
        .press("y")
        .is_at("1.in");
    assert!(later.press("N").shows("Find a winning move").is_hidden());
    assert_eq!(
        explorer.opening(&["moved"]).is_at("1.in").results(),
        ["not tried"; 3]
    );
}

#[test]
fn two_windows_lose_none_of_each_others_results() {
    let mut first = course();
    let mut second = first.opening(&["week"]);
    first.enter("1 0");
    second.press("N").enter("7 1");
    first.press("N N").enter("4 3");
    assert_eq!(first.results(), ["solved", "missed", "solved"]);
}

#[test]
fn results_format_1_opens_whole() {
    let explorer = course();
    fs::create_dir(explorer.path(".state")).unwrap();
    let fixture = include_str!("../../../tests/fixtures/results-v1.txt");
    fs::write(explorer.path(".state/results"), fixture).unwrap();
    let results = explorer.opening(&["week"]).is_at("3.in").results();
    assert_eq!(results, ["solved with help", "solved", "missed"]);
}

#[test]
fn notes_and_the_title_are_edited_in_an_exercise_without_revealing_it() {
    let mut explorer = course();
    for winning in ["1 0", "7 3"] {
        explorer
            .press("T")
            .enter("Mine")
            .press("t")
            .enter("Think first.");
        explorer
            .shows("Find a winning move")
            .says("Think first.")
            .lacks("wins on turn");
        explorer.enter(winning).press("enter s enter");
        let saved = explorer.app.workspace.tab().document().file().unwrap();
        let text = fs::read_to_string(&saved.id).unwrap();
        assert!(
            ["Mine", "Think first.", "# exercise"]
                .iter()
                .all(|part| text.contains(part)),
            "{text}"
        );
        assert!(explorer.is_hidden());
        explorer.press("N");
    }
    assert_eq!(explorer.results(), ["solved", "solved", "not tried"]);
}

#[test]
fn no_move_is_right_in_an_exercise_that_cannot_be_won() {
    let lost = include_str!("../../../assets/sticks/sample-2.in");
    for (problem, tried) in [(lost, "1 3"), ("9 2 0\n3 red\n6 tan\n", "3 1")] {
        let mut explorer = folder_of(&[("a.in", &format!("{problem}# exercise\n"))]);
        explorer.enter(tried).shows("That loses");
    }
}

#[test]
fn a_success_after_a_miss_lists_the_winning_line_and_not_the_miss() {
    let mut explorer = course();
    explorer.enter("1 1").press("enter").enter("1 0");
    explorer.shows("Right").shows("Best play");
}
