//! The sentences for the built-in puzzles, and for a sweep of others.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use ringnim::Problem;
use ringnim::sticks::{Monitor, Shape, Solver};
use ringnim::text::Text;

use super::*;

/// What the explorer's panel has room for.
const LONGEST: usize = 100;

/// Each position of the optimal line with its reason, and the move that is played there unless the game is over.
fn explained_line(solver: &mut Solver) -> Vec<(Position, Explanation, Option<Move>)> {
    let mut steps: Vec<(Position, Explanation, Option<Move>)> = Vec::new();
    let mut next = Some(Position::START);
    while let Some(position) = next {
        let reason = solver.explain(position).unwrap();
        let best = solver.best(position).unwrap().map(|(pair, _)| pair);
        steps.push((position, reason, best));
        next = best.map(|pair| solver.puzzle().play(position, pair).unwrap());
    }
    steps
}

#[test]
fn every_position_of_the_gallery_has_a_reason() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sticks");
    let mut text = String::new();
    for name in [
        "sample-1.in",
        "sample-2.in",
        "race.study",
        "underdog.study",
        "help.study",
        "backfire.study",
        "shield.study",
        "fork.study",
        "needle.study",
        "long-defense.study",
    ] {
        let file = Text::open(&folder.join(name)).unwrap();
        let Ok(Problem::Sticks(study)) = Problem::parse(&file) else {
            panic!("{name} is not a sticks puzzle");
        };
        let puzzle = study.puzzle().clone();
        let mut solver = Solver::new(&puzzle, &Monitor::new());
        writeln!(text, "\n# {name}").unwrap();
        for (position, why, best) in explained_line(&mut solver) {
            writeln!(text, "{}", reason(position, &why)).unwrap();
            if let Explanation::Defenses(defenses) = &why {
                for [replies, answer] in table_rows(defenses, 3, placed) {
                    writeln!(text, "  {replies}: {answer}").unwrap();
                }
            }
            if let Some(pair) = best {
                let needs =
                    [position, puzzle.after(position, pair)].map(|at| solver.needs(at).unwrap());
                let change = race_change(&puzzle, position, pair, needs);
                writeln!(text, "    {} plays {pair}. {change}", position.mover()).unwrap();
            }
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn every_form_of_reason_is_short_and_reads_well() {
    // One example is kept of each wording, whoever wins and whatever the numbers are.
    let mut examples = BTreeMap::new();
    for seed in 0..600 {
        let shape = Shape {
            patterns: 1 + seed % 2,
            places: [4..=8, 7..=12, 12..=16][seed % 3].clone(),
            ..Shape::default()
        };
        let puzzle = shape.puzzle(seed as u64).unwrap();
        let mut solver = Solver::new(&puzzle, &Monitor::new());
        for (position, why, _) in explained_line(&mut solver) {
            let sentence = reason(position, &why);
            assert!(sentence.len() <= LONGEST, "{sentence}");
            if solver.outcome(position).unwrap().winner == Player::Alice {
                let wording: String = sentence.chars().filter(char::is_ascii_alphabetic).collect();
                examples.entry(wording).or_insert(sentence);
            }
        }
    }
    insta::assert_snapshot!(examples.into_values().collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_pattern_is_unrolled_whole_and_as_short_as_it_can_be() {
    let mut shape = Shape::default();
    (shape.patterns, shape.places) = (500, 1..=24);
    for &places in shape.puzzle(1).unwrap().patterns() {
        let takes_in_all = |span: RangeInclusive<i8>| {
            let drawn: Sticks = span.map(|offset| Stick::default().turned(offset)).collect();
            (places - drawn).is_empty()
        };
        let spans = (-23..=0).flat_map(|first| (0..=23).map(move |last| first..=last));
        let whole = spans.filter(|span| takes_in_all(span.clone()));
        let span = shortest_span(places);
        assert!(span.contains(&0) && takes_in_all(span.clone()));
        assert_eq!(Some(span.count()), whole.map(Iterator::count).min());
    }
}

#[test]
fn the_winners_lane_ends_on_the_turn_of_the_win_and_the_losers_later() {
    for seed in 0..100 {
        let puzzle = Shape::default().puzzle(seed).unwrap();
        let line = explained_line(&mut Solver::new(&puzzle, &Monitor::new()));
        let last_turn = line.len() - 1;
        for (played, (_, why, _)) in line.iter().enumerate() {
            let Explanation::Plan(plan) = why else {
                continue;
            };
            for lane in lanes(plan, played) {
                assert!(
                    lane.turns
                        .iter()
                        .all(|&turn| turn > played && Player::after(turn - 1) == lane.player)
                );
                let ends = lane.turns.last().unwrap().cmp(&last_turn);
                assert!(if lane.player == plan.player {
                    ends.is_eq()
                } else {
                    ends.is_gt()
                });
            }
        }
    }
}

/// The second column goes on from its heading, "then Alice", so it may only say what the winner does.
#[test]
fn each_row_of_a_table_of_defenses_says_what_the_winner_does() {
    let mut lost_at_once = 0;
    for seed in 0..40 {
        let puzzle = Shape::default().puzzle(seed).unwrap();
        let mut solver = Solver::new(&puzzle, &Monitor::new());
        let Some(defenses) = solver.defenses(Position::START).unwrap() else {
            continue;
        };
        let winner = defenses.outcome.winner;
        assert_eq!(table_heading(&defenses)[1], format!("then {winner}"));
        for (row, [_, answer]) in defenses.rows.iter().zip(table_rows(&defenses, 3, pairs)) {
            let has_won = puzzle.after(defenses.position, row.replies[0]).winner() == Some(winner);
            assert_eq!(
                (answer == "has won", answer.starts_with("plays (")),
                (has_won, !has_won)
            );
            lost_at_once += usize::from(has_won);
        }
    }
    assert!(lost_at_once > 0);
}
