//! Stepping through a line, and what the screen says on the way.

use std::time::Duration;

use ratatui::buffer::Cell;
use ratatui::style::Modifier;
use ringnim::sticks::Shape;

use crate::tui::runtime::Options;
use crate::tui::tests::Explorer;
use crate::tui::ui::pointer::Gesture;

#[test]
fn the_first_screen_shows_the_next_move_as_a_picture_the_race_and_the_reason() {
    let mut explorer = Explorer::new();
    explorer
        .shows("Alice (1,0): pattern 1, ◆ on 0")
        .shows("     ●   ·   ◆   ·   ●  ")
        .shows(" █  ▸█◂  █  ▸█◂  █  ▸█◂  █ ")
        .shows("B21 A22 B23  A0  B1  A2  B3")
        .shows("falls next ─ A is Alice's, B Bob's");
    explorer
        .shows("Alice 12 → 9    4 → 3")
        .shows("Alice wins on turn 7")
        .shows("7 Alice (1,16)");
    explorer
        .says("Alice's plan (1,0) (1,6) (1,12) (1,18) fells all her sticks")
        .says("Bob needs 4 moves for those, and gets only 3");
}

#[test]
fn the_picture_is_of_the_real_next_move_in_every_puzzle_of_the_gallery() {
    let mut explorer = Explorer::new();
    for example in crate::tui::sticks::gallery::GALLERY {
        let study = explorer
            .gallery(example.title)
            .app
            .sticks
            .state
            .study()
            .clone();
        for (turn, &pair) in study.line().iter().enumerate() {
            let felled = study.puzzle().hits(pair) - study.position_at(turn).down();
            let picture = explorer.resize(120, 24).draw().buffer;
            // A stick that falls stands between arrows, or is drawn as a reversed letter.
            let is_marked =
                |cell: &&Cell| cell.symbol() == "▸" || cell.modifier.contains(Modifier::REVERSED);
            let sticks_row = (48..120).map(|column| &picture[(column, 3)]);
            assert_eq!(
                sticks_row.filter(is_marked).count(),
                felled.len(),
                "{}",
                explorer.screen()
            );
            explorer
                .shows(&format!("{pair}: pattern {}", pair.pattern))
                .press("→");
        }
    }
}

#[test]
fn the_screen_says_when_a_reply_changes_the_plan_and_why_an_odd_move_is_played() {
    let mut explorer = Explorer::new();
    for turn in 0..7 {
        let screen = explorer.screen();
        assert_eq!(screen.contains("looks odd"), turn == 3, "{screen}");
        assert_eq!(screen.contains("changed the plan"), turn == 4, "{screen}");
        explorer.press("→");
    }
}

#[test]
fn a_pattern_is_drawn_around_its_place_0_even_if_it_lacks_that_place() {
    let ring = "AAAAAAAAAAAABBBBBBBBBBBB\n3\n";
    let patterns = "001100000000000000000000\n100000000000000000000000\n000000000000000000000110";
    Explorer::new()
        .paste(&format!("{ring}{patterns}"))
        .press("a")
        .shows("0 ◇·●●\n".trim_end())
        .shows("1 ◆ ")
        .shows("2 ●●·◇");
}

#[test]
fn only_standing_sticks_are_marked_to_fall() {
    let screen = Explorer::new().press("→ → →").screen();
    let (legend, picture) = (1, 1);
    assert_eq!(
        (screen.matches("▸█◂").count(), screen.matches("▁◃").count()),
        (1 + legend + picture, 2 + legend),
        "{screen}"
    );
}

#[test]
fn each_ending_is_named_in_the_ring() {
    let mut explorer = Explorer::new();
    explorer
        .press("end")
        .shows("Alice has won on turn 7")
        .shows("Alice has no stick left");
    explorer
        .gallery("Forced backfire")
        .press("end")
        .shows("Backfire:");
    explorer
        .paste(include_str!(
            "../../../../tests/cases/sticks/ends-on-empty-move.in"
        ))
        .press("end")
        .shows("Empty move:");
}

#[test]
fn every_position_of_the_gallery_has_its_reason_whole_at_80_by_24() {
    let mut explorer = Explorer::new();
    for example in crate::tui::sticks::gallery::GALLERY {
        explorer.gallery(example.title);
        for _ in 0..explorer.app.sticks.state.study().line().len() {
            let screen = explorer.screen();
            let (_, why) = screen
                .split_once("╭ Why ")
                .unwrap_or_else(|| panic!("{screen}"));
            let is_cut = |line: &str| line.contains('…');
            assert!(
                !why.lines().any(is_cut) && !why.contains("thinking"),
                "{screen}"
            );
            explorer.press("→");
        }
    }
}

#[test]
fn the_plan_is_shown_on_the_ring_by_the_number_of_each_move() {
    let mut explorer = Explorer::new();
    let screen = explorer.press("→ → y").screen();
    let (ring, _) = screen.split_once("█1 falls in plan move 1").unwrap();
    let counts = ["█1", "█2", "█3", "█4", "█="].map(|mark| ring.matches(mark).count());
    assert_eq!(counts, [3, 3, 3, 0, 9], "{screen}");
    explorer.press("y").lacks("█1");
}

#[test]
fn a_step_tips_the_sticks_over_in_150_ms_and_then_nothing_is_due() {
    let mut explorer = Explorer::animated();
    assert!(!explorer.tick());
    let start = explorer.press("→").now;
    let mut frames = vec![explorer.screen()];
    while explorer.tick() {
        frames.push(explorer.screen());
    }
    assert_eq!(explorer.now - start, Duration::from_millis(150));
    frames.dedup();
    assert_eq!(frames.len(), 4);
    assert_eq!(frames[3], Explorer::new().press("→").screen());
}

#[test]
fn a_key_never_waits_for_the_animation() {
    let mut explorer = Explorer::animated();
    explorer.press("→ → → ←");
    assert!(!explorer.tick());
    assert_eq!(explorer.screen(), Explorer::new().press("→ →").screen());
    assert!(
        !Explorer::new().press("→").tick(),
        "without animation nothing is due"
    );
}

#[test]
fn autoplay_steps_at_the_chosen_pace_and_stops_at_the_end() {
    let mut explorer = Explorer::new();
    let start = explorer.press("space + +").now;
    for turn in 1..=7 {
        explorer.shows(&format!("▸ {turn} "));
        assert!(explorer.tick());
    }
    assert!(!explorer.shows("Alice has won").tick());
    assert_eq!(explorer.now - start, Duration::from_millis(7 * 200));
    assert!(
        !explorer.press("space →").shows("▸ 2 ").tick(),
        "a step stops it"
    );
}

#[test]
fn a_line_is_pasted_or_typed_and_a_bad_one_changes_nothing() {
    let mut explorer = Explorer::new();
    explorer
        .paste("Alice 7 1 0 1 23 1 6 1 22 0 11 1 21 1 16\n")
        .shows("has won")
        .lacks("Variation");
    explorer
        .press("i")
        .enter("1 0 5 3")
        .shows("there is no pattern 5")
        .shows(": line 1 0 5 3");
    explorer
        .press("ctrl-w ctrl-w")
        .enter("1 21")
        .shows("Variation 1 of 1");
    explorer
        .paste("q\n")
        .shows("Cannot paste")
        .press("esc")
        .shows("Variation 1 of 1");
    assert!(!explorer.has_quit);
}

#[test]
fn a_pasted_line_that_claims_another_result_is_replayed_with_a_warning() {
    let mut explorer = Explorer::new();
    explorer.paste("Alice 2 1 0 1 0").shows("Press Home");
    explorer
        .paste("Bob 2 1 0 1 0")
        .shows("Alice wins, though the line");
}

#[test]
fn a_paste_is_explained_by_what_it_looks_like() {
    let mut explorer = Explorer::new();
    explorer
        .paste("10 2 6\n1 1\n5 2\n1 3 1\n")
        .lacks("no pattern")
        .says("operations");
    explorer
        .paste("1 3 red\n2 3\n")
        .says("something for the Chess tab");
    explorer
        .paste("Alice\nBob\n")
        .says("something for the Chess tab");
}

#[test]
fn a_wrong_answer_below_a_pasted_puzzle_gets_a_warning() {
    let puzzle = include_str!("../../../../assets/sticks/sample-2.in");
    Explorer::new()
        .paste(&format!("{puzzle}Bob 2 1 23 1 0\n"))
        .lacks("Warning")
        .shows("pasted");
    Explorer::new()
        .paste(&format!("{puzzle}Bob 2 1 22 1 0\n"))
        .says("the answer in the file differs");
}

#[test]
fn the_tie_break_is_marked_only_in_a_judges_line() {
    Explorer::new()
        .press("↓ → → enter")
        .shows("Variation 1 of 1")
        .lacks("~");
    Explorer::new()
        .paste("1 2")
        .shows("(1,2)~")
        .shows("~ off tie-break");
}

#[test]
fn an_answer_opens_at_its_first_fault_even_before_the_solve_ends() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    std::fs::write(explorer.path("mine.out"), "Alice 7 1 0 1 23 1 5").unwrap();
    explorer
        .press("c")
        .enter("mine.out")
        .finish_jobs()
        .says("Worse move: on turn 3, Alice's (1,5) throws the win away")
        .says("The right answer is: Alice 7 1 0 1 23 1 6 1 22 0 11 1 21 1 16")
        .shows("▸   └ or (1,5)? loses to");
    explorer.press("→").finish_jobs().lacks("checked answer");
    explorer.press("←").finish_jobs().shows("checked answer");
    explorer.press("a").lacks("right answer");
}

#[test]
fn a_wrong_answer_is_shown_with_its_cause_beside_the_whole_ring() {
    let mut explorer = Explorer::new();
    std::fs::write(explorer.path("mine.out"), "Bob 2 0 23 0 2").unwrap();
    explorer
        .paste("BAABBABBAAABBBABAABABABA\n1\n111110001111100011111000\n")
        .run("check mine.out")
        .says("(0,2) is a backfire: it knocks down Alice's last stick.")
        .says("Possible cause: it tests the endings in the wrong order.")
        .says("both players loses.")
        .shows("Bob plays (0,2)");
}

#[test]
fn a_stale_answer_is_never_shown() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.gallery("Sample 2");
    let stale = explorer.held.remove(0);
    explorer.gallery("Sample 1").perform_effect(stale);
    explorer
        .lacks("wins on")
        .lacks("Cannot solve")
        .press("→")
        .shows("The solver is thinking");
    explorer.finish_jobs().shows("Alice wins on turn 7");
}

#[test]
fn a_slow_question_shows_progress() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    assert!(explorer.gallery("Sample 2").lacks("solving").tick());
    explorer.shows("solving ░").finish_jobs().lacks("solving");
}

#[test]
fn many_patterns_scroll_to_the_one_in_use() {
    let mut shape = Shape::default();
    (shape.patterns, shape.places) = (300, 12..=14);
    let mut explorer = Explorer::new();
    explorer
        .paste(&shape.puzzle(1).unwrap().to_string())
        .press("↓")
        .shows(" of 300");
    let pattern = explorer.app.sticks.state.study().line()[0].pattern;
    explorer.shows(&format!("▸{pattern:>3} "));
}

#[test]
fn the_mouse_steps_through_the_line() {
    let mut explorer = Explorer::new();
    explorer
        .click("Bob   (1,22)")
        .shows("▸ 4 Bob")
        .point_at("(1,23)", Gesture::Wheel(-1))
        .shows("▸ 3 Alice");
}

#[test]
fn hiding_leaves_no_answer_on_any_panel_at_any_size() {
    let mut explorer = Explorer::with(Options {
        hide: true,
        ..Options::default()
    });
    for (width, height) in [(40, 12), (80, 24), (160, 48)] {
        for keys in ["home →", "↓", "esc e", "esc y", "] !", "b ↓", "esc"] {
            explorer.resize(width, height).press(keys);
            for answer in [
                "wins on",
                "(1,23)",
                "needed",
                "needs",
                "plan",
                "■",
                "□",
                "best play",
                "loses to",
                "only win",
                "opening",
            ] {
                explorer.lacks(answer);
            }
        }
    }
    explorer.press("a").shows("wins on turn 7");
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
