//! Composing sticks puzzles: the wishes, the time limit, and the nearest miss.

use std::time::{Duration, Instant};

use clap::value_parser;
use ringnim::Player;
use ringnim::sticks::{Composer, Ending, Monitor, Position, Puzzle, SolveError, Solver, Wishes};
use ringnim::text::counted;

use crate::cli::random::SticksSizes;
use crate::cli::{named, progress, tell};
use crate::exercise::Level;

const ENDINGS: [(&str, Ending); 3] = [
    ("cleared", Ending::Cleared),
    ("backfire", Ending::Backfire),
    ("empty", Ending::EmptyMove),
];

#[derive(Default, PartialEq, clap::Args)]
pub struct WishOptions {
    /// Who wins with perfect play
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = named([("alice", Player::Alice), ("bob", Player::Bob)]))]
    winner: Option<Player>,
    /// The fewest turns of the optimal line
    #[arg(long, value_name = "N")]
    min_turns: Option<u8>,
    /// The most turns of the optimal line
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    max_turns: Option<u8>,
    /// How many first moves win for Alice; moves that fell the same sticks count once
    #[arg(long, value_name = "N")]
    openings: Option<usize>,
    /// How the optimal line ends: the winner clears their sticks, or the loser must fell the winner's last stick, or fells nothing
    #[arg(long, value_name = "HOW", ignore_case = true, value_parser = named(ENDINGS))]
    ending: Option<Ending>,
    #[command(flatten)]
    sizes: SticksSizes,
}

impl WishOptions {
    /// These wishes, or with a level its own in these sizes.
    pub fn over(&self, level: Option<Level>) -> anyhow::Result<Wishes> {
        let given = Wishes {
            winner: self.winner,
            min_turns: self.min_turns.unwrap_or(0),
            max_turns: self.max_turns,
            openings: self.openings,
            ending: self.ending,
            ..Wishes::default()
        };
        let mut wishes = level.map_or(given, Level::wishes);
        wishes.shape = self.sizes.over(wishes.shape)?;
        Ok(wishes)
    }
}

/// The composer's next puzzle that is of the level, if there is one. If the time runs out, it says so and gives none.
pub fn next_puzzle(
    composer: &mut Composer,
    level: Option<Level>,
    time: Duration,
) -> anyhow::Result<Option<Puzzle>> {
    let started = Instant::now();
    let share_of_time = |monitor: &Monitor| {
        if started.elapsed() > time {
            monitor.cancel();
        }
        started.elapsed().div_duration_f64(time)
    };
    let search = |monitor: &Monitor| loop {
        if let Some(puzzle) = composer.step(monitor)?
            && level.map_or(Ok(true), |level| level.admits(&puzzle, monitor))?
        {
            return Ok(puzzle);
        } else if started.elapsed() > time {
            return Err(SolveError::Cancelled);
        }
    };
    match progress::with_bar("composing", share_of_time, search)? {
        Err(SolveError::Cancelled) => tell(shortfall(composer, time)?),
        result => return Ok(Some(result?)),
    }
    Ok(None)
}

/// The message for a search whose time ran out, with what the nearest puzzle has of the things that can be wished for.
fn shortfall(composer: &Composer, time: Duration) -> anyhow::Result<String> {
    let (seconds, tried) = (time.as_secs_f64(), counted(composer.tries(), "puzzle"));
    let failure = format!(
        "found no such puzzle in {seconds} s, after trying {tried}; allow more --seconds, or wish for less"
    );
    let Some(nearest) = composer.nearest() else {
        return Ok(failure);
    };
    let mut solver = Solver::new(nearest, &Monitor::new());
    let line = solver.line(Position::START)?;
    let ending = nearest.replay(&line.moves)?.ending();
    let ending = ENDINGS.iter().find(|&&(_, other)| Some(other) == ending);
    Ok(format!(
        "{failure}\nThis one came nearest. {}, Alice has {}, and the ending is \"{}\".\n{}",
        line.outcome(),
        counted(solver.winning_openings()?, "winning opening"),
        ending.map_or("", |&(name, _)| name),
        nearest.to_string().trim_end()
    ))
}
