//! What holds for keys everywhere: the help, the footer, and keys that arrive oddly or do nothing.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Explorer;
use super::screens::each_screen;
use crate::tui::ui::key::{self, Key};

#[test]
fn help_starts_with_the_game_and_goes_on_with_the_keys_of_the_mode() {
    let mut explorer = Explorer::new();
    explorer
        .press("?")
        .shows("The game")
        .shows("▸█◂")
        .says("The move (1,6) is pattern 1")
        .shows("↓ more");
    explorer
        .press("esc e ?")
        .shows("The game")
        .press("space")
        .shows("choose a stick")
        .lacks("autoplay");
    explorer
        .press("space space space")
        .shows("ctrl-c")
        .lacks("↓ more")
        .press("↑")
        .shows("↓ more");
}

#[test]
fn f1_opens_and_closes_the_help_on_every_screen() {
    each_screen(|name, explorer| {
        let is_help = |explorer: &mut Explorer| explorer.screen().contains("╭ Help ");
        let was_help = is_help(explorer);
        assert_ne!(is_help(explorer.press("F1")), was_help, "{name}");
        assert_eq!(is_help(explorer.press("F1")), was_help, "{name}");
    });
}

#[test]
fn every_key_in_a_footer_is_bound_and_no_more_than_eight_are_shown_at_80_columns() {
    each_screen(|name, explorer| {
        let guide = explorer.app.guide();
        for (_, presses) in guide.footer.iter().flat_map(|entry| &entry.names) {
            assert!(
                presses
                    .iter()
                    .all(|&key| guide.keys.contains(&key) || guide.types(key)),
                "{name}: {presses:?}"
            );
        }
        let screen = explorer.screen();
        assert!(
            screen.lines().last().unwrap().split("  ").count() <= 8,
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
        .shows("[Chess]");
}

#[test]
fn alt_with_a_key_that_has_no_such_binding_is_esc_and_then_the_key() {
    let mut explorer = Explorer::new();
    explorer
        .press("e alt-l")
        .shows("Optimal line")
        .shows("turn 2");
    explorer
        .press("i")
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
        .shows("The key E does nothing here. Is Caps Lock on?");
    explorer
        .press("у")
        .shows("need a Latin keyboard layout")
        .press("z")
        .shows("F1 lists the keys");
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
