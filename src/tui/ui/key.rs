//! A key press, the same whichever way a terminal reports it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// A key, with the modifier that is held. Shift counts only on the arrows: a capital letter is a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(KeyCode),
    Alt(KeyCode),
}

pub const LEFT: Key = Key::Plain(KeyCode::Left);
pub const RIGHT: Key = Key::Plain(KeyCode::Right);
pub const UP: Key = Key::Plain(KeyCode::Up);
pub const DOWN: Key = Key::Plain(KeyCode::Down);
pub const SHIFT_UP: Key = Key::Shift(KeyCode::Up);
pub const SHIFT_DOWN: Key = Key::Shift(KeyCode::Down);
pub const SHIFT_LEFT: Key = Key::Shift(KeyCode::Left);
pub const SHIFT_RIGHT: Key = Key::Shift(KeyCode::Right);
pub const HOME: Key = Key::Plain(KeyCode::Home);
pub const END: Key = Key::Plain(KeyCode::End);
pub const PAGE_UP: Key = Key::Plain(KeyCode::PageUp);
pub const PAGE_DOWN: Key = Key::Plain(KeyCode::PageDown);
pub const ENTER: Key = Key::Plain(KeyCode::Enter);
pub const ESC: Key = Key::Plain(KeyCode::Esc);
pub const TAB: Key = Key::Plain(KeyCode::Tab);
pub const BACKSPACE: Key = Key::Plain(KeyCode::Backspace);
pub const DELETE: Key = Key::Plain(KeyCode::Delete);
pub const F1: Key = Key::Plain(KeyCode::F(1));
pub const F2: Key = Key::Plain(KeyCode::F(2));
pub const SPACE: Key = key(' ');

/// How many rows Page Up and Page Down move a selection.
pub const PAGE: isize = 10;

/// The key that types this character.
pub const fn key(character: char) -> Key {
    Key::Plain(KeyCode::Char(character))
}

/// A letter with Ctrl held.
pub const fn ctrl(letter: char) -> Key {
    Key::Ctrl(KeyCode::Char(letter))
}

impl Key {
    /// The key that a terminal's report means. Windows also reports releases.
    pub fn pressed(event: KeyEvent) -> Option<Key> {
        use KeyCode::{BackTab, Char, Down, Left, Right, Up};
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = event.modifiers.contains(KeyModifiers::ALT);
        let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
        Some(match event.code {
            // Windows reports AltGr as Ctrl+Alt. Elsewhere that is Esc followed by a control key.
            Char(character) if has_ctrl && has_alt && !character.is_ascii_lowercase() => {
                key(character)
            }
            Char('\x08' | '\x7f') => BACKSPACE,
            Char('\n' | '\r') => ENTER,
            Char(letter) if has_ctrl => match letter.to_ascii_lowercase() {
                'h' => BACKSPACE,
                'j' | 'm' => ENTER,
                '[' => ESC,
                letter => ctrl(letter),
            },
            BackTab => TAB,
            code if has_ctrl => Key::Ctrl(code),
            code if has_alt => Key::Alt(code),
            code @ (Left | Right | Up | Down) if has_shift => Key::Shift(code),
            code => Key::Plain(code),
        })
    }

    /// The character that it types, if it types one.
    pub fn character(self) -> Option<char> {
        match self {
            Key::Plain(KeyCode::Char(character)) if !character.is_control() => Some(character),
            _ => None,
        }
    }

    /// Its name in the footer and the help.
    pub fn name(self) -> String {
        let (prefix, code) = match self {
            Key::Plain(code) => ("", code),
            Key::Shift(code) => ("shift-", code),
            Key::Ctrl(code) => ("ctrl-", code),
            Key::Alt(code) => ("alt-", code),
        };
        let name = match code {
            KeyCode::Char(' ') => "space".to_owned(),
            KeyCode::Char(character) => character.to_string(),
            KeyCode::Left => "←".to_owned(),
            KeyCode::Right => "→".to_owned(),
            KeyCode::Up => "↑".to_owned(),
            KeyCode::Down => "↓".to_owned(),
            KeyCode::PageUp => "pgup".to_owned(),
            KeyCode::PageDown => "pgdn".to_owned(),
            KeyCode::Delete => "del".to_owned(),
            KeyCode::F(number) => format!("F{number}"),
            other => format!("{other:?}").to_lowercase(),
        };
        format!("{prefix}{name}")
    }
}
