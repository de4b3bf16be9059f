//! While the answers are hidden, only an action that asks for it reveals anything.

use super::*;
use crate::tui::game::Disclosure;
use crate::tui::ui::target::Tab;
use crate::tui::words::{Verb, WORDS};

/// The lesson's later comments, the sticks of Bob's reply, and the result.
const ANSWERS: [&str; 5] = ["MAIN-", "SIDE-", "21, 23, 1", "at 23", "turn 7"];

/// The lesson after one step.
fn hidden_lesson() -> Explorer {
    let mut explorer = opened(LESSON);
    explorer.enter("hide").press("→");
    explorer
}

#[track_caller]
fn assert_tells_nothing(explorer: &mut Explorer, input: &str) {
    let disclosure = explorer.app.board().overlay().disclosure;
    assert_eq!(disclosure, Disclosure::Nothing, "{input}");
    for (width, height) in [(40, 12), (160, 48), (80, 24)] {
        let screen = explorer.resize(width, height).screen();
        let told = ANSWERS.iter().find(|&answer| screen.contains(answer));
        assert_eq!(told, None, "{input}:\n{screen}");
    }
}

#[test]
fn no_word_reveals_anything_but_those_that_ask_for_it() {
    use Verb::*;
    const ASKING: [Verb; 3] = [Show, Hint, Forward];
    const LEAVING: [Verb; 7] = [
        Close,
        New,
        Exercise,
        Next,
        Previous,
        OtherTab,
        ShowTab(Tab::Chess),
    ];
    let is_tried = |verb: Verb| !ASKING.contains(&verb) && !LEAVING.contains(&verb);
    let words = WORDS.iter().filter(|word| word.is_on(Tab::Sticks));
    for word in words.filter(|word| is_tried(word.verb)) {
        for way_in in ["", "try", "edit"] {
            let mut explorer = hidden_lesson();
            if !way_in.is_empty() {
                explorer.enter(way_in);
            }
            explorer.enter(word.name);
            while explorer.tick() {}
            assert_tells_nothing(&mut explorer, &format!("{} after {way_in}", word.name));
        }
    }
    let screen = hidden_lesson().enter("show").resize(160, 48).screen();
    assert!(ANSWERS.iter().all(|it| screen.contains(it)), "{screen}");
}

#[test]
fn no_click_and_no_replayed_line_reveals_anything() {
    let mut explorer = hidden_lesson();
    assert_tells_nothing(explorer.enter("line 1 0").press("end"), "line");
    for text in ["13", "●◆●", "Who wins here?"] {
        assert_tells_nothing(explorer.click(text), text);
        explorer.press("esc");
    }
}

#[test]
fn end_goto_autoplay_and_undo_stop_at_the_last_revealed_move() {
    for way in ["end", "autoplay", "goto 7"] {
        let mut explorer = hidden_lesson();
        explorer.press("→ home").enter(way);
        while explorer.tick() {}
        assert_eq!(played(&explorer), "1 0 1 23", "{way}");
    }
    let mut explorer = hidden_lesson();
    explorer.enter("title x").enter("undo").enter("redo");
    assert_eq!(played(explorer.press("end enter")), "1 0");

    explorer.enter("show").press("end").enter("title y");
    explorer.press("home").enter("hide").enter("undo");
    assert_eq!(played(explorer.press("end")), "");
}
