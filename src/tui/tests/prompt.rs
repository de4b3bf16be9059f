//! The one prompt: what typed words mean, its lists and keys, and that nothing happens before Enter.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use ringnim::chess::Rule;

use super::Explorer;
use super::chess::{bracketed, first_board, with_script};
use crate::tui::app::Meaning;
use crate::tui::disk::results::Grade;
use crate::tui::game::Activity;
use crate::tui::runtime::Options;
use crate::tui::ui::target::{Gesture, Tab};
use crate::tui::words::{Command, Verb, WORDS};

const BOARD: &str = "12 2 1\n3 red\n7 red\n1 10 blue\n";
const EXERCISE: &str = "5 2 0\n2 a\n5 b\n# rule: play\n# exercise\n";
const STUDY: &str = "ringnim study 2\ntitle Lesson one\nABABABABABABABABABABABAB\n2\n\
    110000000000000000000001\n101000000000000000000010\ncomment 0 Who wins here?\n\
    line 1 0 1 23 1 6 1 22 0 11 1 21 1 16\nline 1 0 0 5\nplace 0 0\n";

/// An explorer that was started with a file.
fn with_file(name: &str, text: &str) -> Explorer {
    let explorer = Explorer::new();
    fs::write(explorer.path(name), text).unwrap();
    explorer.opening(&[name])
}

/// The files in the explorer's folder, with their texts. The state folder is not among them.
fn files(explorer: &Explorer) -> BTreeMap<PathBuf, String> {
    let entries = fs::read_dir(explorer.path("")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let with_text = |path: PathBuf| Some((path.clone(), fs::read_to_string(path).ok()?));
    paths.filter_map(with_text).collect()
}

fn text(explorer: &Explorer) -> &str {
    explorer.app.prompt.text()
}

/// The action that Enter would run or complete.
fn verb(explorer: &Explorer) -> Option<Verb> {
    match &explorer.app.prompt.meaning {
        Meaning::Ready(command, _) => Some(command.verb),
        Meaning::Incomplete(word) => Some(word.verb),
        _ => None,
    }
}

/// The lines in the list above the prompt.
fn listed(explorer: &Explorer) -> Vec<&str> {
    let items = explorer.app.prompt.list.iter().flat_map(|list| &list.items);
    items.map(|item| item.choice.as_str()).collect()
}

/// A line as it is, in capitals, and with a capital at the start. The color teal stays as it is.
fn in_letter_cases(line: &str) -> [String; 3] {
    let capitals = line.to_uppercase().replace("TEAL", "teal");
    let sentence = format!("{}{}", &capitals[..1], &line[1..]);
    [line.to_owned(), capitals, sentence]
}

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
fn a_colon_lists_the_actions_that_are_possible_and_the_arrows_choose_one() {
    let mut explorer = first_board();
    let all = listed(explorer.write(":"));
    assert!(all.contains(&":insert") && all.contains(&":hide"));
    assert!(
        ![":show", ":undo", ":swap"]
            .iter()
            .any(|it| all.contains(it))
    );
    assert_eq!(listed(explorer.write("hi")), [":hint", ":hide"]);
    assert_eq!(text(explorer.press("↓ ↓")), ":hide");
    assert_eq!(text(explorer.press("↑")), ":hint");
    assert_eq!(explorer.app.board().game.activity(), Activity::Browsing);
    assert!(explorer.press("↓ enter").app.board().game.is_hidden());
    explorer
        .write(":sh")
        .click(Verb::Show.word(Tab::Chess).help);
    assert_eq!(text(&explorer), ":show");
    assert!(listed(explorer.press("esc")).is_empty());
}

#[test]
fn tab_completes_a_name_a_listed_argument_or_a_path_and_stays_on_the_tab() {
    let mut explorer = with_file("board.in", BOARD);
    fs::write(explorer.path("boat.in"), BOARD).unwrap();
    for (typed, completed) in [
        ("ins", "insert "),
        (":Qu", "quit"),
        ("play b", "play bob"),
        ("rule ", "rule formula"),
        ("open b", "open boa"),
        ("open boar", "open board.in"),
        ("export input ", "export input boa"),
        ("export input boar", "export input board.in"),
        ("4 te", "4 te"),
        ("xyzzy", "xyzzy"),
    ] {
        assert_eq!(text(explorer.write(typed).press("tab")), completed);
        assert_eq!(explorer.press("esc").app.board().tab(), Tab::Chess);
    }
    explorer
        .write("open b")
        .press("tab ↓ ↓ enter")
        .is_at("boat.in");
}

#[test]
fn enter_completes_a_name_that_needs_an_argument() {
    let mut explorer = first_board();
    assert_eq!(text(explorer.enter("i")), "insert ");
    assert_eq!(explorer.enter("4 red").operations(), ["1 4 red"]);
}

#[test]
fn the_arrows_recall_earlier_lines_and_return_to_the_one_being_typed() {
    let mut explorer = first_board();
    explorer.enter("1 3 red").enter("2 3").write("del");
    assert_eq!(text(explorer.press("↓")), "del");
    assert_eq!(text(explorer.press("↑")), "2 3");
    assert_eq!(text(explorer.press("↑ ↑")), "1 3 red");
    assert_eq!(explorer.shown_board().piece_count(), 5);
    assert_eq!(text(explorer.press("↓ ↓")), "del");
}

#[test]
fn the_line_is_edited_with_a_shells_keys() {
    let mut explorer = first_board();
    let cursor = explorer.write("1 3 红色").press("←").draw().cursor;
    let start = explorer.press("home").draw().cursor;
    assert_eq!(cursor.unwrap().x - start.unwrap().x, 4 + 2);
    explorer.press("end ← ctrl-k enter");
    assert_eq!(explorer.operations(), ["1 3 红"]);
}

#[test]
fn a_click_on_an_example_puts_it_into_the_prompt_and_runs_nothing() {
    for opening in [OPENINGS[0], OPENINGS[1]] {
        for example in opened(opening).app.examples() {
            let mut explorer = opened(opening);
            let (before, screen) = (state(&explorer), explorer.resize(160, 48).screen());
            let (row, line) = (0..)
                .zip(screen.lines())
                .filter(|it| it.1.starts_with(" >"))
                .last()
                .unwrap();
            let column = line.find(&example).unwrap() as u16;
            explorer.point((column, row).into(), Gesture::Click);
            assert_eq!((state(&explorer), text(&explorer)), (before, &example[..]));
            assert!(verb(&explorer).is_some(), "{example}");
        }
    }
}

#[test]
fn comment_or_title_alone_brings_the_old_text_to_be_edited() {
    let chess = format!("# title: Lesson one\n# Who wins here?\n{BOARD}");
    for mut explorer in [with_file("a.study", STUDY), with_file("a.in", &chess)] {
        assert_eq!(text(explorer.enter("comment")), "comment Who wins here?");
        explorer.enter(" Why?");
        assert_eq!(explorer.app.board().game.comment(99), "Who wins here? Why?");
        assert_eq!(text(explorer.write("tit").press("tab")), "title Lesson one");
        explorer.press("ctrl-w").enter("two").is_at("Lesson two*");
    }
}

#[test]
fn each_keystroke_previews_the_board_the_independent_pieces_and_the_winner() {
    const SCRIPT: &str = "14 2 0\n3 red\n8 re\n";
    let table = |explorer: &mut Explorer| -> Vec<String> {
        let is_piece = |row: &&str| row.trim_start().starts_with("re") && row.contains(" on ");
        let screen = explorer.resize(160, 48).screen();
        screen.lines().filter(is_piece).map(String::from).collect()
    };
    let mut explorer = with_script(SCRIPT);
    for (keys, independent, winner) in [
        ("+", &[3][..], "Alice"),
        ("1", &[1], "Bob"),
        ("1", &[3, 11], "Bob"),
        ("space r", &[3], "Alice"),
        ("e", &[3, 11], "Bob"),
        ("d", &[3], "Alice"),
        ("backspace", &[3, 11], "Bob"),
        ("ctrl-u - 3", &[8], "Alice"),
        ("0", &[3], "Alice"),
    ] {
        let pieces = explorer.press(keys).shown_board().pieces();
        let taken = pieces.filter(|piece| piece.counts(Rule::Formula));
        assert_eq!(Vec::from_iter(taken.map(|it| it.cell.0)), independent);
        assert!(explorer.screen().lines().next().unwrap().contains(winner));
        assert_eq!(explorer.operation_of(), (0, 0));

        // The screen is the one that Enter leads to.
        let mut entered = with_script(SCRIPT);
        entered.enter(text(&explorer));
        assert!(!table(&mut explorer).is_empty());
        assert_eq!(table(&mut explorer), table(&mut entered));
        assert_eq!(bracketed(&mut explorer), bracketed(&mut entered));
    }
}

/// A file, and the lines that lead to a state.
type Opening = (&'static str, &'static [&'static str]);

const OPENINGS: [Opening; 19] = [
    (BOARD, &["+1 red"]),
    (STUDY, &["1 6"]),
    (BOARD, &[]),
    (BOARD, &["hide"]),
    (BOARD, &["try"]),
    (BOARD, &["7 to 5", "forward"]),
    (BOARD, &["play bob"]),
    (BOARD, &["autoplay"]),
    (BOARD, &["9 2 1", "4 red"]),
    (BOARD, &["best", "end"]),
    (EXERCISE, &[]),
    (EXERCISE, &["5 3"]),
    (STUDY, &[]),
    (STUDY, &["hide"]),
    (STUDY, &["try"]),
    (STUDY, &["play bob"]),
    (STUDY, &["edit"]),
    (STUDY, &["new"]),
    (STUDY, &["end"]),
];

fn opened((problem, lines): Opening) -> Explorer {
    let mut explorer = with_file("problem", problem);
    for line in lines {
        assert!(!explorer.enter(line).has_warned(), "{line}");
    }
    explorer
}

/// The documents, the user's files and the modes, as a text.
fn state(explorer: &Explorer) -> String {
    let (app, board) = (&explorer.app, explorer.app.board());
    let content = match board.tab() {
        Tab::Sticks => {
            let work = &explorer.sticks_game().work;
            format!("{} {:?}", work.study, work.draft().rows())
        }
        Tab::Chess => format!(
            "{} {:?}",
            explorer.script().annotated(),
            explorer.operation_of()
        ),
    };
    let headings = Vec::from_iter(app.workspace.entries.iter().map(|it| it.heading()));
    let documents = (app.workspace.current(), headings, content, files(explorer));
    let game = &board.game;
    let position = (game.place(), game.activity(), game.aimed_name());
    let modes = (game.is_hidden(), board.is_in_game(), explorer.grade());
    let others = (app.dialogs.len(), app.autoplay, app.context.settings.mouse);
    let effects = (explorer.has_quit, &explorer.clipboard);
    format!("{documents:?} {position:?} {modes:?} {others:?} {effects:?}")
}

/// A line that starts with an action's name, a number or any letters, in any case, and has up to three arguments.
fn random_line(rng: &mut fastrand::Rng) -> String {
    const ARGUMENTS: [&str; 14] = [
        "0", "1", "2", "3", "5", "7", "to", "red", "bob", "play", "input", "problem", "1101", "?",
    ];
    let word = &WORDS[rng.usize(..WORDS.len())];
    let mut line = match rng.u8(..6) {
        0 | 1 => rng.choice(word.synonyms).unwrap_or(&word.name).to_string(),
        2 => format!(":{}", word.name),
        3 => word.name.to_uppercase(),
        4 => rng.u8(..9).to_string(),
        _ => String::from_iter([rng.alphanumeric(), rng.alphanumeric()]),
    };
    for _ in 0..rng.u8(..=3) {
        line = format!("{line} {}", rng.choice(ARGUMENTS).unwrap());
    }
    line
}

#[test]
fn no_typed_word_changes_a_document_a_file_or_a_mode_before_enter() {
    let mut rng = fastrand::Rng::with_seed(33);
    for opening in OPENINGS {
        let mut explorer = opened(opening);
        let before = state(&explorer);
        let names = WORDS.iter().map(|word| word.name.to_owned());
        for line in names.chain((0..100).map(|_| random_line(&mut rng))) {
            for (offset, letter) in line.char_indices() {
                explorer.write(&letter.to_string());
                assert_eq!(text(&explorer), &line[..=offset]);
                assert_eq!(state(&explorer), before, "{opening:?} {line}");
            }
            assert_eq!(state(explorer.press("esc")), before, "{opening:?} {line}");
        }
    }
}

#[test]
fn an_unknown_word_changes_nothing_after_enter() {
    let mut rng = fastrand::Rng::with_seed(34);
    let names = || {
        WORDS
            .iter()
            .flat_map(|it| [&it.name].into_iter().chain(it.synonyms))
    };
    for opening in OPENINGS {
        let mut explorer = opened(opening);
        let before = state(&explorer);
        for _ in 0..40 {
            // No name has a z, so one more letter makes any word unknown.
            let mut word = rng.choice(Vec::from_iter(names())).unwrap().to_string();
            word.insert(rng.usize(..=word.len()), 'z');
            let line = word + rng.choice(["", " 7", " 4 red", " 1 6"]).unwrap();
            assert!(explorer.enter(&line).has_warned(), "{opening:?} {line}");
            assert_eq!(text(&explorer), line);
            assert_eq!(state(explorer.press("esc")), before, "{opening:?} {line}");
        }
    }
}

#[test]
fn enter_plays_a_tabs_first_example_out_and_then_starts_its_lessons() {
    let mut explorer = Explorer::new();
    explorer.press(&["enter"; 7].join(" ")).is_at("Sample 1");
    explorer.press("enter").is_at("A move");
    explorer.press("tab end enter").is_at("One gap");
}

#[test]
fn the_example_of_a_move_is_the_one_that_is_aimed() {
    for keys in ["↓ ←", "tab ↓ ←"] {
        let mut explorer = Explorer::new();
        let example = explorer.press(keys).app.examples().remove(0);
        let aimed = explorer.screen();
        let typed = explorer.press("esc").write(&example).screen();
        assert!(aimed.lines().take(20).eq(typed.lines().take(20)), "{typed}");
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
fn a_refused_line_is_typed_over_or_corrected_and_can_be_recalled() {
    let mut explorer = first_board();
    assert_eq!(text(explorer.enter("hello").write("help")), "help");
    assert_eq!(text(explorer.press("↑")), "hello");
    assert_eq!(
        text(explorer.press("esc").enter("7").write(" to 3")),
        "7 to 3"
    );
    explorer.press("esc").enter("delete 9").press("backspace");
    assert_eq!(explorer.enter("8").operations(), ["2 8"]);
}

#[test]
fn a_refusal_on_chess_says_what_was_misunderstood() {
    let hint = |explorer: &mut Explorer| explorer.app.hint().unwrap();
    assert!(hint(first_board().write("red 4")).contains("4 red"));
    // After the first slide, a piece is shown on 3.
    assert!(hint(first_board().press("→").write("delete 3")).contains("before all slides"));
}
