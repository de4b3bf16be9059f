//! The list of unsaved work, from which a piece is opened or discarded.

use std::time::Duration;

use ratatui::layout::Rect;
use ringnim::text::{counted, printable};

use super::replacing::{Reply, ask, yes_or_no};
use super::{Behavior, Dialog};
use crate::tui::app::view::{Screen, Target};
use crate::tui::app::{App, Effect, KeptPiece, Read};
use crate::tui::ui::key::{DELETE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, MenuAction, MenuOutcome, menu_keys};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::text::clip;
use crate::tui::work::KeptId;

/// It has at least one entry.
pub struct Picker(Menu<KeptId>);

/// The question before the picker's selected piece is discarded.
pub struct Discarding(Picker);

#[derive(Clone, Copy)]
pub enum Action {
    Choose(MenuAction),
    Discard,
}

impl Picker {
    pub fn new(pieces: Vec<KeptPiece>) -> Picker {
        /// Leaves room for the game and the age.
        const NAME_WIDTH: usize = 40;
        let entry = |piece: KeptPiece| {
            let detail = format!("{:<6}  {}", piece.game.name(), ago(piece.age));
            Entry::new(clip(&printable(&piece.name), NAME_WIDTH), detail, piece.id)
        };
        Picker(Menu::new(
            "Unsaved work",
            pieces.into_iter().map(entry).collect(),
        ))
    }
}

fn ago(age: Duration) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    match UNITS
        .into_iter()
        .find(|&(seconds, _)| age.as_secs() >= seconds)
    {
        Some((seconds, unit)) => format!("{} ago", counted(age.as_secs() / seconds, unit)),
        None => "just now".to_owned(),
    }
}

impl Behavior for Picker {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        Keymap::new("In the list of unsaved work")
            .bind(
                &[(key('x'), Action::Discard), (DELETE, Action::Discard)],
                "discard it for good",
            )
            .include(menu_keys(), Action::Choose)
            .footer(&[key('x')], "discard")
    }

    fn pointed(&self, target: Option<Target>, gesture: Gesture) -> Option<Action> {
        let Some(Target::Entry(index)) = target else {
            return None;
        };
        Some(Action::Choose(MenuAction::pointed(index, gesture)))
    }

    fn update(mut self, action: Action, app: &mut App) {
        match action {
            Action::Discard => app.dialogs.push(Dialog::Discarding(Discarding(self))),
            Action::Choose(action) => match self.0.update(action) {
                MenuOutcome::Open => app.dialogs.push(Dialog::Picker(self)),
                MenuOutcome::Picked(id) => app.start_reading(Read::Kept(id)),
                MenuOutcome::Cancelled => {}
            },
        }
    }

    fn draw(&mut self, screen: &mut Screen, area: Rect) {
        self.0.draw(screen, area, Target::Entry);
    }
}

impl Behavior for Discarding {
    type Action = Reply;

    fn keys(&self) -> Keymap<Reply> {
        yes_or_no("discard it")
    }

    fn update(self, reply: Reply, app: &mut App) {
        let Discarding(Picker(mut menu)) = self;
        match reply {
            Reply::Yes => {
                let entry = menu.entries.remove(menu.selected);
                app.effects.push(Effect::Discard(entry.choice));
                app.shell.say(format!("Discarded {}.", entry.label));
                menu.update(MenuAction::Move(0));
            }
            Reply::No => {}
        }
        if !menu.entries.is_empty() {
            app.dialogs.push(Dialog::Picker(Picker(menu)));
        }
    }

    fn draw(&mut self, screen: &mut Screen, area: Rect) {
        let Discarding(Picker(menu)) = self;
        let question = format!(
            "{} cannot be brought back. Discard it?",
            menu.entries[menu.selected].label
        );
        ask(screen, area, "Discard the work?", &question);
    }
}

#[cfg(test)]
impl App {
    /// Asks about discarding a piece from an empty list, which panics when it is drawn.
    pub fn show_impossible_question(&mut self) {
        self.dialogs
            .push(Dialog::Discarding(Discarding(Picker::new(Vec::new()))));
    }
}
