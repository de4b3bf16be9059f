//! Stepping on a timer, to the end of the line.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::browse::{self, Browse};
use super::{Behavior, Mode, TO_BROWSING};
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::view::{self, Focus, Scene, Screen, Target};
use crate::tui::ui::key::{ESC, SPACE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::Shell;

pub struct Autoplay {
    next_step: Instant,
}

#[derive(Clone, Copy)]
pub enum Action {
    Stop,
    ChangePace(isize),
    /// Stops, and does what the key does while stepping.
    StopAnd(browse::Action),
}

impl Autoplay {
    /// From the current place, or from the start if the line has ended there.
    pub fn start(desk: &mut Desk, shell: &Shell) -> Autoplay {
        if desk.position().ending().is_some() {
            desk.go_to_turn(0);
        }
        Autoplay {
            next_step: desk.pace.next_step(shell.now),
        }
    }
}

impl Behavior for Autoplay {
    type Action = Action;

    fn keys(&self, desk: &Desk) -> Keymap<Action> {
        use Action::{ChangePace, Stop, StopAnd};
        Keymap::new("During autoplay")
            .bind(
                &[(SPACE, Stop), (ESC, Stop)],
                "stop; any key for stepping stops it too",
            )
            .bind(
                &[
                    (key('-'), ChangePace(-1)),
                    (key('+'), ChangePace(1)),
                    (key('='), ChangePace(1)),
                ],
                "slower or faster",
            )
            .footer(&[SPACE], "stop")
            .footer(&[key('-')], "slower")
            .footer(&[key('+')], "faster")
            .fall_back_on(Browse.keys(desk), StopAnd)
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<Action> {
        Browse.pointed(target, gesture).map(Action::StopAnd)
    }

    fn update(&mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        match action {
            Action::Stop => TO_BROWSING,
            Action::ChangePace(notches) => {
                browse::change_pace(notches, desk, shell);
                self.next_step = self.next_step.min(desk.pace.next_step(shell.now));
                None
            }
            Action::StopAnd(action) => Browse.update(action, desk, shell).or(TO_BROWSING),
        }
    }

    fn advance(&mut self, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        desk.complete_line();
        if shell.now >= self.next_step {
            desk.go_to_turn(desk.study().turn() + 1);
            self.next_step = desk.pace.next_step(shell.now);
        }
        desk.position().ending().and(TO_BROWSING)
    }

    fn due(&self) -> Option<Instant> {
        Some(self.next_step)
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Stepping, screen, area)
    }
}
