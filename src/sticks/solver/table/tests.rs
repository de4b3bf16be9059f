//! The table against the naive solver.

use fearless_simd::Level;
use proptest::prelude::*;

use super::Table;
use crate::sticks::naive::{Naive, cases, puzzles};
use crate::sticks::solver::tests::{looking_up, with_table};
use crate::sticks::{Monitor, Position, Puzzle, Shape, SolveError};

/// Every vector level that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(fearless_simd::Simd::level),
            best.as_sse4_2().map(fearless_simd::Simd::level),
            best.as_avx2().map(fearless_simd::Simd::level),
            best.as_avx512().map(fearless_simd::Simd::level),
        ]
        .into_iter()
        .flatten(),
    );
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    levels.push(best);
    levels
}

/// Compares the line, and every move's value along random games.
fn assert_agrees(level: Level, puzzle: &Puzzle, naive: &mut Naive) {
    let table = Table::build_at(level, puzzle, &Monitor::new()).unwrap();
    let mut table = with_table(puzzle, table);
    assert_eq!(
        table.line(Position::START).unwrap().to_string(),
        naive.answer()
    );
    let moves: Vec<_> = table.puzzle().moves().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let mut position = Position::START;
        while position.ending().is_none() {
            for (index, &chosen) in moves.iter().enumerate() {
                let value = table.value(position, chosen).unwrap().unwrap();
                let expected = naive.value(position.down().0, position.mover() as usize, index);
                assert_eq!(
                    (value.winner as usize, value.turns),
                    expected,
                    "{chosen} in {position:?}"
                );
            }
            position = table
                .puzzle()
                .play(position, moves[rng.usize(..moves.len())])
                .unwrap();
        }
    }
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn every_vector_level_values_moves_as_the_naive_solver_does(puzzle in puzzles(1..=3, 7)) {
        let mut naive = Naive::new(&puzzle);
        for level in levels() {
            assert_agrees(level, &puzzle, &mut naive);
        }
    }
}

#[test]
fn work_shared_between_many_moves_is_right_at_every_vector_level() {
    let puzzle = Shape {
        patterns: 60,
        places: 16..=20,
        alice: 12..=12,
    }
    .puzzle(3)
    .unwrap();
    let mut naive = Naive::new(&puzzle);
    for level in levels() {
        assert_agrees(level, &puzzle, &mut naive);
    }
}

/// Too large for the naive solver, but values that agree with their successors everywhere are the true ones.
#[test]
fn with_many_small_patterns_each_value_follows_from_the_best_reply() {
    let puzzle = Shape {
        patterns: 80,
        places: 1..=6,
        alice: 11..=11,
    }
    .puzzle(5)
    .unwrap();
    let mut table = looking_up(&puzzle);
    let moves: Vec<_> = puzzle.moves().collect();
    let mut rng = fastrand::Rng::with_seed(2);
    let mut position = Position::START;
    for _ in 0..3000 {
        let chosen = moves[rng.usize(..moves.len())];
        let (value, next) = (
            table.value(position, chosen).unwrap().unwrap(),
            puzzle.play(position, chosen).unwrap(),
        );
        position = match table.ranked(next).unwrap().first() {
            Some((_, reply)) => {
                assert_eq!(
                    (value.winner, value.turns),
                    (reply.winner, reply.turns + 1),
                    "{chosen} in {position:?}"
                );
                next
            }
            None => Position::START,
        };
    }
}

#[test]
fn a_solve_reports_progress_and_stops_when_cancelled() {
    let monitor = Monitor::new();
    Table::build(&Shape::default().puzzle(0).unwrap(), &monitor).unwrap();
    assert_eq!(monitor.progress(), 1.0);

    let (slow, monitor) = (
        Shape {
            patterns: 3000,
            places: 3..=8,
            alice: 12..=12,
        }
        .puzzle(0)
        .unwrap(),
        Monitor::new(),
    );
    let result = std::thread::scope(|scope| {
        let solving = scope.spawn(|| Table::build(&slow, &monitor));
        while monitor.progress() == 0.0 {
            std::thread::yield_now();
        }
        monitor.cancel();
        solving.join().unwrap()
    });
    assert!(matches!(result, Err(SolveError::Cancelled)));
    assert!(monitor.progress() < 1.0);
}

#[test]
fn the_table_gives_the_best_opening() {
    let puzzle = include_str!("../../../../assets/sticks/sample-1.in").parse();
    let mut table = looking_up(&puzzle.unwrap());
    let (best, outcome) = table.best(Position::START).unwrap().unwrap();
    assert_eq!(format!("{best} {outcome}"), "(1,0) Alice wins in 7 turns");
}
