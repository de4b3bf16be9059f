//! The timeline, which follows the work. A single step is taken on the screen's thread. For anything else the timeline
//! moves into a [`Job`], and comes back as its result, so there is never more than one job.

use ringnim::chess::Timeline;

use super::revision::Revision;
use super::work::Work;
use crate::tui::ui::context::Context;
use crate::tui::ui::job::Job;

/// Something to find out on the worker, once the timeline is at the work's step.
pub type Task = Box<dyn FnOnce(&Timeline) + Send>;

#[derive(Default)]
pub struct TimelineCache {
    job: Option<Job<Box<Replayed>>>,
    /// Nothing, while a job has it.
    replayed: Option<Box<Replayed>>,
    /// What goes with the next job.
    pub task: Option<Task>,
}

/// A timeline, and the revision whose operations it has.
struct Replayed {
    revision: Revision,
    timeline: Timeline,
}

impl TimelineCache {
    /// The timeline at the work's step, unless it has yet to get there.
    pub fn timeline(&self, work: &Work) -> Option<&Timeline> {
        let replayed = self.replayed.as_ref()?;
        (replayed.distance(work) == Some(0)).then_some(&replayed.timeline)
    }

    /// The same after a single step, if that is all it takes. Its board has no supposed operation.
    pub fn follow(&mut self, work: &Work) -> Option<&mut Timeline> {
        let replayed = self.replayed.as_mut()?;
        replayed.distance(work).filter(|&steps| steps <= 1)?;
        replayed.timeline.go_to(work.step);
        Some(&mut replayed.timeline)
    }

    pub fn start_job(&mut self, work: &Work, context: &mut Context) {
        if self.job.is_some() || self.task.is_none() && self.timeline(work).is_some() {
            return;
        }
        let (replayed, work, task) = (self.replayed.take(), work.clone(), self.task.take());
        self.job = Some(context.start(move |_| {
            let mut replayed = replayed.unwrap_or_else(|| {
                let (revision, timeline) =
                    (work.revision.clone(), Timeline::new(work.revision.script()));
                Box::new(Replayed { revision, timeline })
            });
            replayed.take_operations_of(work.revision);
            replayed.timeline.go_to(work.step);
            if let Some(task) = task {
                task(&replayed.timeline);
            }
            replayed
        }));
    }

    pub fn receive(&mut self) {
        if let Some(replayed) = self.job.as_mut().and_then(Job::take) {
            (self.replayed, self.job) = (Some(replayed), None);
        }
    }

    pub fn put_away(&mut self) {
        self.replayed = None;
    }
}

impl Replayed {
    /// How many steps away the work is, if it has the same operations.
    fn distance(&self, work: &Work) -> Option<usize> {
        let steps = self.timeline.step().abs_diff(work.step);
        self.revision
            .shares_all_operations(&work.revision)
            .then_some(steps)
    }

    fn take_operations_of(&mut self, wanted: Revision) {
        /// Rebuilding takes as long as applying operations to about one in this many of a script's entries.
        const REBUILD_SHARE: usize = 3;
        match self.revision.shared_steps(&wanted) {
            _ if self.revision.shares_all_operations(&wanted) => {}
            Some(shared) if (wanted.last_step() - shared) * REBUILD_SHARE <= wanted.entries() => {
                self.timeline.go_to(shared);
                let later = wanted.operations_after(shared).cloned().collect();
                self.timeline
                    .rewrite(later)
                    .expect("operations are checked before they join a revision");
            }
            _ => self.timeline = Timeline::new(wanted.script()),
        }
        self.revision = wanted;
    }
}
