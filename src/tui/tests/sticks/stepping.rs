//! Stepping through a line, and what the screen says on the way.

use std::time::Duration;

use ringnim::sticks::{Explanation, Monitor, Shape, Solver};

use crate::tui::gallery::STICKS;
use crate::tui::tests::Explorer;
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::theme::Palette;

#[test]
fn the_first_screen_has_the_goal_the_next_move_the_judges_pairs_and_the_race() {
    let mut explorer = Explorer::new();
    explorer
        .shows("Knock down your own sticks to win.")
        .shows("Alice wins on turn 7");
    explorer.says("turn 1 Alice plays ●·◆·● at 0");
    explorer
        .has_row("turn pattern at knocks down")
        .has_row("▸1 Alice 1: ●·◆·● 0 22, 0, 2");
    explorer
        .has_row("7 Alice 1: ●·◆·● 16 14, 16, 18")
        .says("No move saves Bob past turn 7.");
    explorer.says("Bob needs at least 4 for his, and she moves first.");
    explorer.shows("turn   1 2 3 4 5 6 7 8");
    explorer.shows("Alice  ●───●───●───● wins");
    explorer.shows("Bob      ●───●───●───○ too late");
}

#[test]
fn every_position_of_the_gallery_has_its_real_move_and_its_true_reason_whole_at_80_by_24() {
    let mut explorer = Explorer::new();
    for example in STICKS {
        let study = explorer.gallery(example.title).study().clone();
        if study.is_exercise() || study.is_hidden() {
            explorer.press("esc a");
        }
        let mut solver = Solver::new(study.puzzle(), &Monitor::new());
        for (turn, &next) in study.line().iter().enumerate() {
            let (position, screen) = (study.position_at(turn), explorer.screen());
            assert_eq!(
                explorer.in_ring("×"),
                study.puzzle().fells(position, next).len(),
                "{screen}"
            );
            assert_eq!(explorer.in_ring("▃▃▃"), position.down().len(), "{screen}");
            let (_, why) = screen
                .split_once("Why ")
                .unwrap_or_else(|| panic!("{screen}"));
            let dots = |end: &str| {
                let lane = why.lines().find(|row| row.ends_with(end)).unwrap();
                lane.chars()
                    .skip(44)
                    .filter(|symbol| "●○".contains(*symbol))
                    .count()
            };
            match solver.explain(position).unwrap() {
                Explanation::Plan(plan) if plan.opponent_needs <= 8 => {
                    assert_eq!(
                        [dots("● wins"), dots("○ too late")],
                        [plan.moves.len(), plan.opponent_needs.into()]
                    );
                }
                Explanation::Plan(_) => assert!(dots("● wins") > 0 && dots("○ too late") > 0),
                _ => assert!(
                    why.contains("hatever") && !why.contains("too late"),
                    "{screen}"
                ),
            }
            assert!(
                !screen.contains("whole comment") && !screen.contains("thinking"),
                "{screen}"
            );
            explorer.press("→");
        }
    }
}

#[test]
fn a_large_screen_says_why_a_move_that_looks_odd_is_played() {
    let mut explorer = Explorer::new();
    for turn in 0..7 {
        let screen = explorer.resize(160, 48).screen();
        assert_eq!(
            screen.contains("Bob hits none of his own"),
            turn == 3,
            "{screen}"
        );
        explorer.press("→");
    }
}

#[test]
fn no_position_has_both_an_only_win_and_another_win_or_a_loss_as_an_answer() {
    let (mut explorer, mut other_wins) = (Explorer::new(), 0);
    explorer.resize(160, 48);
    for seed in 0..25 {
        let shape = Shape {
            patterns: 2,
            places: 4..=8,
            ..Shape::default()
        };
        explorer.paste(&shape.puzzle(seed).unwrap().to_string());
        for _ in 0..explorer.study().line().len() {
            let (before, after) = (explorer.screen(), explorer.press("→").screen());
            other_wins += usize::from(before.contains("also wins"));
            assert!(
                !(before.contains("also wins") && after.contains("the only win")),
                "{before}{after}"
            );
            assert!(!before.contains("has lost"), "{before}");
        }
    }
    assert!(other_wins > 0);
}

#[test]
fn a_pattern_is_drawn_around_its_place_0_even_if_it_lacks_that_place() {
    let ring = "AAAAAAAAAAAABBBBBBBBBBBB\n3\n";
    let patterns = "001100000000000000000000\n100000000000000000000000\n000000000000000000000110";
    Explorer::new()
        .paste(&format!("{ring}{patterns}"))
        .press("a")
        .shows("0: ◇·●●")
        .shows("1: ◆\n")
        .shows("2: ●●·◇");
}

#[test]
fn each_ending_is_named_in_the_ring() {
    let mut explorer = Explorer::new();
    explorer
        .press("end")
        .shows("Alice has won on turn 7")
        .says("all of Alice's sticks are down");
    explorer
        .gallery("Forced backfire")
        .press("end")
        .says("Bob knocked down Alice's last stick");
    explorer
        .paste(include_str!(
            "../../../../tests/cases/sticks/ends-on-empty-move.in"
        ))
        .press("end")
        .says("knocked down nothing");
}

#[test]
fn a_step_sinks_the_sticks_and_grows_the_next_rays_in_240_ms_and_then_nothing_is_due() {
    let mut explorer = Explorer::animated();
    assert!(!explorer.tick());
    let start = explorer.press("→").now;
    let mut frames = vec![explorer.screen()];
    while explorer.tick() {
        frames.push(explorer.screen());
    }
    assert_eq!(explorer.now - start, Duration::from_millis(240));
    frames.dedup();
    assert_eq!(frames.len(), 6);
    assert_eq!(frames[5], Explorer::new().press("→").screen());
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
        explorer.shows(&format!("▸{turn} "));
        assert!(explorer.tick());
    }
    assert!(!explorer.shows("Alice has won").tick());
    assert_eq!(explorer.now - start, Duration::from_millis(7 * 200));
    assert!(
        !explorer.press("space →").shows("▸2 ").tick(),
        "a step stops it"
    );
}

#[test]
fn a_line_is_pasted_or_typed_and_a_bad_one_changes_nothing() {
    let mut explorer = Explorer::new();
    explorer
        .paste("Alice 7 1 0 1 23 1 6 1 22 0 11 1 21 1 16\n")
        .says("7 moves, Alice wins.")
        .lacks("Variation");
    explorer
        .press("i")
        .enter("1 0 5 3")
        .shows("There is no pattern 5")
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
    explorer.paste("Alice 2 1 0 1 0").shows("Press →");
    explorer
        .paste("Bob 2 1 0 1 0")
        .says("Alice wins, though it says");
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
        .lacks("wrong tie");
    Explorer::new()
        .paste("1 2")
        .has_row("▸1 Alice 1: ●·◆·● 2 wrong tie")
        .resize(160, 48)
        .says("the problem asks for the lowest: pattern 1 at 0");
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
        .has_row("▸3 Alice 1: ●·◆·● 5 ✗ loses");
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
        .says("Bob plays pattern 0 at 2");
}

#[test]
fn a_stale_answer_is_never_shown() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.press("e space");
    let stale = explorer.held.remove(0);
    explorer.press("space esc").held.insert(0, stale);
    explorer.finish_oldest_job();
    explorer
        .lacks("wins on")
        .lacks("Cannot solve")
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
        .press("↓");
    let pattern = explorer.study().line()[0].pattern;
    explorer.shows(&format!("▸{pattern:>3}: "));
}

#[test]
fn the_mouse_steps_through_the_line() {
    let mut explorer = Explorer::new();
    explorer
        .click("4 Bob")
        .shows("▸4 Bob")
        .point_at("2 Bob", Gesture::Wheel(-1))
        .shows("▸3 Alice");
}

#[test]
fn without_color_the_players_sticks_differ_in_shape_standing_or_down() {
    let mut explorer = Explorer::new();
    explorer.app.context.theme.palette = Palette::None;
    explorer.press("→ → a");
    let counts = ["█", "║", "▃▃▃", "═══"].map(|shape| explorer.in_ring(shape));
    assert_eq!(counts, [9, 9, 3, 3]);
}
