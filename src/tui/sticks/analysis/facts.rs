//! What is known about one puzzle.

use std::collections::HashMap;

use ringnim::sticks::{Concession, Explanation, Line, Move, Needs, Outcome, Position, Puzzle};

use super::choices::Choices;
use super::question::{Effort, Fact, Measure, Preview, Question};
use crate::tui::sticks::draft::Change;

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
    ($facts:expr, $kind:ident $($arguments:tt)?) => {
        match $facts.0.get(&Question::$kind $($arguments)?) {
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

    pub fn choices(&self, position: Position) -> Option<&Choices> {
        look_up!(self, Choices(position))
    }

    /// Whether all the moves that win knock down the same sticks.
    pub fn has_only_win(&self, position: Position) -> bool {
        self.choices(position)
            .is_some_and(|choices| choices.win_count == 1)
    }

    pub fn openings(&self) -> Option<usize> {
        look_up!(self, Openings).copied()
    }

    /// The best answer so far.
    pub fn preview(&self, change: Change, measure: Measure) -> Option<Preview> {
        let with = |effort: Effort| look_up!(self, Preview(change, measure, effort)).copied();
        with(Effort::Full).or(with(Effort::SearchOnly))
    }

    /// Who would win the draft after a change, and when.
    pub fn outcome_after(&self, change: Change) -> Option<Outcome> {
        match self.preview(change, Measure::Result)? {
            Preview::Outcome(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn mistake(&self, position: Position, seed: u64) -> Option<Move> {
        *look_up!(self, Mistake(position, seed))?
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
