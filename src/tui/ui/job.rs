//! Work that is too slow for the screen's thread.
//!
//! Whoever wants a result holds its [`Job`]. Dropping a job cancels it, so where one takes the place of another, the
//! newest request wins and a stale result arrives nowhere.

use std::sync::mpsc::{self, Receiver};

use ringnim::sticks::Monitor;

/// The half of a job that the runtime gives a thread.
pub type Task = Box<dyn FnOnce() + Send>;

pub struct Job<T> {
    result: Receiver<T>,
    monitor: Monitor,
}

impl<T: Send + 'static> Job<T> {
    /// Long work should stop when its monitor is cancelled.
    pub fn new(work: impl FnOnce(&Monitor) -> T + Send + 'static) -> (Job<T>, Task) {
        let (sender, result) = mpsc::channel();
        let monitor = Monitor::new();
        let watched = monitor.clone();
        let task = move || {
            if !watched.is_cancelled() {
                let _ = sender.send(work(&watched));
            }
        };
        (Job { result, monitor }, Box::new(task))
    }

    /// The result, once. There is none while the job runs.
    pub fn take(&mut self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// The share that is done, from 0 to 1, if the work reports it.
    pub fn progress(&self) -> f64 {
        self.monitor.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
