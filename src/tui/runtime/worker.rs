//! A thread for one kind of job.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// What becomes of a job that is still waiting when another arrives.
#[derive(Clone, Copy, PartialEq)]
pub enum Backlog {
    Replaced,
    Queued,
}

/// Runs jobs `J` one at a time. Its thread sleeps between them.
pub enum Worker<J> {
    Thread {
        jobs: Sender<J>,
        thread: JoinHandle<()>,
    },
    /// The system has no thread to spare, so each job runs when it is submitted.
    Inline(SharedRun<J>),
}

type SharedRun<J> = Arc<Mutex<dyn FnMut(J) + Send>>;

impl<J: Send + 'static> Worker<J> {
    pub fn start(backlog: Backlog, run: impl FnMut(J) + Send + 'static) -> Worker<J> {
        let run: SharedRun<J> = Arc::new(Mutex::new(run));
        let (jobs, waiting) = mpsc::channel();
        let run_on_thread = Arc::clone(&run);
        let serve = move || {
            while let Ok(first) = waiting.recv() {
                let job = match backlog {
                    Backlog::Replaced => waiting.try_iter().last().unwrap_or(first),
                    Backlog::Queued => first,
                };
                perform(&run_on_thread, job);
            }
        };
        match thread::Builder::new().spawn(serve) {
            Ok(thread) => Worker::Thread { jobs, thread },
            Err(_) => Worker::Inline(run),
        }
    }

    pub fn submit(&self, job: J) {
        match self {
            // The thread is gone only after a panic, which ends the explorer.
            Worker::Thread { jobs, .. } => drop(jobs.send(job)),
            Worker::Inline(run) => perform(run, job),
        }
    }

    /// Waits until every job is done.
    pub fn finish(self) {
        if let Worker::Thread { jobs, thread } = self {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn perform<J>(run: &SharedRun<J>, job: J) {
    run.lock().unwrap_or_else(PoisonError::into_inner)(job);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::{Backlog, Worker};

    /// The jobs that run, of four that arrive while the first is running.
    fn jobs_run(backlog: Backlog) -> Vec<u8> {
        let (started, starts) = mpsc::channel();
        let (release, released) = mpsc::channel::<()>();
        let worker = Worker::start(backlog, move |job: u8| {
            started.send(job).unwrap();
            let _ = released.recv();
        });
        worker.submit(0);
        assert_eq!(starts.recv(), Ok(0));
        (1..=4).for_each(|job| worker.submit(job));
        drop(release);
        worker.finish();
        starts.iter().collect()
    }

    #[test]
    fn a_new_job_replaces_the_one_that_waits_unless_all_must_run() {
        assert_eq!(jobs_run(Backlog::Replaced), [4]);
        assert_eq!(jobs_run(Backlog::Queued), [1, 2, 3, 4]);
    }
}
