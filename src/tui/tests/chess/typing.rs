//! Typing and pasting operations and whole scripts.

use ringnim::Player;
use ringnim::chess::{Cell, Rule};

use super::{first_board, has_report, saved, with_script};
use crate::tui::tests::Explorer;
use crate::tui::ui::key::{DOWN, RIGHT};

#[test]
fn an_operation_updates_the_board_and_the_winner() {
    let winner = |explorer: &Explorer| explorer.shown_board().winner(Rule::Formula);
    let mut explorer = Explorer::chess();
    assert_eq!(winner(explorer.enter("1 3 1")), Player::Alice);
    explorer.shows("1 on 3");
    assert_eq!(winner(explorer.enter("2 3")), Player::Bob);
    explorer.lacks("1 on 3");
}

#[test]
fn a_piece_can_be_named_as_the_screen_or_a_sentence_names_it() {
    for (line, operation) in [
        ("add red 4", "1 4 red"),
        ("put red on 4", "1 4 red"),
        ("put red in cell 4", "1 4 red"),
        ("add red piece at 4", "1 4 red"),
        ("insert at 4 red", "1 4 red"),
        ("add 2 on 4", "1 4 2"),
        ("add piece 4", "1 4 teal"),
        ("insert cell 4", "1 4 teal"),
        ("insert 4 on", "1 4 on"),
        ("1, 4, red", "1 4 red"),
        ("delete teal on 13", "2 13"),
        ("remove the piece on cell 7", "2 7"),
        ("d7", "2 7"),
        ("1 4 -5", "1 4 -5"),
    ] {
        assert_eq!(
            first_board().enter(line).operations(),
            [operation],
            "{line}"
        );
    }
}

#[test]
fn a_number_can_have_commas_as_the_screen_writes_it() {
    let mut explorer = first_board();
    assert_eq!(explorer.enter("new 1,000,000").script().cells(), 1_000_000);
    explorer.enter("insert 271,828 red").enter("1,500,red");
    assert_eq!(explorer.operations(), ["1 271828 red", "1 500 red"]);
}

#[test]
fn a_board_without_a_slide_offers_none() {
    let mut explorer = first_board();
    let offers_slides = |explorer: &Explorer| {
        let mut keys = explorer.app.footer().into_iter().flat_map(|(keys, _)| keys);
        keys.any(|key| [RIGHT, DOWN].contains(key))
    };
    assert!(!offers_slides(explorer.enter("new")));
    assert!(!offers_slides(explorer.enter("insert 1 red")));
    assert!(offers_slides(explorer.enter("insert 3 red")));
}

#[test]
fn a_refused_line_stays_in_the_prompt_and_changes_nothing() {
    let operations =
        "1 5 red|2 4|1 11 red|1 0 red|3|insert red|add 3 dark red|delete 1 5|inzert 4 red";
    let slides = "5 to 5|5 to 9|5 to 1|5 to 0|1 to 0|4 to 3|slide 5|5 99999999999999999999";
    let arguments = "new 0|new game|new 3 4|3 4 0|goto x|goto 7|cell 11|rule nim|play carol";
    for line in [operations, slides, arguments].join("|").split('|') {
        let mut explorer = Explorer::chess();
        assert!(explorer.enter(line).has_warned(), "{line}");
        assert_eq!(explorer.app.prompt.text(), line);
        assert_eq!(explorer.press("esc").operation_of(), (0, 6));
        assert_eq!(explorer.slides_played(), []);
        assert!(explorer.is_at("Chess sample").kept().is_empty());
    }
}

#[test]
fn keys_that_are_text_stay_text() {
    let mut explorer = Explorer::chess();
    assert_eq!(explorer.write("1 4 q?[]:").app.prompt.text(), "1 4 q?[]:");
    assert!(explorer.app.dialogs.is_empty());
    assert!(!explorer.press("esc").paste("q\n").has_quit);
    assert!(has_report(explorer.press("esc").paste("q\nq\n")) && !explorer.has_quit);
}

#[test]
fn a_paste_is_one_step_or_nothing() {
    let mut explorer = Explorer::chess();
    explorer.press("end").paste("1 3 red\r+4 red\r2 9\r");
    assert_eq!(explorer.shows("line 3").operation_of(), (6, 6));
    explorer.press("esc").paste("1 3 red\r+4 red\r");
    assert_eq!(explorer.operation_of(), (8, 8));
    assert_eq!(explorer.enter("undo").operation_of(), (6, 6));
    assert!(has_report(explorer.paste("5 1 2\n1 a\n1 2 a\n")));
    assert_eq!(explorer.operation_of(), (6, 6));
    // Colors that look alike get a warning, but the script opens.
    assert!(has_report(explorer.paste("5 1 1\n1 a\n1 2 A\n")));
    assert_eq!(explorer.operation_of(), (0, 1));
}

#[test]
fn pasted_operations_that_start_like_a_header_are_still_operations() {
    assert_eq!(with_script("2 1\n1 3 red\n2 5\n").operation_of().0, 3);
    let mut explorer = with_script("2 1\n1 1 2\n");
    explorer.enter("-1").paste("1 1 1\n1 2 1\n");
    assert_eq!(explorer.operation_of().0, 5);
}

#[test]
fn a_refused_paste_leaves_a_game_running() {
    let mut explorer = first_board();
    assert!(has_report(explorer.enter("play").paste("+3 a\n+3 a")));
    assert!(explorer.app.board().is_in_game());
}

#[test]
fn a_corrected_paste_replaces_the_refusal() {
    let mut explorer = with_script("+3 a\n+3 a");
    assert!(has_report(&explorer));
    assert!(!has_report(explorer.paste("+3 a\n+4 a")));
    assert_eq!(explorer.operation_of().0, 2);
}

#[test]
fn pasted_sticks_moves_are_sent_to_their_tab() {
    let names_sticks = |pasted: &str| {
        let mut explorer = with_script(pasted);
        assert!(has_report(&explorer), "{pasted}");
        assert_eq!(explorer.operation_of(), (0, 6));
        let screen = explorer.screen();
        screen.lines().skip(1).any(|row| row.contains("Sticks"))
    };
    for moves in [
        "Alice 3 1 0 1 23 1 6",
        "(1,0) (1,23) (1,6) (1,22) (0,11)",
        "1 0 1 23 1 6",
        "1 0\n1 23\n0 11\n",
    ] {
        assert!(names_sticks(moves), "{moves}");
    }
    assert!(!names_sticks("2 1\n2 5\n2 7\n"));
}

#[test]
fn a_typed_color_that_resembles_another_gets_a_warning() {
    let mut explorer = Explorer::chess();
    assert!(!explorer.enter("+3 red").has_warned());
    assert!(explorer.enter("+7 Red").has_warned());
    assert_eq!(explorer.operations()[1], "1 7 Red");
}

#[test]
fn a_script_is_typed_as_it_is_printed_and_saved_as_those_lines() {
    let sample = include_str!("../../../../assets/chess/sample.in");
    for script in [sample, "2 1 1\n2 1\n2 2\n", "9 2 0\n2 5\n7 to\n"] {
        let mut explorer = first_board();
        for (number, line) in (1..).zip(script.lines()) {
            assert!(!explorer.enter(line).has_warned(), "{line}");
            let is_last = number == script.lines().count();
            assert_eq!(explorer.chess_game().invitation().is_none(), is_last);
        }
        assert_eq!(saved(&mut explorer), script);
    }
}

#[test]
fn a_script_that_was_completed_asks_for_no_more_lines_when_one_is_dropped() {
    let mut explorer = first_board();
    explorer.enter("9 0 1").enter("1 3 red").enter("drop");
    assert_eq!(explorer.operation_of(), (0, 0));
    assert_eq!(explorer.chess_game().invitation(), None);
}

#[test]
fn while_a_piece_is_expected_undo_asks_for_one_again_and_esc_stops_asking() {
    let mut explorer = Explorer::chess();
    let first = explorer.enter("9 2 1").chess_game().invitation();
    assert_ne!(explorer.enter("4 tan").chess_game().invitation(), first);
    for operation in ["1 2 red", "delete 4"] {
        assert!(explorer.enter(operation).has_warned(), "{operation}");
        explorer.press("esc");
    }
    assert_eq!(explorer.enter("undo").chess_game().invitation(), first);
    assert_eq!(explorer.shown_board().color_at(Cell(4)), None);
    assert_eq!(explorer.press("esc").chess_game().invitation(), None);
    assert_eq!(explorer.enter("1 2 red").operation_of(), (1, 1));
}

#[test]
fn control_characters_in_a_color_never_reach_a_cell() {
    let mut explorer = with_script("9 1 1\n1 \x1b[2J\n1 2 \u{9b}x");
    let is_clean = |screen: String| !screen.contains(|c: char| c.is_control() && c != '\n');
    assert!(is_clean(explorer.press("end").screen()));
    assert!(is_clean(explorer.paste("+3 \x07").shows("\\u{7}").screen()));
}
