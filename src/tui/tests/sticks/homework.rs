//! Titles, comments, homework and handouts.

use std::fs;

use ringnim::Player;
use ringnim::sticks::solve;

use super::*;
use crate::tui::runtime::Options;

fn read(explorer: &Explorer, name: &str) -> String {
    fs::read_to_string(explorer.path(name)).unwrap()
}

fn is_hidden(explorer: &Explorer) -> bool {
    explorer.app.board().game.is_hidden()
}

#[test]
fn comments_are_typed_shown_while_stepping_and_undone() {
    let mut explorer = Explorer::new();
    explorer.enter("comment Who is faster?").press("→");
    explorer.enter("comment Three at once.");
    explorer.shows("Three at once.").lacks("Who is faster?");
    explorer.press("←").shows("Who is faster?");
    explorer.enter("title Lesson 1").is_at("Lesson 1*");
    explorer.enter("undo").enter("undo").enter("undo");
    assert!(!has_star(explorer.is_at("Sample 1")) && !study(&explorer).has_analysis());
}

#[test]
fn a_study_that_uses_nothing_new_is_saved_in_format_1() {
    let mut explorer = Explorer::new();
    let saved = |explorer: &mut Explorer| read(explorer.enter("save"), "sample-1.study");
    assert!(saved(explorer.enter("1 1")).starts_with("ringnim study 1\n"));
    assert!(saved(explorer.enter("comment New")).starts_with("ringnim study 2\n"));
}

#[test]
fn saving_over_a_file_keeps_its_title_and_comment_lines() {
    let mut explorer = opened(&format!("Week three\n# from the blackboard\n{SAMPLE}"));
    explorer.is_at("Week three").enter("1 1").enter("save");
    let saved = read(explorer.enter("y"), "a.study");
    for part in ["Week three", "# from the blackboard", "line 1 1"] {
        assert!(saved.contains(part), "{saved}");
    }
}

#[test]
fn a_study_that_is_saved_while_hidden_is_whole_and_has_no_move_of_the_solvers() {
    let mut teacher = Explorer::new();
    teacher
        .enter("1 1")
        .press("home")
        .enter("hide")
        .enter("save");
    let saved = read(&teacher, "sample-1.study");
    assert!(saved.ends_with("0\nline 1 1\nplace 0 0\n"), "{saved}");
    let student = teacher.opening(&["sample-1.study"]);
    assert!(!is_hidden(&student));
    assert_eq!(study(&student).lines().len(), 2);
    assert_eq!(typed(study(&student).line()), OPTIMAL);
}

#[test]
fn a_long_comment_is_cut_short_and_can_be_read_in_full() {
    let mut explorer = Explorer::new();
    explorer
        .write("comment ")
        .paste(&("word ".repeat(150) + "finally"));
    explorer.press("enter").shows("word word").lacks("finally");
    explorer.enter("read").shows("finally");
}

#[test]
fn the_hide_option_hides_whatever_is_opened() {
    let mut explorer = Explorer::with(Options {
        hide: true,
        ..Options::default()
    });
    assert!(!is_hidden(explorer.enter("show")));
    assert!(is_hidden(explorer.lesson("Sample 2")));
    assert!(is_hidden(explorer.paste(SAMPLE)));
}

#[test]
fn a_fresh_puzzle_is_annotated_set_as_homework_solved_and_handed_out() {
    let mut teacher = Explorer::new();
    teacher
        .enter("exercise")
        .enter("show")
        .enter("title Find it <b>");
    teacher.press("→").enter("comment The only way.");
    teacher.press("→").enter("comment Bob can only wait.");
    teacher.enter("export homework week1.study");
    let handout = read(teacher.enter("export folded week1.html"), "week1.html");
    for part in [
        "Find it &lt;b&gt;",
        "The only way.",
        "Bob can only wait.",
        "<details",
    ] {
        assert!(handout.contains(part), "no {part:?} in the handout");
    }

    let mut student = teacher.opening(&["week1.study"]);
    assert!(is_hidden(student.is_at("Find it <b>")));
    assert_eq!(
        super::playing::play_best_to_the_end(&mut student),
        Player::Alice
    );
}

#[test]
fn the_puzzle_the_line_and_a_diagram_are_exported() {
    let mut explorer = Explorer::new();
    for kind in ["input", "output", "diagram"] {
        explorer.enter(&format!("export {kind}"));
    }
    assert_eq!(read(&explorer, "sample-1.in"), SAMPLE);
    assert_eq!(read(&explorer, "sample-1.out"), SAMPLE_OUTPUT);
    assert!(read(&explorer, "sample-1.svg").contains("<svg"));
    assert_eq!(explorer.enter("copy input").clipboard, SAMPLE);
    assert_eq!(explorer.enter("copy output").clipboard, SAMPLE_OUTPUT);
}

#[test]
fn hiding_keeps_the_question_in_sight_and_covers_the_other_comments_everywhere() {
    let script = "# Who is lost?\n9 0 1\n# Not she.\n1 4 red\n";
    for (lesson, question, answer) in [
        (LESSON, "Who wins here?", "MAIN-"),
        (script, "Who is lost?", "Not she."),
    ] {
        let mut explorer = Explorer::new();
        explorer.resize(160, 48).paste(lesson).press("home");
        explorer.press("→").shows(answer).lacks(question);
        explorer.enter("hide").shows(question).lacks(answer);
        for word in ["comment", "read"] {
            explorer.enter(word).lacks(answer).press("esc");
        }
        explorer.enter("export folded a.html").enter("export a.svg");
        let handout = read(&explorer, "a.html");
        let (in_sight, folded) = handout.split_once("<details").unwrap();
        assert!(in_sight.contains(question) && folded.contains(answer));
        assert!(!in_sight.contains(answer) && !read(&explorer, "a.svg").contains(answer));
    }
}

#[test]
fn homework_holds_only_the_title_the_question_and_the_puzzle_and_opens_hidden() {
    let mut teacher = opened(LESSON);
    teacher.press("end").enter("export homework b.study");
    let homework = read(&teacher, "b.study");
    assert!(homework.ends_with("\ncomment 0 Who wins here?\nline\nplace 0 0\n"));
    let mut student = teacher.opening(&["b.study"]);
    assert!(is_hidden(student.is_at("Lesson one")));
    assert_eq!(played(student.press("end")), "");
}

#[test]
fn the_output_is_what_the_input_solves_to_in_a_variation_and_in_the_editor() {
    let mut explorer = opened(include_str!("../../../../tests/inputs/friend.study"));
    for line in ["end", "edit", "flip"] {
        let input = explorer.enter(line).enter("copy input").clipboard.clone();
        let answer = solve(&input.parse().unwrap(), &Monitor::new()).unwrap();
        assert_eq!(
            explorer.enter("copy output").clipboard,
            format!("{answer}\n")
        );
    }
}
