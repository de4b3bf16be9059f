//! What holds for keys everywhere: the help, the footer, and keys that arrive oddly or do nothing.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Explorer;
use super::saving::{has_message, is_hidden, listed, text_of};
use crate::tui::game::Activity;
use crate::tui::ui::key::{self, Key};
use crate::tui::ui::target::Tab;
use crate::tui::ui::text::width;
use crate::tui::words::{Verb, WORDS};

/// Keys that lead to each kind of state, on either tab.
const STATES: [&str; 9] = [
    "home",
    "→",
    "↓",
    "p enter",
    "e d i t enter",
    "1",
    ":",
    "space",
    "l e s s o n s enter",
];

fn each_state(mut check: impl FnMut(&str, &mut Explorer)) {
    for keys in STATES {
        check(keys, Explorer::new().press(keys));
        check(keys, Explorer::chess().press(keys));
    }
}

fn footer_has(explorer: &Explorer, key: Key) -> bool {
    let footer = explorer.app.footer();
    footer.iter().any(|(keys, _)| keys.contains(&key))
}

fn turn(explorer: &Explorer) -> usize {
    explorer.app.board().game.turn()
}

#[test]
fn the_help_turns_its_pages_in_both_directions() {
    for keys in ["?", "tab ?", "tab 1 F1"] {
        let mut explorer = Explorer::new();
        let first_page = explorer.press(keys).screen();
        assert!(has_message(&explorer));
        assert_ne!(explorer.press("space").screen(), first_page);
        assert_eq!(explorer.press("space pgup pgup").screen(), first_page);
    }
}

#[test]
fn no_tab_has_two_actions_with_one_name_and_no_key_is_a_letter_or_a_digit() {
    for tab in Tab::BOTH {
        let words: Vec<_> = WORDS.iter().filter(|word| word.is_on(tab)).collect();
        let mut names = Vec::new();
        for word in &words {
            for name in [&word.name].into_iter().chain(word.synonyms) {
                assert!(!names.contains(name), "{name}");
                names.push(name);
            }
            let mut characters = word.keys.iter().filter_map(|key| key.character());
            assert!(!characters.any(char::is_alphanumeric), "{}", word.name);
        }
    }
}

#[test]
fn the_list_of_actions_is_filtered_by_name_and_the_chosen_one_is_run() {
    let mut explorer = Explorer::new();
    assert!(listed(explorer.press(":")).contains(&":edit"));
    assert_eq!(listed(explorer.write("sa")), [":save"]);
    explorer.press("esc").enter(":go");
    assert_eq!(explorer.app.prompt.line(), "goto ");
    assert_eq!(turn(explorer.enter("3")), 3);
    explorer.write(":gal").press("tab").enter("needle");
    explorer.is_at("The needle").write(":ed");
    explorer.click("edit").press("enter");
    assert_eq!(explorer.app.board().game.activity(), Activity::Editing);
    assert!(listed(explorer.press(":")).contains(&":flip"));
}

#[test]
fn an_impossible_action_is_not_listed_and_its_name_runs_no_other() {
    let mut explorer = Explorer::new();
    assert!(listed(explorer.write(":und")).is_empty());
    explorer.press("esc").enter("1 1").enter("undo");
    assert!(explorer.enter("undo").has_warned());
    assert!(explorer.kept().is_empty());
    assert_eq!(explorer.press("esc").enter("redo").kept().len(), 1);
}

#[test]
fn the_cursor_rests_on_the_selected_row_of_a_menu() {
    let mut explorer = Explorer::new();
    let cursor = explorer.enter("lessons").press("↓").draw().cursor.unwrap();
    let screen = explorer.screen();
    let row = screen.lines().nth(cursor.y.into()).unwrap();
    assert!(row.contains("▸A move"), "{screen}");
}

#[test]
fn a_comment_or_a_title_comes_back_from_the_prompt_as_it_was_given() {
    const TEXT: &str = "soft\u{ad}hyphen \\u{41} \u{202e}x";
    for tab in ["home", "tab"] {
        let mut explorer = Explorer::new();
        explorer.press(tab);
        for (word, end) in [("comment", "!"), ("title", "?")] {
            explorer.write(word).write(" ").paste(TEXT);
            explorer.shows("soft\\u{ad}hyphen").press("enter");
            explorer.enter(word).enter(end).enter("save a");
            let saved = text_of(&explorer, "a");
            assert!(saved.contains(&format!("{TEXT}{end}\n")), "{saved}");
        }
    }
}

#[test]
fn a_line_is_generous_and_says_when_it_is_full() {
    let mut explorer = Explorer::new();
    let almost_all = "é".repeat(100_000 - "comment x".len());
    assert!(
        !explorer
            .write("comment ")
            .paste(&almost_all)
            .write("x")
            .has_warned()
    );
    assert!(explorer.write("y").shows("éx ").has_warned());
    assert!(
        !explorer
            .press("backspace")
            .write("z")
            .shows("éz ")
            .has_warned()
    );
}

#[test]
fn f1_opens_and_closes_the_help_in_every_state() {
    each_state(|keys, explorer| {
        assert!(has_message(explorer.press("F1")), "{keys}");
        assert!(!has_message(explorer.press("F1")), "{keys}");
    });
}

#[test]
fn every_key_in_a_footer_is_bound() {
    let is_handled = [key::ENTER, key::ESC, key::key(':')];
    each_state(|state, explorer| {
        let tab = explorer.app.board().tab();
        for key in explorer.app.footer().iter().flat_map(|(keys, _)| *keys) {
            let has_word = WORDS
                .iter()
                .any(|it| it.is_on(tab) && it.keys.contains(key));
            assert!(has_word || is_handled.contains(key), "{state}: {key:?}");
        }
    });
}

#[test]
fn a_click_on_a_key_in_the_footer_presses_it() {
    let mut explorer = Explorer::new();
    assert_eq!(turn(explorer.click("→ ").click("→ ")), 2);
    assert_eq!(turn(explorer.click("←→")), 1);
    explorer.click("tab ").is_at("A first board");
}

#[test]
fn alt_with_a_key_that_has_no_such_binding_is_esc_and_then_the_key() {
    let mut explorer = Explorer::new();
    assert_eq!(turn(explorer.enter("edit").press("alt-→")), 1);
    explorer
        .write("comment one two")
        .press("alt-b")
        .write("and ");
    assert_eq!(explorer.app.prompt.text(), "comment one and two");
    assert!(explorer.press("alt-q enter").has_quit);
}

#[test]
fn a_late_answer_about_the_background_is_only_text_in_the_prompt() {
    const ANSWER: &str = "11;rgb:1c1c/fd3e/abab";
    for end in ["ctrl-g", "alt-\\"] {
        each_state(|state, explorer| {
            let of_board = |explorer: &Explorer| {
                let (board, current) = (explorer.app.board(), explorer.app.workspace.current());
                let game = &board.game;
                (
                    current,
                    game.place(),
                    game.activity(),
                    board.is_in_game(),
                    is_hidden(explorer),
                )
            };
            let (before, editor) = (of_board(explorer), &explorer.app.prompt.editor);
            let typed = if editor.is_selected {
                ""
            } else {
                editor.text()
            }
            .to_owned();
            explorer.press("alt-]").write(ANSWER).press(end);
            assert_eq!(explorer.app.prompt.text(), typed + ANSWER, "{state}");
            assert_eq!(of_board(explorer), before, "{state}");
            assert!(explorer.kept().is_empty(), "{state}");
        });
    }
}

#[test]
fn a_key_that_does_nothing_gets_a_hint_until_the_next_key() {
    let mut explorer = Explorer::new();
    assert!(explorer.press("ctrl-t").shows("ctrl-t").has_warned());
    assert!(!explorer.press("esc").has_warned());
}

#[test]
fn a_key_is_the_same_however_the_terminal_reports_it() {
    let pressed = |character: char, modifiers: KeyModifiers| {
        Key::pressed(KeyEvent::new(KeyCode::Char(character), modifiers))
    };
    assert_eq!(pressed('h', KeyModifiers::CONTROL), Some(key::BACKSPACE));
    assert_eq!(pressed('j', KeyModifiers::CONTROL), Some(key::ENTER));
    assert_eq!(pressed('C', KeyModifiers::CONTROL), Some(key::ctrl('c')));
    assert_eq!(
        pressed('c', KeyModifiers::CONTROL | KeyModifiers::ALT),
        Some(key::ctrl('c'))
    );
    assert_eq!(
        pressed('@', KeyModifiers::CONTROL | KeyModifiers::ALT),
        Some(key::key('@'))
    );
    let release = KeyEvent::new_with_kind(
        KeyCode::Char('x'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    );
    assert_eq!(Key::pressed(release), None);
}

#[test]
fn a_long_line_scrolls_with_its_cursor() {
    let mut explorer = Explorer::new();
    let cursor = |explorer: &mut Explorer| usize::from(explorer.draw().cursor.unwrap().x);
    let start = cursor(&mut explorer);
    let line = "comment 红色ｶﾞ";
    assert_eq!(cursor(explorer.write(line)), start + width(line));
    assert!(cursor(explorer.write(&"棋".repeat(50)).write("end").shows("棋end")) < 80);
    assert_eq!(cursor(explorer.press("home").shows("comment 红色")), start);
}

#[test]
fn the_prompt_knows_the_words_that_people_try() {
    Explorer::new().enter("next").is_at("A move");
    let export = Verb::Export.word(Tab::Sticks).name;
    assert_eq!(
        Explorer::new().enter("print").app.prompt.text().trim(),
        export
    );
    assert!(Explorer::new().enter("exit").has_quit);
}

#[test]
fn the_footer_has_only_keys_that_can_be_used_and_enter_in_a_course() {
    let mut explorer = Explorer::new();
    assert!(footer_has(&explorer, key::DOWN) && !footer_has(&explorer, key::ENTER));
    assert!(!footer_has(explorer.press("end"), key::DOWN));
    assert!(footer_has(explorer.enter("next"), key::ENTER));
}
