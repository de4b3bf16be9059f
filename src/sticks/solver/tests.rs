//! Solvers that keep to one engine, and the plans that a solver gives.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::{Explanation, Monitor, Plan, Solver, Table};
use crate::sticks::naive::{cases, cover, puzzles, random_game};
use crate::sticks::{Move, Outcome, Position, Puzzle, Shape, Sticks};

/// A solver that searches for as long as that takes.
pub fn searcher(puzzle: &Puzzle) -> Solver {
    let mut solver = Solver::new(puzzle, &Monitor::new());
    solver.budget.is_unlimited = true;
    solver
}

/// A solver that takes every value from the table.
pub fn looking_up(puzzle: &Puzzle) -> Solver {
    with_table(puzzle, Table::build(puzzle, &Monitor::new()).unwrap())
}

pub fn with_table(puzzle: &Puzzle, table: Table) -> Solver {
    let mut solver = Solver::new(puzzle, &Monitor::new());
    solver.table = Some(table);
    solver
}

/// Whether a plan wins against every defense if its moves are played in order, skipping those that have become empty.
fn beats_every_defense(puzzle: &Puzzle, start: Position, plan: &Plan) -> bool {
    let (mut waiting, mut seen) = (vec![start], HashSet::new());
    while let Some(position) = waiting.pop() {
        let play = |chosen: Move| puzzle.play(position, chosen).unwrap();
        if !seen.insert(position) || position.winner() == Some(plan.player) {
            continue;
        }
        if position.winner().is_some() {
            return false;
        }
        if position.mover() != plan.player {
            waiting.extend(puzzle.moves().map(play));
            continue;
        }
        let mut played = plan.moves.iter().copied().map(play);
        match played.find(|next| next.down() != position.down()) {
            Some(next) => waiting.push(next),
            None => return false,
        }
    }
    true
}

/// Holds every claim of a plan against the rules, and against the position's true outcome.
fn assert_plan_is_true(puzzle: &Puzzle, position: Position, outcome: Outcome, plan: &Plan) {
    let down = puzzle.down_after(position.down(), &plan.moves);
    assert_eq!(puzzle.owned(plan.player) - down, Sticks::NONE);
    assert_eq!(puzzle.owned(plan.player.opponent()) - down, plan.spares);
    assert_eq!(plan.opponent_needs, cover(puzzle, plan.spares));
    assert!(plan.opponent_needs > plan.replies);
    let (moves, moves_first) = (plan.moves.len() as u8, position.mover() == plan.player);
    assert_eq!(plan.replies, moves - u8::from(moves_first));
    assert_eq!(
        (plan.player, moves + plan.replies),
        (outcome.winner, outcome.turns)
    );
    assert!(beats_every_defense(puzzle, position, plan));
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn every_plan_that_explains_a_position_of_a_random_game_is_true(puzzle in puzzles(1..=3, 5), seed: u64) {
        let (mut table, mut solver) = (looking_up(&puzzle), Solver::new(&puzzle, &Monitor::new()));
        for position in random_game(&puzzle, seed) {
            if let Explanation::Plan(plan) = solver.explain(position).unwrap() {
                assert_plan_is_true(&puzzle, position, table.outcome(position).unwrap(), &plan);
            }
        }
    }
}

/// The positions of the optimal line before its end, each with its reason.
fn explained_line(solver: &mut Solver) -> Vec<(Position, Explanation)> {
    let moves = solver.line(Position::START).unwrap().moves;
    let explained = (0..moves.len()).map(|turn| {
        let position = solver.puzzle().replay(&moves[..turn]).unwrap();
        (position, solver.explain(position).unwrap())
    });
    explained.collect()
}

#[test]
fn every_plan_that_explains_a_position_of_an_optimal_line_is_true() {
    let mut plans = 0;
    for seed in 0..60 {
        let shape = Shape {
            patterns: 1 + seed % 2,
            places: [4..=8, 7..=12, 12..=16][seed % 3].clone(),
            alice: 8..=16,
        };
        let puzzle = shape.puzzle(seed as u64).unwrap();
        let mut solver = Solver::new(&puzzle, &Monitor::new());
        for (position, explanation) in explained_line(&mut solver) {
            if let Explanation::Plan(plan) = explanation {
                assert_plan_is_true(&puzzle, position, solver.outcome(position).unwrap(), &plan);
                plans += 1;
            }
        }
    }
    assert!(plans > 100, "{plans}");
}

#[test]
fn every_position_on_optimal_lines_gets_a_reason_and_most_get_a_plan() {
    const PLACES: [RangeInclusive<u8>; 3] = [1..=4, 2..=8, 4..=12];
    let (mut positions, mut plans) = (0, 0);
    for seed in 0..480 {
        let shape = Shape {
            patterns: 1 + seed % 16,
            places: PLACES[seed % 3].clone(),
            ..Shape::default()
        };
        let mut solver = Solver::new(&shape.puzzle(seed as u64).unwrap(), &Monitor::new());
        for (_, explanation) in explained_line(&mut solver) {
            positions += 1;
            plans += usize::from(matches!(explanation, Explanation::Plan(_)));
        }
    }
    assert!(100 * plans >= 85 * positions, "{plans} of {positions}");
}
