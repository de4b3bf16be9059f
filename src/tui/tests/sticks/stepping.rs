//! Stepping through a line, and what the screen shows on the way.

use std::time::Duration;

use ringnim::sticks::{Explanation, Shape};

use super::*;
use crate::tui::game::THINKING;
use crate::tui::ui::target::Gesture;
use crate::tui::ui::theme::Palette;

#[test]
fn every_position_has_its_real_move_and_its_true_race_at_80_by_24() {
    let mut races = 0;
    for text in [SAMPLE, ONE_OPENING] {
        let mut explorer = opened(text);
        let study = study(&explorer).clone();
        let mut solver = solver_of(study.puzzle());
        for (turn, &next) in study.line().iter().enumerate() {
            let (position, screen) = (study.position_at(turn), explorer.screen());
            let falling = study.puzzle().fells(position, next).len();
            assert_eq!(drawn(&mut explorer, "×"), falling, "{screen}");
            assert_eq!(drawn(&mut explorer, "▃▃▃"), position.down().len());
            assert_result(explorer.lacks(THINKING), outcome_of(study.puzzle()));
            if let Explanation::Plan(plan) = solver.explain(position).unwrap() {
                let dots = |name: &str| {
                    let mut lanes = screen.lines().filter_map(|row| row.split_once(name));
                    let is_track = |rest: &&str| rest.trim_start().starts_with(['●', '○']);
                    let track = lanes.by_ref().map(|(_, rest)| rest).find(is_track);
                    track.map(|track| track.matches(['●', '○']).count())
                };
                assert_eq!(dots("Alice  "), Some(plan.moves.len()), "{screen}");
                assert_eq!(dots("Bob  "), Some(plan.opponent_needs.into()), "{screen}");
                races += 1;
            }
            explorer.press("→");
        }
    }
    assert!(races > 5, "{races}");
}

#[test]
fn a_move_is_called_the_only_win_just_where_no_other_wins() {
    let (mut explorer, mut seen) = (Explorer::new(), [0; 2]);
    let shape = Shape {
        patterns: 2,
        places: 4..=8,
        ..Shape::default()
    };
    let random = (0..5).map(|seed| shape.puzzle(seed).unwrap());
    for puzzle in random.chain(ONE_OPENING.parse()) {
        let mut solver = solver_of(&puzzle);
        for _ in 0..study(explorer.paste(&puzzle.to_string())).line().len() {
            let position = study(&explorer).position();
            let mut wins = solver.ranked(position).unwrap();
            wins.retain(|(_, value)| value.winner == position.mover());
            let felled = wins.iter().map(|&(win, _)| puzzle.fells(position, win));
            let is_only = felled.collect::<std::collections::HashSet<_>>().len() == 1;
            assert_eq!(explorer.screen().contains("the only win"), is_only);
            seen[usize::from(is_only)] += 1;
            explorer.press("→");
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_pattern_is_drawn_around_its_place_0_even_if_it_lacks_that_place() {
    let ring = "AAAAAAAAAAAABBBBBBBBBBBB\n3\n";
    let patterns = "001100000000000000000000\n100000000000000000000000\n000000000000000000000110";
    let mut explorer = opened(&format!("{ring}{patterns}"));
    explorer
        .enter("hide")
        .shows("0 ◇·●●")
        .shows("1 ◆ ")
        .shows("2 ●●·◇");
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
    assert!(!explorer.press("→ → → ←").tick());
    assert_eq!(explorer.screen(), Explorer::new().press("→ →").screen());
    assert!(!Explorer::new().press("→").tick());
}

#[test]
fn autoplay_steps_at_the_chosen_pace_and_stops_at_the_end_or_at_a_step() {
    let mut explorer = Explorer::new();
    let start = explorer.press("space ↑ ↑ ↑ ↓").now;
    explorer.tick();
    let first = explorer.now;
    for turn in 1..7 {
        assert_eq!(study(&explorer).turn(), turn);
        assert!(explorer.tick());
    }
    assert!(!explorer.tick() && first > start);
    assert_eq!(explorer.now - first, Duration::from_millis(6 * 200));
    assert!(!explorer.press("space →").tick());
    assert_eq!(played(&explorer), "1 0");
}

#[test]
fn steps_that_come_before_the_solve_ends_wait_for_it() {
    for (key, moves) in [("→", "1 0"), ("end", OPTIMAL)] {
        let mut explorer = Explorer::new();
        explorer.holds_jobs = true;
        explorer.paste(SAMPLE).finish_oldest_job();
        assert!(explorer.press(key).app.is_busy());
        assert_eq!(played(explorer.finish_jobs()), moves);
    }
}

#[test]
fn a_stale_answer_is_never_shown() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.enter("edit").press("space");
    let stale = explorer.held.remove(0);
    explorer.press("space esc").held.insert(0, stale);
    assert!(!header(explorer.finish_oldest_job()).contains("wins"));
    assert!(!has_message(&explorer));
    assert_result(explorer.finish_jobs(), outcome_of(&sample()));
}

#[test]
fn a_slow_question_shows_progress() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    assert!(explorer.lesson("Sample 2").lacks("░").tick());
    explorer.shows("░").finish_jobs().lacks("░");
}

#[test]
fn the_mouse_steps_through_the_line() {
    let mut explorer = Explorer::new();
    assert_eq!(study(explorer.click("4 Bob")).turn(), 3);
    explorer.point_at("2 Bob", Gesture::Wheel(-1));
    assert_eq!(study(&explorer).turn(), 2);
}

#[test]
fn without_color_the_players_sticks_differ_in_shape_standing_or_down() {
    let counts = |explorer: &mut Explorer| ["█", "║", "▃▃▃", "═══"].map(|it| drawn(explorer, it));
    let mut explorer = Explorer::new();
    explorer.app.context.theme.palette = Palette::None;
    let [alice, bob, ..] = counts(explorer.enter("hide"));
    assert_eq!(counts(explorer.press("→ →")), [alice - 3, bob - 3, 3, 3]);
}
