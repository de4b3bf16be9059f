//! Finding out what the screen wants to know, one question at a time, in a job.
//!
//! After each event the tab asks its questions anew, the most urgent first, and the first without an answer gets
//! the job. So what is in view always comes next, however much else is still unknown.

mod facts;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use ringnim::sticks::{Monitor, Puzzle, SolveError, Solver};

use self::facts::Fact;
pub use self::facts::{Appraisal, Facts, Question};
use crate::tui::game::Refusal;
use crate::tui::ui::context::Context;
use crate::tui::ui::job::Job;

pub struct Analysis {
    /// What the questions are about.
    puzzle: Puzzle,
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
    pub fn new(puzzle: Puzzle) -> Analysis {
        Analysis {
            puzzle,
            solver: Arc::default(),
            facts: Facts::default(),
            wanted: Vec::new(),
            running: None,
            has_failed: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Goes on only if a question has its answer, and otherwise asks it.
    pub fn require(&mut self, question: Question) -> Result<(), Refusal> {
        if self.facts.knows(question) {
            return Ok(());
        }
        self.ask([question]);
        match self.has_failed {
            true => Err("The solver has failed on this puzzle.".into()),
            false => Err(Refusal::NotYet),
        }
    }

    /// Adds questions that are less urgent than those before.
    pub fn ask(&mut self, questions: impl IntoIterator<Item = Question>) {
        self.wanted.extend(questions);
    }

    /// The work of a job that needs the puzzle's solver.
    pub fn with_solver<T, F: FnOnce(&mut Solver) -> T>(
        &self,
        work: F,
    ) -> impl FnOnce(&Monitor) -> T + use<T, F> {
        let (solver, puzzle) = (Arc::clone(&self.solver), self.puzzle.clone());
        move |monitor| {
            let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
            let solver = solver.get_or_insert_with(|| Solver::new(&puzzle, monitor));
            solver.set_monitor(monitor);
            work(solver)
        }
    }

    /// Starts on the first question that has no answer, unless another must be finished first, and forgets the others.
    pub fn start_job(&mut self, context: &mut Context) {
        let wanted = std::mem::take(&mut self.wanted);
        let most_urgent = wanted.iter().copied().find(|&it| !self.facts.knows(it));
        if let Some(Question::Reason(_)) = most_urgent {
            self.facts.forget_reasons_but(&wanted);
        }
        self.running.take_if(|running| {
            matches!(running.question, Question::Wins(_)) && Some(running.question) != most_urgent
        });
        if let Some(question) = most_urgent.filter(|_| self.running.is_none() && !self.has_failed) {
            let job = context.start(self.with_solver(move |solver| question.answer(solver)));
            self.running = Some(Running {
                question,
                job,
                since: context.now,
            });
        }
    }

    /// Takes in the answer to the running question, if it has come.
    pub fn receive(&mut self) -> Result<(), SolveError> {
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
