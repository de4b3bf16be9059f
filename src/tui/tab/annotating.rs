//! Typing a comment or a title. The document keeps the text as unsaved work until it is confirmed or cancelled.

use ratatui::layout::Rect;

use super::game::Game;
use crate::tui::document::{Content, Document, HalfTyped, Topic};
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::{Mode, Next};
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::question::{Question, QuestionAction};
use crate::tui::ui::screen::Screen;

pub struct Annotating {
    topic: Topic,
    question: Question,
}

impl Annotating {
    /// Starts from the present text.
    pub fn new<C: Content>(topic: Topic, document: &Document<C>) -> Annotating {
        let text = present(topic, document);
        Annotating::resume(&HalfTyped { topic, text }, document)
    }

    pub fn resume<C: Content>(half_typed: &HalfTyped, document: &Document<C>) -> Annotating {
        let (title, help) = match half_typed.topic {
            Topic::Comment => (
                match document.commented_step(document.visibility()) {
                    0 => "Comment on the start".to_owned(),
                    step => format!("Comment on {} {step}", C::STEP),
                },
                "It is shown whenever you step here. An empty line removes it.",
            ),
            Topic::Title => (
                format!("The {}'s title", C::NOUN),
                "It heads the screen and the handout. An empty line removes it.",
            ),
        };
        Annotating {
            topic: half_typed.topic,
            question: Question {
                title,
                help,
                prompt: Prompt::new(&half_typed.text),
            },
        }
    }
}

fn present<C: Content>(topic: Topic, document: &Document<C>) -> String {
    match topic {
        Topic::Comment => document.comment(document.visibility(), usize::MAX),
        Topic::Title => document.content().title().map(str::to_owned),
    }
    .unwrap_or_default()
}

/// Sets the title, or the comment in sight.
fn annotate<C: Content>(topic: Topic, text: &str, document: &mut Document<C>) {
    let mut content = document.content().clone();
    match topic {
        _ if text == present(topic, document) => return,
        Topic::Comment => {
            content.go_to(document.commented_step(document.visibility()));
            content.set_comment(text);
            content.go_to(document.content().step());
        }
        Topic::Title => content.set_title(text),
    }
    document.edit(content);
}

impl<G: Game> Mode<G> for Annotating {
    type Action = QuestionAction;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &G) -> Keymap<QuestionAction> {
        QuestionAction::keys()
    }

    fn update(&mut self, action: QuestionAction, state: &mut G, context: &mut Context) -> Next<G> {
        let (topic, prompt) = (self.topic, &mut self.question.prompt);
        let document = state.document_mut();
        match action {
            QuestionAction::Edit(edit) => {
                prompt.edit(edit, context);
                let text = prompt.text().to_owned();
                let is_new = text != present(topic, document);
                document.set_half_typed(is_new.then_some(HalfTyped { topic, text }));
                return Next::Stay;
            }
            QuestionAction::Confirm => annotate(topic, prompt.text(), document),
            QuestionAction::Cancel => {}
        }
        document.set_half_typed(None);
        Next::Close
    }

    fn render(&self, _: &G, screen: &mut Screen, area: Rect) {
        self.question.render(screen, area);
    }
}
