//! The choice between the two engines: search first, on a budget, then the table.

use std::collections::hash_map::Entry;
use std::fmt;

use foldhash::HashMap;

use super::budget::Budget;
use super::check::{Fault, judge};
use super::monitor::{Monitor, SolveError};
use super::outcome::{Line, Outcome, rank};
use super::ring::{Stick, Sticks};
use super::rules::{Move, Position, Puzzle};
use super::search::{Meter, Prover, Search, Stopped};
use super::table::Table;
use crate::player::Player;
use crate::text::Text;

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
    Solver::new(puzzle, monitor).line(Position::START)
}

/// The optimal line, if search finds it in a fraction of the time that a [`Table`] would take and is not cancelled.
pub fn search(puzzle: &Puzzle, monitor: &Monitor) -> Option<Line> {
    let mut solver = Solver::new(puzzle, monitor).search_only();
    solver.line(Position::START).ok()
}

/// Answers any question about one puzzle, and keeps what it learns for the next.
///
/// It searches, which is usually much faster than building a [`Table`], and builds one when search has used up its
/// budget. The answers are the same either way. A question that is cancelled leaves the solver ready for another.
///
/// Positions passed to it must come from playing its own [puzzle](Solver::puzzle); others get meaningless answers.
///
/// ```
/// use ringnim::Player;
/// use ringnim::sticks::{Monitor, Position, Solver};
///
/// let puzzle = "ABABABABABABABABABABABAB
///     2
///     110000000000000000000001
///     101000000000000000000010".parse()?;
/// let mut solver = Solver::new(&puzzle, &Monitor::new());
/// assert_eq!(solver.outcome(Position::START)?.to_string(), "Alice wins in 7 turns");
/// assert_eq!(solver.needs(Position::START)?.of(Player::Bob), 4);
/// assert_eq!(solver.plan(Position::START)?.map(|plan| plan.moves.len()), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    puzzle: Puzzle,
    monitor: Monitor,
    /// Made for the first question that needs it.
    search: Option<Box<Search>>,
    budget: Budget,
    table: Option<Table>,
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(puzzle: &Puzzle, monitor: &Monitor) -> Solver {
        Solver {
            puzzle: puzzle.clone(),
            monitor: monitor.clone(),
            search: None,
            budget: Budget::Shared { spent: 0 },
            table: None,
        }
    }

    /// This solver, but it never builds the table. A question that is too hard for search fails with
    /// [`SolveError::OutOfBudget`]. The budget counts work, not time, so the same questions always fare the same.
    #[must_use]
    pub fn search_only(mut self) -> Solver {
        self.budget = Budget::EachQuestion;
        self
    }

    /// This solver, but it searches for as long as that takes.
    #[cfg(test)]
    pub(super) fn unlimited(mut self) -> Solver {
        self.budget = Budget::Unlimited;
        self
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Makes later questions report to this monitor, and stop when it is cancelled.
    pub fn set_monitor(&mut self, monitor: &Monitor) {
        self.monitor = monitor.clone();
    }

    /// Who wins from a position, and in how many more turns: none, if the game has ended.
    pub fn outcome(&mut self, position: Position) -> Result<Outcome, SolveError> {
        self.ask(
            |prover, _| prover.outcome(position),
            |table| table.line(position).outcome(),
        )
    }

    /// The one optimal move and its value, unless the game has ended.
    pub fn best(&mut self, position: Position) -> Result<Option<(Move, Outcome)>, SolveError> {
        let search = |prover: &mut Prover, puzzle: &Puzzle| {
            if position.ending().is_some() {
                return Ok(None);
            }
            let outcome = prover.outcome(position)?;
            Ok(Some((prover.best(puzzle, position, outcome)?, outcome)))
        };
        self.ask(search, |table| table.best(position))
    }

    /// The optimal line from a position to the end of the game.
    pub fn line(&mut self, position: Position) -> Result<Line, SolveError> {
        // With thousands of patterns this is the usual case, and finding it takes less time than sorting the moves.
        if self.search.is_none()
            && let Some(line) = win_at_once(&self.puzzle, position)
        {
            return self.monitor.go_on().map(|()| line);
        }
        let search = |prover: &mut Prover, puzzle: &Puzzle| {
            let Outcome { winner, turns } = prover.outcome(position)?;
            let (mut position, mut moves) = (position, Vec::new());
            for turns in (1..=turns).rev() {
                let pair = prover.best(puzzle, position, Outcome { winner, turns })?;
                moves.push(pair);
                position = puzzle.after(position, pair);
            }
            Ok(Line { winner, moves })
        };
        self.ask(search, |table| table.line(position))
    }

    /// What a move leads to, counting the move itself. `None` if the move is illegal.
    pub fn value(&mut self, position: Position, pair: Move) -> Result<Option<Outcome>, SolveError> {
        self.ask(
            |prover, puzzle| searched_value(prover, puzzle, position, pair),
            |table| table.value(position, pair),
        )
    }

    /// Every move with its value, in the mover's order of preference, tie-break included. There are none once the game
    /// has ended.
    pub fn ranked(&mut self, position: Position) -> Result<Vec<(Move, Outcome)>, SolveError> {
        self.ask(
            |prover, puzzle| {
                Ok(rank(
                    position.mover(),
                    searched_values(prover, puzzle, position)?,
                ))
            },
            |table| table.ranked(position),
        )
    }

    /// Replays an answer and returns its first fault, or `None` if it is right, as [`check`](super::check) does.
    pub fn check(&mut self, answer: &Text) -> Result<Option<Fault>, SolveError> {
        let (puzzle, optimal) = (self.puzzle.clone(), self.line(Position::START)?);
        judge(&puzzle, &optimal, answer, |position, pair| {
            self.value(position, pair)
        })
    }

    /// Puts a question to search, or to the table if search gives up or has done so before.
    fn ask<T>(
        &mut self,
        search: impl FnOnce(&mut Prover, &Puzzle) -> Result<T, Stopped>,
        look_up: impl FnOnce(&Table) -> T,
    ) -> Result<T, SolveError> {
        self.monitor.go_on()?;
        if let Some(table) = &self.table {
            return Ok(look_up(table));
        }
        let engine = self
            .search
            .get_or_insert_with(|| Box::new(Search::new(&self.puzzle)));
        let mut meter = Meter::new(self.budget.allowance(engine), &self.monitor);
        let answer = search(&mut engine.metered(&mut meter), &self.puzzle);
        self.budget.settle(engine, meter.left);
        if let Ok(answer) = answer {
            return Ok(answer);
        }
        self.monitor.go_on()?;
        if !matches!(self.budget, Budget::Shared { .. }) {
            return Err(SolveError::OutOfBudget);
        }
        let table = Table::build(&self.puzzle, &self.monitor)?;
        Ok(look_up(self.table.insert(table)))
    }

    /// The same for a question that is made of many small ones, and is written once for both engines.
    pub(super) fn ask_oracle<T>(
        &mut self,
        question: impl Fn(&mut Oracle, &Puzzle) -> Result<T, Stopped>,
    ) -> Result<T, SolveError> {
        let monitor = self.monitor.clone();
        let answer = self.ask(
            |prover, puzzle| question(&mut Oracle::Search(prover), puzzle).map(Ok),
            |table| question(&mut Oracle::Table(table, &monitor), table.puzzle()),
        )?;
        answer.map_err(|Stopped| SolveError::Cancelled)
    }

    /// Puts a question about covers or plans to search. The table cannot answer those, so they have no budget.
    pub(super) fn ask_search<T>(
        &mut self,
        search: impl FnOnce(&mut Prover, &Puzzle) -> Result<T, Stopped>,
    ) -> Result<T, SolveError> {
        self.monitor.go_on()?;
        let engine = self
            .search
            .get_or_insert_with(|| Box::new(Search::new(&self.puzzle)));
        let mut meter = Meter::new(u64::MAX, &self.monitor);
        search(&mut engine.metered(&mut meter), &self.puzzle)
            .map_err(|Stopped| SolveError::Cancelled)
    }
}

/// Either engine, for questions that need no more than a yes or a no.
pub(super) enum Oracle<'a, 'b> {
    Search(&'a mut Prover<'b>),
    Table(&'a Table, &'a Monitor),
}

impl Oracle<'_, '_> {
    /// Whether `player` has won, or can force a win within `turns`.
    pub(super) fn wins_within(
        &mut self,
        position: Position,
        player: Player,
        turns: u8,
    ) -> Result<bool, Stopped> {
        if position.ending().is_some() || turns == 0 {
            return Ok(position.winner() == Some(player));
        }
        match self {
            Oracle::Search(prover) => prover.wins_within(position, player, turns.into()),
            Oracle::Table(_, monitor) if monitor.is_cancelled() => Err(Stopped),
            Oracle::Table(table, _) => {
                let outcome = table.outcome(position);
                Ok(outcome.winner == player && outcome.turns <= turns)
            }
        }
    }
}

fn win_at_once(puzzle: &Puzzle, position: Position) -> Option<Line> {
    let winner = position.mover();
    let wins = |&pair: &Move| {
        puzzle
            .play(position, pair)
            .is_ok_and(|next| next.winner() == Some(winner))
    };
    let moves = vec![puzzle.moves().find(wins)?];
    Some(Line { winner, moves })
}

fn searched_value(
    prover: &mut Prover,
    puzzle: &Puzzle,
    position: Position,
    pair: Move,
) -> Result<Option<Outcome>, Stopped> {
    let Ok(next) = puzzle.play(position, pair) else {
        return Ok(None);
    };
    let Outcome { winner, turns } = prover.outcome(next)?;
    Ok(Some(Outcome {
        winner,
        turns: turns + 1,
    }))
}

/// Every move with its value, from the smallest pair to the largest.
fn searched_values(
    prover: &mut Prover,
    puzzle: &Puzzle,
    position: Position,
) -> Result<Vec<(Move, Outcome)>, Stopped> {
    // The budget is for different moves, so those that fell the same sticks are valued once.
    let mut by_felled: HashMap<Sticks, Option<Outcome>> = HashMap::default();
    let mut values = Vec::with_capacity(puzzle.patterns().len() * Stick::COUNT);
    for pair in puzzle.moves() {
        let value = match by_felled.entry(puzzle.hits(pair) - position.down()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                *unknown.insert(searched_value(prover, puzzle, position, pair)?)
            }
        };
        values.extend(value.map(|value| (pair, value)));
    }
    Ok(values)
}

/// A solver that looks its values up from the start.
impl From<Table> for Solver {
    fn from(table: Table) -> Solver {
        let mut solver = Solver::new(table.puzzle(), &Monitor::new());
        solver.table = Some(table);
        solver
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("puzzle", &self.puzzle)
            .finish_non_exhaustive()
    }
}
