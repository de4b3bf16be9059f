//! What the tab can ask the solver, and how each question is answered.

use fastrand::Rng;
use ringnim::sticks::{
    Explanation, Line, Monitor, Move, Needs, Outcome, Position, Rotation, SolveError, Solver,
};

use super::choices::Choices;
use crate::tui::sticks::draft::{Change, Draft};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Question {
    /// The optimal line from a position.
    Line(Position),
    Needs(Position),
    /// Why the winner wins.
    Reason(Position),
    /// The value of each rotation of a pattern.
    Values(Position, usize),
    Choices(Position),
    /// How many first moves win.
    Openings,
    /// What the draft would be after a change.
    Preview(Change, Measure, Effort),
    /// A move for the fallible opponent, picked with this seed.
    Mistake(Position, u64),
}

/// What the editor finds out about each change.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    #[default]
    Result,
    Openings,
}

/// How hard a change is worked on. All that are in sight get the quick try before any gets the slow one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effort {
    SearchOnly,
    Full,
}

pub enum Fact {
    Line(Line),
    Needs(Needs),
    Reason(Explanation),
    Values(Vec<Outcome>),
    Choices(Choices),
    Openings(usize),
    Preview(Preview),
    Mistake(Option<Move>),
}

/// What a change in the editor would lead to.
#[derive(Clone, Copy, PartialEq)]
pub enum Preview {
    Outcome(Outcome),
    /// This many first moves win for Alice.
    Openings(usize),
    NoPuzzle,
    /// Search alone could not tell.
    TooHard,
}

impl Question {
    /// Whether it may take long and is of little use to later questions, so that it stops for a more urgent one.
    pub(super) fn is_disposable(self) -> bool {
        matches!(self, Question::Choices(_) | Question::Preview(..))
    }

    pub(super) fn answer(
        self,
        solver: &mut Solver,
        draft: Draft,
        monitor: &Monitor,
    ) -> Result<Fact, SolveError> {
        Ok(match self {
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
            Question::Preview(change, measure, effort) => {
                Fact::Preview(preview(&draft.changed(change), measure, effort, monitor)?)
            }
            Question::Mistake(position, seed) => Fact::Mistake(mistake(solver, position, seed)?),
        })
    }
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
fn mistake(solver: &mut Solver, position: Position, seed: u64) -> Result<Option<Move>, SolveError> {
    /// Enough to find a losing move where there are a few, and quick on any puzzle.
    const TRIED: usize = 24;
    let (puzzle, mut rng) = (solver.puzzle(), Rng::with_seed(seed));
    let goes_on = |&tried: &Move| puzzle.after(position, tried).ending().is_none();
    let mut candidates = rng.choose_multiple(puzzle.moves().filter(goes_on), TRIED);
    rng.shuffle(&mut candidates);
    let mut losing = Vec::new();
    for tried in candidates {
        let value = solver.value(position, tried)?;
        losing.extend(
            value
                .filter(|value| value.winner != position.mover())
                .map(|value| (tried, value)),
        );
    }
    let longest = losing.into_iter().max_by_key(|(_, value)| value.turns);
    Ok(longest.or(solver.best(position)?).map(|(chosen, _)| chosen))
}
