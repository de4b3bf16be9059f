//! What holds for keys everywhere: the help, the footer, and keys that arrive oddly or do nothing.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Explorer;
use super::screens::each_screen;
use crate::tui::ui::key::{self, Key};
use crate::tui::ui::keymap::Command;

#[test]
fn the_help_is_the_rules_and_the_main_keys_on_two_screens() {
    for (keys, rules, main_key) in [
        ("?", "at 6 knocks down 4, 6 and 8", "s     save"),
        ("e ?", "at 6 knocks down 4, 6 and 8", "space flip"),
        ("tab ?", "Alice starts, and wins if", "s     save"),
        ("tab 1 F1", "Alice starts, and wins if", "enter apply"),
    ] {
        let mut explorer = Explorer::new();
        explorer.press(keys).shows(rules);
        explorer.press("space").shows(main_key).shows("all actions");
        explorer.press("space space pgup pgup").shows(rules);
    }
}

#[test]
fn the_main_keys_run_actions_of_the_same_names_on_both_tabs() {
    let name = |tab: &str, key: &str| {
        let commands = Explorer::new().press(tab).app.guide().commands;
        let has_key = |command: &&Command| command.keys.iter().any(|it| it.name() == key);
        commands.iter().find(has_key).map(|command| command.name)
    };
    for key in "← → ↑ ↓ space p a t T s w c u U e x n".split(' ') {
        assert!(
            name("home", key).is_some_and(|name| !name.is_empty()),
            "{key}"
        );
        assert_eq!(name("home", key), name("tab", key));
    }
}

#[test]
fn no_screen_has_two_actions_with_one_name_or_one_key() {
    each_screen(|screen, explorer| {
        let commands = explorer.app.guide().commands;
        for (index, command) in commands.iter().enumerate() {
            for other in &commands[..index] {
                let shares_name = !command.name.is_empty() && command.name == other.name;
                let shares_key = command.keys.iter().any(|key| other.keys.contains(key));
                assert!(!shares_name && !shares_key, "{screen}: {}", command.name);
            }
        }
    });
}

#[test]
fn the_list_of_actions_is_filtered_by_name_or_by_help_and_runs_the_chosen_one() {
    let mut explorer = Explorer::new();
    explorer
        .press(":")
        .shows("edit the puzzle")
        .write("sa")
        .shows("save [FILE]        s  save")
        .lacks("edit the puzzle");
    explorer.press("enter").shows("Save the study").press("esc");
    explorer
        .press(":")
        .write("documents and")
        .press("enter")
        .shows("Documents ─")
        .press("esc");
    explorer
        .press(":")
        .write("go")
        .press("enter")
        .shows(": goto ")
        .enter("3")
        .shows("turn 4");
    explorer
        .press(":")
        .write("gal")
        .press("tab")
        .enter("needle")
        .shows("Chess   The needle");
    explorer
        .press(":")
        .click("edit the puzzle")
        .shows("Owners and patterns");
    explorer.press(":").shows("add a pattern").lacks("export");
}

#[test]
fn an_impossible_action_is_not_listed_and_its_name_runs_no_other() {
    let mut explorer = Explorer::new();
    explorer
        .press(":")
        .write("und")
        .lacks("undo an edit")
        .press("esc");
    explorer
        .press(". enter u")
        .run("undo")
        .shows("No such action")
        .press("esc")
        .lacks("Variation");
    explorer.run("redo").shows("Variation 1 of 1");
    explorer
        .press("e space")
        .run("export")
        .shows("No such action")
        .press("esc")
        .shows("Alice 11, Bob 13");
}

#[test]
fn a_key_after_the_colon_chooses_its_own_action() {
    for tab in ["home", "tab"] {
        Explorer::new()
            .press(tab)
            .run("w")
            .shows("Export ─")
            .press("esc")
            .run("c")
            .shows("Check an answer");
        // The key g is impossible at the start, and is still the start of a name.
        Explorer::new()
            .press(tab)
            .press(": g")
            .shows("gallery [NAME]");
    }
}

#[test]
fn the_cursor_rests_on_the_selected_row_of_a_menu() {
    let mut explorer = Explorer::new();
    let cursor = explorer.press("p ↓").draw().cursor.unwrap();
    let screen = explorer.screen();
    let row = screen.lines().nth(cursor.y.into()).unwrap();
    assert!(row.contains("▸Bob, against a perfect"), "{screen}");
}

#[test]
fn a_comment_or_a_title_comes_back_from_the_prompt_as_it_was_given() {
    const TEXT: &str = "soft\u{ad}hyphen \\u{41} \u{202e}x";
    for tab in ["home", "tab"] {
        let mut explorer = Explorer::new();
        explorer
            .press(tab)
            .press("t")
            .paste(TEXT)
            .shows("soft\\u{ad}hyphen")
            .press("enter t")
            .enter("!");
        explorer
            .press("T")
            .paste(TEXT)
            .press("enter T")
            .enter("?")
            .run("save a");
        let saved = std::fs::read_to_string(explorer.path("a")).unwrap();
        assert!(
            saved.contains(&format!("{TEXT}!\n")) && saved.contains(&format!("{TEXT}?\n")),
            "{saved}"
        );
    }
}

#[test]
fn a_line_is_generous_and_says_when_it_is_full() {
    let mut explorer = Explorer::new();
    explorer
        .press("t")
        .paste(&"é".repeat(99_999))
        .write("x")
        .lacks("not added");
    explorer
        .write("y")
        .says("a line holds at most 100,000 characters")
        .shows("éx ");
    explorer
        .press("backspace")
        .write("z")
        .shows("éz ")
        .lacks("not added");
}

#[test]
fn f1_opens_and_closes_the_help_on_every_screen() {
    each_screen(|name, explorer| {
        let is_help = |explorer: &mut Explorer| explorer.screen().contains(" Help ─");
        let was_help = is_help(explorer);
        assert_ne!(is_help(explorer.press("F1")), was_help, "{name}");
        assert_eq!(is_help(explorer.press("F1")), was_help, "{name}");
    });
}

#[test]
fn every_key_in_a_footer_is_bound_and_no_more_than_eight_are_shown_at_80_columns() {
    each_screen(|name, explorer| {
        let guide = explorer.app.guide();
        let everywhere = crate::tui::app::input::keys().guide;
        for &key in guide.main_keys.iter().flat_map(|main| &main.keys) {
            assert!(
                guide
                    .commands
                    .iter()
                    .chain(&everywhere.commands)
                    .any(|it| it.keys.contains(&key)),
                "{name}: {key:?}"
            );
        }
        let screen = explorer.screen();
        assert!(
            screen.lines().last().unwrap().split("   ").count() <= 8,
            "{screen}"
        );
    });
}

#[test]
fn a_click_on_a_key_in_the_footer_presses_it() {
    Explorer::new()
        .click("step")
        .click("→ step")
        .shows("turn 3")
        .click("←→")
        .shows("turn 2")
        .click("Chess")
        .shows("A first board");
}

#[test]
fn alt_with_a_key_that_has_no_such_binding_is_esc_and_then_the_key() {
    let mut explorer = Explorer::new();
    explorer.press("e alt-l").shows("Best play").shows("turn 2");
    explorer
        .press("t")
        .write("one two")
        .press("alt-b")
        .write("and ")
        .shows("> one and two");
    assert!(explorer.press("alt-q").has_quit);
}

#[test]
fn a_key_that_does_nothing_gets_a_hint() {
    let mut explorer = Explorer::new();
    explorer
        .press("E")
        .shows("The key E does nothing here. Press :");
    explorer
        .press("у")
        .shows("need a Latin keyboard layout")
        .press("z")
        .shows("Press : to list the actions");
    explorer.press("esc").lacks("does nothing");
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
    let cursor = |explorer: &mut Explorer| explorer.draw().cursor.unwrap().x;
    let start = cursor(explorer.press("t"));
    assert_eq!(
        cursor(explorer.write("红色ｶﾞ")),
        start + crate::tui::ui::text::width("红色ｶﾞ") as u16
    );
    assert!(cursor(explorer.write(&"棋".repeat(50)).write("end").shows("棋end")) < 78);
    assert_eq!(cursor(explorer.press("home").shows("> 红色")), start);
}

#[test]
fn the_list_of_actions_knows_the_words_that_people_try() {
    Explorer::new().run("next").is_at("A move");
    Explorer::new().run("print").shows("Export ─");
    Explorer::new().press("N N").run("print").shows("Export ─");
    assert!(Explorer::new().run("exit").has_quit);
}

#[test]
fn the_footer_has_only_keys_that_can_be_used_and_next_in_a_course() {
    let mut explorer = Explorer::new();
    explorer.shows("↓ try a move").lacks("N next");
    explorer.press("end").lacks("↓ try a move");
    explorer.press("N").shows("N next");
}
