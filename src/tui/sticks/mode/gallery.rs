//! Browsing the built-in puzzles, with a preview of the chosen one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Behavior, Mode, TO_BROWSING};
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::gallery::{GALLERY, study_of};
use crate::tui::sticks::view::{self, Scene, Screen, Target};
use crate::tui::sticks::work::Work;
use crate::tui::ui::example::Example;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, MenuAction, MenuOutcome, menu_keys};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::Shell;
use crate::tui::work::Source;

pub struct Gallery(Menu<&'static Example>);

impl Gallery {
    pub fn new() -> Gallery {
        let entries = GALLERY
            .iter()
            .map(|example| Entry::new(example.title, "", example));
        Gallery(Menu::new("Gallery", entries.collect()))
    }
}

impl Behavior for Gallery {
    type Action = MenuAction;

    fn keys(&self, _: &Desk) -> Keymap<MenuAction> {
        menu_keys()
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<MenuAction> {
        let Target::Entry(index) = target else {
            return None;
        };
        Some(MenuAction::pointed(index, gesture))
    }

    fn update(&mut self, action: MenuAction, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        match self.0.update(action) {
            MenuOutcome::Open => None,
            MenuOutcome::Picked(example) => {
                desk.open(
                    Work::new(study_of(example)),
                    Source::Repeatable(example.title.to_owned()),
                    shell,
                );
                TO_BROWSING
            }
            MenuOutcome::Cancelled => TO_BROWSING,
        }
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::gallery::draw(&self.0, scene.answers.is_some(), screen, area);
        Line::default()
    }
}
