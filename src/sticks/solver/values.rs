//! The solver itself: which engine gets a question, and the questions about values.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::budget::Budget;
use super::engine::Engine;
use super::monitor::{Meter, Monitor, SolveError, Stopped};
use super::search::{Prover, Search};
use super::table::Table;
use crate::player::Player;
use crate::sticks::outcome::{Line, Outcome, rank};
use crate::sticks::{Move, Position, Puzzle, Stick, Sticks};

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

/// Answers any question about one puzzle, and keeps what it learns for the next.
///
/// It searches, which is usually much faster than building a [`Table`], and builds one when search has used up its
/// budget. The answers are the same either way. A question that is cancelled leaves the solver ready for another.
///
/// Positions passed to it must come from playing its own [puzzle](Solver::puzzle); others get meaningless answers.
pub struct Solver {
    puzzle: Puzzle,
    monitor: Monitor,
    /// Made for the first question that needs it.
    search: Option<Box<Search>>,
    pub(super) budget: Budget,
    pub(super) table: Option<Table>,
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(puzzle: &Puzzle, monitor: &Monitor) -> Solver {
        Solver {
            puzzle: puzzle.clone(),
            monitor: monitor.clone(),
            search: None,
            budget: Budget::default(),
            table: None,
        }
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
        self.ask(|engine, _| engine.outcome(position))
    }

    /// The one optimal move and its value, unless the game has ended.
    pub fn best(&mut self, position: Position) -> Result<Option<(Move, Outcome)>, SolveError> {
        if position.ending().is_some() {
            return Ok(None);
        }
        self.ask(|engine, _| {
            let outcome = engine.outcome(position)?;
            Ok(Some((engine.best(position, outcome)?, outcome)))
        })
    }

    /// The optimal line from a position to the end of the game.
    pub fn line(&mut self, position: Position) -> Result<Line, SolveError> {
        // With thousands of patterns this is the usual case, and finding it takes less time than sorting the moves.
        if self.search.is_none()
            && let Some(line) = win_at_once(&self.puzzle, position)
        {
            return self.monitor.go_on().map(|()| line);
        }
        self.ask(|engine, puzzle| {
            let Outcome { winner, turns } = engine.outcome(position)?;
            let (mut position, mut moves) = (position, Vec::new());
            for turns in (1..=turns).rev() {
                let best = engine.best(position, Outcome { winner, turns })?;
                moves.push(best);
                position = puzzle.after(position, best);
            }
            Ok(Line { winner, moves })
        })
    }

    /// What a move leads to, counting the move itself. `None` if the move is illegal.
    pub fn value(
        &mut self,
        position: Position,
        chosen: Move,
    ) -> Result<Option<Outcome>, SolveError> {
        let next = self.puzzle.play(position, chosen).ok();
        let outcome = next.map(|next| self.outcome(next)).transpose()?;
        Ok(outcome.map(Outcome::a_turn_earlier))
    }

    /// Every move with its value, in the mover's order of preference, tie-break included. There are none once the game
    /// has ended.
    pub fn ranked(&mut self, position: Position) -> Result<Vec<(Move, Outcome)>, SolveError> {
        if position.ending().is_some() {
            return Ok(Vec::new());
        }
        self.ask(|engine, puzzle| {
            // The budget is for different moves, so those that fell the same sticks are valued once.
            let mut by_felled: HashMap<Sticks, Outcome> = HashMap::default();
            let mut values = Vec::with_capacity(puzzle.patterns().len() * Stick::COUNT);
            for chosen in puzzle.moves() {
                let outcome = match by_felled.entry(puzzle.fells(position, chosen)) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(unknown) => {
                        *unknown.insert(engine.outcome(puzzle.after(position, chosen))?)
                    }
                };
                values.push((chosen, outcome.a_turn_earlier()));
            }
            Ok(rank(position.mover(), values))
        })
    }

    /// How many first moves win for Alice. Moves that fell the same sticks count once.
    pub fn winning_openings(&mut self) -> Result<usize, SolveError> {
        match self.outcome(Position::START)?.winner {
            Player::Alice => self.winning_openings_up_to(usize::MAX),
            Player::Bob => Ok(0),
        }
    }

    /// The number of winning openings, or `limit` if that is less.
    pub(crate) fn winning_openings_up_to(&mut self, limit: usize) -> Result<usize, SolveError> {
        let mut count = 0;
        for opening in self.puzzle.distinct_moves(Position::START) {
            if count == limit {
                break;
            }
            let outcome = self.outcome(self.puzzle.after(Position::START, opening))?;
            count += usize::from(outcome.winner == Player::Alice);
        }
        Ok(count)
    }

    /// Puts a question to search, or to the table if search gives up or has done so before.
    pub(super) fn ask<T>(
        &mut self,
        question: impl Fn(&mut Engine, &Puzzle) -> Result<T, Stopped>,
    ) -> Result<T, SolveError> {
        self.monitor.go_on()?;
        let puzzle = &self.puzzle;
        if let Some(table) = &self.table {
            return Ok(question(&mut Engine::Table(table, &self.monitor), puzzle)?);
        }
        let search = self
            .search
            .get_or_insert_with(|| Box::new(Search::new(puzzle)));
        let mut meter = Meter::new(self.budget.allowance(search), &self.monitor);
        let mut engine = Engine::Search(search.metered(puzzle, &mut meter));
        let answer = question(&mut engine, puzzle);
        self.budget.settle(search, meter.left);
        if let Ok(answer) = answer {
            return Ok(answer);
        }
        self.monitor.go_on()?;
        self.table = Some(Table::build(puzzle, &self.monitor)?);
        self.ask(question)
    }

    /// Puts a question about covers or plans to search. The table cannot answer those, so they have no budget.
    pub(super) fn ask_search<T>(
        &mut self,
        question: impl FnOnce(&mut Prover) -> Result<T, Stopped>,
    ) -> Result<T, SolveError> {
        self.monitor.go_on()?;
        let search = self
            .search
            .get_or_insert_with(|| Box::new(Search::new(&self.puzzle)));
        let mut meter = Meter::new(u64::MAX, &self.monitor);
        Ok(question(&mut search.metered(&self.puzzle, &mut meter))?)
    }
}

fn win_at_once(puzzle: &Puzzle, position: Position) -> Option<Line> {
    let winner = position.mover();
    let wins = |&chosen: &Move| {
        puzzle
            .play(position, chosen)
            .is_ok_and(|next| next.winner() == Some(winner))
    };
    let moves = vec![puzzle.moves().find(wins)?];
    Some(Line { winner, moves })
}
