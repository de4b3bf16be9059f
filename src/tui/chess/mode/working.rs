//! Waiting for a task on the timeline. On a small script this mode is over before a frame is drawn.

use std::sync::mpsc::{self, Receiver};

use ratatui::layout::Rect;
use ringnim::chess::Timeline;

use crate::tui::chess::state::{Next, TabState};
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::waiting::StopWaiting;

type Conclude<T> = Box<dyn Fn(T, &mut TabState, &mut Context) -> Next>;

/// If the user stops waiting, the finding `T` arrives nowhere.
struct Working<T> {
    finding: Receiver<T>,
    conclude: Conclude<T>,
}

/// Runs `find` on the worker, with the timeline at the current step, and then goes where `conclude` leads.
pub fn on_worker<T: Send + 'static>(
    state: &mut TabState,
    find: impl FnOnce(&Timeline) -> T + Send + 'static,
    conclude: impl Fn(T, &mut TabState, &mut Context) -> Next + 'static,
) -> Next {
    let (sender, finding) = mpsc::channel();
    state.cache.task = Some(Box::new(move |timeline| drop(sender.send(find(timeline)))));
    let conclude = Box::new(conclude);
    Next::open(Working { finding, conclude })
}

impl<T: 'static> Mode<TabState> for Working<T> {
    type Action = StopWaiting;

    fn keys(&self, _: &TabState) -> Keymap<StopWaiting> {
        StopWaiting::keys()
    }

    fn update(&mut self, _: StopWaiting, _: &mut TabState, context: &mut Context) -> Next {
        context.say("Stopped. Nothing was changed.");
        Next::Close
    }

    fn advance(&mut self, state: &mut TabState, context: &mut Context) -> Next {
        match self.finding.try_recv() {
            Ok(finding) => (self.conclude)(finding, state, context).after_closing(),
            Err(_) => Next::Stay,
        }
    }

    /// The script's screen, which stays in sight, shows that the board is away.
    fn render(&self, _: &TabState, _: &mut Screen, _: Rect) {}

    fn is_popup(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        true
    }
}
