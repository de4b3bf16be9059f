//! An open document on its tab, whichever its game: its state, and the stack of modes that work on it.

mod actions;
mod annotating;
mod game;

pub use self::actions::{FORWARD, Shared};
pub use self::game::{Game, Paste};
use std::any::Any;

use ratatui::layout::Rect;
use ringnim::Reading;
use ringnim::text::Text;

use crate::tui::document::{AnyDocument, Content, Document, HalfTyped, Source, TabName};
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::keymap::{Guide, Trigger};
use crate::tui::ui::mode::Next;
use crate::tui::ui::page::Row;
use crate::tui::ui::question::Question;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::stack::{Handled, Stack};
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;

pub struct Tab<G> {
    pub state: G,
    modes: Stack<G>,
    /// The reader's doubts. They can give answers away, so they wait until those are shown.
    warnings: Vec<String>,
}

impl<G: Game> Tab<G> {
    fn new(content: G::Content, source: Source, visibility: Visibility, context: &Context) -> Self {
        let state = G::new(Document::new(content, source, visibility), context);
        Tab {
            modes: state.first_modes(),
            state,
            warnings: Vec::new(),
        }
    }

    /// The problem must be of its game.
    pub fn read(reading: Reading, source: Source, context: &mut Context) -> Tab<G> {
        let problem = reading.problem;
        // Work on an exercise is resumed as it was left, which may be in the analysis.
        let is_resumed = matches!(source, Source::Kept(_));
        let is_hidden = match &source {
            Source::Kept(resumed) => resumed.header.hidden == Some(true),
            _ => problem.is_hidden(),
        };
        let is_exercise = problem.is_exercise() && (is_hidden || !is_resumed);
        let visibility = match is_hidden {
            true => Visibility::Hidden,
            false => context.settings.visibility,
        };
        let content = G::Content::of(problem).expect("each game reads its own problems");
        let mut tab = Tab::new(content, source, visibility, context);
        tab.warnings = reading.warnings;
        if is_exercise {
            tab.start_exercise(context);
        }
        tab
    }

    /// Asks for a new document to be shown, in the mode that `first` leads to. It is no work until it is edited.
    pub fn open(
        content: G::Content,
        name: impl Into<String>,
        context: &mut Context,
        first: impl FnOnce(&mut G, &mut Context) -> Next<G>,
    ) {
        let source = Source::Repeatable(name.into());
        let mut tab: Tab<G> = Tab::new(content, source, context.settings.visibility, context);
        let next = first(&mut tab.state, context);
        tab.modes.open(next);
        let tab: Box<dyn AnyTab> = Box::new(tab);
        context.request(Request::Show(Box::new(tab)));
    }

    /// The same for a fresh exercise.
    pub fn open_exercise(content: G::Content, name: impl Into<String>, context: &mut Context) {
        Tab::open(content, name, context, hidden_exercise::<G>);
    }

    /// Leaves whatever the user was doing, and goes on from stepping.
    fn start_over(&mut self, next: Next<G>) {
        self.modes.close_down_to(1, &mut self.state);
        self.modes.open(next);
    }
}

fn hidden_exercise<G: Game>(state: &mut G, context: &mut Context) -> Next<G> {
    let document = state.document_mut();
    document.go_to(0);
    if document.is_shown() {
        document.set_visibility(Visibility::Hidden);
    }
    state.start_exercise(context)
}

/// An open document without the type of its game.
pub trait AnyTab: Any {
    fn tab_name(&self) -> TabName;
    fn document(&self) -> &dyn AnyDocument;
    fn document_mut(&mut self) -> &mut dyn AnyDocument;
    /// The actions of the top mode.
    fn guide(&self) -> Guide;
    fn lesson(&self, theme: Theme) -> Vec<Row>;
    fn handle(&mut self, trigger: &Trigger, context: &mut Context) -> Handled;
    /// Lets the modes act on what is known now.
    fn settle(&mut self, context: &mut Context);
    fn put_away(&mut self);
    fn start_exercise(&mut self, context: &mut Context);
    fn claims(&self, pasted: &str) -> bool;
    fn paste(&mut self, paste: Paste, context: &mut Context);
    fn check(&mut self, answer: Text, context: &mut Context);
    fn is_busy(&self) -> bool;
    fn shows_progress(&self) -> bool;
    fn render(&self, screen: &mut Screen, area: Rect);
}

impl<G: Game> AnyTab for Tab<G> {
    fn tab_name(&self) -> TabName {
        G::Content::TAB
    }

    fn document(&self) -> &dyn AnyDocument {
        self.state.document()
    }

    fn document_mut(&mut self) -> &mut dyn AnyDocument {
        self.state.document_mut()
    }

    fn guide(&self) -> Guide {
        self.modes.guide(&self.state).unwrap_or_default()
    }

    fn lesson(&self, theme: Theme) -> Vec<Row> {
        G::lesson(theme)
    }

    fn handle(&mut self, trigger: &Trigger, context: &mut Context) -> Handled {
        let handled = self.modes.handle(trigger, &mut self.state, context);
        if handled == Handled::Yes {
            context.animation.skip();
        }
        handled
    }

    fn settle(&mut self, context: &mut Context) {
        self.state.settle(context);
        while self.modes.advance(&mut self.state, context) {
            self.state.settle(context);
        }
        self.state.start_jobs(context);
        let document = self.state.document();
        if let Some(HalfTyped { topic, text }) = document.half_typed()
            && self.modes.top_as::<Question<G>>().is_none()
            && !self.is_busy()
        {
            self.modes
                .push(annotating::question(*topic, text, document));
        }
        if !self.warnings.is_empty() && document.is_shown() {
            context.report("Warning", std::mem::take(&mut self.warnings).join("\n"));
        }
    }

    fn put_away(&mut self) {
        self.state.put_away();
    }

    fn start_exercise(&mut self, context: &mut Context) {
        self.start_over(Next::Stay);
        let next = hidden_exercise(&mut self.state, context);
        self.modes.open(next);
    }

    fn claims(&self, pasted: &str) -> bool {
        self.state.claims(pasted)
    }

    fn paste(&mut self, paste: Paste, context: &mut Context) {
        if let Some(next) = self.state.paste(paste, context) {
            self.start_over(next);
        }
    }

    fn check(&mut self, answer: Text, context: &mut Context) {
        let next = self.state.check(answer, context);
        self.start_over(next);
    }

    fn is_busy(&self) -> bool {
        self.modes.is_busy()
    }

    fn shows_progress(&self) -> bool {
        self.state.shows_progress()
    }

    fn render(&self, screen: &mut Screen, area: Rect) {
        self.modes.render(&self.state, screen, area);
    }
}
