//! The list of unsaved work, from which a document is opened or discarded.

use std::time::Duration;

use ratatui::layout::Rect;
use ringnim::text::{counted, printable};

use super::confirm::Confirm;
use crate::tui::app::event::{Effect, Effects, KeptFile, Next, Read};
use crate::tui::document::KeptId;
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{DELETE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, MenuAction};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::text::clip;

pub struct UnsavedWork(Menu<KeptId>);

#[derive(Clone, Copy)]
pub enum Action {
    Choose(MenuAction),
    Discard,
}

impl UnsavedWork {
    pub fn new(files: Vec<KeptFile>) -> UnsavedWork {
        /// Leaves room for the game and the age.
        const NAME_WIDTH: usize = 40;
        let entry = |file: KeptFile| {
            let detail = format!("{:<6}  {}", file.tab.text(), ago(file.age));
            Entry::new(clip(&printable(&file.name), NAME_WIDTH), detail, file.id)
        };
        UnsavedWork(Menu::new("Unsaved work", files.into_iter().map(entry)))
    }
}

fn ago(age: Duration) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let mut units = UNITS.into_iter();
    match units.find(|&(seconds, _)| age.as_secs() >= seconds) {
        Some((seconds, unit)) => format!("{} ago", counted(age.as_secs() / seconds, unit)),
        None => "just now".to_owned(),
    }
}

impl Mode<Effects> for UnsavedWork {
    type Action = Action;

    fn keys(&self, _: &Effects) -> Keymap<Action> {
        Keymap::new()
            .include(MenuAction::keys(), Action::Choose)
            .action("discard", "discard this work for good", Action::Discard)
            .on(&[key('x'), DELETE])
            .main(&[key('x')], "discard")
    }

    fn update(&mut self, action: Action, effects: &mut Effects, _: &mut Context) -> Next {
        match (action, self.0.current()) {
            (Action::Choose(action), _) => self.0.update(action, |id| {
                effects.push(Effect::read(Read::Kept(id.clone())));
                Next::Close
            }),
            (Action::Discard, Some(entry)) => Next::open(Confirm {
                title: "Discard the work?",
                question: format!("{} cannot be brought back. Discard it?", entry.label),
                label: "discard it",
                effects: vec![
                    Effect::Discard(entry.choice.clone()),
                    Effect::read(Read::KeptList),
                ],
            }),
            (Action::Discard, None) => Next::Stay,
        }
    }

    fn render(&self, _: &Effects, screen: &mut Screen, area: Rect) {
        self.0.render(screen, area);
    }

    fn is_popup(&self) -> bool {
        true
    }
}
