//! The one key map. Key presses, the footer, the help screen and the manual's key table all come from it.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right,
    Up,
};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::InputRequest;

use self::Key::{Alt, Ctrl, Plain, Shift};
use super::action::{Action, Format, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(KeyCode),
    Alt(KeyCode),
}

impl Key {
    /// The key that a terminal means, whichever way it reports it. A release is no key.
    pub fn pressed(event: KeyEvent) -> Option<Key> {
        let held = |modifier| event.modifiers.contains(modifier);
        (event.kind != KeyEventKind::Release).then_some(
            match (
                event.code,
                held(KeyModifiers::CONTROL),
                held(KeyModifiers::ALT),
            ) {
                // Windows reports AltGr as Ctrl+Alt.
                (Char(c), true, true) => Plain(Char(c)),
                (Char('h'), true, _) | (Char('\x08' | '\x7f'), ..) => Plain(Backspace),
                (Char('j' | 'm'), true, _) | (Char('\n' | '\r'), ..) => Plain(Enter),
                (KeyCode::BackTab, ..) => Plain(KeyCode::Tab),
                (code, true, _) => Ctrl(code),
                (code, _, true) => Alt(code),
                (code @ (Left | Right | Up | Down), ..) if held(KeyModifiers::SHIFT) => Shift(code),
                (code, ..) => Plain(code),
            },
        )
    }

    fn name(self) -> String {
        let (prefix, code) = match self {
            Plain(code) => ("", code),
            Shift(code) => ("shift-", code),
            Ctrl(code) => ("ctrl-", code),
            Alt(code) => ("alt-", code),
        };
        let name = match code {
            Char(' ') => "space".to_owned(),
            Char(c) => c.to_string(),
            Left => "←".to_owned(),
            Right => "→".to_owned(),
            Up => "↑".to_owned(),
            Down => "↓".to_owned(),
            PageUp => "pgup".to_owned(),
            PageDown => "pgdn".to_owned(),
            Delete => "del".to_owned(),
            F(number) => format!("F{number}"),
            other => format!("{other:?}").to_lowercase(),
        };
        prefix.to_owned() + &name
    }
}

/// One row of the help screen.
pub struct Binding {
    /// The first two are the ones that the footer names, if their actions differ.
    keys: &'static [(Key, Action)],
    /// The word in the footer, or none.
    pub label: &'static str,
    pub help: &'static str,
}

impl Binding {
    pub fn names(&self) -> String {
        self.keys
            .iter()
            .map(|(key, _)| key.name())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn short_name(&self) -> String {
        match self.keys {
            [(Plain(Left | Up), _), (second, _), ..] => self.keys[0].0.name() + &second.name(),
            [(first, a), (second, b), ..] if a != b => {
                format!("{} {}", first.name(), second.name())
            }
            keys => keys[0].0.name(),
        }
    }

    /// What a click on the footer's entry does.
    pub fn action(&self) -> Action {
        self.keys[self.keys.len().min(2) - 1].1
    }
}

/// The keys of one mode. Several sections apply at a time, and the first that has a key gets it.
pub struct Section {
    pub title: &'static str,
    pub bindings: &'static [Binding],
}

/// What a key does under these sections. With [`TYPING`] among them, a character that none binds is text.
pub fn action(sections: &[&Section], key: Key) -> Option<Action> {
    let types = sections
        .iter()
        .any(|&section| std::ptr::eq(section, &TYPING));
    bound(sections)
        .find(|(other, _)| *other == key)
        .map(|(_, action)| action)
        .or(match key {
            Plain(Char(c)) if types && !c.is_control() => {
                Some(Action::Type(InputRequest::InsertChar(c)))
            }
            _ => None,
        })
}

/// The name of the first key that does this under these sections.
pub fn name_of(sections: &[&Section], action: Action) -> Option<String> {
    bound(sections)
        .find(|(_, other)| *other == action)
        .map(|(key, _)| key.name())
}

fn bound(sections: &[&Section]) -> impl Iterator<Item = (Key, Action)> {
    sections
        .iter()
        .flat_map(|section| section.bindings)
        .flat_map(|binding| binding.keys)
        .copied()
}

/// The footer's entries: the labelled bindings that no earlier section shadows.
pub fn footer(sections: &[&'static Section]) -> Vec<&'static Binding> {
    let mut taken = Vec::new();
    let mut unshadowed = |binding: &&Binding| {
        let free = !taken.contains(&binding.keys[0].0);
        taken.extend(binding.keys.iter().map(|&(key, _)| key));
        free && !binding.label.is_empty()
    };
    sections
        .iter()
        .flat_map(|section| section.bindings)
        .filter(|binding| unshadowed(binding))
        .collect()
}

const fn c(character: char) -> Key {
    Plain(Char(character))
}

macro_rules! sections {
    ($($name:ident $title:literal { $([$($key:expr => $action:expr),+] $label:literal $help:literal)+ })+) => {$(
        pub static $name: Section = {
            use Action::*;
            Section { title: $title, bindings: &[$(Binding { keys: &[$(($key, $action)),+], label: $label, help: $help }),+] }
        };
    )+};
}

sections! {
    ALWAYS "On both tabs" {
        [Plain(KeyCode::Tab) => SwitchTab] "" "switch between Sticks and Chess"
        [Plain(F(1)) => Help] "" "this help, also while typing at the chess prompt"
        [Plain(F(2)) => ToggleMouse] "" "mouse off, to select text, and on again"
        [Ctrl(Char('z')) => Suspend] "" "suspend; fg returns"
        [Ctrl(Char('c')) => Quit] "" "quit; unsaved work is kept for --resume"
    }
    HELP "Unless you are typing" {
        [c('?') => Help] "" "this help"
    }
    STICKS "Sticks" {
        [Plain(Left) => Step(-1), Plain(Right) => Step(1), c('h') => Step(-1), c('l') => Step(1)]
            "step" "step through the line"
        [Plain(Home) => GoTo(0), Plain(End) => GoTo(usize::MAX), c('g') => GoTo(0), c('G') => GoTo(usize::MAX)]
            "" "jump to its start or end"
        [c(' ') => Autoplay] "autoplay" "start or stop autoplay"
        [c('-') => Pace(-1), c('+') => Pace(1), c('=') => Pace(1)] "" "autoplay slower or faster"
        [Plain(Up) => Select(-1), Plain(Down) => Select(1), c('k') => Select(-1), c('j') => Select(1)]
            "moves" "show every move's value, and choose a pattern"
        [c('p') => Sides] "play" "play against the solver from here"
        [c('e') => Edit] "edit" "edit the puzzle"
        [c('b') => Examples] "gallery" "browse the gallery"
        [c('q') => Quit] "quit" "quit"
        [c('a') => Hide] "" "hide or show the answers"
    }
    MOVES "Trying a move" {
        [c(',') => Rotate(-1), c('.') => Rotate(1)] "rotate" "rotate the chosen pattern"
        [Plain(PageUp) => Select(-10), Plain(PageDown) => Select(10)] "" "ten patterns up or down"
        [Plain(Enter) => Confirm] "play it" "play the chosen move; the line goes on optimally"
        [Plain(Esc) => Back] "cancel" "drop the choice, and close the grid"
    }
    VARIATIONS "Variations" {
        [c('r') => MainLine] "return" "return to the optimal line"
        [c('[') => Branch(-1), c(']') => Branch(1)] "" "previous or next branch"
        [c('v') => Variations] "tree" "show the tree of variations"
        [c('x') => Prune] "prune" "prune this branch"
        [c('s') => Ask(Question::Save(Format::Study))] "save" "save the study: puzzle, variations and place"
        [c('i') => Ask(Question::Moves)] "" "type a line to replay (or just paste one)"
    }
    FILES "Puzzles and files" {
        [c('o') => Ask(Question::Open)] "open" "open a file"
        [c('w') => Exports] "export" "export or copy the puzzle or the line"
        [c('c') => Ask(Question::Answer)] "" "check a program's answer"
        [c('n') => Random] "random" "make a random puzzle"
        [c('u') => Undo, c('U') => Redo] "" "undo or redo a branch, prune, edit or open"
    }
    VERSUS "Playing the solver" {
        [Plain(Up) => Select(-1), Plain(Down) => Select(1), c('k') => Select(-1), c('j') => Select(1)]
            "pattern" "choose a pattern"
        [c(',') => Rotate(-1), c('.') => Rotate(1)] "rotate" "rotate it"
        [Plain(Enter) => Confirm] "play it" "play the move"
        [c('h') => Hint] "hint" "hint: choose the best move"
        [c('u') => Undo, Plain(Left) => Undo] "back" "take your last move back"
        [Plain(Esc) => Back] "stop" "stop, and go to your first mistake"
        [c('q') => Quit] "" "quit"
    }
    REVIEW "After a game" {
        [Plain(Enter) => Back, Plain(Esc) => Back] "leave" "leave the game, and go to your first mistake"
        [c('u') => Undo, Plain(Left) => Undo] "take back" "take your last move back"
        [c('q') => Quit] "quit" "quit"
    }
    EDITOR "Editing the puzzle" {
        [Plain(Left) => Rotate(-1), Plain(Right) => Rotate(1), c('h') => Rotate(-1), c('l') => Rotate(1)]
            "stick" "choose a stick"
        [Plain(Up) => Select(-1), Plain(Down) => Select(1), c('k') => Select(-1), c('j') => Select(1)]
            "row" "choose the owners or a pattern"
        [c(' ') => Confirm, Plain(Enter) => Confirm] "flip" "flip the stick's owner, or its place in the pattern"
        [c('a') => AddPattern] "add" "add a pattern"
        [c('u') => Undo, c('U') => Redo] "undo" "undo or redo"
        [Plain(Esc) => Back, c('e') => Back] "done" "leave the editor; an invalid draft is kept"
        [c('x') => Prune] "remove" "remove the pattern"
        [c('c') => ClearPattern] "clear" "clear the pattern, to redraw it"
        [c('q') => Quit] "" "quit"
    }
    CHESS "Chess, while the prompt is empty" {
        [Plain(Left) => Step(-1), Plain(Right) => Step(1)] "step" "step through the operations"
        [Plain(Home) => GoTo(0), Plain(End) => GoTo(usize::MAX)] "" "jump to the start or the end"
        [Shift(Left) => NextChange(-1), Shift(Right) => NextChange(1)] "" "previous or next change of winner"
        [Ctrl(Left) => NextDisagreement(-1), Ctrl(Right) => NextDisagreement(1)]
            "" "previous or next disagreement of the rules"
    }
    PROMPT "The chess prompt" {
        [Plain(Enter) => Confirm] "" "apply the operation or command"
        [Plain(Up) => Select(-1), Plain(Down) => Select(1)] "" "earlier and later lines"
        [Plain(PageUp) => Scroll(-5), Plain(PageDown) => Scroll(5)] "" "scroll the board and the table"
        [Shift(Up) => Scroll(-1), Shift(Down) => Scroll(1)] "" "scroll by one piece"
        [Plain(Right) => Complete] "" "at the end of the line, complete a command or a path"
        [Plain(Esc) => Back] "" "clear the prompt"
    }
    DUEL "Playing a board out, while the prompt is empty" {
        [Plain(Up) => Select(-1), Plain(Down) => Select(1)] "piece" "choose a piece"
        [Plain(Left) => Step(-1), Plain(Right) => Step(1)] "distance" "slide it further left, or less far"
        [Shift(Left) => Scale(1), Shift(Right) => Scale(-1)] "" "double or halve the distance"
        [Plain(Home) => GoTo(0), Plain(End) => GoTo(usize::MAX)] "" "slide it all the way, or one cell"
        [Plain(Enter) => Confirm] "slide" "play the slide"
        [Plain(Esc) => Back] "leave" "return to the script, unchanged"
    }
    DUEL_OVER "Once it is played out" {
        [Plain(Esc) => Back] "leave" "return to the script, unchanged"
    }
    TYPING "Editing a line" {
        [Plain(Left) => Type(InputRequest::GoToPrevChar), Plain(Right) => Type(InputRequest::GoToNextChar),
            Ctrl(Char('b')) => Type(InputRequest::GoToPrevChar), Ctrl(Char('f')) => Type(InputRequest::GoToNextChar)]
            "" "move by a character"
        [Ctrl(Left) => Type(InputRequest::GoToPrevWord), Ctrl(Right) => Type(InputRequest::GoToNextWord)]
            "" "move by a word"
        [Alt(Char('b')) => Type(InputRequest::GoToPrevWord), Alt(Char('f')) => Type(InputRequest::GoToNextWord)]
            "" "the same"
        [Plain(Home) => Type(InputRequest::GoToStart), Plain(End) => Type(InputRequest::GoToEnd),
            Ctrl(Char('a')) => Type(InputRequest::GoToStart), Ctrl(Char('e')) => Type(InputRequest::GoToEnd)]
            "" "move to the start or the end"
        [Plain(Backspace) => Type(InputRequest::DeletePrevChar), Plain(Delete) => Type(InputRequest::DeleteNextChar),
            Ctrl(Char('d')) => Type(InputRequest::DeleteNextChar)]
            "" "delete a character"
        [Ctrl(Char('w')) => Type(InputRequest::DeletePrevWord), Alt(Char('d')) => Type(InputRequest::DeleteNextWord)]
            "" "cut the word before or after"
        [Ctrl(Char('u')) => Type(InputRequest::DeleteFromStart), Ctrl(Char('k')) => Type(InputRequest::DeleteTillEnd)]
            "" "cut to the start or the end"
        [Ctrl(Char('y')) => Type(InputRequest::Yank)] "" "put back what was cut"
    }
    READING "Help and messages" {
        [Plain(Up) => Select(-1), Plain(Down) => Select(1), c('k') => Select(-1), c('j') => Select(1)] "scroll" "scroll"
        [Plain(PageUp) => Select(-15), Plain(PageDown) => Select(15), c(' ') => Select(15)] "page" "scroll by a page"
        [Plain(Esc) => Back, Plain(Enter) => Back, c('q') => Back, c('?') => Back] "close" "close"
    }
    MENU "Menus" {
        [Plain(Up) => Select(-1), Plain(Down) => Select(1), c('k') => Select(-1), c('j') => Select(1)]
            "choose" "choose an entry"
        [Plain(Enter) => Confirm] "select" "select it"
        [Plain(Esc) => Back, c('q') => Back] "cancel" "cancel"
    }
    QUESTION "Questions" {
        [Plain(Enter) => Confirm] "confirm" "confirm"
        [Plain(Esc) => Back] "cancel" "cancel"
    }
    PATH "Asking for a path" {
        [Plain(KeyCode::Tab) => Complete] "complete" "complete the path"
    }
    WAITING "While a file opens" {
        [Plain(Esc) => Back] "cancel" "cancel"
    }
    OVERWRITE "Before a file is replaced" {
        [c('y') => Confirm] "replace it" "replace the file"
        [c('n') => Back, Plain(Esc) => Back, Plain(Enter) => Back] "keep it" "keep the file"
    }
}
