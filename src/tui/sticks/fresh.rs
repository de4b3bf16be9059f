//! The kinds of fresh puzzle that the tab composes on request.

use ringnim::sticks::{Monitor, Puzzle, Shape, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Any,
    OnlyWinningMove,
    LongRace,
    UnderdogWins,
    ForcedBackfire,
}

impl Kind {
    pub const ALL: [Kind; 5] = [
        Kind::Any,
        Kind::OnlyWinningMove,
        Kind::LongRace,
        Kind::UnderdogWins,
        Kind::ForcedBackfire,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Any => "Any puzzle",
            Kind::OnlyWinningMove => "Find the only winning move",
            Kind::LongRace => "A long race",
            Kind::UnderdogWins => "The underdog wins",
            Kind::ForcedBackfire => "A forced backfire",
        }
    }

    pub fn detail(self) -> &'static str {
        match self {
            Kind::Any => "Random owners, and three random patterns.",
            Kind::OnlyWinningMove => "An exercise: exactly one opening wins.",
            Kind::LongRace => "Both players need many moves.",
            Kind::UnderdogWins => "The winner has more sticks to fell.",
            Kind::ForcedBackfire => "The loser must fell the winner's last stick.",
        }
    }

    /// The same puzzle for the same seed.
    pub fn compose(self, seed: u64, _monitor: &Monitor) -> Result<Puzzle, SolveError> {
        Ok(Shape::default()
            .puzzle(seed)
            .expect("the default shape is valid"))
    }
}
