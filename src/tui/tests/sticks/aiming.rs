//! Aiming and typing moves, and what the screen shows about them.

use ratatui::layout::Position;
use ringnim::sticks::{Explanation, Move, Rotation, Shape};

use super::*;
use crate::tui::ui::target::Gesture;
use crate::tui::ui::text::width;

#[test]
fn arrows_turn_and_change_the_pattern_and_esc_returns_to_stepping() {
    let mut explorer = Explorer::new();
    for (keys, chosen) in [
        ("→ → ↓", "1 6"),
        ("→ → ←", "1 7"),
        ("↑ ↑", "0 7"),
        ("shift-→", "0 13"),
        ("end", "0 23"),
        ("→", "0 0"),
        ("pgdn", "1 0"),
    ] {
        assert_eq!(aimed(explorer.press(keys)), chosen, "{keys}");
    }
    assert_eq!(played(explorer.press("esc →")), "1 0 1 23 1 6");
    assert_eq!(study(&explorer).lines().len(), 1);
}

#[test]
fn a_tried_move_has_its_result_in_the_header_and_its_refutation_on_the_ring() {
    let mut explorer = Explorer::new();
    assert!(header(explorer.press("→ → ↓ ←")).contains("Bob wins on turn 6"));
    explorer.shows("●·◆·● at 5").shows("●·◆·● at 11");
    assert!(header(explorer.press("→")).contains("Alice wins on turn 7"));
    explorer.lacks("●·◆·● at 11");
}

#[test]
fn a_typed_move_is_shown_before_enter_and_played_after_it_in_each_of_its_forms() {
    for line in [
        "1 5",
        "move 1 5",
        "pattern 1 at 5",
        "1 at 5",
        "(1,5)",
        "1, 5",
    ] {
        let mut explorer = Explorer::new();
        assert_eq!(aimed(explorer.press("→ →").write(line)), "1 5", "{line}");
        assert!(header(&mut explorer).contains("Bob wins on turn 6"));
        assert_eq!(played(&explorer), "1 0 1 23");
        assert_eq!(played(explorer.press("enter")), "1 0 1 23 1 5");
        assert_eq!(activity(&explorer), Activity::Stepping);
    }
}

#[test]
fn a_typed_move_that_is_given_up_leaves_the_aimed_one() {
    let mut explorer = Explorer::new();
    assert_eq!(aimed(explorer.press("↓ →").write("0 9")), "0 9");
    assert_eq!(aimed(explorer.press("esc")), "1 1");
}

#[test]
fn a_move_that_cannot_be_played_is_refused() {
    let mut explorer = Explorer::new();
    for line in ["2 0", "1 24", "1", "move 1 0 1 23", "move x y", "1 -1"] {
        assert_refused(&mut explorer, line);
    }
    assert_refused(explorer.press("end"), "1 0");
    assert!(explorer.press("↓").has_warned());
}

#[test]
fn the_winning_moves_are_aimed_in_turn() {
    let mut explorer = Explorer::new();
    explorer.press("→ → ↓ ←");
    for chosen in ["1 6", "1 12", "1 18", "1 6"] {
        assert_eq!(aimed(explorer.press("!")), chosen);
    }
    assert!(explorer.press("esc → !").has_warned(), "Bob has no win");
}

#[test]
fn the_only_win_is_named_and_one_key_away_while_its_pattern_is_out_of_sight() {
    let mut explorer = opened(include_str!(
        "../../../../tests/inputs/proofs/one-opening.in"
    ));
    explorer.press("↓ ↑ ↑").says("2 at 0");
    assert_eq!(aimed(explorer.press("!")), "2 0");
}

#[test]
fn the_ring_marks_a_fastest_win_a_slower_one_and_a_longest_defense_by_their_values() {
    let (mut explorer, mut seen) = (Explorer::new(), [0; 3]);
    let shape = Shape {
        patterns: 2,
        places: 4..=8,
        ..Shape::default()
    };
    for seed in 0..4 {
        let study = study(explorer.paste(&shape.puzzle(seed).unwrap().to_string())).clone();
        let mut solver = solver_of(study.puzzle());
        for (turn, &Move { pattern, .. }) in study.line().iter().enumerate() {
            let position = study.position_at(turn);
            let best = solver.outcome(position).unwrap();
            let screen = explorer.press("↓").screen();
            for rotation in Rotation::all() {
                let value = solver.value(position, Move { pattern, rotation });
                let value = value.unwrap().unwrap();
                let (kind, mark) = match (value.winner == position.mover(), value == best) {
                    (true, true) => (0, '✓'),
                    (true, false) => (1, '~'),
                    (false, true) => (2, '~'),
                    (false, false) => continue,
                };
                let label = format!("{}{mark}", rotation.places());
                assert!(screen.contains(&label), "no {label} in\n{screen}");
                seen[kind] += 1;
            }
            explorer.press("esc →");
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_click_on_a_stick_puts_the_pattern_there_and_a_second_click_plays_it() {
    let mut explorer = Explorer::new();
    let screen = explorer.screen();
    let mut rows = screen.lines().zip(0..);
    let stick_13 = rows
        .find_map(|(text, row)| Some(Position::new(width(&text[..text.find("13")?]) as u16, row)));
    let stick_13 = stick_13.unwrap();
    assert_eq!(aimed(explorer.point(stick_13, Gesture::Click)), "1 13");
    assert_eq!(aimed(explorer.click("●◆●")), "0 13");
    assert_eq!(aimed(explorer.point(stick_13, Gesture::Wheel(1))), "0 14");
    explorer.point(stick_13, Gesture::Wheel(-1));
    assert_eq!(played(explorer.point(stick_13, Gesture::Click)), "0 13");
}

#[test]
fn aiming_a_defense_shows_its_answer_and_adds_nothing_to_the_study() {
    let mut explorer = opened(ONE_OPENING);
    let before = study(explorer.resize(160, 48).press("→")).clone();
    let reason = solver_of(before.puzzle()).explain(before.position());
    let Ok(Explanation::Defenses(defenses)) = reason else {
        panic!("{reason:?}")
    };
    assert!(defenses.rows.len() > 2);
    for row in defenses.rows {
        let reply = row.replies[0];
        let after = before.puzzle().after(before.position(), reply);
        explorer.write(&typed(&[reply]));
        if let Some((answer, _)) = solver_of(before.puzzle()).best(after).unwrap() {
            explorer.shows(&format!(" at {}", answer.rotation.places()));
        }
        assert!(header(&mut explorer).contains("Alice wins"));
        explorer.press("esc");
    }
    assert_eq!(aimed(explorer.click("1 at 15")), "1 15");
    assert_eq!(study(explorer.press("esc")), &before);
}

#[test]
fn many_patterns_scroll_to_the_one_in_use() {
    let mut shape = Shape::default();
    (shape.patterns, shape.places) = (300, 12..=14);
    let mut explorer = opened(&shape.puzzle(1).unwrap().to_string());
    let pattern = study(explorer.press("↓")).line()[0].pattern;
    explorer.shows(&format!("▸#{pattern} "));
}
