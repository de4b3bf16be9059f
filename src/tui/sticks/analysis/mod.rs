//! Finding out what the screen wants to know, one question at a time, in a job.
//!
//! After each event the modes ask their questions anew, the most urgent first, and the first without an answer gets
//! the job. So what is in view always comes next, however much else is still unknown.

mod choices;
mod facts;
mod question;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use ringnim::sticks::{Monitor, Puzzle, SolveError, Solver};

pub use self::facts::{Appraisal, Facts};
use self::question::Fact;
pub use self::question::{Effort, Measure, Preview, Question};
use super::content::StudyAndDraft;
use super::draft::Draft;
use crate::tui::ui::context::Context;
use crate::tui::ui::job::Job;

pub struct Analysis {
    /// What the questions are about.
    puzzle: Puzzle,
    draft: Draft,
    /// It gets faster with what it has learned, so each job passes it on to the next.
    solver: Arc<Mutex<Option<Solver>>>,
    pub facts: Facts,
    wanted: Vec<Question>,
    running: Option<Running>,
    /// After a failure, nothing more is asked.
    has_failed: bool,
}

struct Running {
    question: Question,
    job: Job<Result<Fact, SolveError>>,
    since: Instant,
}

impl Analysis {
    pub fn new(content: &StudyAndDraft) -> Analysis {
        Analysis {
            puzzle: content.study.puzzle().clone(),
            draft: content.draft(),
            solver: Arc::default(),
            facts: Facts::default(),
            wanted: Vec::new(),
            running: None,
            has_failed: false,
        }
    }

    pub fn is_about(&self, content: &StudyAndDraft) -> bool {
        &self.puzzle == content.study.puzzle() && self.draft == content.draft()
    }

    /// Adds questions that are less urgent than those before.
    pub fn ask(&mut self, questions: impl IntoIterator<Item = Question>) {
        self.wanted.extend(questions);
    }

    /// The work of a job that needs the puzzle's solver.
    pub fn with_solver<T, F: FnOnce(&mut Solver, &Monitor) -> T>(
        &self,
        work: F,
    ) -> impl FnOnce(&Monitor) -> T + use<T, F> {
        let (solver, puzzle) = (Arc::clone(&self.solver), self.puzzle.clone());
        move |monitor| {
            let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
            let solver = solver.get_or_insert_with(|| Solver::new(&puzzle, monitor));
            solver.set_monitor(monitor);
            work(solver, monitor)
        }
    }

    /// Starts on the first question that has no answer, unless another must be finished first.
    pub fn start_job(&mut self, context: &mut Context) {
        let most_urgent = self
            .wanted
            .iter()
            .copied()
            .find(|&question| !self.facts.knows(question));
        self.running.take_if(|running| {
            running.question.is_disposable() && Some(running.question) != most_urgent
        });
        if let Some(question) = most_urgent.filter(|_| self.running.is_none() && !self.has_failed) {
            let draft = self.draft.clone();
            let job = context.start(
                self.with_solver(move |solver, monitor| question.answer(solver, draft, monitor)),
            );
            self.running = Some(Running {
                question,
                job,
                since: context.now,
            });
        }
    }

    /// Takes in the answer to the running question, if it has come, and forgets what was asked.
    pub fn receive(&mut self) -> Result<(), SolveError> {
        self.wanted.clear();
        if let Some(Running { question, job, .. }) = &mut self.running
            && let Some(result) = job.take()
        {
            let question = *question;
            (self.running, self.has_failed) = (None, result.is_err());
            self.facts.learn(&self.puzzle, question, result?);
        }
        Ok(())
    }

    /// Drops the solver, with its table.
    pub fn put_away(&mut self) {
        (self.solver, self.running) = (Arc::default(), None);
    }

    /// Since when the job has been on its question, and the share of the table that it has built for it.
    pub fn progress(&self) -> Option<(Instant, f64)> {
        let running = self.running.as_ref()?;
        Some((running.since, running.job.progress()))
    }
}
