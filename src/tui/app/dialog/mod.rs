//! What can lie over a tab. Like a mode, each dialog has its own file, actions and keys.

mod path;
mod picker;
mod reading;
mod replacing;
mod waiting;

use ratatui::layout::Rect;

pub use self::path::{PathQuestion, Purpose};
pub use self::picker::{Discarding, Picker};
pub use self::reading::Reading;
pub use self::replacing::Replacing;
pub use self::waiting::{Awaited, Waiting};
use super::App;
use super::view::{Screen, Target};
use crate::tui::ui::key::Key;
use crate::tui::ui::keymap::{Guide, Keymap};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::tab::Handled;

trait Behavior: Sized {
    type Action: Clone + 'static;

    fn keys(&self) -> Keymap<Self::Action>;

    /// What the mouse does over this target, or over none.
    fn pointed(&self, _target: Option<Target>, _gesture: Gesture) -> Option<Self::Action> {
        None
    }

    /// The dialog has been taken off the app's stack, and stays closed unless this puts it back.
    fn update(self, action: Self::Action, app: &mut App);

    fn draw(&mut self, screen: &mut Screen, area: Rect);
}

pub enum Dialog {
    Reading(Reading),
    Path(PathQuestion),
    Waiting(Waiting),
    Replacing(Replacing),
    Picker(Picker),
    Discarding(Discarding),
}

/// Evaluates an expression with `$inner` bound to whichever dialog it is, and `$wrap` to its variant.
macro_rules! with_dialog {
    ($dialog:expr, |$inner:ident, $wrap:pat_param| $body:expr) => {
        with_dialog!(@arms $dialog, $inner, $wrap, $body, Reading Path Waiting Replacing Picker Discarding)
    };
    (@arms $dialog:expr, $inner:ident, $wrap:pat_param, $body:expr, $($variant:ident)+) => {
        match $dialog {
            $(Dialog::$variant($inner) => {
                let $wrap = Dialog::$variant;
                $body
            })+
        }
    };
}

impl Dialog {
    pub fn guide(&self) -> Guide {
        with_dialog!(self, |dialog, _| dialog.keys().into_guide())
    }

    pub fn draw(&mut self, screen: &mut Screen, area: Rect) {
        with_dialog!(self, |dialog, _| dialog.draw(screen, area));
    }
}

impl App {
    pub(super) fn press_in_dialog(&mut self, key: Key) -> Handled {
        let Some(top) = self.dialogs.pop() else {
            return Handled::No;
        };
        with_dialog!(top, |dialog, wrap| self.update_dialog(
            dialog.keys().action(key),
            dialog,
            wrap
        ))
    }

    pub(super) fn point_in_dialog(&mut self, target: Option<Target>, gesture: Gesture) -> Handled {
        let Some(top) = self.dialogs.pop() else {
            return Handled::No;
        };
        with_dialog!(top, |dialog, wrap| self.update_dialog(
            dialog.pointed(target, gesture),
            dialog,
            wrap
        ))
    }

    fn update_dialog<D: Behavior>(
        &mut self,
        action: Option<D::Action>,
        dialog: D,
        wrap: fn(D) -> Dialog,
    ) -> Handled {
        match action {
            Some(action) => {
                dialog.update(action, self);
                Handled::Yes
            }
            None => {
                self.dialogs.push(wrap(dialog));
                Handled::No
            }
        }
    }
}
