//! The board at the current step, and the winners around it. A short way is walked at once, and a long one by a job.

use std::sync::Arc;

use ringnim::Player;
use ringnim::chess::{Script, Timeline};

use crate::tui::ui::context::Context;
use crate::tui::ui::job::Job;

/// The winners are known for so many steps on each side, which is as many as the list shows. An edit therefore costs
/// the same wherever it is, and however many steps follow it.
pub const NEARBY_STEPS: usize = 18;
/// So many operations take about a millisecond on the largest boards.
const SHORT_WAY: usize = 300;

#[derive(Default)]
pub struct Follower {
    /// It is shared, so that jobs can read the board without copying it.
    timeline: Option<Arc<Timeline>>,
    /// The job owns the timeline while it runs. A newer request does not cancel it, so that two large boards are never
    /// in memory at once.
    job: Option<Job<Arc<Timeline>>>,
    /// From `NEARBY_STEPS` before the current step, or from the start. There are none until the timeline is there.
    winners: Vec<[Player; 2]>,
}

impl Follower {
    /// Goes to a step of a script, if that is quick.
    pub fn follow(&mut self, script: &Script, step: usize) {
        if let Some(arrived) = self.job.as_mut().and_then(Job::take) {
            (self.timeline, self.job) = (Some(arrived), None);
        }
        let is_there = |it: &Arc<Timeline>| it.step() == step && it.script() == script;
        if self.timeline().is_some_and(is_there) {
            return;
        }
        self.winners.clear();
        let has_none = self.timeline.is_none() && self.job.is_none();
        if has_none && Timeline::distance_from_nothing(script, step) <= SHORT_WAY {
            self.timeline = Some(Arc::new(Timeline::new(script, step)));
        }
        if let Some(timeline) = self.timeline.as_mut().and_then(Arc::get_mut)
            && timeline.distance(script, step) <= SHORT_WAY
        {
            timeline.go_to(script, step);
            self.winners =
                timeline.winners(step.saturating_sub(NEARBY_STEPS)..=step + NEARBY_STEPS);
        }
    }

    /// Sends the timeline the long way, unless it is there or under way.
    pub fn start_job(&mut self, script: Script, step: usize, context: &mut Context) {
        if self.timeline().is_none() && self.job.is_none() {
            let old = self.timeline.take();
            self.job = Some(context.start(move |_| {
                let mut timeline = old.unwrap_or_else(|| Arc::new(Timeline::new(&script, step)));
                Arc::make_mut(&mut timeline).go_to(&script, step);
                timeline
            }));
        }
    }

    /// The timeline, once it has reached the step that was last passed to `follow`.
    pub fn timeline(&self) -> Option<&Arc<Timeline>> {
        self.timeline.as_ref().filter(|_| !self.winners.is_empty())
    }

    /// The winners at a step under the formula and in play, unless the step is too far from the current one.
    pub fn winners_at(&self, step: usize) -> Option<[Player; 2]> {
        let first = self.timeline()?.step().saturating_sub(NEARBY_STEPS);
        self.winners.get(step.checked_sub(first)?).copied()
    }
}
