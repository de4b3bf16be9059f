//! With the answers hidden, only an action that asks for one reveals anything.

use super::with_script;
use crate::tui::tests::Explorer;

const SCRIPT: &str = "# The question\n12 2 2\n3 red\n8 tan\n# SECRET\n1 5 red\n# SECRET\n2 3\n";

/// What only a screen with its answers has.
const ANSWERS: [&str; 10] = [
    "SECRET",
    "Alice wins",
    "Bob wins",
    "played out:",
    "■",
    "✓",
    "nim sum",
    "Why",
    "mistake",
    "if you insert",
];

#[track_caller]
fn assert_hidden(explorer: &mut Explorer) {
    for answer in ANSWERS {
        explorer.lacks(answer);
    }
    let screen = explorer.screen();
    let has_winner = |line: &str| line.ends_with("  Alice") || line.ends_with("  Bob");
    assert!(!screen.lines().any(has_winner), "{screen}");
}

#[test]
fn hiding_conceals_every_answer_and_the_way_to_count() {
    for (width, height) in [(40, 12), (60, 30), (80, 24), (160, 48)] {
        let mut explorer = with_script(SCRIPT);
        assert_hidden(explorer.resize(width, height).press("→ r v a"));
        assert_hidden(explorer.write("+9 tan").lacks("is now"));
        assert_hidden(explorer.press("esc home").lacks("◀"));
        explorer.press("a →").shows("SECRET").shows("■");
    }
}

#[test]
fn no_key_and_no_action_reveals_anything_but_show_hint_and_check() {
    let special = "← → ↑ ↓ shift-← shift-→ shift-↑ shift-↓ home end pgup pgdn enter space esc";
    let letters = ('!'..='~')
        .filter(|letter| !"abq?:".contains(*letter))
        .map(String::from);
    let keys: Vec<String> = special
        .split(' ')
        .map(String::from)
        .chain(letters)
        .collect();
    let actions = [
        "flip",
        "whatif red",
        "seek change",
        "seekback",
        "rule play",
        "goto 2",
        "cell 9",
        "insert 9 red",
        "read",
    ];
    // Stepping, trying a slide, and a game, in which `h` is the hint.
    for (opening, asking) in [("a →", ""), ("a → ↓", ""), ("a → p enter", "h")] {
        let start = || {
            let mut explorer = with_script(SCRIPT);
            explorer.press(opening);
            explorer
        };
        for key in keys.iter().filter(|&key| key != asking) {
            let mut explorer = start();
            assert_hidden(explorer.press(key));
            explorer.tick();
            assert_hidden(&mut explorer);
        }
        for action in actions {
            assert_hidden(start().run(action).lacks("> 1 ").lacks("> 2 "));
        }
    }
}

#[test]
fn what_is_chosen_while_the_answers_are_hidden_does_not_depend_on_them() {
    // The pieces stand alike, and other slides win.
    let screens = ["7 red\n9 red", "7 red\n9 tan"].map(|pieces| {
        let mut explorer = with_script(&format!("12 2 0\n{pieces}"));
        explorer
            .press("a ↓")
            .shows("Alice slides 7 to 6")
            .press("enter");
        explorer.shows("Bob slides 6 to 5").screen()
    });
    assert!(
        screens
            .iter()
            .all(|screen| screen.matches('◀').count() == 1)
    );
}

#[test]
fn show_ends_the_hiding_and_never_starts_it() {
    let mut explorer = Explorer::chess();
    explorer.run("hide").lacks("nim sum");
    explorer.run("show").shows("nim sum");
    explorer
        .run("show")
        .shows("No such action")
        .press("esc")
        .shows("nim sum");
}
