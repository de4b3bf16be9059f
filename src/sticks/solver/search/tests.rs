//! Search against the naive solver and the table, and the solver that chooses between the engines.

use proptest::prelude::*;

use crate::player::Player;
use crate::sticks::naive::{Naive, cases, cover, puzzles, random_game};
use crate::sticks::solver::monitor::Meter;
use crate::sticks::solver::tests::{looking_up, searcher};
use crate::sticks::{Monitor, Position, Puzzle, Shape, SolveError, Solver};

/// A tight race, in which valuing every opening move is too much for search's budget.
fn tight_race() -> Puzzle {
    include_str!("../../../../benches/puzzles/triples-3.in")
        .parse()
        .unwrap()
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn search_and_table_agree_on_every_move_along_a_game(puzzle in puzzles(1..=5, 4), seed: u64) {
        let (mut table, mut solver) = (looking_up(&puzzle), searcher(&puzzle));
        for position in random_game(&puzzle, seed) {
            prop_assert_eq!(solver.line(position).unwrap(), table.line(position).unwrap());
            prop_assert_eq!(solver.best(position).unwrap(), table.best(position).unwrap());
            prop_assert_eq!(solver.ranked(position).unwrap(), table.ranked(position).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    /// Large patterns make short games full of backfires, where search's shortcuts could go wrong.
    #[test]
    fn search_gives_the_naive_line_and_values_in_short_games(puzzle in puzzles(1..=4, 12)) {
        let (mut naive, mut solver) = (Naive::new(&puzzle), searcher(&puzzle));
        prop_assert_eq!(solver.line(Position::START).unwrap().to_string(), naive.answer());
        for (index, chosen) in puzzle.moves().enumerate() {
            let value = solver.value(Position::START, chosen).unwrap().unwrap();
            prop_assert_eq!((value.winner as usize, value.turns), naive.value(0, 0, index));
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_player_needs_the_naive_cover_of_their_standing_sticks(puzzle in puzzles(1..=3, 6), seed: u64) {
        let mut solver = searcher(&puzzle);
        for position in random_game(&puzzle, seed) {
            for player in [Player::Alice, Player::Bob] {
                let expected = cover(&puzzle, puzzle.owned(player) - position.down());
                prop_assert_eq!(solver.needs(position).unwrap().of(player), expected);
            }
        }
    }
}

#[test]
fn moves_that_fell_the_same_sticks_use_up_the_budget_only_once() {
    let shape = Shape {
        patterns: 3000,
        places: 1..=2,
        alice: 12..=12,
    };
    let mut solver = Solver::new(&shape.puzzle(0).unwrap(), &Monitor::new());
    assert_eq!(solver.ranked(Position::START).unwrap().len(), 72_000);
    assert!(solver.table.is_none());
}

#[test]
fn a_solver_builds_the_table_when_search_gives_up_and_outlives_a_cancelled_question() {
    let (puzzle, first, second) = (tight_race(), Monitor::new(), Monitor::new());
    let mut solver = Solver::new(&puzzle, &first);
    first.cancel();
    assert!(matches!(
        solver.ranked(Position::START),
        Err(SolveError::Cancelled)
    ));
    solver.set_monitor(&second);
    let mut table = looking_up(&puzzle);
    assert_eq!(
        solver.ranked(Position::START).unwrap(),
        table.ranked(Position::START).unwrap()
    );
    assert_eq!(second.progress(), 1.0);
}

/// Running out of budget and being cancelled stop search in the same places.
#[test]
fn what_search_learns_stays_true_wherever_it_is_stopped() {
    for seed in 0..20 {
        let puzzle = Shape::default().puzzle(seed).unwrap();
        let mut search = super::Search::new(&puzzle);
        let mut attempts = (1..).map(|attempt| {
            let mut meter = Meter::new(7 * attempt * attempt, &Monitor::new());
            search
                .metered(&puzzle, &mut meter)
                .outcome(Position::START)
                .ok()
        });
        assert_eq!(attempts.next(), Some(None));
        assert_eq!(
            attempts.flatten().next(),
            searcher(&puzzle).outcome(Position::START).ok()
        );
    }
}

#[test]
fn a_solver_finds_the_same_fault_in_an_answer_as_the_table() {
    let puzzle: Puzzle = include_str!("../../../../assets/sticks/sample-1.in")
        .parse()
        .unwrap();
    let (mut table, mut solver) = (looking_up(&puzzle), searcher(&puzzle));
    let right = table.line(Position::START).unwrap().to_string();
    assert_eq!(solver.check(&right.as_str().into()).unwrap(), None);
    for wrong in [
        "Alice 7 0 0",
        "Alice 7 1 2",
        "Bob 7 1 0 1 0",
        "Alice 7 1 0",
        "Carol",
    ] {
        let fault = solver.check(&wrong.into()).unwrap();
        assert!(fault.is_some());
        assert_eq!(fault, table.check(&wrong.into()).unwrap());
    }
}
