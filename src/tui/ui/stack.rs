//! Modes that lie on top of each other. The top one has the keys.

use std::any::Any;

use ratatui::layout::Rect;

use super::context::Context;
use super::keymap::{Guide, Trigger};
use super::mode::{AnyMode, Next};
use super::screen::Screen;

/// Whether a key or a click meant something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Yes,
    No,
}

pub struct Stack<S>(Vec<Box<dyn AnyMode<S>>>);

impl<S: 'static> Stack<S> {
    pub fn new() -> Stack<S> {
        Stack(Vec::new())
    }

    pub fn top(&self) -> Option<&dyn AnyMode<S>> {
        self.0.last().map(Box::as_ref)
    }

    /// The top mode's actions. Those of the modes beneath it follow as impossible ones, without their keys.
    pub fn guide(&self, state: &S) -> Option<Guide> {
        let mut guides = self.0.iter().rev().map(|mode| mode.guide(state));
        let mut top = guides.next()?;
        for mut command in guides.flat_map(|guide| guide.commands) {
            let is_new = top.commands.iter().all(|own| own.name != command.name);
            if is_new && !command.name.is_empty() {
                (command.is_impossible, command.keys) = (true, Vec::new());
                top.commands.push(command);
            }
        }
        Some(top)
    }

    /// The top mode, if it is an `M`.
    pub fn top_as<M: Any>(&mut self) -> Option<&mut M> {
        (self.0.last_mut()?.as_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn push(&mut self, mode: impl AnyMode<S>) {
        self.0.push(Box::new(mode));
    }

    /// Puts the mode that something leads to, if any, on top.
    pub fn open(&mut self, next: Next<S>) {
        if let Next::Open(mode) | Next::Replace(mode) = next {
            self.0.push(mode);
        }
    }

    /// Drops the modes of one type, and returns whether there were any.
    pub fn remove<M: Any>(&mut self) -> bool {
        let before = self.0.len();
        self.0.retain(|mode| !(mode.as_ref() as &dyn Any).is::<M>());
        self.0.len() < before
    }

    pub fn is_busy(&self) -> bool {
        self.top().is_some_and(AnyMode::is_busy)
    }

    /// Closes all modes but the lowest few.
    pub fn close_down_to(&mut self, count: usize, state: &mut S) {
        for mode in self.0.drain(count..).rev() {
            mode.close(state);
        }
    }

    pub fn handle(&mut self, trigger: &Trigger, state: &mut S, context: &mut Context) -> Handled {
        let top = self.0.last_mut();
        let Some(next) = top.and_then(|mode| mode.handle(trigger, state, context)) else {
            return Handled::No;
        };
        self.follow(self.0.len() - 1, next, state);
        Handled::Yes
    }

    /// Advances the modes in sight until one leads to another, and returns whether one did.
    pub fn advance(&mut self, state: &mut S, context: &mut Context) -> bool {
        for index in self.lowest_in_sight()..self.0.len() {
            let next = self.0[index].advance(state, context);
            if !matches!(next, Next::Stay) {
                self.follow(index, next, state);
                return true;
            }
        }
        false
    }

    /// Goes where the mode with this index leads.
    fn follow(&mut self, index: usize, next: Next<S>, state: &mut S) {
        match next {
            Next::Stay => {}
            Next::Close => self.0.remove(index).close(state),
            Next::Open(mode) => self.0.insert(index + 1, mode),
            Next::Replace(mode) => std::mem::replace(&mut self.0[index], mode).close(state),
        }
    }

    /// Only the top mode is offered the screen's notice.
    pub fn render(&self, state: &S, screen: &mut Screen, area: Rect) {
        let Some((top, beneath)) = self.0[self.lowest_in_sight()..].split_last() else {
            return;
        };
        let notice = screen.notice.take();
        for mode in beneath {
            mode.render(state, screen, area);
        }
        screen.notice = notice;
        top.render(state, screen, area);
    }

    fn lowest_in_sight(&self) -> usize {
        let opaque = self.0.iter().rposition(|mode| !mode.is_popup());
        opaque.unwrap_or(0)
    }
}
