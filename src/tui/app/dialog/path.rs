//! The question for a file's path.

use ratatui::layout::Rect;

use super::{Behavior, Dialog};
use crate::tui::app::view::Screen;
use crate::tui::app::{App, Read};
use crate::tui::ui::file::Save;
use crate::tui::ui::key::TAB;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::paths::{self, Matches, Partial};
use crate::tui::ui::question::{Question, QuestionAction};
use crate::tui::ui::shell::Notice;

/// What a path is for.
pub enum Purpose {
    Open,
    Check,
    Save(Save),
}

pub struct PathQuestion {
    purpose: Purpose,
    question: Box<Question>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Complete,
    Answer(QuestionAction),
}

impl PathQuestion {
    pub fn new(purpose: Purpose) -> PathQuestion {
        let question = match &purpose {
            Purpose::Open => Question::new(
                "Open",
                "The path of a puzzle, a study or a chess script.",
                "",
            ),
            Purpose::Check => Question::new(
                "Check an answer",
                "The path of a program's output for this problem.",
                "",
            ),
            Purpose::Save(save) => Question::new(
                format!("Save the {}", save.noun),
                "The path to write. You are asked before another file is replaced.",
                &save.path.to_string_lossy(),
            ),
        };
        PathQuestion {
            purpose,
            question: Box::new(question),
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.question.paste(text);
    }

    pub fn complete(&mut self, matches: &Matches) {
        self.question.prompt.append(matches.extension());
        self.question.notice = matches.summary().map(Notice::Remark);
    }
}

impl Behavior for PathQuestion {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        Keymap::new("Typing a path")
            .bind(&[(TAB, Action::Complete)], "complete the path")
            .include(Question::keys(), Action::Answer)
            .footer(&[TAB], "complete")
    }

    fn update(mut self, action: Action, app: &mut App) {
        let reply = self.question.prompt.text().to_owned();
        match action {
            Action::Answer(QuestionAction::Cancel) => {}
            Action::Answer(QuestionAction::Confirm) if reply.trim().is_empty() => {
                self.question.notice =
                    Some(Notice::Warning("Type a path, or press Esc.".to_owned()));
                app.dialogs.push(Dialog::Path(self));
            }
            Action::Answer(QuestionAction::Confirm) => {
                app.use_path(self.purpose, Some(paths::typed(&reply)))
            }
            Action::Answer(QuestionAction::Edit(edit)) => {
                self.question.edit(edit);
                app.dialogs.push(Dialog::Path(self));
            }
            Action::Complete => {
                app.dialogs.push(Dialog::Path(self));
                app.start_reading(Read::Names(Partial::new(&reply)));
            }
        }
    }

    fn draw(&mut self, screen: &mut Screen, area: Rect) {
        self.question.draw(screen, area);
    }
}
