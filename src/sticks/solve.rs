//! The choice between the two engines: search first, on a budget, then the table.

use super::monitor::{Monitor, SolveError};
use super::outcome::Line;
use super::rules::{Move, Position, Puzzle};
use super::search::optimal_line;
use super::table::Table;
use crate::player::Player;

/// The one optimal line, by whichever engine suits the puzzle.
///
/// ```
/// use ringnim::sticks::{Monitor, solve};
///
/// let puzzle = "AAAAAAAAAAABABBBBBBBBBBB
///     2
///     111111111111000000000000
///     000000000001011111111111".parse()?;
/// assert_eq!(solve(&puzzle, &Monitor::new())?.to_string(), "Bob 2 1 23 1 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle, monitor: &Monitor) -> Result<Line, SolveError> {
    match search(puzzle, monitor) {
        Some(line) => Ok(line),
        None => Ok(Table::build(puzzle, monitor)?.line(Position::START)),
    }
}

/// The optimal line, if search finds it in a fraction of the time that a [`Table`] would take and is not cancelled.
pub fn search(puzzle: &Puzzle, monitor: &Monitor) -> Option<Line> {
    // With thousands of patterns this is the usual case, and finding it takes less time than sorting the moves.
    let wins_at_once = |&pair: &Move| {
        puzzle.fell(Position::START, puzzle.hits(pair)).winner() == Some(Player::Alice)
    };
    if let Some(pair) = puzzle.moves().find(wins_at_once) {
        return (!monitor.is_cancelled()).then(|| Line {
            winner: Player::Alice,
            moves: vec![pair],
        });
    }
    let hits = puzzle.distinct_hits();
    optimal_line(puzzle, &hits, budget(hits.len()), monitor)
}

/// The table's cost depends on little but the number of different moves, while search's cannot be foreseen. So search
/// gets a share of that cost, which bounds the time lost when it fails.
fn budget(moves: usize) -> u64 {
    300_000 + 6000 * moves as u64
}
