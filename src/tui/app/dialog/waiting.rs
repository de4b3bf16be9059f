//! The wait for a file. It shows only if the job outlasts the runtime's patience.

use ratatui::layout::Rect;

use super::Behavior;
use crate::tui::app::App;
use crate::tui::app::view::Screen;
use crate::tui::ui::file::Serial;
use crate::tui::ui::key::ESC;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::text::clip;

#[derive(Clone, Copy, PartialEq)]
pub enum Awaited {
    Read(Serial),
    Write,
}

pub struct Waiting {
    pub activity: String,
    pub awaited: Awaited,
}

#[derive(Clone, Copy)]
pub struct StopWaiting;

impl Behavior for Waiting {
    type Action = StopWaiting;

    fn keys(&self) -> Keymap<StopWaiting> {
        let label = match self.awaited {
            Awaited::Read(_) => "give up",
            Awaited::Write => "go on while it is written",
        };
        Keymap::new("Waiting for a file")
            .bind(&[(ESC, StopWaiting)], "stop waiting")
            .footer(&[ESC], label)
    }

    fn update(self, StopWaiting: StopWaiting, _: &mut App) {}

    fn draw(&mut self, screen: &mut Screen, area: Rect) {
        let (_, inside) = screen.overlay(area, "One moment", 1);
        screen.line(inside, clip(&self.activity, inside.width.into()));
    }
}
