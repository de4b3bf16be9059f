//! What the views are given. They see nothing else of the tab.

use std::time::Instant;

use ringnim::sticks::{Explanation, Move, Outcome, Plan, Position, Puzzle, Stick, Study};

use crate::tui::play::Remark;
use crate::tui::sticks::analysis::Facts;
use crate::tui::sticks::fall::Falls;
use crate::tui::sticks::work::{Draft, Row, Spot};

pub struct Scene<'a> {
    pub title: String,
    pub puzzle: &'a Puzzle,
    pub invalid_draft: Option<&'a Draft>,
    pub cursor: Spot,
    /// The moves that lead to the position.
    pub played: &'a [Move],
    pub position: Position,
    /// The author's comment that is in sight.
    pub comment: Option<String>,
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
    pub shows_plan: bool,
}

/// Which move the panels are about.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// The line's next one.
    Stepping,
    Choosing(Move),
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
    /// The place after this many moves.
    Turn(usize),
    /// A row of the editor.
    Row(Row),
}

impl Scene<'_> {
    /// The move that the ring marks.
    pub fn marked_move(&self, focus: Focus) -> Option<Move> {
        match focus {
            Focus::Choosing(pair) => Some(pair),
            Focus::Stepping => self.answers?.study.line().get(self.played.len()).copied(),
        }
    }

    /// With perfect play from the position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.answers?.facts.outcome(self.position)
    }

    /// The winner's plan, where that is the reason.
    pub fn plan(&self) -> Option<&Plan> {
        match self.answers?.facts.reason(self.position)? {
            Explanation::Plan(plan) => Some(plan),
            _ => None,
        }
    }
}
