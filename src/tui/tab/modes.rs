//! A game's state, with the stack of modes that work on it.

use std::time::Instant;

use ratatui::layout::Rect;
use ringnim::Problem;
use ringnim::text::Text;

use super::annotating::Annotating;
use super::game::{Game, Paste};
use crate::tui::document::Source;
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::{Guide, Trigger};
use crate::tui::ui::mode::{Mode, Next, Wait};
use crate::tui::ui::page::Row;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::stack::{Handled, Stack};
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;

pub struct Tab<G> {
    pub state: G,
    /// The lowest steps through the document, and never closes.
    modes: Stack<G>,
}

impl<G: Game> Tab<G> {
    pub fn new(state: G, stepping: impl Mode<G>) -> Tab<G> {
        let mut modes = Stack::new();
        modes.push(stepping);
        Tab { state, modes }
    }

    /// Lets the modes act on what is known now.
    pub fn settle(&mut self, context: &mut Context) {
        self.state.settle(context);
        while self.modes.advance(&mut self.state, context) {
            self.state.settle(context);
        }
        if let Some(half_typed) = self.state.document().half_typed()
            && self.modes.top_as::<Annotating>().is_none()
        {
            let annotating = Annotating::resume(half_typed, self.state.document());
            self.modes.push(annotating);
        }
    }

    /// Leaves whatever the user was doing, and goes on from stepping.
    fn start_over(&mut self, next: Next<G>) {
        self.modes.close_down_to(1, &mut self.state);
        self.modes.follow(0, next, &mut self.state);
    }
}

/// A tab without the type of its game.
pub trait AnyTab {
    /// The actions of the top mode.
    fn guide(&self) -> Guide;
    fn heading(&self, visibility: Visibility) -> String;
    fn lesson(&self, theme: Theme) -> Vec<Row>;
    fn handle(&mut self, trigger: &Trigger, context: &mut Context) -> Handled;
    fn open(&mut self, problem: Problem, source: Source, context: &mut Context);
    fn claims(&self, pasted: &str) -> bool;
    fn paste(&mut self, paste: Paste, context: &mut Context);
    fn check(&mut self, answer: Text);
    fn wait(&self) -> Wait;
    fn wake_at(&self, now: Instant) -> Option<Instant>;
    fn render(&self, screen: &mut Screen, area: Rect);
}

impl<G: Game> AnyTab for Tab<G> {
    fn guide(&self) -> Guide {
        self.modes.guide(&self.state).unwrap_or_default()
    }

    fn heading(&self, visibility: Visibility) -> String {
        let document = self.state.document();
        document.heading(
            visibility
                .allow(|| document.visibility())
                .unwrap_or(visibility),
        )
    }

    fn lesson(&self, theme: Theme) -> Vec<Row> {
        G::lesson(theme)
    }

    fn handle(&mut self, trigger: &Trigger, context: &mut Context) -> Handled {
        let handled = self.modes.handle(trigger, &mut self.state, context);
        if handled == Handled::Yes {
            self.state.stop_animation();
        }
        handled
    }

    fn open(&mut self, problem: Problem, source: Source, context: &mut Context) {
        let next = self.state.open(problem, source, context);
        self.start_over(next);
    }

    fn claims(&self, pasted: &str) -> bool {
        self.state.claims(pasted)
    }

    fn paste(&mut self, paste: Paste, context: &mut Context) {
        if let Some(next) = self.state.paste(paste, context) {
            self.start_over(next);
        }
    }

    fn check(&mut self, answer: Text) {
        let next = self.state.check(answer);
        self.start_over(next);
    }

    fn wait(&self) -> Wait {
        let of_mode = self.modes.top().map_or(Wait::Nothing, |mode| mode.wait());
        of_mode.max(self.state.wait())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.state.wake_at(now)
    }

    fn render(&self, screen: &mut Screen, area: Rect) {
        self.modes.render(&self.state, screen, area);
    }
}
