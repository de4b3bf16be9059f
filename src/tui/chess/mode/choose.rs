//! A menu over the script: the examples, the sides of a game, or the exports.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::Player;
use ringnim::text::counted;

use super::{Behavior, Mode, Playing, Waiting};
use crate::tui::chess::desk::Desk;
use crate::tui::chess::examples::EXAMPLES;
use crate::tui::chess::exports::Export;
use crate::tui::chess::task::Task;
use crate::tui::chess::view::{self, Screen, Target};
use crate::tui::ui::coach::{Pairing, pairing_menu};
use crate::tui::ui::example::Example;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, MenuAction, MenuOutcome, menu_keys};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::Shell;

pub struct Choosing(Menu<Choice>);

#[derive(Clone, Copy)]
enum Choice {
    Example(&'static Example),
    Play(Pairing),
    ReturnToGame,
    Export(Export),
}

impl Choosing {
    pub fn example() -> Choosing {
        let entry = |example: &'static Example| {
            Entry::new(example.title, example.blurb, Choice::Example(example))
        };
        Choosing(Menu::new("Examples", EXAMPLES.iter().map(entry).collect()))
    }

    pub fn pairing(desk: &Desk) -> Choosing {
        let mut menu = pairing_menu(Player::Alice, Choice::Play);
        if let Some(bout) = &desk.left_game {
            let detail = format!(
                "On {}, after {}.",
                bout.name,
                counted(bout.turns().len(), "turn")
            );
            menu.entries.insert(
                0,
                Entry::new("Return to your game", detail, Choice::ReturnToGame),
            );
        }
        Choosing(menu)
    }

    pub fn export() -> Choosing {
        let entry = |(export, label, detail): (Export, &str, &str)| {
            Entry::new(label, detail, Choice::Export(export))
        };
        let entries = Export::MENU.map(entry).into();
        Choosing(Menu::new("Export", entries))
    }
}

impl From<Choosing> for Mode {
    fn from(state: Choosing) -> Mode {
        Mode::Choosing(state)
    }
}

impl Behavior for Choosing {
    type Action = MenuAction;

    fn keys(&self, _: &Desk) -> Keymap<MenuAction> {
        menu_keys()
    }

    fn pointed(&self, target: &Target, gesture: Gesture) -> Option<MenuAction> {
        let Target::Entry(index) = target else {
            return None;
        };
        Some(MenuAction::pointed(*index, gesture))
    }

    fn update(mut self, action: MenuAction, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match self.0.update(action) {
            MenuOutcome::Open => self.into(),
            MenuOutcome::Picked(choice) => take(choice, desk, shell),
            MenuOutcome::Cancelled => Mode::default(),
        }
    }

    fn draw(
        &self,
        desk: &mut Desk,
        screen: &mut Screen,
        area: Rect,
        shell: &Shell,
    ) -> Line<'static> {
        let verdict = view::draw_script(desk, screen, area, shell);
        self.0.draw(screen, area, Target::Entry);
        verdict
    }
}

fn take(choice: Choice, desk: &mut Desk, shell: &mut Shell) -> Mode {
    match choice {
        Choice::Example(example) => desk.open_example(example, shell),
        Choice::Play(pairing) => return Waiting::Queued(Task::Play(pairing)).into(),
        Choice::ReturnToGame => {
            if let Some(bout) = desk.left_game.take() {
                return Playing::start(bout, desk);
            }
        }
        Choice::Export(export) => shell.request(export.request(desk)),
    }
    Mode::default()
}
