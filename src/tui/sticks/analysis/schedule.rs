//! Which question the worker gets next.
//!
//! After each event the modes ask their questions anew, the most urgent first, and the first without an answer goes to
//! the worker. So what is in view always comes next, however much else is still unknown.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use ringnim::sticks::SolveError;

use super::engine::{Engine, Subject};
use super::question::{Fact, Facts, Question};
use crate::tui::sticks::work::Work;
use crate::tui::ui::context::Context;
use crate::tui::ui::job::Job;

enum State {
    Idle,
    Running {
        question: Question,
        job: Job<Result<Fact, SolveError>>,
        since: Instant,
    },
    /// Nothing more is asked about this subject.
    Failed,
}

pub struct Analysis {
    subject: Arc<Subject>,
    facts: Facts,
    wanted: Vec<Question>,
    engine: Arc<Mutex<Engine>>,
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
            engine: Arc::default(),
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
            *self = fresh;
        }
        self.wanted.clear();
        is_another
    }

    /// Adds questions that are less urgent than those before.
    pub fn ask(&mut self, questions: impl IntoIterator<Item = Question>) {
        self.wanted.extend(questions);
    }

    /// Starts on the first question that has no answer, unless another must be finished first.
    pub fn start_job(&mut self, context: &mut Context) {
        let mut wanted = self.wanted.iter();
        let most_urgent = wanted.find(|question| !self.facts.knows(question)).cloned();
        match &self.state {
            State::Running { question, .. }
                if question.is_disposable() && most_urgent.as_ref() != Some(question) =>
            {
                self.state = State::Idle;
            }
            State::Running { .. } | State::Failed => return,
            State::Idle => {}
        }
        let Some(question) = most_urgent else { return };
        let (engine, subject, asked) = (
            Arc::clone(&self.engine),
            Arc::clone(&self.subject),
            question.clone(),
        );
        let job = context.start(move |monitor| {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            engine.answer(&subject, &asked, monitor)
        });
        let since = context.now;
        self.state = State::Running {
            question,
            job,
            since,
        };
    }

    /// Takes in the answer to the running question, if it has come.
    pub fn receive(&mut self) -> Result<(), SolveError> {
        if let State::Running { question, job, .. } = &mut self.state
            && let Some(result) = job.take()
        {
            let question = question.clone();
            self.state = State::Failed;
            self.facts.learn(&self.subject.puzzle, question, result?);
            self.state = State::Idle;
        }
        Ok(())
    }

    /// Drops the solver, with its table.
    pub fn put_away(&mut self) {
        (self.engine, self.state) = (Arc::default(), State::Idle);
    }

    /// Since when the job has been on its question, and the share of the table that it has built for it.
    pub fn progress(&self) -> Option<(Instant, f64)> {
        match &self.state {
            State::Running { job, since, .. } => Some((*since, job.progress())),
            State::Idle | State::Failed => None,
        }
    }
}
