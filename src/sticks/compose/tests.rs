use std::collections::HashSet;

use super::{Composer, WishError, Wishes};
use crate::player::Player::{self, Alice, Bob};
use crate::sticks::Ending::{self, Backfire, Cleared, EmptyMove};
use crate::sticks::solver::tests::looking_up;
use crate::sticks::{Monitor, Position, Puzzle, PuzzleError, Shape, SolveError, Solver};

/// A winner, the fewest turns, the openings and an ending.
type Wanted = (Option<Player>, u8, Option<usize>, Option<Ending>);

fn wishes((winner, min_turns, openings, ending): Wanted) -> Wishes {
    Wishes {
        shape: Shape {
            patterns: 2,
            places: 5..=9,
            alice: 9..=15,
        },
        winner,
        min_turns,
        max_turns: None,
        openings,
        ending,
    }
}

fn next_puzzle(composer: &mut Composer) -> Puzzle {
    let mut steps = std::iter::repeat_with(|| composer.step(&Monitor::new()).unwrap());
    steps.find_map(|found| found).unwrap()
}

fn compose(wishes: &Wishes, seed: u64) -> Puzzle {
    next_puzzle(&mut Composer::new(wishes, seed).unwrap())
}

/// The wishes that only puzzles with this one's result meet, according to the table.
fn exact_wishes(puzzle: &Puzzle) -> Wanted {
    let mut table = looking_up(puzzle);
    let line = table.line(Position::START).unwrap();
    let winning = table.ranked(Position::START).unwrap().into_iter();
    let winning = winning.filter(|(_, value)| value.winner == Alice);
    let openings: HashSet<_> = winning.map(|(chosen, _)| puzzle.hits(chosen)).collect();
    let ending = puzzle.replay(&line.moves).unwrap().ending();
    let turns = line.outcome().turns;
    (Some(line.winner), turns, Some(openings.len()), ending)
}

#[test]
fn a_composed_puzzle_meets_every_wish_according_to_the_table() {
    let cases: [Wanted; 7] = [
        (None, 0, None, None),
        (Some(Bob), 6, None, None),
        (None, 5, Some(1), Some(Cleared)),
        (Some(Alice), 3, Some(6), None),
        (None, 0, Some(0), Some(Backfire)),
        (Some(Alice), 4, None, Some(Backfire)),
        (Some(Alice), 4, Some(2), Some(EmptyMove)),
    ];
    for (seed, wanted) in (0..).zip(cases) {
        let wishes = wishes(wanted);
        let puzzle = compose(&wishes, seed);
        let (winner, turns, openings, ending) = exact_wishes(&puzzle);
        assert_eq!(wishes.winner.or(winner), winner, "{puzzle}");
        assert_eq!(wishes.openings.or(openings), openings, "{puzzle}");
        assert_eq!(wishes.ending.or(ending), ending, "{puzzle}");
        assert!(turns >= wishes.min_turns, "{puzzle}");

        let (shape, alice) = (wishes.shape, puzzle.owned(Alice).len() as u8);
        let mut sizes = puzzle.patterns().iter().map(|pattern| pattern.len() as u8);
        assert_eq!(sizes.len(), shape.patterns);
        assert!(shape.alice.contains(&alice) && sizes.all(|size| shape.places.contains(&size)));
        let counted = Solver::new(&puzzle, &Monitor::new()).winning_openings();
        assert_eq!(counted.ok(), openings, "{puzzle}");
    }
}

#[test]
fn moves_that_fell_the_same_sticks_are_one_opening() {
    // The pattern repeats every half of the ring, and the second is a rotation of the first.
    let puzzle = "ABBBBBBBBBBBABBBBBBBBBBB 2 100000000000100000000000 010000000000010000000000";
    let puzzle: Puzzle = puzzle.replace(' ', "\n").parse().unwrap();
    let mut solver = Solver::new(&puzzle, &Monitor::new());
    let ranked = solver.ranked(Position::START).unwrap();
    let winning = ranked.iter().filter(|(_, value)| value.winner == Alice);
    assert_eq!(winning.count(), 48);
    assert_eq!(solver.winning_openings().unwrap(), 12);
}

#[test]
fn cancelling_and_resuming_changes_no_puzzle() {
    let wishes = wishes((None, 5, Some(1), None));
    let (mut composer, cancelled) = (Composer::new(&wishes, 3).unwrap(), Monitor::new());
    cancelled.cancel();
    let puzzle = loop {
        let stopped = composer.step(&cancelled);
        assert!(matches!(stopped, Err(SolveError::Cancelled)));
        if let Some(puzzle) = composer.step(&Monitor::new()).unwrap() {
            break puzzle;
        }
    };
    assert!(composer.tries() > 1);
    assert_eq!(puzzle, compose(&wishes, 3));
    assert_ne!(next_puzzle(&mut composer), puzzle);
}

#[test]
fn the_nearest_puzzle_only_ever_gets_nearer() {
    let wishes = wishes((None, 19, None, None));
    let (mut composer, monitor) = (Composer::new(&wishes, 1).unwrap(), Monitor::new());
    assert_eq!(composer.nearest(), None);
    let mut lengths = Vec::new();
    for _ in 0..30 {
        assert_eq!(composer.step(&monitor).unwrap(), None);
        let mut solver = Solver::new(composer.nearest().unwrap(), &monitor);
        lengths.push(solver.outcome(Position::START).unwrap().turns);
    }
    assert!(lengths.is_sorted(), "{lengths:?}");
}

#[test]
fn contradictions_are_refused_with_their_cause() {
    use WishError::*;
    let refusal = |wanted, patterns, places, alice| {
        let mut wishes = wishes(wanted);
        wishes.shape = Shape {
            patterns,
            places,
            alice,
        };
        Composer::new(&wishes, 0).err()
    };
    let any = (None, 0, None, None);
    let no_patterns = Patterns(PuzzleError::NoPatterns);
    assert_eq!(refusal(any, 0, 2..=8, 9..=15), Some(no_patterns));
    assert_eq!(refusal(any, 1, 0..=0, 9..=15), Some(NoSize));
    assert_eq!(refusal(any, 1, 2..=8, 24..=30), Some(NoSize));

    let (backfire, empty) = (Some(Backfire), Some(EmptyMove));
    #[rustfmt::skip]
    let cases = [
        ((Some(Bob), 0, Some(1), None),   2..=8,   12, OpeningForLoser),
        ((Some(Alice), 0, Some(0), None), 2..=8,   12, NoOpeningForWinner),
        ((None, 0, Some(49), None),       2..=8,   12, TooManyOpenings { most: 48 }),
        ((None, 0, Some(25), backfire),   2..=8,   12, TooManyOpenings { most: 24 }),
        ((None, 0, None, empty),          5..=5,   12, NoSymmetricSize),
        ((None, 24, None, None),          1..=8,   12, TooLong { most: 23 }),
        ((Some(Bob), 23, None, None),     1..=8,   12, TooLong { most: 22 }),
        ((None, 22, Some(1), None),       2..=8,   12, TooLong { most: 21 }),
        ((None, 13, None, backfire),      1..=8,   12, TooLong { most: 12 }),
        ((Some(Bob), 12, None, backfire), 1..=8,   12, TooLong { most: 11 }),
        ((None, 3, None, None),           2..=8,   23, TooLong { most: 2 }),
        ((Some(Bob), 0, None, None),      2..=8,   1,  OverAtOnce),
        ((Some(Alice), 0, None, None),    24..=24, 12, OverAtOnce),
        ((None, 0, None, empty),          24..=24, 12, OverAtOnce),
    ];
    for (wanted, places, alice, error) in cases {
        assert_eq!(refusal(wanted, 2, places, alice..=alice), Some(error));
    }
}

#[test]
fn wishes_that_some_puzzle_meets_are_never_refused() {
    let (mut rng, monitor) = (fastrand::Rng::with_seed(1), Monitor::new());
    for seed in 0..600 {
        let (size, alice) = (rng.u8(8..=24), rng.u8(1..=23));
        let shape = Shape {
            patterns: rng.usize(1..=2),
            places: size..=size,
            alice: alice..=alice,
        };
        let mut puzzle = shape.puzzle(seed).unwrap();
        // Patterns that repeat are the only way to a forced ending, and chance hardly ever gives them.
        if let Some(repeats) = [2, 3].into_iter().find(|repeats| size % repeats == 0)
            && rng.bool()
        {
            let family = super::Family::new(&shape, repeats).unwrap();
            puzzle = super::Draft::random(&family, &mut rng).puzzle(&family);
        }
        let mut solver = Solver::new(&puzzle, &monitor);
        let line = solver.line(Position::START).unwrap();
        let (winner, turns) = (Some(line.winner), line.outcome().turns);
        let openings = solver.winning_openings().ok();
        for ending in [None, puzzle.replay(&line.moves).unwrap().ending()] {
            let mut wishes = wishes((winner, turns, openings, ending));
            wishes.shape = shape.clone();
            assert_eq!(
                Composer::new(&wishes, 0).err(),
                None,
                "{wishes:?}\n{puzzle}"
            );
        }
    }
}
