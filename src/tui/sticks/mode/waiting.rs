//! The keys of the modes that only wait for the solver.

use super::{Mode, TO_BROWSING};
use crate::tui::ui::key::{ESC, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::shell::{Request, Shell};

#[derive(Clone, Copy)]
pub enum WaitAction {
    Cancel,
    Quit,
}

impl WaitAction {
    pub fn keys() -> Keymap<WaitAction> {
        Keymap::new("Waiting for the solver")
            .bind(&[(ESC, WaitAction::Cancel)], "stop waiting")
            .bind(&[(key('q'), WaitAction::Quit)], "quit")
            .footer(&[ESC], "cancel")
    }

    pub fn apply(self, shell: &mut Shell) -> Option<Mode> {
        match self {
            WaitAction::Cancel => TO_BROWSING,
            WaitAction::Quit => {
                shell.request(Request::Quit);
                None
            }
        }
    }
}
