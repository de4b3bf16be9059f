//! Where a key, a click or a paste goes: to the top dialog or the tab, and failing that to the actions that work
//! everywhere.

use crossterm::event::KeyCode;
use ringnim::text::printable;

use super::dialog::autoplay::Autoplay;
use super::dialog::palette::Palette;
use super::dialog::reading::Reading;
use super::event::{Effect, Input, Read, TabName};
use super::keys::{Action, keys};
use super::state::App;
use crate::tui::ui::key::{ESC, Key, key};
use crate::tui::ui::keymap::{Guide, Trigger};
use crate::tui::ui::page::Row;
use crate::tui::ui::stack::Handled;

impl App {
    pub(super) fn take_input(&mut self, input: Input) -> Handled {
        // The targets are those of the frame that the user saw, with its notice.
        let trigger = match input {
            Input::Key(key) => Trigger::Key(key),
            Input::Pointer(position, gesture) => Trigger::Pointer(self.targets(position), gesture),
            Input::Paste(text) => Trigger::Paste(text),
        };
        let notice = self.context.notice.take();
        match (self.route(&trigger), trigger) {
            (Handled::Yes, _) | (_, Trigger::Key(ESC)) => {}
            // Esc and a key that follows it closely arrive as that key with Alt.
            (_, Trigger::Key(Key::Alt(code))) => {
                self.route(&Trigger::Key(ESC));
                self.take_input(Input::Key(Key::Plain(code)));
            }
            (_, Trigger::Key(key)) => self.context.warn(hint_for(key, &self.guide())),
            (_, Trigger::Paste(pasted)) => self.paste(pasted),
            (_, Trigger::Pointer(..) | Trigger::Named(..)) => {
                self.context.notice = notice;
                return Handled::No;
            }
        }
        Handled::Yes
    }

    pub(super) fn route(&mut self, trigger: &Trigger) -> Handled {
        let (effects, context) = (&mut self.effects, &mut self.context);
        if self.dialogs.handle(trigger, effects, context) == Handled::Yes {
            return Handled::Yes;
        }
        let everywhere = keys().resolve(trigger);
        // A click on a key in the footer is that key, and so may be one of autoplay's.
        if let Some(press @ Action::Press(_)) = everywhere {
            self.perform(press);
            return Handled::Yes;
        }
        let has_stopped = self.dialogs.remove(|_: &Autoplay| true);
        let mut handled = Handled::No;
        if self.dialogs.top().is_none() {
            handled = self.with_tab(|tab, context| tab.handle(trigger, context));
        }
        match (handled, everywhere, trigger) {
            (Handled::Yes, ..) => {}
            (_, Some(action), _) => self.perform(action),
            (_, None, Trigger::Pointer(..)) if has_stopped => {}
            (_, None, _) => return Handled::No,
        }
        Handled::Yes
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::SwitchTab => self.show_tab(self.active.other()),
            Action::ShowTab(name) => self.show_tab(name),
            Action::Press(key) => drop(self.route(&Trigger::Key(key))),
            Action::ListActions => self.list_actions(""),
            Action::ShowHelp => self.toggle_help(),
            Action::ListUnsavedWork => {
                self.show_tab(self.active);
                self.effects.push(Effect::read(Read::KeptList));
            }
            Action::ToggleMouse => self.toggle_mouse(),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Quit => self.effects.push(Effect::Quit),
            Action::QuitAnyway => self.effects.push(Effect::QuitAnyway),
        }
    }

    fn show_tab(&mut self, name: TabName) {
        self.dialogs.close_down_to(0, &mut self.effects);
        self.active = name;
    }

    pub(super) fn list_actions(&mut self, line: &str) {
        let commands = [self.guide().commands, keys().guide.commands].concat();
        self.dialogs.push(Palette::new(commands, line));
    }

    /// The help is the rules, and the main keys of the current mode.
    fn toggle_help(&mut self) {
        const TITLE: &str = "Help";
        let is_help = |reading: &Reading| reading.title == TITLE;
        if self.dialogs.remove(is_help) {
            return;
        }
        let mut main_keys = self.guide().main_keys;
        main_keys.extend(keys().guide.main_keys);
        let named = main_keys.iter().map(|main| (main.name(), main.label));
        let mut rows = self.tab(self.active).lesson(self.context.theme);
        rows.extend([Row::Blank, Row::Heading("Keys"), Row::Keys(named.collect())]);
        self.dialogs.push(Reading::new(TITLE, rows));
    }

    fn toggle_mouse(&mut self) {
        self.mouse = !self.mouse;
        self.effects.push(Effect::CaptureMouse(self.mouse));
        self.context.say(if self.mouse {
            "The mouse is on."
        } else {
            "The mouse is off: it selects text. F2 turns it on."
        });
    }

    /// Takes a paste for which no line is open. It is data, never keys.
    fn paste(&mut self, pasted: String) {
        // A message about the last paste would pass for the verdict on this one.
        if self.dialogs.remove(|_: &Reading| true) {
            self.take_input(Input::Paste(pasted));
        } else if self.dialogs.top().is_some() || pasted.trim().is_empty() {
            self.context.warn("Nothing was pasted.");
        } else if self.tab(self.active).claims(&pasted) {
            self.paste_on_tab(pasted);
        } else {
            self.effects.push(Effect::read(Read::Paste(pasted)));
        }
    }
}

/// What to say about a key that does nothing.
fn hint_for(pressed: Key, guide: &Guide) -> String {
    let advice = match pressed {
        Key::Plain(KeyCode::Char(letter)) | Key::Ctrl(KeyCode::Char(letter))
            if !letter.is_ascii() =>
        {
            "The keys need a Latin keyboard layout."
        }
        Key::Plain(KeyCode::Char(letter)) if guide.binds(key(letter.to_ascii_lowercase())) => {
            "Is Caps Lock on?"
        }
        _ if guide.has_line => "F1 lists the keys.",
        _ => "Press : to list the actions.",
    };
    let name = pressed.name();
    format!("The key {} does nothing here. {advice}", printable(&name))
}
