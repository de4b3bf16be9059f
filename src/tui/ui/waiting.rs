//! The mode that waits for a job. Keys that are typed meanwhile are taken afterwards, and Esc gives the job up.

use ratatui::layout::Rect;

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

impl<T: Send + 'static> Job<T> {
    /// Waits for the result, and goes where `then` leads with it. The activity is named on the screen if it takes
    /// long enough to notice.
    pub fn then<S: 'static>(
        self,
        activity: &str,
        then: impl FnOnce(T, &mut S, &mut Context) -> Next<S> + 'static,
    ) -> Next<S> {
        Next::open(Waiting {
            activity: format!("{activity}…"),
            job: self,
            then: Some(Box::new(then)),
        })
    }
}

#[derive(Clone, Copy)]
struct Stop;

impl<S: 'static, T: Send + 'static> Mode<S> for Waiting<S, T> {
    type Action = Stop;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &S) -> Keymap<Stop> {
        Keymap::new()
            .bind(&[ESC], Stop)
            .main(&[ESC], "stop waiting")
    }

    fn update(&mut self, _: Stop, _: &mut S, context: &mut Context) -> Next<S> {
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
        screen.popup(area, &self.activity, "", 0);
    }

    fn is_busy(&self) -> bool {
        true
    }
}
