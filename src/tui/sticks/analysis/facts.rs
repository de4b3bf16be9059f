//! What the tab can ask the solver about one puzzle, and what it has learned.

use std::collections::{HashMap, HashSet};

use ringnim::sticks::{
    Concession, Explanation, Line, Move, Needs, Outcome, Position, Puzzle, Rotation, SolveError,
    Solver,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Question {
    /// The optimal line from a position.
    Line(Position),
    Needs(Position),
    /// Why the winner wins.
    Reason(Position),
    /// The value of each rotation of a pattern.
    Values(Position, usize),
    /// All moves that win. This may take long, and is of little use to later questions.
    Wins(Position),
}

pub(super) enum Fact {
    Line(Line),
    Needs(Needs),
    Reason(Explanation),
    Values(Vec<Outcome>),
    Wins(Vec<Move>),
}

impl Question {
    pub(super) fn answer(self, solver: &mut Solver) -> Result<Fact, SolveError> {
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
            Question::Wins(position) => {
                let (ranked, mut seen) = (solver.ranked(position)?, HashSet::new());
                let wins = ranked
                    .iter()
                    .map_while(|&(each, value)| (value.winner == position.mover()).then_some(each));
                let is_new = |&win: &Move| seen.insert(solver.puzzle().fells(position, win));
                Fact::Wins(wins.filter(is_new).collect())
            }
        })
    }
}

/// Each look-up gives `None` until its question has been answered.
#[derive(Default)]
pub struct Facts(HashMap<Question, Fact>);

/// A move beside the optimal one.
#[derive(Clone, Copy)]
pub struct Appraisal {
    pub chosen: Move,
    pub wins: bool,
    pub best: Move,
    /// Nothing, if it is as good as the best.
    pub concession: Option<Concession>,
    /// The opponent's best answer, if the move loses and the game goes on.
    pub refutation: Option<Move>,
}

/// Looks up a question, and unwraps the fact of the same name.
macro_rules! look_up {
    ($facts:expr, $kind:ident $arguments:tt) => {
        match $facts.0.get(&Question::$kind $arguments) {
            Some(Fact::$kind(fact)) => Some(fact),
            _ => None,
        }
    };
}

impl Facts {
    pub(super) fn knows(&self, question: Question) -> bool {
        self.0.contains_key(&question)
    }

    /// The rest of an optimal line is optimal too, so a line answers the question for each position on it.
    pub(super) fn learn(&mut self, puzzle: &Puzzle, question: Question, fact: Fact) {
        if let (Question::Line(position), Fact::Line(Line { winner, moves })) = (question, &fact)
            && let Some((&first, rest)) = moves.split_first()
        {
            let rest = Fact::Line(Line {
                winner: *winner,
                moves: rest.to_vec(),
            });
            self.learn(puzzle, Question::Line(puzzle.after(position, first)), rest);
        }
        self.0.insert(question, fact);
    }

    /// A reason may list thousands of replies, so only those that are still wanted are kept.
    pub(super) fn forget_reasons_but(&mut self, wanted: &[Question]) {
        self.0
            .retain(|it, _| !matches!(it, Question::Reason(_)) || wanted.contains(it));
    }

    pub fn line(&self, position: Position) -> Option<&Line> {
        look_up!(self, Line(position))
    }

    pub fn outcome(&self, position: Position) -> Option<Outcome> {
        self.line(position).map(Line::outcome)
    }

    /// The optimal move.
    pub fn best(&self, position: Position) -> Option<Move> {
        self.line(position)?.moves.first().copied()
    }

    pub fn needs(&self, position: Position) -> Option<Needs> {
        look_up!(self, Needs(position)).copied()
    }

    pub fn reason(&self, position: Position) -> Option<&Explanation> {
        look_up!(self, Reason(position))
    }

    /// By rotation. The turns count the move itself.
    pub fn values(&self, position: Position, pattern: usize) -> Option<&[Outcome]> {
        look_up!(self, Values(position, pattern)).map(Vec::as_slice)
    }

    /// The moves that win, the fastest first. Moves that fell the same sticks count as one.
    pub fn wins(&self, position: Position) -> Option<&[Move]> {
        look_up!(self, Wins(position)).map(Vec::as_slice)
    }

    pub fn has_only_win(&self, position: Position) -> bool {
        self.wins(position).is_some_and(|wins| wins.len() == 1)
    }

    /// How a move compares with the best, from the lines before and after it.
    pub fn appraise(&self, puzzle: &Puzzle, position: Position, chosen: Move) -> Option<Appraisal> {
        let next = puzzle.play(position, chosen).ok()?;
        let mut value = self.outcome(next)?;
        value.turns += 1;
        let wins = value.winner == position.mover();
        Some(Appraisal {
            chosen,
            wins,
            best: self.best(position)?,
            concession: value.concession(position.mover(), self.outcome(position)?),
            refutation: self.best(next).filter(|_| !wins),
        })
    }
}
