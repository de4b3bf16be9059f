//! The prompt's keys, lists and examples.

use std::fs;

use super::{BOARD, OPENINGS, STUDY, listed, opened, state, text, verb, with_file};
use crate::tui::game::Activity;
use crate::tui::tests::Explorer;
use crate::tui::tests::chess::first_board;
use crate::tui::ui::target::{Gesture, Tab};
use crate::tui::words::Verb;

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
