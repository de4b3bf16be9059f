//! Typing a line of moves, a comment or a title.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::Player;

use super::{Behavior, Mode, TO_BROWSING, replay};
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::view::{self, Focus, Scene, Screen};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::question::{Question, QuestionAction};
use crate::tui::ui::shell::{Notice, Shell};

pub struct Ask {
    topic: Topic,
    question: Question,
}

enum Topic {
    Moves,
    Comment,
    Title,
}

impl Ask {
    pub fn line() -> Ask {
        let help = "From the start: pairs such as 1 0 1 23, or a judge's line.";
        Ask {
            topic: Topic::Moves,
            question: Question::new("Replay a line", help, ""),
        }
    }

    /// For the comment on the current place.
    pub fn comment(desk: &Desk) -> Ask {
        let played = desk.played();
        let title = match played.last() {
            Some(pair) => format!(
                "Comment on turn {}, {}'s {pair}",
                played.len(),
                Player::after(played.len() - 1)
            ),
            None => "Comment on the start".to_owned(),
        };
        let help = "It is shown whenever you step here. An empty line removes it.";
        let present = desk.study().comment(played).unwrap_or_default();
        Ask {
            topic: Topic::Comment,
            question: Question::new(title, help, present),
        }
    }

    pub fn title(desk: &Desk) -> Ask {
        let help = "It heads the ring and the handout. An empty line removes it.";
        let present = desk.study().title().unwrap_or_default();
        Ask {
            topic: Topic::Title,
            question: Question::new("The study's title", help, present),
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.question.paste(text);
    }

    fn confirm(&mut self, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        let reply = self.question.prompt.text();
        let mut study = desk.study().clone();
        match self.topic {
            Topic::Moves => {
                let Err(error) = replay::replay(&reply.into(), desk, shell) else {
                    return TO_BROWSING;
                };
                self.question.notice = Some(Notice::Warning(format!(
                    "{}; expected {}",
                    error.cause(),
                    error.expected()
                )));
                return None;
            }
            Topic::Comment => {
                study.set_comment(desk.played(), reply);
            }
            Topic::Title => study.set_title(reply),
        }
        desk.replace_study(study);
        TO_BROWSING
    }
}

impl Behavior for Ask {
    type Action = QuestionAction;

    fn keys(&self, _: &Desk) -> Keymap<QuestionAction> {
        Question::keys()
    }

    fn update(
        &mut self,
        action: QuestionAction,
        desk: &mut Desk,
        shell: &mut Shell,
    ) -> Option<Mode> {
        match action {
            QuestionAction::Confirm => self.confirm(desk, shell),
            QuestionAction::Cancel => TO_BROWSING,
            QuestionAction::Edit(edit) => {
                self.question.edit(edit);
                None
            }
        }
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        let verdict = view::draw(scene, Focus::Stepping, screen, area);
        self.question.draw(screen, area);
        verdict
    }
}
