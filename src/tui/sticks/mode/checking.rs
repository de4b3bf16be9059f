//! Waiting for the verdict on a program's answer, and then going to its first fault.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::text::Text;

use super::waiting::WaitAction;
use super::{Behavior, Mode, TO_BROWSING};
use crate::tui::sticks::analysis::{Question, Submission};
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::view::{self, Focus, Remark, Scene, Screen};
use crate::tui::sticks::words;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::shell::Shell;
use crate::tui::ui::tab::Wait;

pub struct Checking {
    submission: Submission,
}

impl Checking {
    pub fn new(answer: Text) -> Checking {
        Checking {
            submission: Submission::new(answer),
        }
    }
}

impl Behavior for Checking {
    type Action = WaitAction;

    fn keys(&self, _: &Desk) -> Keymap<WaitAction> {
        WaitAction::keys()
    }

    fn update(&mut self, action: WaitAction, _: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        action.apply(shell)
    }

    fn advance(&mut self, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        let Some(fault) = desk.facts().verdict(&self.submission)?.clone() else {
            shell.say("The answer is right.");
            return TO_BROWSING;
        };
        if desk.follow(&fault.moves).is_ok() {
            desk.go_to_turn(fault.turn);
        }
        shell.report("The answer is wrong", &fault);
        desk.judged = fault.moves;
        TO_BROWSING
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        let mut questions = desk.questions_on_results();
        questions.push(Question::Verdict(self.submission.clone()));
        questions
    }

    fn wait(&self, _: &Desk) -> Wait {
        Wait::Answer
    }

    fn remark(&self, _: &Desk) -> Option<Remark> {
        Some(Remark::new("Checking the answer", words::THINKING))
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Stepping, screen, area)
    }
}
