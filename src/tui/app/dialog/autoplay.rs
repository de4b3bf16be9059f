//! Stepping on a timer, on either tab. It draws nothing, and any key that it does not know stops it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::tab::{AnyTab, FORWARD};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{ESC, SPACE, key};
use crate::tui::ui::keymap::{Keymap, Trigger};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;

const FASTEST: Duration = Duration::from_millis(100);
const SLOWEST: Duration = Duration::from_millis(3200);

pub struct Autoplay {
    next_step: Instant,
    steps_left: usize,
}

impl Autoplay {
    pub fn new(steps_left: usize, context: &Context) -> Autoplay {
        Autoplay {
            next_step: context.now + context.pace,
            steps_left,
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Stop,
    Slower,
    Faster,
}

impl Mode<Workspace> for Autoplay {
    type Action = Action;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &Workspace) -> Keymap<Action> {
        Keymap::new()
            .bind(&[SPACE, ESC], Action::Stop)
            .bind(&[key('-')], Action::Slower)
            .bind(&[key('+'), key('=')], Action::Faster)
            .main(&[SPACE], "stop")
            .main(&[key('-')], "slower")
            .main(&[key('+')], "faster")
    }

    fn update(&mut self, action: Action, _: &mut Workspace, context: &mut Context) -> Next {
        context.pace = match action {
            Action::Stop => return Next::Close,
            Action::Slower => SLOWEST.min(context.pace * 2),
            Action::Faster => FASTEST.max(context.pace / 2),
        };
        self.next_step = self.next_step.min(context.now + context.pace);
        let seconds = context.pace.as_secs_f64();
        context.say(format!("Autoplay: a step every {seconds} s."));
        Next::Stay
    }

    fn advance(&mut self, workspace: &mut Workspace, context: &mut Context) -> Next {
        let tab = workspace.tab_mut();
        let can_step = |tab: &dyn AnyTab| tab.guide().possible().any(|it| it.name == FORWARD);
        if self.steps_left > 0 && context.now >= self.next_step {
            self.next_step = context.now + context.pace;
            self.steps_left -= 1;
            context.notice = None;
            tab.handle(&Trigger::Named(FORWARD, String::new()), context);
        }
        match self.steps_left > 0 && can_step(tab) {
            true => Next::Stay,
            false => Next::Close,
        }
    }

    fn render(&self, _: &Workspace, _: &mut Screen, _: Rect) {}

    fn due(&self) -> Option<Instant> {
        Some(self.next_step)
    }
}
