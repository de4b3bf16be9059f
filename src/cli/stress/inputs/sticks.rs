//! The puzzles of a stress test.
//!
//! A right solution may be a plain memoized search, which visits every position that can be reached. So long games and
//! long lists of patterns come from families of patterns that reach few positions.

use fastrand::Rng;
use ringnim::Player;
use ringnim::sticks::{Monitor, Puzzle, Rotation, Shape, Stick, Sticks, solve};

use super::round::{ROUND, edge};
use crate::draw;

const EDGES: &str = "
    a win in one turn: BBBAAAAAAAAAAAABBBBBBBBB/1/111111111111000000000000
    a game that Bob wins by clearing his sticks: AAAAAAAAAAABABBBBBBBBBBB/2/111111111111000000000000/000000000001011111111111
    a game that ends with an empty move: BAABBABBAAABBBABAABABABA/1/111110001111100011111000
    a game that ends with a backfire: ABAAAABAAAABBBBAAABBABBA/1/000100000101000100000101
    a pattern that covers the whole ring: AAAAAAAAAAABAAAAAAAAAABB/1/111111111111111111111111
    a repeated pattern: AABABBBAABABBAAABABBABAB/2/110110100101100010100100/110110100101100010100100
    a pattern that is a rotation of another: ABBABAABBAABABBAABABBAAB/2/111010010011010001100000/000111010010011010001100
    symmetric patterns: AABAABAABAABAABAABAABAAB/2/110000001100000011000000/100000100000100000100000
    a ring on which Bob owns one stick: AAAAAAAAABAAAAAAAAAAAAAA/2/111000010000000000000000/100100000001100000001000
    a ring on which Alice owns one stick: BBBBBBBBBBBBBBBBBBBBBBBA/1/000001100000000100000000";

/// A family that wants a long game takes the longest of so many.
const CANDIDATES: usize = 6;

#[derive(Clone, Copy)]
enum Family {
    FewLarge,
    FewSmall,
    Several,
    /// Places at equal distances. Their rotations overlap as the arcs of a circle do.
    EvenlySpaced,
    /// Patterns that repeat every half or every third of the ring.
    Symmetric,
    /// Many different patterns that leave few sticks up.
    ManyLarge(usize),
    /// Many rotations of one pattern, and then another.
    ManyAlike(usize),
    SingleSticks,
}

pub fn input(index: u64, rng: &mut Rng) -> anyhow::Result<(String, Puzzle)> {
    if let Some((name, text)) = edge(EDGES, index) {
        return Ok((name, text.parse()?));
    }
    let puzzle = Family::of_run(index % ROUND + 1).puzzle(rng)?;
    let patterns = ringnim::text::counted(puzzle.patterns().len(), "pattern");
    Ok((format!("a random puzzle with {patterns}"), puzzle))
}

impl Family {
    /// For a run's number within its round, from 1.
    fn of_run(number: u64) -> Family {
        // Long lists grow in the course of a round, so that a cap shows on a list that is little longer.
        let many = (number * number / 100) as usize + 10;
        match (ROUND - number, number % 10) {
            (0, _) => Family::SingleSticks,
            // More moves than 16 bits count, and then more patterns than a round number.
            (1, _) => Family::ManyAlike(3000),
            (2, _) => Family::ManyAlike(1100),
            (_, 0) if number.is_multiple_of(20) => Family::FewSmall,
            (_, 0) => Family::Several,
            (_, 2 | 5 | 8) => Family::EvenlySpaced,
            (_, 3 | 6) => Family::Symmetric,
            (_, 9) if number % 20 == 9 => Family::ManyLarge(many),
            (_, 9) => Family::ManyAlike(many),
            _ => Family::FewLarge,
        }
    }

    fn puzzle(self, rng: &mut Rng) -> anyhow::Result<Puzzle> {
        let candidates = match self {
            Family::EvenlySpaced | Family::Symmetric | Family::ManyAlike(_) => CANDIDATES,
            _ => 1,
        };
        let mut longest = self.candidate(rng)?;
        let turns = |puzzle: &Puzzle| solve(puzzle, &Monitor::new()).map(|line| line.moves.len());
        for _ in 1..candidates {
            let other = self.candidate(rng)?;
            if turns(&other)? > turns(&longest)? {
                longest = other;
            }
        }
        Ok(longest)
    }

    fn candidate(self, rng: &mut Rng) -> anyhow::Result<Puzzle> {
        let alice = match self {
            // With more sticks of Bob's, some pattern would leave only those up, and Alice would win at once.
            Family::ManyLarge(_) => 21..=23,
            // An even race is the longest game, of 23 turns.
            Family::SingleSticks => 12..=12,
            _ if rng.bool() => 1..=23,
            _ => Shape::default().alice,
        };
        let (patterns, places) = match self {
            Family::FewLarge => (draw::count(rng, 1..=3), 7..=rng.u8(7..=24)),
            Family::FewSmall => (draw::count(rng, 1..=2), 5..=8),
            Family::Several => (draw::count(rng, 4..=12), 13..=20),
            Family::EvenlySpaced => (draw::count(rng, 1..=2), 3..=5),
            Family::Symmetric => (draw::count(rng, 1..=4), 1..=3),
            Family::ManyLarge(count) => (count, 21..=22),
            Family::ManyAlike(_) => (2, 15..=18),
            Family::SingleSticks => (1, 1..=1),
        };
        let shape = Shape {
            patterns,
            places,
            alice,
        };
        let drawn = shape.puzzle(rng.u64(..))?;
        let patterns = self.reshaped(drawn.patterns(), rng);
        Ok(Puzzle::new(drawn.owned(Player::Alice), patterns)?)
    }

    /// Makes the family's patterns out of random ones.
    fn reshaped(self, patterns: &[Sticks], rng: &mut Rng) -> Vec<Sticks> {
        /// Steps of these lengths reach every stick of the ring.
        const DISTANCES: [usize; 4] = [1, 5, 7, 11];
        const PERIODS: [usize; 3] = [12, 12, 8];
        match self {
            Family::EvenlySpaced => {
                let distance = draw::one_of(rng, &DISTANCES);
                let steps = Stick::all().cycle().step_by(distance);
                let spaced = |it: &Sticks| turned(steps.clone().take(it.len()).collect(), rng);
                patterns.iter().map(spaced).collect()
            }
            Family::Symmetric => {
                let period = draw::one_of(rng, &PERIODS);
                patterns.iter().map(|it| it.repeated(period)).collect()
            }
            Family::ManyAlike(count) => {
                let mut many: Vec<Sticks> = (1..count).map(|_| turned(patterns[0], rng)).collect();
                many.push(patterns[1]);
                many
            }
            _ => patterns.to_vec(),
        }
    }
}

fn turned(pattern: Sticks, rng: &mut Rng) -> Sticks {
    pattern.rotated(Rotation::new(draw::count(rng, 0..=Stick::COUNT - 1)).unwrap_or_default())
}
