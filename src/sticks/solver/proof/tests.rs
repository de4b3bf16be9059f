//! Tables of defenses against the solver's table, and proofs against a checker that knows only the rules.

use std::collections::HashMap;

use proptest::prelude::*;

use super::checker::Claim;
use super::{Defenses, Explanation};
use crate::player::Player;
use crate::sticks::naive::{cases, puzzles, random_game};
use crate::sticks::solver::tests::{looking_up, searcher};
use crate::sticks::{Monitor, Move, Position, Puzzle, Shape, SolveError, Solver};

macro_rules! puzzle {
    ($file:literal) => {
        include_str!(concat!("../../../../tests/", $file))
            .parse::<Puzzle>()
            .unwrap()
    };
}

fn solver(puzzle: &Puzzle) -> Solver {
    Solver::new(puzzle, &Monitor::new())
}

/// Bob wins on turn 2, but by no one move.
fn thousand_patterns() -> Puzzle {
    let shape = Shape {
        patterns: 1000,
        places: 10..=16,
        ..Shape::default()
    };
    shape.puzzle(1).unwrap()
}

fn claim(puzzle: &Puzzle, position: Position) -> Claim {
    let proof = solver(puzzle).proof(position).unwrap();
    Claim {
        outcome: proof.outcome(),
        plans: proof.plans().into_iter().map(<[Move]>::to_vec).collect(),
        answers: proof.answers().into_iter().collect(),
    }
}

fn assert_table_is_true(table: &mut Solver, position: Position, defenses: &Defenses) {
    let puzzle = &table.puzzle().clone();
    let (best, outcome) = table.best(position).unwrap().unwrap();
    assert_eq!(
        defenses.first,
        (position.mover() == outcome.winner).then_some(best)
    );
    let waiting = defenses
        .first
        .map_or(position, |first| puzzle.play(position, first).unwrap());
    assert_eq!(
        (defenses.position, defenses.outcome),
        (waiting, table.outcome(waiting).unwrap())
    );

    let (mut listed, mut row_of) = (Vec::new(), HashMap::new());
    for (index, row) in defenses.rows.iter().enumerate() {
        assert!((1..=defenses.rows.last().unwrap().replies.len()).contains(&row.replies.len()));
        for &reply in &row.replies {
            listed.push(reply);
            let next = puzzle.play(waiting, reply).unwrap();
            assert_eq!(
                *row_of.entry(next).or_insert(index),
                index,
                "{reply} is apart from its equals"
            );
            match row.answer {
                None => assert_eq!(next.winner(), Some(outcome.winner)),
                Some(answer) => {
                    let value = table.value(next, answer).unwrap().unwrap();
                    assert!(value.winner == outcome.winner && value.turns < defenses.outcome.turns);
                }
            }
        }
    }
    listed.sort();
    assert!(listed.into_iter().eq(puzzle.moves()));
}

/// Checks the table, the explanation and the proof of a position.
fn assert_is_explained(table: &mut Solver, position: Position) {
    let (puzzle, line) = (&table.puzzle().clone(), table.line(position).unwrap());
    let defenses = solver(puzzle).defenses(position).unwrap();
    let gets_a_reply = line.moves.len() > usize::from(position.mover() == line.winner);
    assert_eq!(defenses.is_some(), gets_a_reply);
    if let Some(defenses) = &defenses {
        assert_table_is_true(table, position, defenses);
    }
    match solver(puzzle).explain(position).unwrap() {
        Explanation::Over(ending) => assert_eq!(Some(ending), position.ending()),
        Explanation::Defenses(explained) => assert_eq!(Some(explained), defenses),
        Explanation::Plan(plan) => {
            assert!(position.mover() != line.winner || plan.moves[0] == line.moves[0]);
            let alone = Claim {
                outcome: line.outcome(),
                plans: vec![plan.moves],
                answers: HashMap::new(),
            };
            alone.check(puzzle, position).unwrap();
        }
    }
    let claim = claim(puzzle, position);
    assert_eq!(claim.outcome, line.outcome());
    claim.check(puzzle, position).unwrap();
}

proptest! {
    #![proptest_config(cases(16))]

    /// A random game leaves the optimal line and has both players to move, and some of the puzzles are symmetric.
    #[test]
    fn every_position_of_a_random_game_is_explained(puzzle in puzzles(1..=6, 4), seed: u64) {
        let mut table = looking_up(&puzzle);
        for position in random_game(&puzzle, seed) {
            assert_is_explained(&mut table, position);
        }
    }
}

#[test]
fn every_position_on_the_line_of_a_puzzle_without_a_plan_is_explained() {
    for puzzle in [
        puzzle!("inputs/proofs/one-opening.in"),
        puzzle!("inputs/proofs/one-answer.in"),
        puzzle!("inputs/proofs/deep-proof.in"),
        puzzle!("inputs/proofs/threat.in"),
        puzzle!("inputs/proofs/exceptions.in"),
        puzzle!("cases/sticks/ends-with-both-down.in"),
        puzzle!("cases/sticks/ends-on-empty-move.in"),
        thousand_patterns(),
    ] {
        let mut table = looking_up(&puzzle);
        assert_eq!(
            solver(&puzzle).plan(Position::START).unwrap(),
            None,
            "{puzzle}"
        );
        let line = table.line(Position::START).unwrap().moves;
        for turn in 0..=line.len() {
            assert_is_explained(&mut table, puzzle.replay(&line[..turn]).unwrap());
        }
    }
}

#[test]
fn both_engines_give_the_same_table() {
    let puzzle = puzzle!("inputs/proofs/one-opening.in");
    assert_eq!(
        searcher(&puzzle).defenses(Position::START).unwrap(),
        looking_up(&puzzle).defenses(Position::START).unwrap()
    );
}

#[test]
fn a_plan_that_lacks_the_optimal_move_gives_way_to_that_move_and_its_table() {
    let mut solver = solver(&puzzle!("inputs/proofs/plan-without-the-move.in"));
    let (best, _) = solver.best(Position::START).unwrap().unwrap();
    assert!(
        !solver
            .plan(Position::START)
            .unwrap()
            .unwrap()
            .moves
            .contains(&best)
    );
    let explanation = solver.explain(Position::START).unwrap();
    assert!(matches!(explanation, Explanation::Defenses(defenses) if defenses.first == Some(best)));
}

#[test]
fn no_plan_follows_the_line_further_than_the_one_that_is_given() {
    let mut leaving_the_line = 0;
    for seed in 0..60 {
        let shape = Shape {
            patterns: 1,
            places: 7..=9,
            ..Shape::default()
        };
        let puzzle = shape.puzzle(seed).unwrap();
        let line = solver(&puzzle).line(Position::START).unwrap();
        let own = line
            .moves
            .iter()
            .skip(usize::from(line.winner == Player::Bob));
        let own: Vec<Move> = own.step_by(2).copied().collect();
        let plan = solver(&puzzle).plan(Position::START).unwrap();
        let Some(plan) = plan.filter(|plan| plan.moves != own) else {
            continue;
        };
        leaving_the_line += 1;
        let shared = plan
            .moves
            .iter()
            .zip(&own)
            .take_while(|(a, b)| a == b)
            .count();
        let mut further = vec![own[..=shared].to_vec()];
        while further[0].len() < own.len() {
            let longer = |moves: Vec<Move>| {
                puzzle
                    .moves()
                    .map(move |chosen| [&moves[..], &[chosen]].concat())
            };
            further = further.into_iter().flat_map(longer).collect();
        }
        let any_of_them = Claim {
            outcome: line.outcome(),
            plans: further,
            answers: HashMap::new(),
        };
        assert!(
            !any_of_them.has_plan_for(&puzzle, Position::START),
            "{puzzle}"
        );
    }
    assert!(leaving_the_line >= 5, "{leaving_the_line}");
}

#[test]
fn the_checker_rejects_a_proof_that_lacks_any_one_answer_or_claims_too_few_turns() {
    let puzzle = puzzle!("inputs/proofs/one-opening.in");
    let whole = claim(&puzzle, Position::START);
    assert!(whole.answers.len() > 1);
    for down in whole.answers.keys() {
        let mut lacking = whole.clone();
        lacking.answers.remove(down);
        let fault = lacking.check(&puzzle, Position::START).unwrap_err();
        assert_eq!(fault, format!("no plan and no answer with {down:?} down"));
    }
    let mut hasty = whole;
    hasty.outcome.turns -= 2;
    assert!(hasty.check(&puzzle, Position::START).is_err());
}

#[test]
fn a_cancelled_solver_gives_no_table_and_no_proof_until_it_has_a_new_monitor() {
    let (puzzle, cancelled) = (puzzle!("inputs/proofs/one-opening.in"), Monitor::new());
    cancelled.cancel();
    let mut solver = Solver::new(&puzzle, &cancelled);
    assert!(matches!(
        solver.defenses(Position::START),
        Err(SolveError::Cancelled)
    ));
    assert!(matches!(
        solver.proof(Position::START),
        Err(SolveError::Cancelled)
    ));
    solver.set_monitor(&Monitor::new());
    assert!(solver.defenses(Position::START).unwrap().is_some());
}
