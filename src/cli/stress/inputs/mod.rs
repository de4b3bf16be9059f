//! The inputs of a stress test: edge cases, and then random ones. They depend only on the seed and the run's index, so
//! that a mended program meets the same inputs again.

mod chess;
mod colors;
mod round;
mod sticks;

use fastrand::Rng;
use ringnim::Problem;
use ringnim::chess::{Layout, Rule};
use ringnim::sticks::Study;

/// An input, with a phrase for it such as "a repeated pattern".
pub type Input = (String, Problem);

/// The problem that a program solves.
#[derive(Clone, Copy)]
pub enum Task {
    Sticks,
    Chess(Layout, Rule),
}

impl Task {
    pub fn of(problem: &Problem) -> Task {
        match problem {
            Problem::Sticks(_) => Task::Sticks,
            Problem::Chess(script) => Task::Chess(script.layout(), script.rule()),
        }
    }

    /// The input of the run with this index, from 0.
    pub fn input(self, seed: u64, index: u64) -> anyhow::Result<Input> {
        // Neighboring seeds and neighboring runs should have nothing in common.
        let scrambled = |number: u64| Rng::with_seed(number).u64(..);
        let mut rng = Rng::with_seed(scrambled(scrambled(seed) ^ index));
        let Task::Chess(layout, rule) = self else {
            let (name, puzzle) = sticks::input(index, &mut rng)?;
            return Ok((name, Problem::Sticks(Study::new(puzzle))));
        };
        let (name, mut script) = chess::input(index, layout, rule, &mut rng)?;
        script.set_rule(rule);
        Ok((name, Problem::Chess(script)))
    }
}

/// An input as a program reads it.
pub fn judges_input(problem: &Problem) -> String {
    match problem {
        Problem::Sticks(study) => study.puzzle().to_string(),
        Problem::Chess(script) => script.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ringnim::Player;
    use ringnim::sticks::{Ending, Monitor, solve};

    use super::round::ROUND;
    use super::*;

    fn round(task: Task) -> impl Iterator<Item = Problem> {
        (0..ROUND).map(move |index| task.input(0, index).unwrap().1)
    }

    #[test]
    fn the_puzzles_end_in_every_way_and_many_games_are_long() {
        let (mut endings, mut long_games, mut bobs, mut longest) = (Vec::new(), 0, 0, 0);
        for problem in round(Task::Sticks) {
            let Problem::Sticks(study) = problem else {
                panic!("this is a chess script");
            };
            let line = solve(study.puzzle(), &Monitor::new()).unwrap();
            endings.extend(study.puzzle().replay(&line.moves).unwrap().ending());
            long_games += usize::from(line.moves.len() > 5);
            longest = longest.max(line.moves.len());
            bobs += usize::from(line.winner == Player::Bob);
        }
        for ending in [Ending::Cleared, Ending::EmptyMove, Ending::Backfire] {
            assert!(endings.contains(&ending), "no {ending:?}");
        }
        assert_eq!(longest, 23);
        assert!(long_games >= 50 && bobs >= 50, "{long_games} and {bobs}");
    }

    #[test]
    fn the_scripts_for_the_contest_keep_to_its_bounds_and_have_numbers_as_colors() {
        let mut most_colors = 0;
        for problem in round(Task::Chess(Layout::Contest, Rule::Play)) {
            let Problem::Chess(script) = problem else {
                panic!("this is a puzzle");
            };
            assert!(script.cells() <= 1_000_000_000);
            assert!((1..=100_000).contains(&script.last_step()));
            let number = |word: &str| word.parse::<i32>().is_ok();
            assert!(script.to_string().split_whitespace().all(number));
            let colors: HashSet<_> = script.pieces().iter().map(|piece| &piece.color).collect();
            most_colors = most_colors.max(colors.len());
        }
        assert!(most_colors > 1 << 16, "{most_colors}");
    }
}
