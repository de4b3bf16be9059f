//! Finding out what the screen wants to know, one question at a time, on a worker.
//!
//! After each event the tab lists its questions, the most urgent first, and the first without an answer goes to the
//! worker. So what is in view always comes next, however much else is still unknown.

mod engine;
mod question;

use std::sync::Arc;
use std::time::Instant;

use ringnim::sticks::{Monitor, Plan, Puzzle, SolveError};

pub use self::engine::Engine;
pub use self::question::{Appraisal, Effort, Fact, Facts, Foresight, Question, Submission};
use super::work::{Draft, Work};
use crate::tui::ui::file::Serial;

/// Up to this many patterns, every move is valued and shown unasked. With more, that could delay what the user does ask
/// for.
pub const FEW_PATTERNS: usize = 8;

/// What the questions are about.
#[derive(PartialEq)]
struct Subject {
    puzzle: Puzzle,
    draft: Draft,
}

pub struct Job {
    number: Serial,
    subject: Arc<Subject>,
    question: Question,
    /// For a reason: the plan of the position before.
    earlier_plan: Option<Plan>,
    monitor: Monitor,
}

pub struct News {
    number: Serial,
    result: Result<Fact, SolveError>,
}

enum State {
    Idle,
    Running {
        number: Serial,
        question: Question,
        monitor: Monitor,
        since: Instant,
    },
    /// Nothing more is asked about this subject.
    Failed,
}

pub struct Analysis {
    subject: Arc<Subject>,
    facts: Facts,
    state: State,
}

impl Analysis {
    pub fn new(work: &Work) -> Analysis {
        let subject = Subject {
            puzzle: work.study.puzzle().clone(),
            draft: work.draft(),
        };
        Analysis {
            subject: Arc::new(subject),
            facts: Facts::default(),
            state: State::Idle,
        }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Starts afresh if the work is about another puzzle now.
    pub fn follow(&mut self, work: &Work) {
        let fresh = Analysis::new(work);
        if fresh.subject != self.subject {
            self.cancel();
            *self = fresh;
        }
    }

    /// The job for the first of these questions that has no answer, unless the worker is busy.
    pub fn next_job(&mut self, wanted: Vec<Question>, now: Instant) -> Option<Job> {
        match &self.state {
            State::Running { question, .. }
                if question.is_disposable() && !wanted.contains(question) =>
            {
                self.cancel()
            }
            State::Running { .. } | State::Failed => return None,
            State::Idle => {}
        }
        let question = wanted
            .into_iter()
            .find(|question| !self.facts.knows(question))?;
        let (number, monitor) = (Serial::next(), Monitor::new());
        self.state = State::Running {
            number,
            question: question.clone(),
            monitor: monitor.clone(),
            since: now,
        };
        let earlier_plan = self.plan_before(&question).cloned();
        Some(Job {
            number,
            subject: Arc::clone(&self.subject),
            question,
            earlier_plan,
            monitor,
        })
    }

    fn plan_before(&self, question: &Question) -> Option<&Plan> {
        let Question::Reason(moves) = question else {
            return None;
        };
        self.facts.reason(moves.split_last()?.1)?.plan()
    }

    /// Takes in the answer to the running question. News of any other is stale, and is dropped.
    pub fn receive(&mut self, news: News) -> Result<(), SolveError> {
        match std::mem::replace(&mut self.state, State::Failed) {
            State::Running {
                number, question, ..
            } if number == news.number => {
                self.facts
                    .learn(&self.subject.puzzle, question, news.result?);
                self.state = State::Idle;
            }
            other => self.state = other,
        }
        Ok(())
    }

    /// Since when the worker has been on its question, and the share of the table that it has built for it.
    pub fn progress(&self) -> Option<(Instant, f64)> {
        match &self.state {
            State::Running { monitor, since, .. } => Some((*since, monitor.progress())),
            State::Idle | State::Failed => None,
        }
    }

    fn cancel(&mut self) {
        if let State::Running { monitor, .. } = std::mem::replace(&mut self.state, State::Idle) {
            monitor.cancel();
        }
    }
}
