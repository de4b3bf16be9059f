//! Answering a question. This runs on the worker.

use fastrand::Rng;
use ringnim::sticks::{Misreading, Monitor, Move, Position, Puzzle, Rotation, SolveError, Solver};
use ringnim::text::Text;

use super::choices::Choices;
use super::question::{Effort, Fact, Measure, Preview, Question, WrongAnswer};
use crate::tui::sticks::draft::Draft;

/// What the questions are about.
#[derive(PartialEq)]
pub(super) struct Subject {
    pub puzzle: Puzzle,
    pub draft: Draft,
}

/// It keeps the solver of the last puzzle, which gets faster with what it has learned.
#[derive(Default)]
pub struct Engine {
    solver: Option<Solver>,
}

impl Engine {
    pub(super) fn answer(
        &mut self,
        subject: &Subject,
        question: &Question,
        monitor: &Monitor,
    ) -> Result<Fact, SolveError> {
        let puzzle = &subject.puzzle;
        self.solver.take_if(|solver| solver.puzzle() != puzzle);
        let solver = self
            .solver
            .get_or_insert_with(|| Solver::new(puzzle, monitor));
        solver.set_monitor(monitor);
        Ok(match *question {
            Question::Line(position) => Fact::Line(solver.line(position)?),
            Question::Needs(position) => Fact::Needs(solver.needs(position)?),
            Question::Reason(position) => Fact::Reason(solver.explain(position)?),
            Question::Values(position, pattern) => {
                let mut values = Vec::new();
                for rotation in Rotation::all() {
                    values.extend(solver.value(position, Move { pattern, rotation })?);
                }
                Fact::Values(values)
            }
            Question::Choices(position) => Fact::Choices(Choices::find(solver, position)?),
            Question::Openings => Fact::Openings(solver.winning_openings()?),
            Question::Preview(change, measure, effort) => Fact::Preview(preview(
                &subject.draft.clone().changed(change),
                measure,
                effort,
                monitor,
            )?),
            Question::Mistake(position, seed) => {
                Fact::Mistake(mistake(solver, puzzle, position, seed)?)
            }
            Question::Verdict(ref submission) => Fact::Verdict(judge(solver, &submission.text)?),
            Question::Compose(kind, seed) => Fact::Composed(kind.compose(seed, monitor)?),
        })
    }
}

fn judge(solver: &mut Solver, answer: &Text) -> Result<Option<WrongAnswer>, SolveError> {
    let Some(fault) = solver.check(answer)? else {
        return Ok(None);
    };
    Ok(Some(WrongAnswer {
        fault,
        right: solver.line(Position::START)?,
        causes: Misreading::all_that_give(solver, answer),
    }))
}

fn preview(
    draft: &Draft,
    measure: Measure,
    effort: Effort,
    monitor: &Monitor,
) -> Result<Preview, SolveError> {
    let Ok(puzzle) = draft.puzzle() else {
        return Ok(Preview::NoPuzzle);
    };
    let mut solver = match effort {
        Effort::SearchOnly => Solver::new(&puzzle, monitor).search_only(),
        Effort::Full => Solver::new(&puzzle, monitor),
    };
    let preview = match measure {
        Measure::Result => solver.outcome(Position::START).map(Preview::Outcome),
        Measure::Openings => solver.winning_openings().map(Preview::Openings),
    };
    match preview {
        Err(SolveError::OutOfBudget) => Ok(Preview::TooHard),
        other => other,
    }
}

/// A believable mistake: of some random moves that do not end the game, the one that loses and lasts longest. If none
/// of them loses, the best move.
fn mistake(
    solver: &mut Solver,
    puzzle: &Puzzle,
    position: Position,
    seed: u64,
) -> Result<Option<Move>, SolveError> {
    /// Enough to find a losing move where there are a few, and quick on any puzzle.
    const TRIED: usize = 24;
    let goes_on = |&pair: &Move| {
        puzzle
            .play(position, pair)
            .is_ok_and(|next| next.ending().is_none())
    };
    let mut rng = Rng::with_seed(seed);
    let mut candidates = rng.choose_multiple(puzzle.moves().filter(goes_on), TRIED);
    rng.shuffle(&mut candidates);
    let mut losing = Vec::new();
    for pair in candidates {
        if let Some(value) = solver.value(position, pair)?
            && value.winner != position.mover()
        {
            losing.push((pair, value.turns));
        }
    }
    match losing.into_iter().max_by_key(|&(_, turns)| turns) {
        Some((pair, _)) => Ok(Some(pair)),
        None => Ok(solver.best(position)?.map(|(pair, _)| pair)),
    }
}
