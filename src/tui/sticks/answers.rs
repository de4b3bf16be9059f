//! Everything that could give a result away, the coming moves included.

use ringnim::Player;
use ringnim::sticks::{Line, Move, Position, Study};

use super::analysis::{Appraisal, Facts};

/// The line that was last checked or replayed. Only in this line is a move marked for breaking the judge's tie-break.
#[derive(Default)]
pub struct Replayed {
    pub moves: Vec<Move>,
    /// For an answer that is wrong: how many moves come before its first fault, and the words for that.
    pub fault: Option<(usize, String)>,
}

/// What the solver makes of a program's answer.
pub enum Judgment {
    Right,
    /// Its moves are right, and these words say what a judge would refuse.
    WrongForm(String),
    /// Its moves, which end up in the study beside the optimal line.
    Wrong(Replayed, Line),
}

#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub facts: &'a Facts,
    pub study: &'a Study,
    pub replayed: &'a Replayed,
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
        self.replayed.moves.starts_with(moves) && self.appraise(moves).is_some_and(is_other)
    }

    /// How many moves of a line come before its first mistake, or else before the first move that a judge would refuse.
    /// The moves of an `ignored` player do not count.
    pub fn first_mistake(self, line: &[Move], ignored: Option<Player>) -> Option<usize> {
        let mut turns = (0..line.len()).filter(|&turn| Some(Player::after(turn)) != ignored);
        let is_mistake = |&turn: &usize| {
            let appraisal = self.appraise(&line[..=turn]);
            appraisal.is_some_and(|appraisal| appraisal.concession.is_some())
        };
        let mistake = turns.clone().find(is_mistake);
        mistake.or_else(|| turns.find(|&turn| self.is_refused(&line[..=turn])))
    }
}
