//! What typed lines mean.

use std::fs;

use super::{
    BOARD, EXERCISE, OPENINGS, STUDY, files, in_letter_cases, opened, state, text, verb, with_file,
};
use crate::tui::disk::results::Grade;
use crate::tui::runtime::Options;
use crate::tui::tests::Explorer;
use crate::tui::tests::chess::{first_board, with_script};
use crate::tui::ui::target::Tab;
use crate::tui::words::{Command, Verb, WORDS};

#[test]
fn every_way_to_write_an_insert_or_a_delete_works_in_any_letter_case() {
    let inserts = [
        "insert", "add", "put", "place", "i", "a", "+", "1", "", ":insert",
    ];
    let inserts = inserts.map(|word| (format!("{word} 4 teal"), "1 4 teal"));
    let deletes = ["delete", "remove", "rm", "del", "d", "-", "2"];
    let deletes = deletes.map(|word| (format!("{word} 7"), "2 7"));
    let unspaced = [("+4 teal".to_owned(), "1 4 teal"), ("-7".to_owned(), "2 7")];
    for (line, operation) in inserts.into_iter().chain(deletes).chain(unspaced) {
        for line in in_letter_cases(line.trim()) {
            let mut explorer = with_script(BOARD);
            assert_eq!(
                explorer.enter(&line).operations(),
                [operation, "1 10 blue"],
                "{line}"
            );
            assert!(text(&explorer).is_empty() && !explorer.has_warned());
        }
    }
}

#[test]
fn an_insert_keeps_the_case_of_its_color_and_without_one_takes_the_last() {
    let mut explorer = first_board();
    for line in ["INSERT 1 Gold", "delete 1", "add 2", "3 tan", "1 4"] {
        explorer.enter(line);
    }
    let expected = ["1 1 Gold", "2 1", "1 2 Gold", "1 3 tan", "1 4 tan"];
    assert_eq!(explorer.operations(), expected);
}

#[test]
fn every_way_to_write_a_slide_works_in_any_letter_case() {
    let lines = [
        "slide 7 to 3",
        "slide 7 3",
        "7 to 3",
        "7 3",
        "move from 7 to 3",
        "7-3",
        "7 -> 3",
    ];
    for line in lines.into_iter().flat_map(in_letter_cases) {
        let mut explorer = first_board();
        assert_eq!(explorer.write(&line).aimed_slide(), Some((7, 3)), "{line}");
        assert_eq!(explorer.press("enter").slides_played(), [(7, 3)]);
        assert_eq!(explorer.operation_of(), (0, 0));
    }
}

#[test]
fn among_the_operations_the_problems_notation_comes_first_and_in_play_a_slide() {
    let script = "9 3 0\n2 a\n5 b\n9 a\n";
    for (line, operation) in [("2 5", "2 5"), ("1 3", "1 3 a"), ("4 3", "1 4 3")] {
        assert_eq!(with_script(script).enter(line).operations(), [operation]);
    }
    assert_eq!(
        with_script("9 1 0\n1 a\n").enter("2 1").operations(),
        ["2 1"]
    );
    for opening in ["best", "try", "play"] {
        let mut explorer = with_script(script);
        explorer.enter(opening);
        assert!(explorer.enter("4 3").has_warned());
        assert_eq!(
            explorer.press("esc").enter("2 1").slides_played()[0],
            (2, 1)
        );
        assert_eq!(explorer.operation_of(), (0, 0));
    }
}

#[test]
fn three_numbers_start_a_script_whose_lines_are_read_as_a_files() {
    let mut explorer = first_board();
    for line in ["10 2 6", "1 1", "5 2", "1 3 1", "2 1"] {
        explorer.enter(line);
    }
    assert_eq!(
        explorer.script().to_string(),
        "10 2 2\n1 1\n5 2\n1 3 1\n2 1\n"
    );
}

#[test]
fn on_sticks_two_numbers_are_a_move_and_more_are_a_line() {
    let played = |line: &str| {
        let mut explorer = with_file("lesson.study", STUDY);
        let moves = explorer.enter(line).sticks_game().study().played().to_vec();
        Vec::from_iter(moves.iter().map(|it| it.to_string()))
    };
    for line in ["1 6", "move 1 6", "1 at 6"]
        .into_iter()
        .flat_map(in_letter_cases)
    {
        assert_eq!(played(&line), ["(1,6)"], "{line}");
    }
    let mut explorer = with_file("lesson.study", STUDY);
    let line = explorer.enter("1 6 0 12").sticks_game().study().line();
    assert_eq!(
        [line[0].to_string(), line[1].to_string()],
        ["(1,6)", "(0,12)"]
    );
}

#[test]
fn drop_removes_the_current_operation_variation_or_pattern() {
    for drop in in_letter_cases("drop") {
        assert_eq!(
            with_script(BOARD).press("→").enter(&drop).operation_of(),
            (0, 0)
        );

        let mut explorer = with_file("lesson.study", STUDY);
        explorer.press("→").enter("0 5").enter(&drop).enter("save");
        let saved = fs::read_to_string(explorer.path("lesson.study")).unwrap();
        assert!(saved.contains("line 1 0 1 23") && !saved.contains("line 1 0 0 5"));

        explorer.enter("edit").press("↓").enter(&drop);
        assert_eq!(explorer.sticks_game().puzzle().patterns().len(), 1);
    }
}

#[test]
fn save_alone_saves_the_documents_own_file_and_no_other() {
    for word in ["save", "s", "SAVE", ":save", "save "] {
        let mut explorer = with_file("board.in", BOARD);
        explorer.enter("+1 red").enter(word);
        let expected = "12 2 2\n3 red\n7 red\n1 1 red\n1 10 blue\n".to_owned();
        assert_eq!(
            files(&explorer),
            [(explorer.path("board.in"), expected)].into()
        );

        let mut explorer = with_file("lesson.study", STUDY);
        explorer.enter("title Another").enter(word);
        let texts = Vec::from_iter(files(&explorer).into_values());
        assert!(texts.len() == 1 && texts[0].contains("title Another"));
    }
}

#[test]
fn saving_with_the_answers_hidden_by_the_flag_writes_the_same_file() {
    let mut explorer = Explorer::with(Options {
        hide: true,
        ..Options::default()
    });
    fs::write(explorer.path("board.in"), BOARD).unwrap();
    explorer
        .enter("open board.in")
        .enter("s")
        .enter("s copy.in");
    assert_eq!(Vec::from_iter(files(&explorer).into_values()), [BOARD; 2]);
}

#[test]
fn an_exercise_takes_its_slide_as_the_screen_writes_it() {
    for line in ["5 4", "5 to 4"] {
        let mut explorer = with_file("exercise.in", EXERCISE);
        assert_eq!(explorer.enter(line).grade(), Some(Grade::Solved));
    }
}

#[test]
fn the_start_of_a_name_means_the_most_common_action_and_the_prompt_says_which() {
    let mut explorer = first_board();
    explorer.enter("+1 red");
    for (start, expected) in [
        ("q", Verb::Quit),
        ("s", Verb::Save),
        ("u", Verb::Undo),
        ("n", Verb::Next),
        ("p", Verb::Play),
        ("i", Verb::Insert),
        ("d", Verb::Delete),
    ] {
        for start in in_letter_cases(start) {
            assert_eq!(verb(explorer.write(&start)), Some(expected));
            assert!(explorer.app.hint().is_some());
            explorer.press("esc");
        }
        if expected.word(Tab::Sticks).is_on(Tab::Sticks) {
            assert_eq!(Command::parse(start, Tab::Sticks).unwrap().verb, expected);
        }
    }
    assert!(explorer.enter("q").has_quit);
}

#[test]
fn every_name_and_synonym_means_its_own_action() {
    for tab in Tab::BOTH {
        for word in WORDS.iter().filter(|word| word.is_on(tab)) {
            for name in [&word.name].into_iter().chain(word.synonyms) {
                assert_eq!(Command::parse(name, tab).unwrap().verb, word.verb, "{name}");
            }
        }
    }
}

#[test]
fn a_typo_gets_a_suggestion_and_a_word_that_is_far_off_gets_none() {
    for (line, suggestion) in [
        ("insrt 4 red", Some("insert")),
        ("Delte 7", Some("delete")),
        ("remvoe 7", Some("remove")),
        ("hlep", Some("help")),
        ("quti", Some("quit")),
        ("n 9", Some("new")),
        ("blue 4", None),
        ("xyzzy", None),
    ] {
        let mut explorer = with_script(BOARD);
        assert!(explorer.enter(line).has_warned());
        let hint = explorer.app.hint().unwrap();
        let named = hint.strip_suffix('?').and_then(|it| it.rsplit(' ').next());
        assert_eq!(named, suggestion, "{hint}");
        assert_eq!(explorer.operations(), ["1 10 blue"]);
    }
}

#[test]
fn an_argument_too_many_runs_nothing() {
    for opening in [OPENINGS[0], OPENINGS[1]] {
        for line in [
            "quit now",
            "q 1",
            "n lesson",
            "hide all",
            "u 2",
            "play bob now",
            "help me",
        ] {
            let mut explorer = opened(opening);
            let before = state(&explorer);
            assert!(explorer.enter(line).has_warned(), "{line}");
            assert_eq!((state(&explorer), text(&explorer)), (before, line));
        }
    }
}

#[test]
fn a_hint_is_put_into_words_even_while_the_answers_are_shown() {
    let mut explorer = first_board();
    assert!(explorer.enter("hint").app.context.notice.is_some());
}

#[test]
fn goto_reaches_slides_that_have_not_been_computed_yet() {
    let mut explorer = Explorer::new();
    explorer.paste("1000000000 2 0\n400000001 a\n800000002 b");
    assert_eq!(explorer.enter("goto 50").app.board().game.turn(), 50);
}

#[test]
fn a_refusal_on_chess_says_what_was_misunderstood() {
    let hint = |explorer: &mut Explorer| explorer.app.hint().unwrap();
    assert!(hint(first_board().write("red 4")).contains("4 red"));
    // After the first slide, a piece is shown on 3.
    assert!(hint(first_board().press("→").write("delete 3")).contains("before all slides"));
}
