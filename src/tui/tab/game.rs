//! What a tab needs of its game.

use ringnim::text::Text;

use crate::tui::document::{Content, Document};
use crate::tui::ui::context::{Attempt, Context, Request};
use crate::tui::ui::mode::Next;
use crate::tui::ui::page::Row;
use crate::tui::ui::stack::Stack;
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;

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

/// The state of one open document, on which all the modes of its game work.
pub trait Game: Sized + 'static {
    type Content: Content;

    /// This must be quick, and start no job: the document may never be shown.
    fn new(document: Document<Self::Content>, context: &Context) -> Self;

    /// The modes that it opens with. The lowest steps through the document, and never closes.
    fn first_modes(&self) -> Stack<Self>;

    /// Has the user find a winning move at the current place.
    fn start_exercise(&mut self, context: &mut Context) -> Next<Self>;

    fn document(&self) -> &Document<Self::Content>;

    fn document_mut(&mut self) -> &mut Document<Self::Content>;

    /// The start of the help: the rules, in a few lines and a drawing.
    fn lesson(theme: Theme) -> Vec<Row>;

    /// Takes the results of its jobs, and brings what is derived from the document in line with it. While the document
    /// is in sight, this is called after every event.
    fn settle(&mut self, context: &mut Context);

    /// Starts what the screen lacks, once the modes have said what they want.
    fn start_jobs(&mut self, context: &mut Context);

    /// Drops what is large and can be computed again, since another document takes the tab.
    fn put_away(&mut self);

    /// Whether it shows a progress bar, which has to be drawn again and again.
    fn shows_progress(&self) -> bool {
        false
    }

    /// Whether a paste is surely for this game, and so is not to be tried as a path or a problem. It must be quick.
    fn claims(&self, pasted: &str) -> bool;

    /// Nothing, if the paste is refused.
    fn paste(&mut self, paste: Paste, context: &mut Context) -> Option<Next<Self>>;

    /// Judges a program's answer, and goes to its first fault.
    fn check(&mut self, answer: Text, context: &mut Context) -> Next<Self>;

    /// A check is a request for the answers, so it shows them.
    fn show_answers_for_check(&mut self, context: &mut Context) {
        if !self.document().is_shown() {
            self.document_mut().set_visibility(Visibility::Shown);
            context.request(Request::Record(Attempt::Helped));
            context.say("The check has shown the answers. Press a to hide them again.");
        }
    }
}
