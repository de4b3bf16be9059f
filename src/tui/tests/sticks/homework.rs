//! Titles, comments, homework and handouts.

use std::fs;

use ringnim::sticks::{Monitor, solve};

use crate::tui::runtime::Options;
use crate::tui::tests::Explorer;

#[test]
fn comments_are_typed_shown_while_stepping_and_undone() {
    let mut explorer = Explorer::new();
    explorer
        .press("t")
        .enter("Who is faster?")
        .press("→ t")
        .shows("Comment on turn 1")
        .enter("Three at once.");
    explorer
        .shows("Three at once.")
        .lacks("faster")
        .press("←")
        .shows("Who is faster?");
    explorer
        .press("T")
        .enter("Lesson 1")
        .shows("Lesson 1*")
        .press("u u u")
        .lacks("faster")
        .shows("Sample 1 ");
}

#[test]
fn a_study_that_uses_nothing_new_is_saved_in_format_1() {
    let mut explorer = Explorer::new();
    let saved = |explorer: &mut Explorer| {
        fs::read_to_string(explorer.press("s enter").path("sample-1.study")).unwrap()
    };
    assert!(saved(explorer.press(". enter")).starts_with("ringnim study 1\n"));
    assert!(saved(explorer.press("t").enter("New")).starts_with("ringnim study 2\n"));
}

#[test]
fn saving_over_a_file_keeps_its_title_and_comment_lines() {
    let mut explorer = Explorer::new();
    let puzzle = include_str!("../../../../assets/sticks/sample-2.in");
    fs::write(
        explorer.path("a.study"),
        format!("Week three\n# from the blackboard\n{puzzle}"),
    )
    .unwrap();
    explorer
        .press("o")
        .enter("a.study")
        .shows("Week three")
        .press(". enter s enter y");
    let saved = fs::read_to_string(explorer.path("a.study")).unwrap();
    assert!(
        saved.contains("Week three") && saved.contains("# from the blackboard"),
        "{saved}"
    );
}

#[test]
fn a_study_that_is_saved_while_hidden_is_whole() {
    let mut teacher = Explorer::new();
    teacher.press(". enter home a s enter");
    let mut student = teacher.another(Options::default());
    student
        .press("o")
        .enter("sample-1.study")
        .shows("Variation 1 of 1");
}

#[test]
fn a_long_comment_leaves_room_for_the_reason_and_can_be_read_in_full() {
    let mut explorer = Explorer::new();
    explorer
        .press("t")
        .paste(&("word ".repeat(150) + "finally"))
        .press("enter");
    explorer
        .shows("f shows the whole comment")
        .shows("too late")
        .lacks("finally")
        .press("f")
        .shows("finally");
}

#[test]
fn the_hide_option_hides_whatever_is_opened() {
    Explorer::with(Options {
        hide: true,
        ..Options::default()
    })
    .press("a")
    .gallery("Sample 2")
    .shows("answers hidden");
}

#[test]
fn a_puzzle_with_one_winning_opening_is_composed_annotated_set_as_homework_solved_and_handed_out() {
    let mut teacher = Explorer::new();
    teacher.press("n ↓ enter esc a T").enter("Find it <b>");
    teacher
        .press("→ t")
        .enter("The only way.")
        .press("→ t")
        .enter("Bob can only wait.");
    teacher
        .press("w")
        .click("Homework")
        .press("ctrl-u")
        .enter("week1.study")
        .shows("Saved the homework");
    teacher
        .press("w")
        .click("Handout, folded")
        .press("ctrl-u")
        .enter("week1.html")
        .shows("Saved the handout");
    let handout = fs::read_to_string(teacher.path("week1.html")).unwrap();
    for part in [
        "Find it &lt;b&gt;",
        "The only way.",
        "Bob can only wait.",
        "<details",
    ] {
        assert!(handout.contains(part), "no {part:?} in the handout");
    }

    let mut student = teacher.another(Options::default());
    student
        .press("o")
        .enter("week1.study")
        .shows("Find it <b>")
        .shows("answers hidden")
        .lacks("The only way");
    student.press("p enter");
    while !student.screen().contains("Review") {
        student.press("h h h enter");
    }
    student.says("You win");
}

#[test]
fn the_puzzle_the_line_and_a_diagram_are_exported() {
    let puzzle = include_str!("../../../../tests/cases/sticks/sample-1.in");
    let line = include_str!("../../../../tests/cases/sticks/sample-1.out");
    let mut explorer = Explorer::new();
    for entry in ["Input", "Output", "Diagram"] {
        explorer.press("w").click(entry).press("enter");
    }
    let [written_puzzle, written_line, diagram] = ["sample-1.in", "sample-1.out", "sample-1.svg"]
        .map(|name| fs::read_to_string(explorer.path(name)).unwrap());
    assert_eq!([written_puzzle, written_line], [puzzle, line]);
    assert!(diagram.contains("<svg"));
    assert_eq!(
        explorer
            .press("w")
            .click("Copy the input")
            .shows("clipboard")
            .clipboard,
        puzzle
    );
    assert_eq!(explorer.press("w").click("Copy the output").clipboard, line);
}

#[test]
fn hiding_keeps_the_question_in_sight_and_covers_the_other_comments_everywhere() {
    let lessons = [
        (
            include_str!("../../../../tests/inputs/lesson.study"),
            "Who wins here?",
            "MAIN-",
        ),
        (
            "# Who is lost?\n9 0 1\n# Not she.\n1 4 red\n",
            "Who is lost?",
            "Not she.",
        ),
    ];
    for (lesson, question, answer) in lessons {
        let mut explorer = Explorer::new();
        explorer.resize(160, 48).paste(lesson).press("home");
        explorer.press("→").shows(answer).lacks(question);
        explorer.press("a").shows(question).lacks(answer);
        explorer
            .press("t")
            .lacks(answer)
            .press("f")
            .lacks(answer)
            .press("esc");
        explorer
            .press("w")
            .lacks("Output")
            .click("Handout")
            .press("ctrl-u")
            .enter("a.html");
        explorer
            .run("export diagram")
            .press("ctrl-u")
            .enter("a.svg");
        let [handout, diagram] =
            ["a.html", "a.svg"].map(|name| fs::read_to_string(explorer.path(name)).unwrap());
        let (in_sight, folded) = handout.split_once("<details").unwrap();
        assert!(in_sight.contains(question) && folded.contains(answer));
        assert!(!in_sight.contains(answer) && !diagram.contains(answer));
    }
}

#[test]
fn a_check_shows_the_answers_on_both_tabs_and_says_so() {
    for (tab, answer) in [("home", "Alice 7 1 0 1 23 1 5"), ("tab", "Bob")] {
        let mut explorer = Explorer::new();
        fs::write(explorer.path("mine.out"), answer).unwrap();
        explorer.press(tab).press("a").run("check mine.out");
        explorer
            .shows("The check has shown the answers")
            .lacks("answers hidden");
    }
}

#[test]
fn homework_holds_only_the_title_the_question_and_the_puzzle_and_opens_hidden() {
    let mut teacher = Explorer::new();
    teacher.paste(include_str!("../../../../tests/inputs/lesson.study"));
    teacher.press("end").run("export homework");
    teacher.press("ctrl-u").enter("a.study");
    let homework = fs::read_to_string(teacher.path("a.study")).unwrap();
    assert!(homework.ends_with("\ncomment 0 Who wins here?\nline\nplace 0 0\n"));

    let mut student = teacher.another(Options::default());
    student.run("open a.study").shows("Lesson one");
    student.shows("answers hidden").shows("turn 1");
}

#[test]
fn the_output_is_what_the_input_solves_to_in_a_variation_and_beside_an_invalid_draft() {
    let mut explorer = Explorer::new();
    explorer.paste(include_str!("../../../../tests/inputs/friend.study"));
    for keys in ["end", "e space a esc"] {
        explorer.press(keys);
        let [input, output] = ["input", "output"].map(|kind| {
            let copied = explorer.run(&format!("export copy the {kind}"));
            copied.clipboard.clone()
        });
        let answer = solve(&input.parse().unwrap(), &Monitor::new()).unwrap();
        assert_eq!(output, format!("{answer}\n"));
    }
}
