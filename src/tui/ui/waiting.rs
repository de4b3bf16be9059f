//! A job that the user waits for. Keys that are typed meanwhile are taken afterwards, and Esc gives the job up.

use ringnim::sticks::Monitor;

use super::context::Context;
use super::job::Job;

pub struct Waiting<T> {
    /// What the job does, such as "Checking". The prompt says so if it takes long enough to notice.
    pub activity: String,
    job: Job<T>,
}

impl<T: Send + 'static> Waiting<T> {
    pub fn new(
        activity: impl Into<String>,
        context: &mut Context,
        work: impl FnOnce(&Monitor) -> T + Send + 'static,
    ) -> Waiting<T> {
        let (activity, job) = (activity.into(), context.start(work));
        Waiting { activity, job }
    }

    /// Empties the slot if its job has ended, and returns the result.
    pub fn take_result(slot: &mut Option<Waiting<T>>) -> Option<T> {
        let result = slot.as_mut()?.job.take()?;
        *slot = None;
        Some(result)
    }
}
