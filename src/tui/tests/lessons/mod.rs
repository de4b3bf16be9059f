//! The two courses, as a beginner goes through them. The other files check what their comments claim.

mod chess;
mod sticks;

use std::collections::BTreeSet;

use ringnim::Problem;

use super::Explorer;
use crate::tui::app::Dialog;
use crate::tui::disk::results::Grade;
use crate::tui::gallery::{CHESS, Example, STICKS};
use crate::tui::game::LONGEST_COMMENT;

/// The lessons and exercises of each game. The example that its tab opens with comes before them.
fn courses() -> [&'static [Example]; 2] {
    [&STICKS[1..], &CHESS[1..]]
}

#[track_caller]
fn example(title: &str) -> &'static Example {
    let mut examples = STICKS.iter().chain(CHESS);
    examples.find(|example| example.title == title).unwrap()
}

fn comments_of(example: &Example) -> Vec<String> {
    match example.reading().problem {
        Problem::Sticks(study) => {
            let text = study.to_string();
            let comments = text.lines().filter_map(|it| it.strip_prefix("comment "));
            let without_turn = |line: &str| line.split_once(' ').unwrap().1.to_owned();
            comments.map(without_turn).collect()
        }
        Problem::Chess(script) => (0..=script.last_step())
            .flat_map(|step| script.comments(step).map(str::to_owned))
            .collect(),
    }
}

fn comment_in(explorer: &Explorer) -> String {
    explorer.app.board().game.comment(LONGEST_COMMENT)
}

/// Presses Enter from the first lesson until a dialog opens, and visits each screen before that.
fn walk(course: &[Example], mut visit: impl FnMut(&mut Explorer)) -> Explorer {
    const MOST_PRESSES: usize = 500;
    let mut explorer = Explorer::new();
    explorer.lesson(course[0].title);
    for _ in 0..MOST_PRESSES {
        visit(&mut explorer);
        explorer.press("enter");
        assert!(!explorer.has_warned(), "{}", explorer.screen());
        if !explorer.app.dialogs.is_empty() {
            return explorer;
        }
    }
    panic!("Enter does not get past\n{}", explorer.screen());
}

/// Asserts that a summary of so many exercises is open, and that each of them has this grade.
#[track_caller]
fn assert_summary(explorer: &Explorer, count: usize, grade: Grade) {
    let [Dialog::Documents(summary)] = &explorer.app.dialogs[..] else {
        panic!("no summary is open");
    };
    let items = summary.items.iter();
    let grades = items.map(|item| explorer.app.workspace.grade(item.choice));
    assert_eq!(Vec::from_iter(grades), vec![Some(grade); count]);
}

const EXERCISES_IN_A_COURSE: usize = 8;

#[test]
fn enter_alone_walks_each_course_in_order_to_its_summary_and_grades_nothing() {
    for course in courses() {
        let mut titles = Vec::new();
        let mut explorer = walk(course, |it| titles.push(it.app.document().heading()));
        titles.dedup();
        assert_eq!(titles, Vec::from_iter(course.iter().map(|it| it.title)));
        assert_summary(&explorer, EXERCISES_IN_A_COURSE, Grade::NotTried);
        assert!(explorer.quit().kept().is_empty());
    }
}

#[test]
fn enter_alone_shows_every_comment_whole_at_80_by_24_except_those_on_an_exercises_answer() {
    for course in courses() {
        let mut unseen = BTreeSet::new();
        for example in course {
            let is_exercise = example.reading().problem.is_exercise();
            let count = if is_exercise { 1 } else { usize::MAX };
            unseen.extend(comments_of(example).into_iter().take(count));
        }
        walk(course, |explorer| {
            let comment = comment_in(explorer);
            explorer.says(&comment);
            unseen.remove(&comment);
        });
        assert_eq!(unseen, BTreeSet::new());
    }
}

#[test]
fn no_screen_of_a_course_has_a_term_before_the_comment_that_teaches_it() {
    // Each term, and some words of that comment.
    let sticks: &[(&str, &str)] = &[
        ("hole", "To find the fewest moves"),
        ("gift", "Count Bob's moves too"),
        ("backfire", "is a backfire, and loses"),
        ("shield", "can build a shield"),
        ("fork", "That is a fork"),
    ];
    let chess: &[(&str, &str)] = &[
        ("drag", "A slide drags the pieces on its right"),
        ("binary", "Binary is a short way"),
        ("4 2 1", "Binary is a short way"),
        ("cancel", "We say that the gaps cancel out"),
        ("xor", "is called the xor"),
        (" count", "every gap has counted"),
        ("formula", "names the winner by a formula"),
        ("independent", "names the winner by a formula"),
        ("nim ", "calls those gaps nim values"),
    ];
    for (course, terms) in courses().into_iter().zip([sticks, chess]) {
        let mut untaught = terms.to_vec();
        walk(course, |explorer| {
            let (comment, screen) = (comment_in(explorer), explorer.screen().to_lowercase());
            untaught.retain(|(_, teaching)| !comment.contains(teaching));
            for (term, _) in &untaught {
                assert!(!screen.contains(term), "{term:?} is too early in\n{screen}");
            }
        });
        assert_eq!(untaught, []);
    }
}

#[test]
fn no_comment_names_a_letter_or_a_sign_to_press() {
    let keys = ["Enter", "Esc", "←", "→", "↑", "↓"];
    for comment in STICKS.iter().chain(CHESS).flat_map(comments_of) {
        for rest in comment.replace("Press ", "press ").split("press ").skip(1) {
            assert!(keys.iter().any(|key| rest.starts_with(key)), "{comment}");
        }
    }
}

#[test]
fn the_second_hint_solves_each_exercise_and_the_move_that_is_aimed_first_does_not() {
    for course in courses() {
        let mut explorer = Explorer::new();
        explorer.lesson(course[0].title);
        for example in course {
            explorer.is_at(example.title);
            let is_exercise = example.title.contains("exercise");
            assert_eq!(explorer.grade().is_some(), is_exercise, "{}", example.title);
            if is_exercise {
                explorer.press("↓ enter");
                assert_eq!(explorer.grade(), Some(Grade::Missed), "{}", example.title);
                explorer.enter("hint").enter("hint").press("enter");
            }
            explorer.enter("next");
        }
        assert_summary(&explorer, EXERCISES_IN_A_COURSE, Grade::SolvedWithHelp);
    }
}

#[test]
fn the_list_has_every_title_and_blurb_whole_at_80_columns() {
    let mut explorer = Explorer::new();
    explorer.resize(80, 60).enter("lessons");
    for example in STICKS.iter().chain(CHESS) {
        explorer.shows(example.title).shows(example.blurb);
    }
}

#[test]
fn the_words_that_each_last_lesson_names_start_a_game_and_a_fresh_exercise() {
    for last in courses().map(|course| course.last().unwrap().title) {
        let mut explorer = Explorer::new();
        let comment = comment_in(explorer.lesson(last));
        assert!(comment.contains("Type play") && comment.contains("or exercise"));
        assert!(!explorer.app.board().is_in_game());
        assert!(explorer.enter("play").app.board().is_in_game());
        assert_eq!(explorer.grade(), None);
        assert_eq!(explorer.enter("exercise").grade(), Some(Grade::NotTried));
    }
}
