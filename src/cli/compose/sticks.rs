//! Composing sticks puzzles within a time limit, with its progress and the nearest miss.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use ringnim::sticks::{Composer, Ending, Monitor, Position, Puzzle, SolveError, Solver};
use ringnim::text::counted;

use crate::cli::tell;
use crate::exercise::Level;

/// A search that ends sooner shows no progress.
const QUIET_START: Duration = Duration::from_millis(100);

/// The composer's next puzzle that is of the level, if there is one. If the time runs out, it says so and gives none.
pub fn next_puzzle(
    composer: &mut Composer,
    level: Option<Level>,
    time: Duration,
) -> anyhow::Result<Option<Puzzle>> {
    // It draws only on a terminal, and wipes itself when it is dropped.
    let progress = ProgressBar::new_spinner();
    let result = with_deadline(time, |monitor| {
        loop {
            if let Some(puzzle) = composer.step(monitor)?
                && level.map_or(Ok(true), |level| level.admits(&puzzle, monitor))?
            {
                return Ok(puzzle);
            }
            if progress.elapsed() > time {
                return Err(SolveError::Cancelled);
            }
            if progress.elapsed() > QUIET_START {
                let (spent, allowed) = (progress.elapsed().as_secs(), time.as_secs_f64());
                let tried = counted(composer.tries(), "puzzle");
                progress.set_message(format!("composing: {tried} tried, {spent} of {allowed} s"));
                progress.tick();
            }
        }
    });
    drop(progress);
    match result {
        Ok(puzzle) => Ok(Some(puzzle)),
        Err(SolveError::Cancelled) => {
            tell(shortfall(composer, time)?);
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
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
