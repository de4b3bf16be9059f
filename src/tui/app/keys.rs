//! The actions that work everywhere, unless a mode has its own use for their keys.

use crossterm::event::KeyCode;

use super::event::{Input, TabName};
use crate::tui::ui::key::{ESC, Key, TAB, ctrl, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;

/// It works while a line is typed, too.
pub const HELP: Key = Key::Plain(KeyCode::F(1));

#[derive(Clone, Copy)]
pub enum Action {
    SwitchTab,
    ShowTab(TabName),
    /// A click on a key in the footer.
    Press(Key),
    ListActions,
    ShowHelp,
    ListUnsavedWork,
    ToggleMouse,
    Repaint,
    Suspend,
    Quit,
    QuitAnyway,
}

pub fn keys() -> Keymap<Action> {
    use Action::*;
    Keymap::new()
        .action("tab", "switch between Sticks and Chess", SwitchTab)
        .on(&[TAB])
        .action("help", "the rules and the main keys", ShowHelp)
        .on(&[key('?'), HELP])
        .action("resume", "open or discard unsaved work", ListUnsavedWork)
        .on(&[ctrl('r')])
        .action("mouse", "mouse off, to select text, or on", ToggleMouse)
        .on(&[Key::Plain(KeyCode::F(2))])
        .action("redraw", "draw the screen again", Repaint)
        .on(&[ctrl('l')])
        .action("suspend", "suspend; fg returns", Suspend)
        .on(&[ctrl('z')])
        .action("quit", "quit; unsaved work is kept", Quit)
        .on(&[key('q')])
        .bind(&[ctrl('c')], QuitAnyway)
        .bind(&[key(':')], ListActions)
        .pointer(|&tab, gesture| (gesture == Gesture::Click).then_some(ShowTab(tab)))
        .pointer(|&key, gesture| (gesture == Gesture::Click).then_some(Press(key)))
        .main(&[key(':')], "all actions")
        .main(&[TAB], "the other game")
}

impl Input {
    /// Whether it is a key that works everywhere, and so never has to wait for a job.
    pub fn is_global(&self) -> bool {
        matches!(*self, Input::Key(key) if key.character().is_none() && keys().guide.binds(key))
    }

    /// Whether it goes ahead of the keys that wait for a job.
    pub fn interrupts(&self) -> bool {
        matches!(self, Input::Key(key) if [ESC, ctrl('c'), ctrl('z')].contains(key))
    }
}
