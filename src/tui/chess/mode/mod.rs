//! The tab's modes. Each owns its state, its actions, its keys and its update.
//!
//! ```text
//! choosing ◀──▶ script ──▶ waiting ──▶ playing ◀──▶ reviewing
//!                             │           ▲▼
//!                             └──────▶ watching          Esc leads from each back to script.
//! ```

mod choose;
mod play;
mod review;
mod script;
mod wait;
mod watch;

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub use self::choose::Choosing;
pub use self::play::Playing;
use self::review::Reviewing;
pub use self::script::Action as ScriptAction;
use self::script::Scripting;
pub use self::wait::Waiting;
use self::watch::Watching;
use super::desk::Desk;
use super::view::{Screen, Target};
use crate::tui::ui::key::Key;
use crate::tui::ui::keymap::{Guide, Keymap};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::Shell;

pub enum Mode {
    Script(Scripting),
    Choosing(Choosing),
    Waiting(Waiting),
    Playing(Playing),
    Reviewing(Reviewing),
    Watching(Watching),
}

/// Evaluates an expression with the state of whichever mode it is.
macro_rules! in_any_mode {
    ($mode:expr, $state:ident => $body:expr) => {
        match $mode {
            Mode::Script($state) => $body,
            Mode::Choosing($state) => $body,
            Mode::Waiting($state) => $body,
            Mode::Playing($state) => $body,
            Mode::Reviewing($state) => $body,
            Mode::Watching($state) => $body,
        }
    };
}

/// What a mode does. A method that takes `self` returns the mode that follows, which is often the same.
trait Behavior: Into<Mode> {
    type Action: Clone + 'static;

    fn keys(&self, desk: &Desk) -> Keymap<Self::Action>;

    /// What the mouse does over a target.
    fn pointed(&self, _target: &Target, _gesture: Gesture) -> Option<Self::Action> {
        None
    }

    fn update(self, action: Self::Action, desk: &mut Desk, shell: &mut Shell) -> Mode;

    /// Whether it has a line with text in it, which any paste then joins.
    fn is_typing(&self, _desk: &Desk) -> bool {
        false
    }

    fn paste(self, _pasted: String, _desk: &mut Desk, shell: &mut Shell) -> Mode {
        shell.warn(PASTE_NEEDS_SCRIPT);
        self.into()
    }

    /// When it wants to be woken.
    fn due(&self) -> Option<Instant> {
        None
    }

    fn wake(self, _desk: &mut Desk, _shell: &mut Shell) -> Mode {
        self.into()
    }

    /// Puts away what the user can return to.
    fn leave(self, _desk: &mut Desk) {}

    /// Returns the verdict for the header.
    fn draw(
        &self,
        desk: &mut Desk,
        screen: &mut Screen,
        area: Rect,
        shell: &Shell,
    ) -> Line<'static>;
}

const PASTE_NEEDS_SCRIPT: &str = "Nothing was pasted. Press Esc to return to the script first.";

fn act<B: Behavior>(
    action: Option<B::Action>,
    state: B,
    desk: &mut Desk,
    shell: &mut Shell,
) -> Mode {
    match action {
        Some(action) => state.update(action, desk, shell),
        None => state.into(),
    }
}

impl Default for Mode {
    fn default() -> Mode {
        Scripting.into()
    }
}

impl Mode {
    pub fn guide(&self, desk: &Desk) -> Guide {
        in_any_mode!(self, state => state.keys(desk).into_guide())
    }

    pub fn takes(&self, key: Key, desk: &Desk) -> bool {
        in_any_mode!(self, state => state.keys(desk).action(key).is_some())
    }

    pub fn press(self, key: Key, desk: &mut Desk, shell: &mut Shell) -> Mode {
        in_any_mode!(self, state => act(state.keys(desk).action(key), state, desk, shell))
    }

    pub fn takes_pointer(&self, target: &Target, gesture: Gesture) -> bool {
        in_any_mode!(self, state => state.pointed(target, gesture).is_some())
    }

    pub fn point(
        self,
        target: &Target,
        gesture: Gesture,
        desk: &mut Desk,
        shell: &mut Shell,
    ) -> Mode {
        in_any_mode!(self, state => act(state.pointed(target, gesture), state, desk, shell))
    }

    pub fn is_typing(&self, desk: &Desk) -> bool {
        in_any_mode!(self, state => state.is_typing(desk))
    }

    pub fn paste(self, pasted: String, desk: &mut Desk, shell: &mut Shell) -> Mode {
        in_any_mode!(self, state => state.paste(pasted, desk, shell))
    }

    pub fn due(&self) -> Option<Instant> {
        in_any_mode!(self, state => state.due())
    }

    pub fn wake(self, desk: &mut Desk, shell: &mut Shell) -> Mode {
        in_any_mode!(self, state => state.wake(desk, shell))
    }

    pub fn leave(self, desk: &mut Desk) {
        in_any_mode!(self, state => state.leave(desk));
    }

    pub fn draw(
        &self,
        desk: &mut Desk,
        screen: &mut Screen,
        area: Rect,
        shell: &Shell,
    ) -> Line<'static> {
        in_any_mode!(self, state => state.draw(desk, screen, area, shell))
    }
}
