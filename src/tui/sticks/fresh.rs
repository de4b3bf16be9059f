//! The kinds of fresh puzzle that the tab composes on request.

use ringnim::Player;
use ringnim::sticks::{Composer, Ending, Monitor, Puzzle, SolveError, Wishes};

use crate::exercise::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Exercise(Level),
    Any,
    LongRace,
    UnderdogWins,
    ForcedBackfire,
}

impl Kind {
    pub const ALL: [Kind; 7] = [
        Kind::Exercise(Level::Easy),
        Kind::Exercise(Level::Medium),
        Kind::Exercise(Level::Hard),
        Kind::Any,
        Kind::LongRace,
        Kind::UnderdogWins,
        Kind::ForcedBackfire,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Any => "Any puzzle",
            Kind::Exercise(level) => level.name(),
            Kind::LongRace => "A long race",
            Kind::UnderdogWins => "The underdog wins",
            Kind::ForcedBackfire => "A forced backfire",
        }
    }

    pub fn detail(self) -> &'static str {
        match self {
            Kind::Any => "Random owners, and three random patterns.",
            Kind::Exercise(level) => level.of_sticks(),
            Kind::LongRace => "Both players need many moves.",
            Kind::UnderdogWins => "The winner has more sticks to fell.",
            Kind::ForcedBackfire => "The loser must fell the winner's last stick.",
        }
    }

    fn wishes(self) -> Wishes {
        let mut wishes = Wishes::default();
        match self {
            Kind::Any => {}
            Kind::Exercise(level) => return level.wishes(),
            Kind::LongRace => wishes.min_turns = 11,
            Kind::UnderdogWins => {
                wishes.shape.alice = 15..=15;
                wishes.winner = Some(Player::Alice);
                wishes.min_turns = 5;
            }
            Kind::ForcedBackfire => {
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
                (Some(puzzle), Kind::Exercise(level)) if !level.admits(&puzzle, monitor)? => {}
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
        for kind in Kind::ALL {
            let puzzle = kind.compose(1, &Monitor::new()).unwrap();
            let mut solver = Solver::new(&puzzle, &Monitor::new());
            let line = solver.line(Position::START).unwrap();
            let is_as_named = match kind {
                Kind::Any => puzzle.patterns().len() == 3,
                Kind::Exercise(Level::Easy) => {
                    line.winner == Player::Alice && line.moves.len() <= 5
                }
                Kind::Exercise(_) => solver.winning_openings().unwrap() == 1,
                Kind::LongRace => line.moves.len() >= 11,
                Kind::UnderdogWins => {
                    puzzle.owned(line.winner).len() > puzzle.owned(line.winner.opponent()).len()
                }
                Kind::ForcedBackfire => {
                    puzzle.replay(&line.moves).unwrap().ending() == Some(Ending::Backfire)
                }
            };
            assert!(is_as_named, "{kind:?}:\n{puzzle}");
        }
    }
}
