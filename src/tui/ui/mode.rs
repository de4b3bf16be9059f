//! A mode: something that has the keys, from stepping through a line to a yes-or-no question.

use std::any::Any;
use std::time::Instant;

use ratatui::layout::Rect;

use super::context::Context;
use super::keymap::{Guide, Keymap, Trigger};
use super::screen::Screen;

/// Where a mode leads.
pub enum Next<S> {
    Stay,
    /// Back to the mode beneath it.
    Close,
    /// To another mode, which returns to this one when it closes.
    Open(Box<dyn AnyMode<S>>),
    Replace(Box<dyn AnyMode<S>>),
}

impl<S> Next<S> {
    pub fn open(mode: impl Mode<S>) -> Next<S> {
        Next::Open(Box::new(mode))
    }

    /// The same, for a mode that is done, such as a menu whose entry leads here.
    pub fn after_closing(self) -> Next<S> {
        match self {
            Next::Stay | Next::Close => Next::Close,
            Next::Open(mode) | Next::Replace(mode) => Next::Replace(mode),
        }
    }
}

/// A mode that works on the state `S`.
pub trait Mode<S>: Sized + 'static {
    type Action: Clone + 'static;
    /// Whether the mode beneath it stays in sight.
    const IS_POPUP: bool = false;

    fn keys(&self, state: &S) -> Keymap<Self::Action>;

    fn update(&mut self, action: Self::Action, state: &mut S, context: &mut Context) -> Next<S>;

    fn render(&self, state: &S, screen: &mut Screen, area: Rect);

    /// Is called after every event, while the mode is in sight, for what may have to wait for the time or for a job.
    fn advance(&mut self, _state: &mut S, _context: &mut Context) -> Next<S> {
        Next::Stay
    }

    /// Puts away what the user can return to, however the mode ends.
    fn close(self, _state: &mut S) {}

    /// Whether keys have to wait, since it waits for a job. Esc does not.
    fn is_busy(&self) -> bool {
        false
    }

    /// When it wants to advance without an event.
    fn due(&self) -> Option<Instant> {
        None
    }
}

/// A [`Mode`] without the type of its actions, so that different modes fit in one stack. Every mode has it.
pub trait AnyMode<S>: Any {
    fn guide(&self, state: &S) -> Guide;
    /// Nothing, if the mode has no action for the trigger.
    fn handle(
        &mut self,
        trigger: &Trigger,
        state: &mut S,
        context: &mut Context,
    ) -> Option<Next<S>>;
    fn render(&self, state: &S, screen: &mut Screen, area: Rect);
    fn advance(&mut self, state: &mut S, context: &mut Context) -> Next<S>;
    fn close(self: Box<Self>, state: &mut S);
    fn is_popup(&self) -> bool;
    fn is_busy(&self) -> bool;
    fn due(&self) -> Option<Instant>;
}

impl<S, M: Mode<S>> AnyMode<S> for M {
    fn guide(&self, state: &S) -> Guide {
        self.keys(state).guide
    }

    fn handle(
        &mut self,
        trigger: &Trigger,
        state: &mut S,
        context: &mut Context,
    ) -> Option<Next<S>> {
        let action = self.keys(state).resolve(trigger)?;
        Some(self.update(action, state, context))
    }

    fn render(&self, state: &S, screen: &mut Screen, area: Rect) {
        Mode::render(self, state, screen, area);
    }

    fn advance(&mut self, state: &mut S, context: &mut Context) -> Next<S> {
        Mode::advance(self, state, context)
    }

    fn close(self: Box<Self>, state: &mut S) {
        Mode::close(*self, state);
    }

    fn is_popup(&self) -> bool {
        M::IS_POPUP
    }

    fn is_busy(&self) -> bool {
        Mode::is_busy(self)
    }

    fn due(&self) -> Option<Instant> {
        Mode::due(self)
    }
}
