//! Undo, files and unsaved work.

use std::fs;

use ringnim::chess::Rule;
use ringnim::{Problem, text::Text};

use super::{exported, has_unsaved_work, is_hidden, saved, with_script};
use crate::export::{self, AnswerKey};
use crate::tui::runtime::{Given, Options};
use crate::tui::tests::Explorer;

const COMMENTED: &str =
    "# title: Two reds\n# An empty board.\n9 0 2\n# The first.\n1 3 red\n# The second.\n1 6 red\n";

#[test]
fn an_edit_is_undone_and_redone_and_a_new_board_leaves_it_alone() {
    let mut explorer = Explorer::chess();
    assert_eq!(explorer.press("→ →").enter("+9 red").operation_of(), (3, 7));
    assert_eq!(explorer.enter("undo").operation_of(), (2, 6));
    assert!(!has_unsaved_work(&explorer));
    assert_eq!(explorer.enter("redo").operation_of(), (3, 7));
    assert_eq!(explorer.enter("new 7").script().cells(), 7);
    assert!(explorer.enter("undo").has_warned());
    explorer.press("esc").lesson("Chess sample");
    assert_eq!(explorer.operation_of(), (3, 7));
}

#[test]
fn comments_are_shown_as_you_step_and_survive_undo_and_saving() {
    let mut explorer = with_script(COMMENTED);
    explorer.is_at("Two reds*").shows("An empty board.");
    explorer.press("→").shows("The first.").lacks("An empty");
    explorer.enter("+8 blue").lacks("The second");
    assert_eq!(
        saved(&mut explorer),
        COMMENTED
            .replace("9 0 2", "9 0 3")
            .replace("# The second.", "1 8 blue\n# The second.")
    );
    explorer.enter("undo").press("end").shows("The second.");
    assert_eq!(saved(&mut explorer), COMMENTED);
}

#[test]
fn an_export_is_in_the_judges_format_and_saves_nothing() {
    let mut explorer = with_script(COMMENTED);
    assert!(has_unsaved_work(explorer.enter("export input")));
    assert_eq!(
        fs::read_to_string(explorer.path("pasted.in")).unwrap(),
        "9 0 2\n1 3 red\n1 6 red\n"
    );
}

#[test]
fn the_diagram_and_the_handouts_are_those_of_the_edited_script() {
    let mut explorer = with_script(COMMENTED);
    explorer.press("end").enter("+8 blue").press("←");
    let script = (COMMENTED.replace("9 0 2", "9 0 3") + "1 8 blue")
        .parse()
        .unwrap();
    let handout = |key: AnswerKey| export::chess_handout(&script, "pasted", Rule::Formula, key);
    for (kind, expected) in [
        (
            "diagram",
            export::chess_diagram(&script, 2, Rule::Formula, false),
        ),
        ("handout", handout(AnswerKey::Shown)),
        ("folded", handout(AnswerKey::Folded)),
    ] {
        assert_eq!(exported(&mut explorer, kind), expected.unwrap());
    }
}

#[test]
fn unsaved_work_resumes_at_its_step_and_under_its_rule() {
    let mut explorer = Explorer::chess();
    explorer.press("end").enter("+3 红").enter("rule play");
    let resumed = explorer.press("←").resumed();
    assert_eq!(resumed.operation_of(), (6, 7));
    assert_eq!(resumed.script(), explorer.script());
    assert_eq!(resumed.chess_game().rule(), Rule::Play);
}

#[test]
fn a_script_is_saved_exactly_while_it_equals_its_file() {
    let mut explorer = Explorer::chess();
    for (line, is_unsaved) in [
        ("+3 red", true),
        ("save a", false),
        ("undo", true),
        ("redo", false),
        ("+4 red", true),
        ("drop", false),
        ("comment why", true),
        ("comment ", false),
    ] {
        assert_eq!(has_unsaved_work(explorer.enter(line)), is_unsaved, "{line}");
        assert_eq!(explorer.kept().len(), usize::from(is_unsaved), "{line}");
    }
}

#[test]
fn a_lesson_is_titled_commented_and_saved_whole_while_hidden() {
    let mut teacher = Explorer::chess();
    let lines = "new 9|title Two reds|comment Who wins?|+3 red|comment Alice does.|hide|save";
    for line in lines.split('|') {
        teacher.enter(line);
    }
    assert_eq!(
        fs::read_to_string(teacher.path("new-board.in")).unwrap(),
        "# title: Two reds\n# Who wins?\n9 0 1\n# Alice does.\n1 3 red\n"
    );
    let mut student = teacher.another(Options::default());
    student.enter("open new-board.in").is_at("Two reds");
    student.enter("hide").press("→").shows("Who wins?");
    student
        .lacks("Alice does")
        .enter("show")
        .shows("Alice does.");
}

#[test]
fn the_flags_hold_for_every_problem_of_the_command_line() {
    let mut explorer = Explorer::with(Options {
        given: ["7 0 0", "8 0 0"]
            .map(|text| Given::Problem(Box::new(Problem::read(&Text::from(text)).unwrap()), None))
            .into(),
        rule: Some(Rule::Play),
        hide: true,
        ..Options::default()
    });
    for (line, cells) in [("start", 7), ("next", 8), ("new 3", 3)] {
        assert_eq!(explorer.enter(line).script().cells(), cells);
        assert!(is_hidden(&explorer));
        assert_eq!(explorer.enter("show").chess_game().rule(), Rule::Play);
    }
}

#[test]
fn a_step_with_very_many_comment_lines_shows_the_first_ones() {
    let comments: String = (1..=2000).map(|line| format!("# line {line}\n")).collect();
    with_script(&format!("{comments}5 0 0\n"))
        .shows("line 1 line 2 line 3")
        .lacks("line 2000");
}

#[test]
fn the_question_stays_in_sight_in_a_game_and_the_star_while_hidden() {
    let mut explorer = with_script(COMMENTED);
    explorer.press("end").enter("hide").shows("Two reds*");
    explorer.enter("play alice").shows("An empty board.");
    explorer.lacks("The second");
}
