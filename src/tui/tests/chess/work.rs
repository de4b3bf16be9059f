//! Undo, files and unsaved work.

use std::fs;

use ringnim::chess::Rule;
use ringnim::{Problem, text::Text};

use super::rules::{FORMULA, PLAY};
use super::with_script;
use crate::export::{self, Key};
use crate::tui::runtime::{Given, Options};
use crate::tui::tests::Explorer;

const COMMENTED: &str =
    "# title: Two reds\n# An empty board.\n9 0 2\n# The first.\n1 3 red\n# The second.\n1 6 red\n";

#[test]
fn an_edit_is_undone_and_redone_and_a_new_board_leaves_it_alone() {
    let mut explorer = Explorer::chess();
    explorer
        .press("→ →")
        .enter("+9 red")
        .shows("Operation 3 of 7");
    explorer
        .run("undo")
        .shows("Operation 2 of 6")
        .lacks("sample*")
        .run("redo")
        .shows("Operation 3 of 7");
    explorer
        .run("new 7")
        .is_at("new board")
        .press("u")
        .shows("nothing to undo")
        .run("gallery chess sample")
        .shows("Operation 3 of 7");
}

#[test]
fn comments_are_shown_as_you_step_and_survive_undo_and_saving() {
    let mut explorer = with_script(COMMENTED);
    explorer
        .is_at("Two reds*")
        .shows("An empty board.")
        .press("→")
        .shows("The first.")
        .lacks("An empty");
    explorer
        .enter("+8 blue")
        .lacks("The second")
        .run("save long.in");
    explorer
        .run("undo")
        .press("end")
        .shows("The second.")
        .run("save whole.in");
    let saved = |name: &str| fs::read_to_string(explorer.path(name)).unwrap();
    assert_eq!(saved("whole.in"), COMMENTED);
    assert_eq!(
        saved("long.in"),
        COMMENTED
            .replace("9 0 2", "9 0 3")
            .replace("# The second.", "1 8 blue\n# The second.")
    );
}

#[test]
fn an_export_is_in_the_judges_format_and_saves_nothing() {
    let mut explorer = with_script(COMMENTED);
    explorer
        .run("export input")
        .press("enter")
        .shows("Two reds*");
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
    for (entry, file, expected) in [
        (
            "Diagram",
            "a.svg",
            export::chess_diagram(&script, 2, Rule::Formula, false),
        ),
        (
            "Handout",
            "a.html",
            export::chess_handout(&script, "pasted", Rule::Formula, Key::Shown),
        ),
        (
            "Handout, folded",
            "b.html",
            export::chess_handout(&script, "pasted", Rule::Formula, Key::Folded),
        ),
    ] {
        explorer
            .run("export")
            .click(entry)
            .press("ctrl-u")
            .enter(file);
        assert_eq!(
            fs::read_to_string(explorer.path(file)).unwrap(),
            expected.unwrap()
        );
    }
}

#[test]
fn unsaved_work_resumes_at_its_step_and_under_its_rule() {
    let mut explorer = Explorer::chess();
    explorer.press("end").enter("+3 红").run("rule").press("←");
    let mut resumed = explorer.resumed();
    resumed
        .shows("Operation 6 of 7")
        .shows(PLAY)
        .run("resume")
        .shows("sample");
}

#[test]
fn a_script_is_saved_exactly_while_it_equals_its_file() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("+3 red")
        .shows("sample*")
        .run("save a")
        .is_at("a ");
    assert!(explorer.kept().is_empty());
    explorer.press("u").is_at("a*").press("U").is_at("a ");
    explorer.enter("+4 red").is_at("a*").press("x").is_at("a ");
    explorer
        .run("comment why")
        .is_at("a*")
        .press("t ctrl-u enter")
        .is_at("a ");
    assert!(explorer.kept().is_empty());
}

#[test]
fn a_script_opens_under_its_own_rule_or_else_its_layouts_and_is_saved_with_it() {
    let mut explorer = with_script("5 1\n2 red\n0");
    explorer.shows(PLAY).run("new 5").shows(FORMULA);
    explorer
        .enter("+2 red")
        .press("u")
        .run("rule play")
        .shows(PLAY)
        .run("save a.in");
    let saved = fs::read_to_string(explorer.path("a.in")).unwrap();
    assert_eq!(saved, "# rule: play\n5 0 0\n");
    explorer
        .run("new 6")
        .shows(FORMULA)
        .run("open a.in")
        .shows(PLAY)
        .lacks("# rule");
}

#[test]
fn a_lesson_is_titled_commented_and_saved_whole_while_hidden() {
    let mut teacher = Explorer::chess();
    teacher
        .run("new 9")
        .press("T")
        .enter("Two reds")
        .press("t")
        .enter("Who wins?");
    teacher
        .enter("+3 red")
        .press("t")
        .shows("Comment on operation 1")
        .enter("Alice does.");
    teacher.shows("Alice does.").press("a s").press("enter");
    assert_eq!(
        fs::read_to_string(teacher.path("new-board.in")).unwrap(),
        "# title: Two reds\n# Who wins?\n9 0 1\n# Alice does.\n1 3 red\n"
    );
    let mut student = teacher.another(Options::default());
    student
        .run("open new-board.in")
        .is_at("Two reds ")
        .press("a")
        .shows("answers hidden");
    student
        .press("→")
        .shows("Who wins?")
        .lacks("Alice does")
        .press("a")
        .shows("Alice does.");
}

#[test]
fn the_flags_hold_for_every_problem_of_the_command_line() {
    let options = |hide: bool| Options {
        given: ["7 0 0", "8 0 0"]
            .map(|text| Given::Problem(Box::new(Problem::read(&Text::from(text)).unwrap()), None))
            .into(),
        rule: Some(Rule::Play),
        hide,
        ..Options::default()
    };
    Explorer::with(options(false))
        .press("N")
        .shows("  8\n")
        .shows(PLAY)
        .press("b 3")
        .shows(PLAY);
    let mut hidden = Explorer::with(options(true));
    hidden
        .shows("answers hidden")
        .run("show")
        .shows(PLAY)
        .run("new 3")
        .shows("answers hidden");
}

#[test]
fn a_step_with_very_many_comment_lines_shows_the_first_ones() {
    let comments: String = (1..=2000).map(|line| format!("# line {line}\n")).collect();
    with_script(&format!("{comments}5 0 0\n"))
        .shows("line 1 line 2 line 3")
        .lacks("line 2000");
}

#[test]
fn a_retyped_operation_keeps_its_comment_and_an_unchanged_one_keeps_everything() {
    let mut explorer = with_script(COMMENTED);
    explorer
        .press("→ e enter")
        .shows("Operation 1 of 2")
        .shows("The first.");
    explorer
        .press("e ctrl-w")
        .enter("tan")
        .shows("insert 3 tan")
        .shows("The first.");
}

#[test]
fn the_question_stays_in_sight_in_a_game_and_the_star_while_hidden() {
    let mut explorer = with_script(COMMENTED);
    explorer.press("end a").shows("Two reds*").run("play alice");
    explorer.shows("An empty board.").lacks("The second");
}
