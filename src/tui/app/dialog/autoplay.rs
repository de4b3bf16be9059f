//! Stepping on a timer, on either tab. It draws nothing, and any key that it does not know stops it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::tui::app::event::{Effects, Next};
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::{ESC, SPACE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;

const FASTEST: Duration = Duration::from_millis(100);
const SLOWEST: Duration = Duration::from_millis(3200);

pub struct Autoplay {
    pub next_step: Instant,
}

#[derive(Clone)]
pub enum Action {
    Stop,
    Slower,
    Faster,
}

impl Mode<Effects> for Autoplay {
    type Action = Action;

    fn keys(&self, _: &Effects) -> Keymap<Action> {
        Keymap::new()
            .bind(&[SPACE, ESC], Action::Stop)
            .bind(&[key('-')], Action::Slower)
            .bind(&[key('+'), key('=')], Action::Faster)
            .main(&[SPACE], "stop")
            .main(&[key('-')], "slower")
            .main(&[key('+')], "faster")
    }

    fn update(&mut self, action: Action, _: &mut Effects, context: &mut Context) -> Next {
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

    fn advance(&mut self, _: &mut Effects, context: &mut Context) -> Next {
        if context.now >= self.next_step {
            self.next_step = context.now + context.pace;
            context.notice = None;
            context.request(Request::StepForward);
        }
        Next::Stay
    }

    fn render(&self, _: &Effects, _: &mut Screen, _: Rect) {}

    fn is_popup(&self) -> bool {
        true
    }

    fn due(&self) -> Option<Instant> {
        Some(self.next_step)
    }
}
