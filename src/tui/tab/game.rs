//! What a tab needs of its game.

use std::time::{Duration, Instant};

use ringnim::Problem;
use ringnim::text::Text;

use crate::tui::document::{Content, Document, Example, Source};
use crate::tui::ui::context::Context;
use crate::tui::ui::menu::MenuView;
use crate::tui::ui::mode::{Next, Wait};
use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;

/// How often a progress bar is drawn again.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A paste that is neither a path nor an attempt at a whole problem.
pub struct Paste {
    pub text: String,
    /// The name of the other tab, if that would take it.
    pub suits: Option<&'static str>,
}

impl Paste {
    pub fn refuse(&self, reason: &str, context: &mut Context) {
        let advice = self.suits.map_or(String::new(), |tab| {
            format!(
                "This looks like something for the {tab} tab. Press Tab, and paste it there.\n\n"
            )
        });
        let text = format!("{advice}{reason}\n\nNothing was changed.");
        context.report("Cannot paste", text);
    }
}

/// The state on which all the modes of one game work.
pub trait Game: Sized + 'static {
    type Content: Content;

    const GALLERY: &'static [Example];
    /// Without one, the gallery is a popup.
    const GALLERY_VIEW: Option<MenuView<Self, &'static Example>> = None;

    fn document(&self) -> &Document<Self::Content>;

    fn document_mut(&mut self) -> &mut Document<Self::Content>;

    /// The start of the help: the rules, in a few lines and a drawing.
    fn lesson(theme: Theme) -> Vec<Row>;

    /// Brings what is derived from the document in line with it. It is called after every event.
    fn settle(&mut self, context: &mut Context);

    /// What the screen lacks while the game's worker is busy.
    fn wait(&self) -> Wait;

    /// When an animation next changes the picture.
    fn next_frame(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn stop_animation(&mut self) {}

    /// Whether a paste is surely for this game, and so is not to be tried as a path or a problem. It must be quick.
    fn claims(&self, pasted: &str) -> bool;

    /// Nothing, if the paste is refused.
    fn paste(&mut self, paste: Paste, context: &mut Context) -> Option<Next<Self>>;

    /// Judges a program's answer, and goes to its first fault.
    fn check(&mut self, answer: Text) -> Next<Self>;

    /// Where a document that has just been opened leads.
    fn after_open(&mut self) -> Next<Self>;

    fn open(&mut self, problem: Problem, source: Source, context: &mut Context) -> Next<Self> {
        let document = self.document_mut();
        // While the answers are hidden, this would tell that a move had left the optimal line.
        if !document.is_saved() && document.visibility() == Visibility::Shown {
            context.say("Your unsaved work is kept, and u brings it back.");
        }
        document.open(problem, source);
        self.after_open()
    }

    /// A check is a request for the answers, so it shows them.
    fn show_answers_for_check(&mut self, context: &mut Context) {
        if self.document().visibility() == Visibility::Hidden {
            self.document_mut().set_visibility(Visibility::Shown);
            context.say("The check has shown the answers. Press a to hide them again.");
        }
    }

    /// When it wants to be drawn again, for an animation or a progress bar.
    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let progress = (self.wait() != Wait::Nothing).then(|| now + PROGRESS_INTERVAL);
        progress.into_iter().chain(self.next_frame(now)).min()
    }
}
