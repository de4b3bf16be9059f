//! The mode that waits for a job. Keys that are typed meanwhile are taken afterwards, and Esc gives the job up.

use ratatui::layout::Rect;
use ringnim::sticks::Monitor;

use super::context::Context;
use super::job::Job;
use super::key::ESC;
use super::keymap::Keymap;
use super::mode::{Mode, Next};
use super::screen::Screen;

type Then<S, T> = Box<dyn FnOnce(T, &mut S, &mut Context) -> Next<S>>;

struct Waiting<S, T> {
    activity: String,
    job: Job<T>,
    then: Option<Then<S, T>>,
}

/// Does some work in a job, and goes where `then` leads with its result. The activity is named on the screen if it
/// takes long enough to notice.
pub fn wait_for<S: 'static, T: Send + 'static>(
    activity: impl Into<String>,
    context: &mut Context,
    work: impl FnOnce(&Monitor) -> T + Send + 'static,
    then: impl FnOnce(T, &mut S, &mut Context) -> Next<S> + 'static,
) -> Next<S> {
    Next::open(Waiting {
        activity: activity.into(),
        job: context.start(work),
        then: Some(Box::new(then)),
    })
}

#[derive(Clone, Copy)]
pub struct StopWaiting;

impl StopWaiting {
    pub fn keys() -> Keymap<StopWaiting> {
        Keymap::new()
            .bind(&[ESC], StopWaiting)
            .main(&[ESC], "stop waiting")
    }
}

impl<S: 'static, T: Send + 'static> Mode<S> for Waiting<S, T> {
    type Action = StopWaiting;

    fn keys(&self, _: &S) -> Keymap<StopWaiting> {
        StopWaiting::keys()
    }

    fn update(&mut self, _: StopWaiting, _: &mut S, context: &mut Context) -> Next<S> {
        context.say("Stopped. Nothing was changed.");
        Next::Close
    }

    fn advance(&mut self, state: &mut S, context: &mut Context) -> Next<S> {
        if let Some(result) = self.job.take()
            && let Some(then) = self.then.take()
        {
            return then(result, state, context).after_closing();
        }
        Next::Stay
    }

    fn render(&self, _: &S, screen: &mut Screen, area: Rect) {
        screen.popup(area, &format!("{}…", self.activity), 0);
    }

    fn is_popup(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        true
    }
}
