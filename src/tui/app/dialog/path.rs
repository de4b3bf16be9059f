//! The question for a file's path.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::tui::app::event::{Effect, Effects, Next, Read};
use crate::tui::ui::context::{Context, Purpose, Request};
use crate::tui::ui::key::TAB;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::paths::{self, Matches, Partial};
use crate::tui::ui::prompt::{LineEdit, Prompt};
use crate::tui::ui::question::{Question, QuestionAction};
use crate::tui::ui::screen::Screen;

pub struct PathQuestion {
    purpose: Purpose,
    offered: PathBuf,
    question: Question,
}

#[derive(Clone)]
pub enum Action {
    Complete,
    Answer(QuestionAction),
}

impl PathQuestion {
    pub fn new(purpose: Purpose) -> PathQuestion {
        let (title, help, offered) = match &purpose {
            Purpose::Open => (
                "Open".to_owned(),
                "The path of a puzzle, a study or a chess script.",
                PathBuf::new(),
            ),
            Purpose::Check => (
                "Check an answer".to_owned(),
                "The path of a program's output for this problem.",
                PathBuf::new(),
            ),
            Purpose::Save(save) => (
                format!("Save the {}", save.noun),
                "You are asked before a file is replaced, unless it is your own last save.",
                save.path.clone(),
            ),
        };
        let prompt = Prompt::new(offered.to_string_lossy());
        PathQuestion {
            purpose,
            offered,
            question: Question {
                title,
                help,
                prompt,
            },
        }
    }

    pub fn complete(&mut self, matches: &Matches, context: &mut Context) {
        let prompt = &mut self.question.prompt;
        *prompt = Prompt::new(prompt.text().to_owned() + matches.extension());
        if let Some(summary) = matches.summary() {
            context.say(summary);
        }
    }
}

impl Mode<Effects> for PathQuestion {
    type Action = Action;

    fn keys(&self, _: &Effects) -> Keymap<Action> {
        Keymap::new()
            .bind(&[TAB], Action::Complete)
            .include(QuestionAction::keys(), Action::Answer)
            .line(|edit| Action::Answer(QuestionAction::Edit(edit)))
            .main(&[TAB], "complete")
    }

    fn update(&mut self, action: Action, effects: &mut Effects, context: &mut Context) -> Next {
        use QuestionAction::{Cancel, Confirm, Edit};
        let prompt = &mut self.question.prompt;
        match action {
            Action::Complete => {
                effects.push(Effect::read(Read::Names(Partial::new(prompt.text()))))
            }
            Action::Answer(Edit(LineEdit::Paste(pasted))) => {
                prompt.edit(LineEdit::Paste(paths::pasted(&pasted)), context);
            }
            Action::Answer(Edit(edit)) => prompt.edit(edit, context),
            Action::Answer(Confirm) if prompt.text().trim().is_empty() => {
                context.warn("Type a path, or press Esc.");
            }
            Action::Answer(Confirm) => {
                let path = paths::replied(prompt.text(), &self.offered);
                context.request(Request::File(self.purpose.clone(), Some(path)));
                return Next::Close;
            }
            Action::Answer(Cancel) => return Next::Close,
        }
        Next::Stay
    }

    fn render(&self, _: &Effects, screen: &mut Screen, area: Rect) {
        self.question.render(screen, area);
    }

    fn is_popup(&self) -> bool {
        true
    }
}
