//! Typing a comment or a title. The document keeps the text as unsaved work until it is confirmed or cancelled.

use super::game::Game;
use crate::tui::document::{Content, Document, HalfTyped, Topic};
use crate::tui::ui::mode::Next;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::question::{Question, Reply};

/// The question for a topic, with this text in its line.
pub fn question<G: Game>(topic: Topic, text: &str, document: &Document<G::Content>) -> Question<G> {
    let title = match (topic, document.commented_step(document.visibility())) {
        (Topic::Comment, 0) => "Comment on the start".to_owned(),
        (Topic::Comment, step) => format!("Comment on {} {step}", G::Content::STEP),
        (Topic::Title, _) => format!("The {}'s title", G::Content::NOUN),
    };
    Question {
        title,
        help: "An empty line removes it.",
        prompt: Prompt::new(text),
        is_path: false,
        on_reply: Box::new(move |reply, text, state: &mut G, _| {
            take(reply, topic, text.to_owned(), state.document_mut())
        }),
    }
}

fn take<G>(
    reply: Reply,
    topic: Topic,
    text: String,
    document: &mut Document<impl Content>,
) -> Next<G> {
    let is_new = text != present(topic, document);
    match reply {
        Reply::Edit(_) => {
            document.set_half_typed(is_new.then_some(HalfTyped { topic, text }));
            return Next::Stay;
        }
        Reply::Confirm if is_new => annotate(topic, &text, document),
        _ => {}
    }
    document.set_half_typed(None);
    Next::Close
}

/// The title, or the comment in sight.
pub fn present<C: Content>(topic: Topic, document: &Document<C>) -> String {
    let text = match topic {
        Topic::Comment => document.comment(document.visibility(), usize::MAX),
        Topic::Title => document.content().title().map(str::to_owned),
    };
    text.unwrap_or_default()
}

fn annotate<C: Content>(topic: Topic, text: &str, document: &mut Document<C>) {
    let mut content = document.content().clone();
    match topic {
        Topic::Comment => {
            content.go_to(document.commented_step(document.visibility()));
            content.set_comment(text);
            content.go_to(document.content().step());
        }
        Topic::Title => content.set_title(text),
    }
    document.edit(content);
}
