//! What the views are given. They see nothing else of the tab.

use std::time::Instant;

use ringnim::sticks::{Defenses, Move, Outcome, Plan, Position, Puzzle, Stick, Study};

use crate::tui::play::Remark;
use crate::tui::sticks::analysis::{Appraisal, Facts, Measure, WrongAnswer};
use crate::tui::sticks::fall::Falls;
use crate::tui::sticks::work::{Draft, Row, Spot};

pub struct Scene<'a> {
    pub title: String,
    pub puzzle: &'a Puzzle,
    pub invalid_draft: Option<&'a Draft>,
    pub cursor: Spot,
    pub measure: Measure,
    /// The moves that lead to the position.
    pub played: &'a [Move],
    pub position: Position,
    /// The author's comments that are in sight, in quotes.
    pub comments: Vec<String>,
    pub remark: Option<Remark>,
    /// Nothing, while they are hidden.
    pub answers: Option<Answers<'a>>,
    /// The share of the table that is built, while the solver is slow.
    pub progress: Option<f64>,
    pub falls: &'a Falls,
    pub now: Instant,
}

/// Everything that could give a result away, the coming moves included.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub facts: &'a Facts,
    pub study: &'a Study,
    /// The moves of the answer that was last checked or replayed.
    pub judged: &'a [Move],
    pub wrong_answer: Option<&'a WrongAnswer>,
}

/// Which move the panels are about.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// The line's next one.
    Stepping,
    Choosing(Move),
    /// One of the position's reason.
    Walking(Selection),
}

/// A move of a plan, or a row of a table of defenses and one of its replies.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub row: usize,
    pub reply: usize,
}

impl Selection {
    /// The reply and its answer.
    pub fn moves_in(self, defenses: &Defenses) -> Option<(Move, Option<Move>)> {
        let row = defenses.rows.get(self.row)?;
        Some((*row.replies.get(self.reply)?, row.answer))
    }
}

/// What the mouse can point at.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Ring,
    Stick(Stick),
    Patterns,
    Pattern(usize),
    Move(Move),
    Line,
    /// The place after this many moves of the current line.
    Turn(usize),
    /// A line, and the place after this many of its moves.
    Place(usize, usize),
    /// A row of the reason.
    Reason(usize),
    /// A row of the editor.
    Row(Row),
}

impl Scene<'_> {
    /// The verdict on a checked answer, while the line stands at its fault.
    pub fn wrong_answer(&self, focus: Focus) -> Option<&WrongAnswer> {
        let wrong = self.answers?.wrong_answer?;
        let before_fault = wrong.fault.moves.get(..wrong.fault.turn)?;
        (focus == Focus::Stepping && self.played == before_fault).then_some(wrong)
    }

    /// The move that the ring marks as the next one.
    pub fn marked_move(&self, focus: Focus) -> Option<Move> {
        match focus {
            Focus::Choosing(pair) => Some(pair),
            Focus::Stepping => self.answers?.study.line().get(self.played.len()).copied(),
            Focus::Walking(selection) => Some(selection.moves_in(self.defenses()?)?.0),
        }
    }

    /// The opponent's answer to the marked move, where that is what the panels are about.
    pub fn marked_answer(&self, focus: Focus) -> Option<Move> {
        match focus {
            Focus::Walking(selection) => selection.moves_in(self.defenses()?)?.1,
            Focus::Choosing(_) | Focus::Stepping => self.tried_move(focus)?.refutation,
        }
    }

    /// The move whose worth is explained in place of the position's: a chosen one, or a mistake that comes next.
    pub fn tried_move(&self, focus: Focus) -> Option<Appraisal> {
        let (facts, pair) = (self.answers?.facts, self.marked_move(focus)?);
        let appraisal = facts.appraise(self.puzzle, self.position, pair)?;
        match focus {
            Focus::Choosing(_) => Some(appraisal),
            Focus::Stepping => appraisal.concession.map(|_| appraisal),
            Focus::Walking(_) => None,
        }
    }

    /// The position after a move, or the present one if the move cannot be played.
    pub fn after(&self, pair: Move) -> Position {
        self.puzzle
            .play(self.position, pair)
            .unwrap_or(self.position)
    }

    /// With perfect play from the position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.answers?.facts.outcome(self.position)
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.answers?.facts.plan(self.position)
    }

    /// The table whose replies are played in the position.
    pub fn defenses(&self) -> Option<&Defenses> {
        let defenses = self.answers?.facts.defenses(self.position);
        defenses.filter(|defenses| defenses.first.is_none())
    }
}
