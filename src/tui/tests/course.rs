//! A folder as a course: going along its files, its exercises, and their results.

use std::fs;

use ringnim::sticks::{Monitor, Position, Solver};

use super::Explorer;
use super::saving::{PUZZLE, has_message, is_hidden, text_of};
use crate::tui::app::Dialog;
use crate::tui::disk::results::Grade::{self, Missed, NotTried, Solved, SolvedWithHelp};
use crate::tui::game::Disclosure;
use crate::tui::ui::menu::Menu;

/// The piece on 7 wins by sliding to 4.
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

/// The results of the open documents.
fn results(explorer: &Explorer) -> Vec<Grade> {
    let workspace = &explorer.app.workspace;
    let grades = workspace.course().map(|index| workspace.grade(index));
    grades.flatten().collect()
}

#[track_caller]
fn list(explorer: &Explorer) -> &Menu<usize> {
    match explorer.app.dialogs.last() {
        Some(Dialog::Documents(menu)) => menu,
        _ => panic!("the documents are not listed"),
    }
}

#[test]
fn next_goes_through_the_files_of_both_games_in_order() {
    let titled = format!("# title: Warm-up\n{PUZZLE}");
    let mut explorer = folder_of(&[("a.in", &titled), ("b.in", BOARD), ("c.in", PUZZLE)]);
    explorer.is_at("Warm-up").press("tab").is_at("b.in");
    explorer.press("tab").enter("next").is_at("b.in");
    explorer.enter("n").is_at("c.in");
    assert!(explorer.enter("n").has_warned());
    explorer.press("esc").enter("prev").enter("prev");
    assert!(explorer.is_at("Warm-up").enter("prev").has_warned());
    explorer.press("esc").enter("lessons");
    assert_eq!(list(&explorer).current().unwrap().label, "Warm-up");
    explorer.click("c.in").is_at("c.in");
    explorer.enter("lessons needle").is_at("The needle");
}

#[test]
fn a_file_is_read_when_it_is_first_shown_and_one_that_cannot_be_stays_listed_with_its_cause() {
    let mut explorer = folder_of(&[("a.in", PUZZLE), ("b.in", BOARD), ("c.in", BOARD)]);
    fs::write(explorer.path("week/b.in"), "9 1 0\n11 red\n").unwrap();
    let later = format!("# title: Later\n{PUZZLE}");
    fs::write(explorer.path("week/c.in"), later).unwrap();
    assert!(explorer.enter("next").is_at("Later").has_warned());
    assert!(
        list(explorer.enter("lessons")).items[1]
            .detail
            .contains("line 2")
    );
    assert!(has_message(explorer.press("↑ enter").shows("2 | 11 red")));
    fs::write(explorer.path("week/b.in"), BOARD).unwrap();
    explorer.press("esc").enter("previous").is_at("b.in");
}

#[test]
fn open_takes_a_folder_in_which_a_study_stands_for_its_input() {
    let mut explorer = folder_of(&[("a.in", PUZZLE), ("b.in", BOARD)]);
    explorer.enter("title Mine").enter("save");
    assert_eq!(text_of(&explorer, "week/a.in"), PUZZLE);
    let mut next = explorer.another(Default::default());
    next.enter("open week").is_at("Mine");
    assert_eq!(next.app.workspace.course().count(), 2);
}

#[test]
fn an_exercise_opens_hidden_and_a_miss_is_explained_and_retried() {
    let mut explorer = course();
    let disclosure = |explorer: &Explorer| explorer.app.board().overlay().disclosure;
    assert_eq!(disclosure(&explorer), Disclosure::Nothing);
    assert_eq!(disclosure(explorer.enter("1 1")), Disclosure::AimedMove);
    assert_eq!(results(&explorer), [Missed, NotTried, NotTried]);
    assert_eq!(disclosure(explorer.press("enter")), Disclosure::Nothing);
    assert_eq!(explorer.enter("1 0").grade(), Some(SolvedWithHelp));
    assert!(!is_hidden(explorer.enter("show")));
    assert!(is_hidden(explorer.enter("next")));
}

#[test]
fn any_winning_move_is_right_even_a_slower_one() {
    let text = "ABABBBBBBBBBBBBBBBBBBBBB\n2\n101000000000000000000000\n100000000000000000000000\n";
    let text = format!("{text}# exercise\n");
    let explorer = folder_of(&[("a.in", &text)]);
    let puzzle = explorer.sticks_game().puzzle().clone();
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
        let grade = folder_of(&[("a.in", &text)]).enter(&typed).grade();
        assert_eq!(grade, Some(if wins { Solved } else { Missed }), "{typed}");
    }
    assert!(lengths.contains(&1) && lengths.contains(&3), "{lengths:?}");
}

#[test]
fn whatever_shows_an_answer_still_counts_as_help_at_the_next_start() {
    for keys in [
        "h i n t enter",
        "s h o w enter",
        "esc → ←",
        "p space b enter",
    ] {
        let mut later = course().press(keys).opening(&["week"]);
        assert_eq!(later.enter("1 0").grade(), Some(SolvedWithHelp), "{keys}");
    }
}

#[test]
fn the_end_of_a_course_is_a_summary_and_next_goes_on_from_a_game() {
    let mut explorer = course();
    explorer.enter("1 0").press("enter").enter("next");
    explorer.is_at("2.in").enter("7 6").enter("next");
    explorer.enter("hint").enter("4 1").enter("next");
    assert_eq!(results(&explorer), [Solved, Missed, SolvedWithHelp]);
    assert!(list(&explorer).title.contains("2 of 3"));
    explorer.press("enter").is_at("2.in");
}

#[test]
fn a_course_resumes_at_its_first_unsolved_exercise_after_a_move_until_it_is_reset() {
    let mut explorer = course();
    explorer
        .enter("1 0")
        .enter("next")
        .enter("next")
        .enter("4 1");
    fs::rename(explorer.path("week"), explorer.path("moved")).unwrap();
    let mut later = explorer.opening(&["moved"]);
    assert_eq!(results(later.is_at("2.in")), [Solved, NotTried, Solved]);
    later.enter("7 4").enter("show").enter("reset").enter("y");
    assert!(is_hidden(later.is_at("1.in").enter("next")));
    let mut last = explorer.opening(&["moved"]);
    assert_eq!(results(last.is_at("1.in")), [NotTried; 3]);
}

#[test]
fn two_windows_lose_none_of_each_others_results() {
    let mut first = course();
    let mut second = first.opening(&["week"]);
    first.enter("1 0");
    second.enter("next").enter("7 6");
    first.enter("next").enter("next").enter("4 1");
    assert_eq!(results(&first), [Solved, Missed, Solved]);
}

#[test]
fn results_format_1_opens_whole() {
    let explorer = course();
    fs::create_dir(explorer.path(".state")).unwrap();
    let fixture = include_str!("../../../tests/fixtures/results-v1.txt");
    fs::write(explorer.path(".state/results"), fixture).unwrap();
    let mut later = explorer.opening(&["week"]);
    assert_eq!(
        results(later.is_at("3.in")),
        [SolvedWithHelp, Solved, Missed]
    );
    let items = &list(later.enter("lessons")).items;
    for (item, grade) in items.iter().zip([SolvedWithHelp, Solved, Missed]) {
        assert!(item.detail.ends_with(grade.name()), "{}", item.detail);
    }
}

#[test]
fn notes_and_the_title_are_edited_in_an_exercise_without_revealing_it() {
    let mut explorer = course();
    for (winning, file) in [("1 0", "week/1.study"), ("7 4", "week/2.in")] {
        explorer.enter("title Mine").enter("comment Think first.");
        explorer.says("Think first.").enter(winning);
        let text = text_of(explorer.press("enter").enter("save"), file);
        for part in ["Mine", "Think first.", "# exercise"] {
            assert!(text.contains(part), "{text}");
        }
        assert!(is_hidden(&explorer));
        explorer.enter("next");
    }
    assert_eq!(results(&explorer), [Solved, Solved, NotTried]);
}

#[test]
fn no_move_is_right_in_an_exercise_that_cannot_be_won() {
    let lost = include_str!("../../../assets/sticks/sample-2.in");
    for (problem, tried) in [(lost, "1 3"), ("9 2 0\n3 red\n6 tan\n", "3 2")] {
        let mut explorer = folder_of(&[("a.in", &format!("{problem}# exercise\n"))]);
        assert_eq!(explorer.enter(tried).grade(), Some(Missed));
    }
}

#[test]
fn a_success_after_a_miss_leaves_the_winning_line_and_not_the_miss() {
    let mut explorer = course();
    explorer.enter("1 1").press("enter").enter("1 0");
    let study = explorer.press("enter").enter("show").sticks_game().study();
    assert_eq!(study.lines(), Explorer::new().sticks_game().study().lines());
}
