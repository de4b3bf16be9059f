//! Which question the worker gets next.
//!
//! After each event the modes ask their questions anew, the most urgent first, and the first without an answer goes to
//! the worker. So what is in view always comes next, however much else is still unknown.

use std::sync::Arc;
use std::time::Instant;

use ringnim::sticks::{Monitor, SolveError};

use super::engine::{Job, News, Subject};
use super::question::{Facts, Question};
use crate::tui::sticks::work::Work;
use crate::tui::ui::file::Serial;
use crate::tui::ui::mode::Wait;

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
    wanted: Vec<Question>,
    /// What depends on those questions.
    pub urgency: Wait,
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
            wanted: Vec::new(),
            urgency: Wait::Answer,
            state: State::Idle,
        }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Forgets the questions, and starts afresh if the work is about another puzzle now. Returns whether it is.
    pub fn follow(&mut self, work: &Work) -> bool {
        let fresh = Analysis::new(work);
        let is_another = fresh.subject != self.subject;
        if is_another {
            self.cancel();
            *self = fresh;
        }
        self.wanted.clear();
        self.urgency = Wait::Answer;
        is_another
    }

    /// Adds questions that are less urgent than those before.
    pub fn ask(&mut self, questions: impl IntoIterator<Item = Question>) {
        self.wanted.extend(questions);
    }

    /// The job for the first question that has no answer, unless the worker is busy.
    pub fn take_job(&mut self, now: Instant) -> Option<Job> {
        let mut wanted = self.wanted.iter();
        let most_urgent = wanted.find(|question| !self.facts.knows(question)).cloned();
        match &self.state {
            State::Running { question, .. }
                if question.is_disposable() && most_urgent.as_ref() != Some(question) =>
            {
                self.cancel()
            }
            State::Running { .. } | State::Failed => return None,
            State::Idle => {}
        }
        let question = most_urgent?;
        let (number, monitor) = (Serial::next(), Monitor::new());
        self.state = State::Running {
            number,
            question: question.clone(),
            monitor: monitor.clone(),
            since: now,
        };
        Some(Job {
            number,
            subject: Arc::clone(&self.subject),
            question,
            monitor,
        })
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
