//! What every mode of the tab works with.

use std::sync::Arc;

use ringnim::Player;
use ringnim::chess::{Answer, Color, Edited, Fault, Rule, Script, Timeline};
use ringnim::text::Text;

use super::follower::Follower;
use super::line;
use super::open_script::OpenScript;
use crate::form::FormFault;
use crate::tui::document::Document;
use crate::tui::play::LeftMatch;
use crate::tui::ui::context::Context;
use crate::tui::ui::mode;
use crate::tui::ui::visibility::Visibility;

/// Where one of the tab's modes leads.
pub type Next = mode::Next<TabState>;

pub struct TabState {
    pub document: Document<OpenScript>,
    /// What Enter would make of the document, with the line in the prompt.
    pub preview: Option<OpenScript>,
    pub follower: Follower,
    pub checked: Option<Arc<Check>>,
    pub left_match: Option<LeftMatch<TabState>>,
    /// The lines that were entered, the oldest first.
    pub history: Vec<String>,
    /// The rule that the user looks at in place of the script's, by `r` or `--rule`. It is never saved.
    pub looked_at: Option<Rule>,
    /// Whether the board names the winner after an insert or a delete on each cell.
    pub shows_what_if: bool,
}

/// A new version of the script, at the step where it differs.
pub struct Edit {
    pub edited: OpenScript,
    /// The later operations that it has made illegal and lacks, in words.
    pub dropped: Option<String>,
}

impl Edit {
    /// The edit that turns `old` into another script, and goes to a step of that.
    pub fn new(old: &OpenScript, Edited { script, dropped }: Edited, step: usize) -> Edit {
        Edit {
            edited: old.with_script(script, step),
            dropped: (!dropped.is_empty()).then(|| line::operations(&dropped, &old.script)),
        }
    }
}

/// A program's answer, judged on one script under one rule.
pub struct Check {
    pub text: Arc<Text>,
    pub answer: Answer,
    pub fault: Option<Fault>,
    /// It is looked for only if the winners are right.
    pub form_fault: Option<FormFault>,
    pub script: Script,
    pub rule: Rule,
}

impl TabState {
    /// The document's script and place.
    pub fn content(&self) -> &OpenScript {
        self.document.content()
    }

    /// What the screen shows: the preview if there is one, and otherwise the document.
    pub fn shown(&self) -> &OpenScript {
        self.preview.as_ref().unwrap_or(self.content())
    }

    pub fn visibility(&self) -> Visibility {
        self.document.visibility()
    }

    /// The rule in sight.
    pub fn rule(&self) -> Rule {
        self.looked_at.unwrap_or(self.content().script.rule())
    }

    /// Brings the board to what is shown, if that is quick.
    pub fn sync_board(&mut self) {
        let OpenScript { script, step, .. } = self.shown().clone();
        self.follower.follow(&script, step);
    }

    /// The board that is shown, unless it has yet to get there.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.follower.timeline().map(Arc::as_ref)
    }

    /// The winners at a nearby step under each of `Rule::BOTH`, unless they are hidden.
    pub fn winners_at(&self, step: usize) -> Option<[Player; 2]> {
        self.visibility().allow(|| self.follower.winners_at(step))?
    }

    /// The checked answer, while the answers are shown and the script is the one that it was checked against.
    pub fn check_in_sight(&self) -> Option<&Arc<Check>> {
        let check = self.visibility().allow(|| self.checked.as_ref())??;
        let fits = check.rule == self.rule() && check.script.has_same_boards(&self.shown().script);
        fits.then_some(check)
    }

    /// The color of the what-if row: the chosen one, or else that of the last operation, or else of a piece.
    pub fn color(&self) -> Color {
        let chosen = self.shown().chosen_color.clone();
        let edited = || self.timeline()?.edited_color().cloned();
        let on_board = || Some(self.timeline()?.board().pieces().next()?.color);
        let color = chosen.or_else(edited).or_else(on_board);
        color.unwrap_or_else(|| "red".parse().expect("a word is a color"))
    }

    /// Makes an edit the document, as one step for undo.
    pub fn apply(&mut self, edit: Edit, context: &mut Context) {
        if let Some(dropped) = edit.dropped {
            let words = format!("Dropped {dropped}, which this made illegal. Press u to undo.");
            context.say(words);
        }
        self.document.edit(edit.edited);
    }
}
