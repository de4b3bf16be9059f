//! A menu over the ring: of opponents, fresh puzzles, exports or variations.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::Player;
use ringnim::sticks::Move;

use super::composing::Composing;
use super::play::Play;
use super::saving::Export;
use super::{Behavior, Mode, TO_BROWSING, tree};
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::game::{Game, Task};
use crate::tui::sticks::view::{self, Focus, Scene, Screen, Target};
use crate::tui::ui::coach::{Pairing, pairing_menu};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, MenuAction, MenuOutcome, menu_keys};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::Shell;

pub struct Picking(pub Menu<Choice>);

#[derive(Clone, Copy)]
pub enum Choice {
    StartGame(Pairing),
    ReturnToGame,
    Compose(Kind),
    Export(Export),
    ShowLine(usize),
}

impl Picking {
    pub fn pairings(desk: &Desk) -> Picking {
        let has_ended = desk.position().ending().is_some();
        let mover = if has_ended {
            Player::Alice
        } else {
            desk.position().mover()
        };
        let mut menu = pairing_menu(mover, Choice::StartGame);
        if let Some(game) = desk.paused_game.as_ref().filter(|game| game.fits(desk)) {
            let label = format!("{}, in the game that you left", game.pairing.user);
            let detail = format!("It is turn {}.", game.moves.len() + 1);
            menu.entries
                .insert(0, Entry::new(label, detail, Choice::ReturnToGame));
        }
        Picking(menu)
    }

    pub fn fresh_puzzles() -> Picking {
        let entries =
            Kind::ALL.map(|kind| Entry::new(kind.name(), kind.detail(), Choice::Compose(kind)));
        Picking(Menu::new("A fresh puzzle", entries.into()))
    }

    pub fn exports() -> Picking {
        let entries = Export::MENU
            .map(|(export, label, detail)| Entry::new(label, detail, Choice::Export(export)));
        Picking(Menu::new("Export", entries.into()))
    }
}

impl Behavior for Picking {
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
            MenuOutcome::Picked(choice) => follow(choice, desk, shell).or(TO_BROWSING),
            MenuOutcome::Cancelled => TO_BROWSING,
        }
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        let verdict = view::draw(scene, Focus::Stepping, screen, area);
        self.0.draw(screen, area, Target::Entry);
        verdict
    }
}

fn follow(choice: Choice, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
    let game = match choice {
        Choice::StartGame(pairing) => Game::new(pairing, Task::Win, desk),
        Choice::ReturnToGame => desk.paused_game.take()?.resumed(desk),
        Choice::Compose(kind) => return Some(Composing::start(kind, desk)),
        Choice::Export(export) => {
            export.request(desk, shell);
            return None;
        }
        Choice::ShowLine(line) => {
            tree::show_line(line, desk);
            return None;
        }
    };
    Some(Play::start(game, Move::default(), desk, shell))
}
