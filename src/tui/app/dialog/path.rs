//! The question for a file's path.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::tui::app::workspace::{Next, Workspace};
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
        let (title, help) = match &purpose {
            Purpose::Open => ("Open".into(), "A puzzle, a study, a script, or a folder."),
            Purpose::Check => ("Check an answer".into(), "A program's output."),
            Purpose::Save(save) => (format!("Save the {}", save.noun), ""),
        };
        let offered = match &purpose {
            Purpose::Save(save) => save.path.clone(),
            Purpose::Open | Purpose::Check => PathBuf::new(),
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

    /// Lists the folder in a job, and comes back with the path completed as far as the names agree.
    fn complete(&self, workspace: &Workspace, context: &mut Context) -> Next {
        let typed = self.question.prompt.text().to_owned();
        let partial = Partial::new(&typed);
        let job = workspace.read(context, move |files| {
            let names = files.names(&partial.folder);
            partial.matches(names)
        });
        let mut again = PathQuestion::new(self.purpose.clone());
        let then = move |matches: Matches, _: &mut Workspace, context: &mut Context| {
            again.question.prompt = Prompt::new(typed + matches.extension());
            if let Some(summary) = matches.summary() {
                context.say(summary);
            }
            Next::open(again)
        };
        job.then("Listing the folder", then).after_closing()
    }
}

impl Mode<Workspace> for PathQuestion {
    type Action = Action;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &Workspace) -> Keymap<Action> {
        Keymap::new()
            .bind(&[TAB], Action::Complete)
            .include(QuestionAction::keys(), Action::Answer)
            .line(|edit| Action::Answer(QuestionAction::Edit(edit)))
            .main(&[TAB], "complete")
    }

    fn update(&mut self, action: Action, workspace: &mut Workspace, context: &mut Context) -> Next {
        use QuestionAction::{Cancel, Confirm, Edit};
        let prompt = &mut self.question.prompt;
        match action {
            Action::Complete => return self.complete(workspace, context),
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

    fn render(&self, _: &Workspace, screen: &mut Screen, area: Rect) {
        self.question.render(screen, area);
    }
}
