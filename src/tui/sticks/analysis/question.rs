//! What the tab can ask the solver, and the facts that come back.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ringnim::Player;
use ringnim::sticks::{
    Concession, Defenses, Explanation, Fault, Line, Misreading, Move, Needs, Outcome, Plan,
    Position, Puzzle,
};
use ringnim::text::Text;

use super::choices::Choices;
use crate::tui::sticks::draft::Change;
use crate::tui::sticks::fresh::Kind;
use crate::tui::ui::file::Serial;

#[derive(Clone, PartialEq, Eq, Hash)]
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
    /// The result of the draft after a change.
    Preview(Change, Measure, Effort),
    /// A move for the fallible opponent, picked with this seed.
    Mistake(Position, u64),
    Verdict(Submission),
    /// A fresh puzzle, from this seed.
    Compose(Kind, u64),
}

/// What the editor finds out about each flip.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    #[default]
    Result,
    Openings,
}

/// How hard a flip is worked on. All 24 get the quick try before any gets the slow one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effort {
    SearchOnly,
    Full,
}

/// A program's answer. Two are the same only if they were submitted as one, since a text can be long.
#[derive(Clone)]
pub struct Submission {
    number: Serial,
    pub text: Arc<Text>,
}

impl Submission {
    pub fn new(text: Text) -> Submission {
        Submission {
            number: Serial::next(),
            text: Arc::new(text),
        }
    }
}

impl PartialEq for Submission {
    fn eq(&self, other: &Submission) -> bool {
        self.number == other.number
    }
}

impl Eq for Submission {}

impl Hash for Submission {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number.hash(hasher);
    }
}

impl Question {
    /// Whether it may take long and is of little use to later questions, so that it stops for a more urgent one.
    pub fn is_disposable(&self) -> bool {
        matches!(
            self,
            Question::Choices(_) | Question::Preview(..) | Question::Compose(..)
        )
    }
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
    Verdict(Option<WrongAnswer>),
    Composed(Puzzle),
}

/// What is known about a program's wrong answer.
#[derive(Clone)]
pub struct WrongAnswer {
    pub fault: Fault,
    pub right: Line,
    /// The misreadings under which the answer would be right.
    pub causes: Vec<Misreading>,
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

impl Preview {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Preview::Outcome(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Preview::Openings(0) => Some(Player::Bob),
            Preview::Openings(_) => Some(Player::Alice),
            _ => Some(self.outcome()?.winner),
        }
    }
}

/// What is known about one puzzle. Each look-up gives `None` until its question has been answered.
#[derive(Default)]
pub struct Facts(HashMap<Question, Fact>);

/// Looks up a question, and unwraps the fact of its kind.
macro_rules! look_up {
    ($facts:expr, $question:expr, $kind:path) => {
        match $facts.0.get(&$question) {
            Some($kind(fact)) => Some(fact),
            _ => None,
        }
    };
}

impl Facts {
    pub fn knows(&self, question: &Question) -> bool {
        self.0.contains_key(question)
    }

    /// The rest of an optimal line is optimal too, so a line answers the question for each position on it.
    pub fn learn(&mut self, puzzle: &Puzzle, question: Question, fact: Fact) {
        if let (&Question::Line(mut position), Fact::Line(line)) = (&question, &fact) {
            for (index, &chosen) in line.moves.iter().enumerate() {
                let Ok(next) = puzzle.play(position, chosen) else {
                    break;
                };
                position = next;
                let rest = Line {
                    winner: line.winner,
                    moves: line.moves[index + 1..].to_vec(),
                };
                self.0.insert(Question::Line(position), Fact::Line(rest));
            }
        }
        self.0.insert(question, fact);
    }

    pub fn line(&self, position: Position) -> Option<&Line> {
        look_up!(self, Question::Line(position), Fact::Line)
    }

    pub fn outcome(&self, position: Position) -> Option<Outcome> {
        self.line(position).map(Line::outcome)
    }

    /// The optimal move.
    pub fn best(&self, position: Position) -> Option<Move> {
        self.line(position)?.moves.first().copied()
    }

    pub fn needs(&self, position: Position) -> Option<Needs> {
        look_up!(self, Question::Needs(position), Fact::Needs).copied()
    }

    pub fn reason(&self, position: Position) -> Option<&Explanation> {
        look_up!(self, Question::Reason(position), Fact::Reason)
    }

    /// By rotation. The turns count the move itself.
    pub fn values(&self, position: Position, pattern: usize) -> Option<&[Outcome]> {
        look_up!(self, Question::Values(position, pattern), Fact::Values).map(Vec::as_slice)
    }

    /// The winner's plan, where that is the reason.
    pub fn plan(&self, position: Position) -> Option<&Plan> {
        match self.reason(position)? {
            Explanation::Plan(plan) => Some(plan),
            _ => None,
        }
    }

    /// The table of defenses, where that is the reason.
    pub fn defenses(&self, position: Position) -> Option<&Defenses> {
        match self.reason(position)? {
            Explanation::Defenses(defenses) => Some(defenses),
            _ => None,
        }
    }

    pub fn choices(&self, position: Position) -> Option<&Choices> {
        look_up!(self, Question::Choices(position), Fact::Choices)
    }

    pub fn openings(&self) -> Option<usize> {
        look_up!(self, Question::Openings, Fact::Openings).copied()
    }

    /// The best answer so far.
    pub fn preview(&self, change: Change, measure: Measure) -> Option<Preview> {
        let with = |effort: Effort| {
            look_up!(
                self,
                Question::Preview(change, measure, effort),
                Fact::Preview
            )
            .copied()
        };
        with(Effort::Full).or_else(|| with(Effort::SearchOnly))
    }

    pub fn mistake(&self, position: Position, seed: u64) -> Option<Move> {
        *look_up!(self, Question::Mistake(position, seed), Fact::Mistake)?
    }

    pub fn verdict(&self, submission: &Submission) -> Option<&Option<WrongAnswer>> {
        look_up!(self, Question::Verdict(submission.clone()), Fact::Verdict)
    }

    pub fn composed(&self, kind: Kind, seed: u64) -> Option<&Puzzle> {
        look_up!(self, Question::Compose(kind, seed), Fact::Composed)
    }

    /// How a move compares with the best, from the lines before and after it.
    pub fn appraise(&self, puzzle: &Puzzle, position: Position, chosen: Move) -> Option<Appraisal> {
        let next = puzzle.play(position, chosen).ok()?;
        let after = self.outcome(next)?;
        let value = Outcome {
            turns: after.turns + 1,
            ..after
        };
        let best = self.best(position)?;
        let concession = value.concession(position.mover(), self.outcome(position)?);
        Some(Appraisal {
            chosen,
            value,
            best,
            concession,
            refutation: self.best(next).filter(|_| value.winner != position.mover()),
        })
    }
}

/// A move beside the optimal one.
#[derive(Clone, Copy)]
pub struct Appraisal {
    pub chosen: Move,
    /// The turns count the move itself.
    pub value: Outcome,
    pub best: Move,
    /// Nothing, if it is as good as the best.
    pub concession: Option<Concession>,
    /// The opponent's best answer, if the move loses and the game goes on.
    pub refutation: Option<Move>,
}
