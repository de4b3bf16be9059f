//! Where a key, a click or a paste goes: to the top dialog or the tab, and failing that to the keys that always work.

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::dialog::Dialog;
use super::view::Target;
use super::{App, Effect, Input, Read};
use crate::tui::ui::key::{ESC, Key, TAB, ctrl, key};
use crate::tui::ui::keymap::{Guide, Keymap};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::tab::Handled;

pub const HELP: Key = Key::Plain(KeyCode::F(1));

#[derive(Clone, Copy)]
pub enum Action {
    SwitchTab,
    ShowHelp,
    ListUnsavedWork,
    ToggleMouse,
    Repaint,
    Suspend,
    Quit,
}

/// The keys that work unless a mode or a dialog has its own use for them.
pub fn keys() -> Keymap<Action> {
    Keymap::new("Everywhere")
        .bind(
            &[(TAB, Action::SwitchTab)],
            "switch between the two games, Sticks and Chess",
        )
        .bind(
            &[(HELP, Action::ShowHelp), (key('?'), Action::ShowHelp)],
            "this help; F1 works while typing too",
        )
        .bind(
            &[(ctrl('r'), Action::ListUnsavedWork)],
            "resume or discard unsaved work",
        )
        .bind(
            &[(Key::Plain(KeyCode::F(2)), Action::ToggleMouse)],
            "mouse off, to select text, and on again",
        )
        .bind(&[(ctrl('l'), Action::Repaint)], "draw the screen again")
        .bind(&[(ctrl('z'), Action::Suspend)], "suspend; fg returns")
        .bind(&[(ctrl('c'), Action::Quit)], "quit; unsaved work is kept")
}

impl Input {
    /// Whether it is a key that works everywhere, and so never has to wait for a job.
    pub fn is_global(&self) -> bool {
        matches!(*self, Input::Key(key) if key.character().is_none() && keys().action(key).is_some())
    }

    /// Whether it goes ahead of the keys that wait for a job.
    pub fn interrupts(&self) -> bool {
        let Input::Key(key) = *self else { return false };
        key == ESC || matches!(keys().action(key), Some(Action::Quit | Action::Suspend))
    }
}

impl App {
    /// The keys of the top dialog, or else of the tab's mode.
    pub fn guide(&self) -> Guide {
        match self.dialogs.last() {
            Some(dialog) => dialog.guide(),
            None => self.tab().guide(),
        }
    }

    pub(super) fn take_input(&mut self, input: Input) -> Handled {
        let notice = self.shell.notice.take();
        let handled = match input {
            Input::Key(key) => self.press_or_hint(key),
            Input::Pointer(position, gesture) => self.point(position, gesture),
            Input::Paste(text) => self.paste(text),
        };
        if handled == Handled::No {
            self.shell.notice = notice;
        }
        handled
    }

    fn press_or_hint(&mut self, key: Key) -> Handled {
        if self.press(key) == Handled::Yes {
            return Handled::Yes;
        }
        match key {
            // Esc and a key that follows it closely arrive as that key with Alt.
            Key::Alt(code) => {
                self.press(ESC);
                self.grant_requests();
                return self.press_or_hint(Key::Plain(code));
            }
            ESC => {}
            _ => self.shell.warn(hint_for(key, &self.guide())),
        }
        Handled::Yes
    }

    fn press(&mut self, key: Key) -> Handled {
        let handled = if self.dialogs.is_empty() {
            self.with_tab(|tab, shell| tab.press(key, shell))
        } else {
            self.press_in_dialog(key)
        };
        if handled == Handled::Yes {
            return handled;
        }
        let Some(action) = keys().action(key) else {
            return Handled::No;
        };
        self.update(action);
        Handled::Yes
    }

    fn update(&mut self, action: Action) {
        match action {
            Action::SwitchTab => {
                self.dialogs.clear();
                self.game = self.game.other();
            }
            Action::ShowHelp => self.show_help(),
            Action::ListUnsavedWork => {
                self.dialogs.clear();
                self.start_reading(Read::KeptList);
            }
            Action::ToggleMouse => self.toggle_mouse(),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn point(&mut self, position: Position, gesture: Gesture) -> Handled {
        let target = self.targets.under(position).next();
        match (target, gesture) {
            (Some(Target::Keys(keys)), Gesture::Click) => {
                for key in keys {
                    self.press(key);
                }
                Handled::Yes
            }
            (Some(Target::Tab(game)), Gesture::Click) => {
                self.game = game;
                Handled::Yes
            }
            (target, _) if !self.dialogs.is_empty() => self.point_in_dialog(target, gesture),
            _ => self.with_tab(|tab, shell| tab.point(position, gesture, shell)),
        }
    }

    /// A paste is data, never keys.
    fn paste(&mut self, pasted: String) -> Handled {
        // A message about the last paste would pass for the verdict on this one.
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Reading(_)));
        match self.dialogs.last_mut() {
            Some(Dialog::Path(question)) => question.paste(&pasted),
            Some(_) => return Handled::No,
            None if pasted.trim().is_empty() => {}
            None => self.paste_on_tab(pasted),
        }
        Handled::Yes
    }

    fn paste_on_tab(&mut self, pasted: String) {
        if self.tab().claims_paste(&pasted) {
            self.with_tab(|tab, shell| tab.paste(pasted, shell));
        } else {
            self.start_reading(Read::Paste(pasted));
        }
    }
}

/// What to say about a key that does nothing.
fn hint_for(pressed: Key, guide: &Guide) -> String {
    let is_bound_in_lower_case =
        |letter: char| guide.keys.contains(&key(letter.to_ascii_lowercase()));
    let advice = match pressed {
        Key::Plain(KeyCode::Char(letter)) | Key::Ctrl(KeyCode::Char(letter))
            if !letter.is_ascii() =>
        {
            "The keys need a Latin keyboard layout."
        }
        Key::Plain(KeyCode::Char(letter)) if is_bound_in_lower_case(letter) => "Is Caps Lock on?",
        _ => "F1 lists the keys.",
    };
    format!(
        "The key {} does nothing here. {advice}",
        ringnim::text::printable(&pressed.name())
    )
}
