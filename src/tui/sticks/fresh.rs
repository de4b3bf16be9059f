//! Fresh puzzles: the kinds that the tab composes on request, and one to be typed.

use ringnim::Player;
use ringnim::sticks::{
    Composer, Ending, Monitor, Puzzle, SolveError, Stick, Sticks, Study, Wishes,
};

use super::content::StudyAndDraft;
use super::mode::edit::Edit;
use super::state::{Next, TabState};
use crate::exercise::Level;
use crate::tui::tab::Tab;
use crate::tui::ui::context::Context;
use crate::tui::ui::menu::{Entry, Menu, Picking};

pub fn menu() -> Picking<TabState, Kind> {
    let entries = Kind::ALL.map(|kind| Entry::new(kind.name(), kind.detail(), kind));
    Picking::new(Menu::new("A fresh puzzle", entries), |&kind, _, context| {
        open_composed(kind, context)
    })
}

pub fn open_composed(kind: Kind, context: &mut Context) -> Next {
    /// The seed is part of the puzzle's name, so it is kept short.
    const SEEDS: u64 = 1_000_000;
    let seed = context.rng.u64(..SEEDS);
    let job = context.start(move |monitor| kind.compose(seed, monitor));
    job.then("Composing a fresh puzzle", move |puzzle, _, context| {
        let name = format!("Puzzle {seed}");
        match (puzzle.map(Study::new).map(StudyAndDraft::new), kind) {
            (Ok(content), Kind::Exercise(level)) => {
                context.level = level;
                Tab::<TabState>::open_exercise(content, name, context);
            }
            (Ok(content), _) => Tab::<TabState>::open(content, name, context, |_, _| Next::Stay),
            (Err(error), _) => context.report("Cannot compose", error),
        }
        Next::Stay
    })
}

/// Opens a puzzle to be typed. Until it has a pattern, its study is that of a stand-in.
pub fn open_empty(context: &mut Context) {
    let half: Sticks = Stick::all().take(Stick::COUNT / 2).collect();
    let stand_in =
        Puzzle::new(half, vec![Stick::default().into()]).expect("each player has sticks");
    let content = StudyAndDraft::new(Study::new(stand_in));
    Tab::open(content, "New puzzle", context, Edit::from_nothing);
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Exercise(Level),
    Any,
    LongRace,
    UnderdogWins,
    ForcedBackfire,
}

impl Kind {
    const ALL: [Kind; 7] = [
        Kind::Exercise(Level::Easy),
        Kind::Exercise(Level::Medium),
        Kind::Exercise(Level::Hard),
        Kind::Any,
        Kind::LongRace,
        Kind::UnderdogWins,
        Kind::ForcedBackfire,
    ];

    fn name(self) -> &'static str {
        match self {
            Kind::Any => "Any puzzle",
            Kind::Exercise(level) => level.name(),
            Kind::LongRace => "A long race",
            Kind::UnderdogWins => "The underdog wins",
            Kind::ForcedBackfire => "A forced backfire",
        }
    }

    fn detail(self) -> &'static str {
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
    fn compose(self, seed: u64, monitor: &Monitor) -> Result<Puzzle, SolveError> {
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
