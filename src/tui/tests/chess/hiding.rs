//! With the answers hidden, only an action that asks for one reveals anything.

use super::{is_hidden, with_script};
use crate::tui::game::Disclosure;
use crate::tui::tests::Explorer;
use crate::tui::words::{Verb, WORDS};

const SCRIPT: &str = "# The question\n12 2 2\n3 red\n8 tan\n# SECRET\n1 5 red\n# SECRET\n2 3\n";

/// What a screen with its answers has: a comment, the winner, and the counters in a gap that counts.
const ANSWERS: [&str; 3] = ["SECRET", "Alice wins", "■"];

#[track_caller]
fn assert_hidden(explorer: &mut Explorer) {
    assert!(is_hidden(explorer));
    let disclosure = explorer.app.board().overlay().disclosure;
    assert!([Disclosure::Nothing, Disclosure::Comments].contains(&disclosure));
    // The help and the lists speak of winners in general.
    explorer.app.dialogs.clear();
    for answer in ANSWERS.into_iter().chain(["Bob wins"]) {
        explorer.lacks(answer);
    }
    let screen = explorer.screen();
    let has_winner = |line: &str| line.ends_with("  Alice") || line.ends_with("  Bob");
    assert!(!screen.lines().any(has_winner), "{screen}");
}

#[test]
fn hiding_conceals_every_answer_and_the_way_to_count() {
    let mut shown = with_script(SCRIPT);
    shown.press("→ →").enter("rule play");
    for answer in ANSWERS {
        shown.shows(answer);
    }
    for (width, height) in [(40, 12), (60, 30), (80, 24), (160, 48)] {
        let mut explorer = with_script(SCRIPT);
        assert_hidden(explorer.resize(width, height).press("→").enter("hide"));
        assert_hidden(explorer.write("+9 tan"));
        assert_hidden(explorer.press("ctrl-u").write("3 to 1"));
        assert_hidden(explorer.press("esc home").lacks("◀"));
        explorer.enter("show").press("→").shows("SECRET");
    }
}

#[test]
fn no_key_and_no_word_shows_the_answers_but_show() {
    let keys = "← → ↑ ↓ shift-← shift-→ home end pgup pgdn enter space esc [ ] !";
    let stays = |verb: Verb| {
        use Verb::*;
        !matches!(
            verb,
            Show | Next | Previous | Close | New | OtherTab | ShowTab(_)
        )
    };
    let names = WORDS.iter().filter(|it| stays(it.verb)).map(|it| it.name);
    let lines = [
        "rule play",
        "goto 2",
        "cell 9",
        "9 red",
        "3 to 1",
        "copy output",
    ];
    let lines: Vec<&str> = names.chain(lines).collect();
    let openings: [fn(&mut Explorer) -> &mut Explorer; 3] = [
        |explorer| explorer,
        |explorer| explorer.press("↓"),
        |explorer| explorer.enter("play"),
    ];
    for opening in openings {
        let start = || {
            let mut explorer = with_script(SCRIPT);
            opening(explorer.enter("hide").press("→"));
            explorer
        };
        for key in keys.split(' ') {
            let mut explorer = start();
            assert_hidden(explorer.press(key));
            explorer.tick();
            assert_hidden(&mut explorer);
        }
        for line in &lines {
            let mut explorer = start();
            assert_hidden(explorer.enter(line));
            assert!(explorer.clipboard.is_empty());
        }
    }
}

#[test]
fn what_is_aimed_while_the_answers_are_hidden_does_not_depend_on_them() {
    // The pieces stand alike, and other slides win.
    for pieces in ["7 red\n9 red", "7 red\n9 tan"] {
        let mut explorer = with_script(&format!("12 2 0\n{pieces}"));
        explorer.enter("hide").press("↓");
        assert_eq!(explorer.aimed_slide(), Some((7, 6)));
        assert_eq!(explorer.press("enter ↓").aimed_slide(), Some((6, 5)));
        assert_eq!(explorer.screen().matches('◀').count(), 1);
    }
}

#[test]
fn while_hidden_only_a_step_right_shows_more_of_the_line() {
    let mut explorer = with_script("12 2 0\n7 red\n9 tan");
    explorer.enter("hide").press("end enter space");
    while explorer.tick() {}
    assert_eq!(explorer.slides_played(), []);
    assert!(explorer.enter("best").has_warned());
    assert_eq!(explorer.press("esc → home end").slides_played(), [(7, 2)]);
    assert_eq!(explorer.app.board().game.place().last, 1);
}

#[test]
fn show_ends_the_hiding_and_never_starts_it() {
    let mut explorer = Explorer::chess();
    assert!(is_hidden(explorer.enter("hide")));
    assert!(!is_hidden(explorer.enter("show")));
    assert!(!is_hidden(explorer.enter("show")) && explorer.has_warned());
}
