//! The wait for a file. It shows only if the job outlasts the runtime's patience.

use ratatui::layout::Rect;

use crate::phrases::shown;
use crate::tui::app::event::{Effect, Effects, Next, Read};
use crate::tui::ui::context::Context;
use crate::tui::ui::file::Serial;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::{Mode, StopWaiting, Wait};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::text::clip;

pub struct Waiting {
    activity: String,
    /// The number of the read. A write has none, and goes on whether or not the user waits.
    pub read: Option<Serial>,
}

impl Waiting {
    /// Nothing, unless the effect reads or writes a file.
    pub fn for_effect(effect: &Effect) -> Option<Waiting> {
        let (activity, read) = match effect {
            Effect::Write(save) => (format!("Writing {}", shown(&save.path)), None),
            Effect::Read(number, read) => (activity(read), Some(*number)),
            _ => return None,
        };
        Some(Waiting { activity, read })
    }
}

fn activity(read: &Read) -> String {
    match read {
        Read::Problem(path) | Read::Answer(path) => format!("Opening {}", shown(path)),
        Read::Paste(_) => "Reading the paste".to_owned(),
        Read::Names(_) => "Listing the folder".to_owned(),
        Read::KeptList | Read::Kept(_) => "Reading unsaved work".to_owned(),
    }
}

impl Mode<Effects> for Waiting {
    type Action = StopWaiting;

    fn keys(&self, _: &Effects) -> Keymap<StopWaiting> {
        StopWaiting::keys()
    }

    fn update(&mut self, _: StopWaiting, _: &mut Effects, _: &mut Context) -> Next {
        Next::Close
    }

    fn render(&self, _: &Effects, screen: &mut Screen, area: Rect) {
        let inside = screen.popup(area, "One moment", 1);
        screen.line(inside, clip(&self.activity, inside.width.into()));
    }

    fn is_popup(&self) -> bool {
        true
    }

    fn wait(&self) -> Wait {
        Wait::Everything
    }
}
