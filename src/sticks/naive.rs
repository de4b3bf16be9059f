//! Memoized minimax straight from the rules, sharing no code with the solvers that it tests.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::{Position, Puzzle, Shape, Sticks};

/// The winner (0 for Alice) and the turns.
pub(super) type Verdict = (usize, u8);

pub(super) struct Naive {
    owned: [u32; 2],
    hits: Vec<u32>,
    known: HashMap<(u32, usize), (usize, Verdict), foldhash::fast::RandomState>,
}

impl Naive {
    pub(super) fn new(puzzle: &Puzzle) -> Naive {
        let text = puzzle.to_string();
        let words: Vec<&str> = text.lines().collect();
        let set = |word: &str, letter: char, turn: usize| -> u32 {
            word.chars()
                .enumerate()
                .filter(|&(_, c)| c == letter)
                .map(|(place, _)| 1 << ((place + turn) % 24))
                .sum()
        };
        let hits = words[2..]
            .iter()
            .flat_map(|word| (0..24).map(move |turn| set(word, '1', turn)))
            .collect();
        Naive {
            owned: [set(words[0], 'A', 0), set(words[0], 'B', 0)],
            hits,
            known: HashMap::default(),
        }
    }

    /// The value of the move with this index, which is `24 * pattern + rotation`.
    pub(super) fn value(&mut self, down: u32, mover: usize, index: usize) -> Verdict {
        let next = down | self.hits[index];
        if next == down || next & self.owned[1 - mover] == self.owned[1 - mover] {
            (1 - mover, 1)
        } else if next & self.owned[mover] == self.owned[mover] {
            (mover, 1)
        } else {
            let (_, (winner, turns)) = self.best(next, 1 - mover);
            (winner, turns + 1)
        }
    }

    fn best(&mut self, down: u32, mover: usize) -> (usize, Verdict) {
        if let Some(&known) = self.known.get(&(down, mover)) {
            return known;
        }
        let merit = |&(index, (winner, turns)): &(usize, Verdict)| {
            let sign = if winner == mover { -1 } else { 1 };
            (
                winner == mover,
                sign * i32::from(turns),
                sign * index as i32,
            )
        };
        let best = (0..self.hits.len())
            .map(|index| (index, self.value(down, mover, index)))
            .max_by_key(merit)
            .unwrap();
        self.known.insert((down, mover), best);
        best
    }

    /// The judge's answer.
    pub(super) fn answer(&mut self) -> String {
        let (_, (winner, turns)) = self.best(0, 0);
        let (mut answer, mut down) = (format!("{} {turns}", ["Alice", "Bob"][winner]), 0);
        for turn in 0..usize::from(turns) {
            let (index, _) = self.best(down, turn % 2);
            answer += &format!(" {} {}", index / 24, index % 24);
            down |= self.hits[index];
        }
        answer
    }
}

/// Puzzles of any ownership whose patterns have at least `fewest` places. One in four repeats under a rotation.
pub(super) fn puzzles(
    patterns: std::ops::RangeInclusive<usize>,
    fewest: u8,
) -> impl Strategy<Value = Puzzle> {
    let period =
        prop_oneof![6 => Just(24_usize), 1 => Just(12), 1 => prop::sample::select(vec![8, 6])];
    (patterns, period, any::<u64>()).prop_map(move |(patterns, period, seed)| {
        let places = if period == 24 {
            fewest..=fewest + 6
        } else {
            1..=3
        };
        let base = Shape {
            patterns,
            places,
            alice: 1..=23,
        }
        .puzzle(seed)
        .unwrap();
        let repeat = |pattern: &Sticks| pattern.repeated(period);
        Puzzle::new(
            base.owned(crate::Player::Alice),
            base.patterns().iter().map(repeat).collect(),
        )
        .unwrap()
    })
}

/// A fixed number of seeded cases.
pub(super) fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(24),
        failure_persistence: None,
        max_shrink_iters: 8,
        ..ProptestConfig::default()
    }
}

/// The fewest moves that hit all of `set`, by breadth-first search.
pub(super) fn cover(puzzle: &Puzzle, set: Sticks) -> u8 {
    let (mut standing, mut count) = (HashSet::from([set]), 0);
    while !standing.contains(&Sticks::NONE) {
        // Some move must hit the lowest stick, and the order of the moves does not matter.
        let after_one_more = |&set: &Sticks| {
            puzzle
                .moves()
                .map(move |chosen| set - puzzle.hits(chosen))
                .filter(move |rest| rest.iter().next() != set.iter().next())
        };
        standing = standing.iter().flat_map(after_one_more).collect();
        count += 1;
    }
    count
}

/// The positions of a game of random moves, from the start to its end.
pub(super) fn random_game(puzzle: &Puzzle, seed: u64) -> Vec<Position> {
    let (moves, mut rng): (Vec<_>, _) = (puzzle.moves().collect(), fastrand::Rng::with_seed(seed));
    let next = |&position: &Position| puzzle.play(position, moves[rng.usize(..moves.len())]).ok();
    std::iter::successors(Some(Position::START), next).collect()
}
