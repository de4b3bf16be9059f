//! `ringnim compose`: a puzzle made to order.

use std::io::Write;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::ValueEnum;
use indicatif::ProgressBar;
use ringnim::Player;
use ringnim::sticks::{Composer, Ending, Monitor, Position, Puzzle, SolveError, Solver, Wishes};
use ringnim::text::counted;

use super::random::SticksSizes;
use super::{parse_seconds, tell};

/// A search that ends sooner shows no progress.
const QUIET_START: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    /// Who wins with perfect play
    #[arg(long, value_name = "WHO", ignore_case = true)]
    winner: Option<Winner>,
    /// The fewest turns of the optimal line
    #[arg(long, value_name = "N")]
    min_turns: Option<u8>,
    /// How many first moves win for Alice; moves that fell the same sticks count once
    #[arg(long, value_name = "N")]
    openings: Option<usize>,
    /// How the optimal line ends: the winner clears their sticks, or the loser must fell the winner's last stick, or fells nothing
    #[arg(long, value_name = "HOW", ignore_case = true)]
    ending: Option<LastMove>,
    /// The same seed, wishes and sizes give the same puzzle [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to look before giving up
    #[arg(long, value_name = "S", default_value = "30", value_parser = parse_seconds)]
    seconds: Duration,
    #[command(flatten)]
    sizes: SticksSizes,
}

#[derive(Clone, Copy, ValueEnum)]
enum Winner {
    Alice,
    Bob,
}

#[derive(Clone, Copy, ValueEnum)]
enum LastMove {
    Cleared,
    Backfire,
    Empty,
}

impl Args {
    fn wishes(&self) -> anyhow::Result<Wishes> {
        let mut wishes = Wishes::default();
        wishes.shape = self.sizes.shape()?;
        wishes.winner = self.winner.map(|winner| match winner {
            Winner::Alice => Player::Alice,
            Winner::Bob => Player::Bob,
        });
        wishes.min_turns = self.min_turns.unwrap_or(0);
        wishes.openings = self.openings;
        wishes.ending = self.ending.map(|ending| match ending {
            LastMove::Cleared => Ending::Cleared,
            LastMove::Backfire => Ending::Backfire,
            LastMove::Empty => Ending::EmptyMove,
        });
        Ok(wishes)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let mut composer = Composer::new(&args.wishes()?, seed)?;
    // It draws only on a terminal, and wipes itself when it is dropped.
    let progress = ProgressBar::new_spinner();
    let result = with_deadline(args.seconds, |monitor| {
        loop {
            if let Some(puzzle) = composer.step(monitor)? {
                return Ok(puzzle);
            }
            if progress.elapsed() > args.seconds {
                return Err(SolveError::Cancelled);
            }
            if progress.elapsed() > QUIET_START {
                let (spent, allowed) = (progress.elapsed().as_secs(), args.seconds.as_secs_f64());
                let tried = counted(composer.tries(), "puzzle");
                progress.set_message(format!("composing: {tried} tried, {spent} of {allowed} s"));
                progress.tick();
            }
        }
    });
    drop(progress);
    match result {
        Ok(puzzle) => write!(out, "{puzzle}")?,
        Err(SolveError::Cancelled) => {
            tell(shortfall(&composer, args.seconds)?);
            return Ok(ExitCode::FAILURE);
        }
        Err(error) => return Err(error.into()),
    }
    Ok(ExitCode::SUCCESS)
}

/// Does some work with a monitor that is cancelled when `time` has passed.
fn with_deadline<T>(time: Duration, work: impl FnOnce(&Monitor) -> T) -> T {
    let monitor = &Monitor::new();
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        let timer = move || {
            if ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                monitor.cancel();
            }
        };
        // If the system refuses another thread, the time is checked only between steps.
        let _ = thread::Builder::new().spawn_scoped(scope, timer);
        work(monitor)
    })
}

/// The message for a search whose time ran out.
fn shortfall(composer: &Composer, time: Duration) -> anyhow::Result<String> {
    let failure = format!(
        "found no such puzzle in {} s, after trying {}; allow more --seconds, or wish for less",
        time.as_secs_f64(),
        counted(composer.tries(), "puzzle")
    );
    let Some(nearest) = composer.nearest() else {
        return Ok(failure);
    };
    let (facts, text) = (facts(nearest)?, nearest.to_string());
    Ok(format!(
        "{failure}\nThis one came nearest. {facts}.\n{}",
        text.trim_end()
    ))
}

/// What a puzzle has of the things that can be wished for.
fn facts(puzzle: &Puzzle) -> anyhow::Result<String> {
    let mut solver = Solver::new(puzzle, &Monitor::new());
    let line = solver.line(Position::START)?;
    let ending = match puzzle.replay(&line.moves)?.ending() {
        Some(Ending::Backfire) => "backfire",
        Some(Ending::EmptyMove) => "empty",
        Some(Ending::Cleared) | None => "cleared",
    };
    let openings = counted(solver.winning_openings()?, "winning opening");
    Ok(format!(
        "{}, Alice has {openings}, and the ending is \"{ending}\"",
        line.outcome()
    ))
}
