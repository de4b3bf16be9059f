//! The kinds of puzzle that the tab composes on request.

use ringnim::Player;
use ringnim::sticks::{Composer, Ending, Monitor, Puzzle, SolveError, Wishes};

use crate::exercise::Level;

#[derive(Clone, Copy, Debug)]
pub enum Recipe {
    Exercise(Level),
    Any,
    LongRace,
    UnderdogWins,
    ForcedBackfire,
}

impl Recipe {
    pub const ALL: [Recipe; 7] = [
        Recipe::Exercise(Level::Easy),
        Recipe::Exercise(Level::Medium),
        Recipe::Exercise(Level::Hard),
        Recipe::Any,
        Recipe::LongRace,
        Recipe::UnderdogWins,
        Recipe::ForcedBackfire,
    ];

    /// The word that asks for it.
    pub fn name(self) -> &'static str {
        match self {
            Recipe::Any => "any",
            Recipe::Exercise(level) => level.name(),
            Recipe::LongRace => "race",
            Recipe::UnderdogWins => "underdog",
            Recipe::ForcedBackfire => "backfire",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Recipe::Exercise(level) => Some(level),
            _ => None,
        }
    }

    pub fn detail(self) -> &'static str {
        match self {
            Recipe::Any => "Random owners, and three random patterns.",
            Recipe::Exercise(level) => level.of_sticks(),
            Recipe::LongRace => "Both players need many moves.",
            Recipe::UnderdogWins => "The winner has more sticks to fell.",
            Recipe::ForcedBackfire => "The loser must fell the winner's last stick.",
        }
    }

    fn wishes(self) -> Wishes {
        let mut wishes = Wishes::default();
        match self {
            Recipe::Any => {}
            Recipe::Exercise(level) => return level.wishes(),
            Recipe::LongRace => wishes.min_turns = 11,
            Recipe::UnderdogWins => {
                wishes.shape.alice = 15..=15;
                wishes.winner = Some(Player::Alice);
                wishes.min_turns = 5;
            }
            Recipe::ForcedBackfire => {
                wishes.shape.patterns = 2;
                wishes.shape.places = 4..=8;
                wishes.winner = Some(Player::Alice);
                wishes.ending = Some(Ending::Backfire);
                wishes.min_turns = 6;
            }
        }
        wishes
    }

    /// The same puzzle for the same seed.
    pub fn compose(self, seed: u64, monitor: &Monitor) -> Result<Puzzle, SolveError> {
        let mut composer = Composer::new(&self.wishes(), seed).expect("a test composes each kind");
        loop {
            match (composer.step(monitor)?, self) {
                (Some(puzzle), Recipe::Exercise(level)) if !level.admits(&puzzle, monitor)? => {}
                (Some(puzzle), _) => return Ok(puzzle),
                (None, _) => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ringnim::sticks::{Position, Solver};

    use super::*;

    #[test]
    fn each_kind_is_what_its_name_says() {
        for kind in Recipe::ALL {
            let puzzle = kind.compose(1, &Monitor::new()).unwrap();
            let mut solver = Solver::new(&puzzle, &Monitor::new());
            let line = solver.line(Position::START).unwrap();
            let is_as_named = match kind {
                Recipe::Any => puzzle.patterns().len() == 3,
                Recipe::Exercise(Level::Easy) => {
                    line.winner == Player::Alice && line.moves.len() <= 5
                }
                Recipe::Exercise(_) => solver.winning_openings().unwrap() == 1,
                Recipe::LongRace => line.moves.len() >= 11,
                Recipe::UnderdogWins => {
                    puzzle.owned(line.winner).len() > puzzle.owned(line.winner.opponent()).len()
                }
                Recipe::ForcedBackfire => {
                    puzzle.replay(&line.moves).unwrap().ending() == Some(Ending::Backfire)
                }
            };
            assert!(is_as_named, "{kind:?}:\n{puzzle}");
        }
    }
}
