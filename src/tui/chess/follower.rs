//! The timeline, which follows the work. A short way is gone on the screen's thread. For a long way or a long task the
//! timeline moves into a [`Job`], and comes back with the [`News`], so there is never more than one job.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use ringnim::chess::Timeline;

use super::task::{Finding, Task};
use super::work::{Revision, Work};

/// The most operations that the screen's thread applies at once. That takes a few milliseconds on the largest board.
const QUICK: usize = 2000;
/// About how many pieces or operations can be freed in the time that applying one operation takes.
const FREED_PER_OPERATION: usize = 32;

pub enum Follower {
    Ready(Box<Replayed>),
    /// The runtime has yet to take this job.
    Leaving(Job),
    Away(Progress),
}

/// A timeline, and the revision whose operations it has.
pub struct Replayed {
    revision: Revision,
    timeline: Timeline,
}

/// How far a job has come, in percent.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicU8>);

pub struct Job {
    replayed: Box<Replayed>,
    work: Work,
    task: Option<Task>,
    progress: Progress,
}

pub struct News {
    replayed: Box<Replayed>,
    finding: Option<Finding>,
}

/// How a timeline gets the operations of another revision.
enum Route {
    HasThem,
    /// It replaces those after this step.
    Rewrite(usize),
    Rebuild,
}

impl Follower {
    /// For a work that is small, and at step 0.
    pub fn new(work: &Work) -> Follower {
        let timeline = Timeline::new(work.revision.script());
        Follower::Ready(Box::new(Replayed {
            revision: work.revision.clone(),
            timeline,
        }))
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        match self {
            Follower::Ready(replayed) => Some(&replayed.timeline),
            Follower::Leaving(_) | Follower::Away(_) => None,
        }
    }

    /// For [`Timeline::preview`], which leaves it as it was.
    pub fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        match self {
            Follower::Ready(replayed) => Some(&mut replayed.timeline),
            Follower::Leaving(_) | Follower::Away(_) => None,
        }
    }

    /// How far the job has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self {
            Follower::Away(Progress(percent)) => f64::from(percent.load(Ordering::Relaxed)) / 100.0,
            Follower::Ready(_) | Follower::Leaving(_) => 0.0,
        }
    }

    /// Brings the timeline to the work, or sends it on its way. One that is away is left to come back first.
    pub fn follow(&mut self, work: &Work) {
        match self {
            Follower::Ready(replayed) if replayed.effort(work) <= QUICK => {
                replayed.catch_up(work, &Progress::default())
            }
            Follower::Ready(_) => self.send(work, None),
            Follower::Leaving(job) if job.task.is_none() => job.work = work.clone(),
            Follower::Leaving(_) | Follower::Away(_) => {}
        }
    }

    /// Does a quick task on the timeline, which must be ready. Another task's finding comes with the news.
    pub fn perform(&mut self, task: Task, work: &Work) -> Option<Finding> {
        let timeline = self.timeline()?;
        if task.effort(timeline) <= QUICK {
            return Some(task.run(timeline, work.rule));
        }
        self.send(work, Some(task));
        None
    }

    fn send(&mut self, work: &Work, task: Option<Task>) {
        let progress = Progress::default();
        *self = match self.take(&progress) {
            Follower::Ready(replayed) => Follower::Leaving(Job {
                replayed,
                work: work.clone(),
                task,
                progress,
            }),
            busy => busy,
        };
    }

    pub fn take_job(&mut self) -> Option<Job> {
        let Follower::Leaving(job) = self else {
            return None;
        };
        let progress = job.progress.clone();
        match self.take(&progress) {
            Follower::Leaving(job) => Some(job),
            Follower::Ready(_) | Follower::Away(_) => None,
        }
    }

    fn take(&mut self, progress: &Progress) -> Follower {
        std::mem::replace(self, Follower::Away(progress.clone()))
    }

    /// Takes the timeline back, and returns what its task found.
    pub fn receive(&mut self, news: News) -> Option<Finding> {
        *self = Follower::Ready(news.replayed);
        news.finding
    }
}

impl Job {
    pub fn run(mut self) -> News {
        self.replayed.catch_up(&self.work, &self.progress);
        let finding = self
            .task
            .map(|task| task.run(&self.replayed.timeline, self.work.rule));
        News {
            replayed: self.replayed,
            finding,
        }
    }
}

impl Progress {
    // Each stage is one call of the library. These are about the shares of the time that have passed before each.
    const BUILDING: u8 = 10;
    const JUMPING: u8 = 60;

    fn reach(&self, percent: u8) {
        self.0.store(percent, Ordering::Relaxed);
    }
}

impl Replayed {
    fn route(&self, wanted: &Revision) -> Route {
        /// Rebuilding takes as long as applying operations to about one in this many of a script's entries.
        const REBUILD_SHARE: usize = 3;
        match self.revision.shared_steps(wanted) {
            _ if self.revision.is_same(wanted) => Route::HasThem,
            Some(shared) if (wanted.last_step() - shared) * REBUILD_SHARE <= wanted.entries() => {
                Route::Rewrite(shared)
            }
            _ => Route::Rebuild,
        }
    }

    /// About how many operations could be applied in the time that catching up takes.
    fn effort(&self, work: &Work) -> usize {
        let (step, last) = (self.timeline.step(), work.revision.last_step());
        match self.route(&work.revision) {
            Route::HasThem => step.abs_diff(work.step),
            Route::Rewrite(shared) => {
                let freed = self.timeline.last_step() - shared;
                step.abs_diff(shared)
                    + (last - shared)
                    + (last - work.step)
                    + freed / FREED_PER_OPERATION
            }
            Route::Rebuild => {
                work.revision.entries() + self.revision.entries() / FREED_PER_OPERATION
            }
        }
    }

    fn catch_up(&mut self, work: &Work, progress: &Progress) {
        progress.reach(Progress::BUILDING);
        match self.route(&work.revision) {
            Route::HasThem => {}
            Route::Rewrite(shared) => {
                self.timeline.go_to(shared);
                let later = work.revision.operations_after(shared).cloned().collect();
                self.timeline
                    .rewrite(later)
                    .expect("operations are checked before they join a revision");
            }
            Route::Rebuild => self.timeline = Timeline::new(work.revision.script()),
        }
        self.revision = work.revision.clone();
        progress.reach(Progress::JUMPING);
        self.timeline.go_to(work.step);
    }
}
