//! How far a puzzle is from the wishes.
//!
//! A distance is a sum of terms, which are worked out from the cheapest to the dearest. Most puzzles are too far after
//! the first, and are never solved. Every term is an exact fact about the puzzle, so no distance depends on how the
//! solver goes about its work.

use std::ops::RangeInclusive;

use super::wishes::Wishes;
use crate::player::Player;
use crate::sticks::{Monitor, Outcome, Position, Puzzle, SolveError, Solver};

// The weights were chosen by the processor time that composing takes. They decide what a seed composes.

/// For each turn that the optimal line lacks, or has too many.
const MISSING_TURN: usize = 2;
const WRONG_ENDING: usize = 6;
/// For having no winning opening at all. Such puzzles are all equally far, so a climb among them is blind.
const WRONG_WINNER: usize = 3;
/// The term for the number of openings approaches this as the count grows.
const MOST_FOR_OPENINGS: usize = 24;
/// For each turn by which the race is longer than it has to be. Longer races take far longer to solve.
const NEEDLESS_TURN: usize = 8;
/// A race of up to this many turns is solved quickly.
const QUICK_RACE: usize = 7;
/// For each move that Alice has to spare, when only a few openings are to win.
const SPARE_MOVE: usize = 16;
const FEW_OPENINGS: RangeInclusive<usize> = 1..=7;

/// How far a puzzle is from the wishes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Distance {
    /// How far the race is from one that usually has the wished result. It leads the climb, and is not itself a wish.
    pub race: usize,
    /// How far the result is from the wished one. It is 0 exactly if every wish is met.
    pub result: usize,
}

impl Distance {
    pub(super) fn total(self) -> usize {
        self.race + self.result
    }
}

/// A puzzle's distance from the wishes, or `None` if its total is above `limit`.
pub(super) fn within(
    limit: usize,
    puzzle: &Puzzle,
    wishes: &Wishes,
    monitor: &Monitor,
) -> Result<Option<Distance>, SolveError> {
    let mut solver = Solver::new(puzzle, monitor);
    let race = of_race(&mut solver, wishes)?;
    let Some(limit) = limit.checked_sub(race) else {
        return Ok(None);
    };
    let outcome = solver.outcome(Position::START)?;
    let excess = wishes
        .max_turns
        .map_or(0, |most| outcome.turns.saturating_sub(most));
    let mut result =
        MISSING_TURN * usize::from(wishes.min_turns.saturating_sub(outcome.turns) + excess);
    if result <= limit {
        result += of_ending(&mut solver, wishes)?;
    }
    if result <= limit {
        result += of_winner(&mut solver, outcome, wishes, limit - result)?;
    }
    Ok((result <= limit).then_some(Distance { race, result }))
}

/// The term that follows from the moves that each player needs, without solving the puzzle.
pub(super) fn of_race(solver: &mut Solver, wishes: &Wishes) -> Result<usize, SolveError> {
    let needs = solver.needs(Position::START)?;
    let [alice, bob] = [Player::Alice, Player::Bob].map(|player| usize::from(needs.of(player)));
    // The race ends on this turn if neither player interferes with the other.
    let turns = (2 * alice - 1).min(2 * bob);
    // Few openings win where the players interfere. Such a game tends to outlast its race by a move each, and Alice may
    // win it from behind.
    let is_close = wishes
        .openings
        .is_some_and(|count| FEW_OPENINGS.contains(&count));
    let interference = if is_close { 2 } else { 0 };
    let wished_turns = usize::from(wishes.min_turns).saturating_sub(interference);
    let enough = wished_turns.max(QUICK_RACE);
    // Most openings win only if Alice can waste a move.
    let moves = solver.puzzle().moves().count();
    let lead = usize::from(wishes.openings.is_some_and(|count| count > moves / 2));
    // Alice finishes on an odd turn, and Bob on an even one.
    let (enough, moves_behind) = match wishes.implied_winner() {
        Some(Player::Alice) => (enough | 1, (alice + lead).saturating_sub(bob)),
        Some(Player::Bob) => (enough.next_multiple_of(2), (bob + 1).saturating_sub(alice)),
        None => (enough + 1, 0),
    };
    let enough = wishes
        .max_turns
        .map_or(enough, |most| enough.min(most.into()));
    let balance = if is_close {
        SPARE_MOVE * bob.saturating_sub(alice)
    } else {
        moves_behind
    };
    Ok(wished_turns.saturating_sub(turns) + NEEDLESS_TURN * turns.saturating_sub(enough) + balance)
}

fn of_ending(solver: &mut Solver, wishes: &Wishes) -> Result<usize, SolveError> {
    let Some(wished) = wishes.ending else {
        return Ok(0);
    };
    let line = solver.line(Position::START)?;
    let end = solver.puzzle().replay(&line.moves).ok();
    let is_met = end.and_then(Position::ending) == Some(wished);
    Ok(if is_met { 0 } else { WRONG_ENDING })
}

/// The term for the winner and the openings. If it is above `limit`, it may be given too low, but still above `limit`.
fn of_winner(
    solver: &mut Solver,
    outcome: Outcome,
    wishes: &Wishes,
    limit: usize,
) -> Result<usize, SolveError> {
    let wished = match (wishes.openings, wishes.winner, outcome.winner) {
        (Some(openings), ..) => openings,
        // The fewer openings win, the nearer Bob is to winning.
        (None, Some(Player::Bob), _) => 0,
        (None, Some(Player::Alice), Player::Bob) => 1,
        (None, ..) => return Ok(0),
    };
    if outcome.winner == Player::Bob {
        return Ok(match wished {
            0 => 0,
            _ => WRONG_WINNER + of_openings(0, wished),
        });
    }
    let moves = solver.puzzle().moves().count();
    let too_many = (wished..=moves).find(|&count| of_openings(count, wished) > limit);
    let count = solver.winning_openings_up_to(too_many.unwrap_or(moves))?;
    Ok(of_openings(count, wished))
}

/// One opening more or less matters most where there are few.
fn of_openings(count: usize, wished: usize) -> usize {
    /// Without this, every count would be equally far from 0.
    const OFFSET: usize = 4;
    (MOST_FOR_OPENINGS * count.abs_diff(wished)).div_ceil(count + wished + OFFSET)
}
