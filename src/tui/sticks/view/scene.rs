//! What the views are given. They see nothing else of the tab.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::sticks::{Defenses, Explanation, Move, Outcome, Plan, Position, Puzzle, Study};

use super::column::{Page, Size};
use crate::tui::play::Remark;
use crate::tui::sticks::analysis::{Appraisal, Facts};
use crate::tui::sticks::replay::Judged;

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// Whether the editor has been left with edits that make no puzzle.
    pub has_draft: bool,
    /// The moves that lead to the position.
    pub played: &'a [Move],
    pub position: Position,
    pub focus: Focus,
    /// The author's comments that are in sight, each after the number of moves that lead to it.
    pub comments: Vec<(usize, String)>,
    pub remark: Option<Remark>,
    /// Nothing, while they are hidden.
    pub answers: Option<Answers<'a>>,
    /// The share of the table that is built, while the solver is slow.
    pub progress: Option<f64>,
}

/// Everything that could give a result away, the coming moves included.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub facts: &'a Facts,
    pub study: &'a Study,
    pub judged: &'a Judged,
}

/// Which move the screen is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// The line's next one.
    Stepping,
    Choosing(Move),
    /// The answer that beats the user's last move.
    Refuting(Move),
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

impl Answers<'_> {
    /// Whether these moves are the start of the optimal line.
    pub fn is_optimal(self, moves: &[Move]) -> bool {
        let optimal = self.facts.line(Position::START);
        optimal.is_some_and(|optimal| optimal.moves.starts_with(moves))
    }

    /// How the last of these moves compares with the best.
    pub fn appraise(self, moves: &[Move]) -> Option<Appraisal> {
        let (&last, before) = moves.split_last()?;
        let puzzle = self.study.puzzle();
        self.facts
            .appraise(puzzle, puzzle.replay(before).ok()?, last)
    }

    /// Whether a judge would refuse the last of these moves, though it may be as good as the optimal one.
    pub fn is_refused(self, moves: &[Move]) -> bool {
        let is_other = |appraisal: Appraisal| appraisal.chosen != appraisal.best;
        self.judged.moves.starts_with(moves) && self.appraise(moves).is_some_and(is_other)
    }

    /// The turn of the current line's first mistake, or else of the first move that a judge would refuse.
    pub fn first_mistake(self) -> Option<usize> {
        let line = self.study.line();
        let is_mistake = |&turn: &usize| {
            let appraisal = self.appraise(&line[..turn]);
            appraisal.is_some_and(|appraisal| appraisal.concession.is_some())
        };
        let mistake = (1..=line.len()).find(is_mistake);
        mistake.or_else(|| (1..=line.len()).find(|&turn| self.is_refused(&line[..turn])))
    }
}

impl Scene<'_> {
    /// The verdict on a checked answer, while the line stands at its fault.
    pub fn fault(&self) -> Option<&str> {
        let Judged { moves, fault } = self.answers?.judged;
        let (turn, words) = fault.as_ref()?;
        (self.focus == Focus::Stepping && moves.get(..*turn) == Some(self.played)).then_some(words)
    }

    /// The move that the ring shows as the next one.
    pub fn next_move(&self) -> Option<Move> {
        match self.focus {
            Focus::Choosing(next) | Focus::Refuting(next) => Some(next),
            Focus::Stepping => self.answers?.study.line().get(self.played.len()).copied(),
            Focus::Walking(selection) => Some(selection.moves_in(self.defenses()?)?.0),
        }
    }

    /// The opponent's answer to that move, where the screen is about it.
    pub fn answer(&self) -> Option<Move> {
        match self.focus {
            Focus::Walking(selection) => selection.moves_in(self.defenses()?)?.1,
            _ => self.tried_move()?.refutation,
        }
    }

    /// The move whose worth is explained in place of the position's: a chosen one, or a mistake that comes next.
    pub fn tried_move(&self) -> Option<Appraisal> {
        let (facts, next) = (self.answers?.facts, self.next_move()?);
        let appraisal = facts.appraise(self.puzzle, self.position, next)?;
        match self.focus {
            Focus::Choosing(_) => Some(appraisal),
            Focus::Stepping => appraisal.concession.map(|_| appraisal),
            Focus::Refuting(_) | Focus::Walking(_) => None,
        }
    }

    /// With perfect play from the position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.answers?.facts.outcome(self.position)
    }

    pub fn plan(&self) -> Option<&Plan> {
        match self.answers?.facts.reason(self.position)? {
            Explanation::Plan(plan) => Some(plan),
            _ => None,
        }
    }

    /// The table whose replies are played in the position.
    pub fn defenses(&self) -> Option<&Defenses> {
        match self.answers?.facts.reason(self.position)? {
            Explanation::Defenses(defenses) if defenses.first.is_none() => Some(defenses),
            _ => None,
        }
    }

    /// The header's verdict: the solver's progress, and a result with its condition, if there is room for that.
    pub fn verdict(
        &self,
        condition: &str,
        result: Option<String>,
        page: Page,
    ) -> Option<Line<'static>> {
        let mut line = Line::default();
        if let Some(share) = self.progress {
            line.extend(page.theme.progress("solving", share));
            line.push_span("  ");
        }
        if let Some(result) = result {
            line.extend((page.size != Size::Pane).then(|| page.faint(condition)));
            line.extend(page.theme.with_names(&result).into_iter().map(Span::bold));
        }
        Some(line).filter(|line| !line.spans.is_empty())
    }
}
