//! While the answers are hidden, only an action that asks for it reveals anything.

use crate::tui::tests::Explorer;

/// What only a screen with the answers has. The study's later comments are among them, and so is Bob's reply.
const ANSWERS: [&str; 16] = [
    "wins on",
    "Best play",
    "best play",
    "Why ",
    "needs",
    "too late",
    "✓",
    "✗",
    "~",
    "only win",
    "winning opening",
    "Variation",
    "MAIN-",
    "SIDE-",
    "21, 23, 1",
    "Bob plays",
];

/// A study with comments and a variation, after one step.
fn hidden_lesson() -> Explorer {
    let mut explorer = Explorer::new();
    explorer.paste(include_str!("../../../../tests/inputs/lesson.study"));
    explorer.press("a →");
    explorer
}

#[test]
fn no_key_or_action_of_any_mode_reveals_anything_but_those_that_ask_for_it() {
    const ASKING: [&str; 4] = ["show", "hint", "check", "forward"];
    let mut tried = 0;
    for way_in in ["esc", "↓", "e", "e ↓"] {
        let commands = hidden_lesson()
            .press(way_in)
            .app
            .workspace
            .tab()
            .guide()
            .commands;
        for command in commands
            .iter()
            .filter(|command| !ASKING.contains(&command.name))
        {
            let mut explorer = hidden_lesson();
            match command.keys.first() {
                Some(&key) => explorer.press(way_in).key(key),
                None => explorer.press(way_in).run(command.name),
            };
            while explorer.tick() {}
            for (width, height) in [(40, 12), (80, 24), (160, 48)] {
                let screen = explorer.resize(width, height).screen();
                let revealed = ANSWERS.iter().find(|answer| screen.contains(*answer));
                assert_eq!(
                    revealed,
                    None,
                    "{} after {way_in}:\n{screen}",
                    command.usage()
                );
            }
            tried += 1;
        }
    }
    assert!(tried > 60, "{tried}");
    hidden_lesson().press("a").shows("wins on turn 7");
}

#[test]
fn no_click_and_no_pasted_line_reveals_anything() {
    let mut explorer = hidden_lesson();
    explorer.paste("1 0");
    for text in ["13", "●◆●", "Who wins?"] {
        explorer.click(text);
        for answer in ANSWERS {
            explorer.lacks(answer);
        }
        explorer.press("esc");
    }
}

#[test]
fn nothing_tells_a_good_hidden_move_from_a_bad_one() {
    let frame = |keys: &str| {
        let screen = Explorer::new().press(keys).screen();
        let lines: Vec<&str> = screen.lines().collect();
        [lines[0], lines[1], lines[23]].join("\n")
    };
    assert_eq!(frame("a ↓ ↓ enter"), frame("a ↓ ↓ → enter"));
    assert_eq!(frame("p enter ↓ enter"), frame("p enter ↓ → enter"));
}

#[test]
fn end_goto_autoplay_and_undo_stop_at_the_last_revealed_move() {
    for way in [
        "end",
        "space",
        ": g o t o space 7 enter",
        "T x enter u U end",
    ] {
        let mut explorer = hidden_lesson();
        explorer.press("→ home").press(way);
        while explorer.tick() {}
        assert_eq!(explorer.sticks_state().study().turn(), 2, "{way}");
    }
    let mut explorer = Explorer::new();
    explorer.press("end T x enter home a u");
    assert_eq!(explorer.sticks_state().study().turn(), 0);
}
