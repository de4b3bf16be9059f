//! The tab's modes. Each has its state, actions, keys and update in one file, and one line in [`modes!`].

mod ask;
mod autoplay;
mod browse;
mod checking;
mod choose;
mod composing;
mod edit;
mod gallery;
mod menu;
mod play;
pub mod replay;
mod review;
mod saving;
mod tree;
mod waiting;

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub use self::browse::Browse;
pub use self::checking::Checking;
pub use self::edit::Edit;
use super::analysis::Question;
use super::desk::Desk;
use super::view::{Remark, Scene, Screen, Target};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::Shell;
use crate::tui::ui::tab::Wait;

/// Defines the enum `Mode`, and the macro `with_mode!(mode, |inner| expression)`, which evaluates the expression for
/// whichever mode it is.
macro_rules! modes {
    ($($variant:ident($state:ty),)+) => {
        pub enum Mode {
            $($variant($state),)+
        }

        macro_rules! dispatch {
            ($mode:expr, |$inner:ident| $body:expr) => {
                match $mode {
                    $(Mode::$variant($inner) => $body,)+
                }
            };
        }
        pub(super) use dispatch as with_mode;
    };
}

modes! {
    Browse(Browse),
    Autoplay(autoplay::Autoplay),
    Choose(choose::Choose),
    Edit(Edit),
    Play(play::Play),
    Over(review::Over),
    Retry(review::Retry),
    Explained(review::Explained),
    Gallery(gallery::Gallery),
    Menu(menu::Picking),
    Ask(ask::Ask),
    Checking(Checking),
    Composing(composing::Composing),
}

/// Back to stepping through the line.
const TO_BROWSING: Option<Mode> = Some(Mode::Browse(Browse));

/// Whether a mode's screen has the answers.
pub enum Secrecy {
    AsTheUserChose,
    Hidden,
    Shown,
}

/// What a mode does. The methods that return an `Option<Mode>` name the mode to go to, if it is another.
pub trait Behavior {
    type Action: Clone + 'static;

    fn keys(&self, desk: &Desk) -> Keymap<Self::Action>;

    /// What the mouse does over a target.
    fn pointed(&self, _target: Target, _gesture: Gesture) -> Option<Self::Action> {
        None
    }

    fn update(&mut self, action: Self::Action, desk: &mut Desk, shell: &mut Shell) -> Option<Mode>;

    /// Acts on a new fact or on the time. It is called after every event.
    fn advance(&mut self, desk: &mut Desk, _shell: &mut Shell) -> Option<Mode> {
        desk.complete_line();
        None
    }

    /// What it wants to know, the most urgent first.
    fn questions(&self, desk: &Desk) -> Vec<Question> {
        desk.questions_on_line()
    }

    /// What depends on the question that the worker is on.
    fn wait(&self, desk: &Desk) -> Wait {
        if desk.is_line_complete() {
            Wait::Detail
        } else {
            Wait::Answer
        }
    }

    /// When it wants to advance without an event.
    fn due(&self) -> Option<Instant> {
        None
    }

    fn secrecy(&self) -> Secrecy {
        Secrecy::AsTheUserChose
    }

    /// What it says in place of the reason. A hint is the one way in which an answer reaches a screen that hides them.
    fn remark(&self, _desk: &Desk) -> Option<Remark> {
        None
    }

    /// Draws the tab, and returns the verdict for the header.
    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static>;
}
