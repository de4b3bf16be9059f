//! A mode's actions. One list gives what a key, a click or a name does, the footer, the help, and the list under `:`.

use std::any::Any;

use super::key::Key;
use super::prompt::LineEdit;

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// The wheel turned by this many notches. Down is positive.
    Wheel(isize),
}

/// What the user did.
pub enum Trigger {
    Key(Key),
    Paste(String),
    /// An action's name, and its argument.
    Named(&'static str, String),
    /// With the targets under the mouse, the topmost first.
    Pointer(Vec<Box<dyn Any>>, Gesture),
}

/// An action as the user knows it.
#[derive(Clone, Default)]
pub struct Command {
    /// One word. An action that only keys reach, such as moving in a menu, has none.
    pub name: &'static str,
    /// What may follow the name. It stands in brackets if it can be left out.
    pub argument: &'static str,
    pub help: &'static str,
    pub keys: Vec<Key>,
    /// It is not listed now. Its keys still work, so that they can say why nothing happens.
    pub is_impossible: bool,
}

impl Command {
    /// Whether it can be run by name now.
    pub fn is_listed(&self) -> bool {
        !self.name.is_empty() && !self.is_impossible
    }

    /// Such as `save [FILE]`.
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.argument).trim().to_owned()
    }
}

/// One of a mode's main keys, or a pair of them, with a word or two.
#[derive(Clone)]
pub struct MainKey {
    pub keys: Vec<Key>,
    pub label: &'static str,
}

impl MainKey {
    /// A pair of arrows stands together, and other keys apart.
    pub fn name(&self) -> String {
        let names: Vec<String> = self.keys.iter().map(|key| key.name()).collect();
        let are_arrows = !names.concat().is_ascii();
        names.join(if are_arrows { "" } else { " " })
    }
}

/// What the user is told about a mode's actions.
#[derive(Default)]
pub struct Guide {
    pub commands: Vec<Command>,
    /// The footer shows the first few that can be used, and the help all.
    pub main_keys: Vec<MainKey>,
    /// Whether the mode has a line into which characters and pastes go.
    pub has_line: bool,
}

impl Guide {
    pub fn possible(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(|command| command.is_listed())
    }

    /// The main keys that would do something now.
    pub fn usable_keys(&self) -> impl Iterator<Item = MainKey> {
        let is_usable = |key: &Key| {
            let command = self.commands.iter().find(|it| it.keys.contains(key));
            command.is_none_or(|command| !command.is_impossible)
        };
        let all = self.main_keys.iter().cloned();
        all.filter(move |main| main.keys.iter().any(is_usable))
    }
}

type FromArgument<A> = Box<dyn Fn(String) -> A>;
type FromPointer<A> = Box<dyn Fn(&dyn Any, Gesture) -> Option<A>>;

/// The actions `A` of a mode. Where two have the same key, the first gets it.
pub struct Keymap<A> {
    pub guide: Guide,
    /// One for each of the guide's commands.
    actions: Vec<FromArgument<A>>,
    pointers: Vec<FromPointer<A>>,
    edit: Option<fn(LineEdit) -> A>,
}

impl<A: Clone + 'static> Keymap<A> {
    pub fn new() -> Keymap<A> {
        Keymap {
            guide: Guide::default(),
            actions: Vec::new(),
            pointers: Vec::new(),
            edit: None,
        }
    }

    /// Adds an action that `:` lists.
    pub fn action(self, name: &'static str, help: &'static str, action: A) -> Keymap<A> {
        self.action_with(name, help, move |_| action.clone())
    }

    /// Adds an action that takes an argument, as its `usage` shows: `save [FILE]`. A key gives it an empty one.
    pub fn action_with(
        mut self,
        usage: &'static str,
        help: &'static str,
        action: impl Fn(String) -> A + 'static,
    ) -> Keymap<A> {
        let (name, argument) = usage.split_once(' ').unwrap_or((usage, ""));
        self.guide.commands.push(Command {
            name,
            argument,
            help,
            ..Command::default()
        });
        self.actions.push(Box::new(action));
        self
    }

    /// Gives the last action its keys.
    pub fn on(mut self, keys: &[Key]) -> Keymap<A> {
        if let Some(command) = self.guide.commands.last_mut() {
            command.keys.extend(keys);
        }
        self
    }

    /// Says whether the last action is possible now.
    pub fn only_if(mut self, is_possible: bool) -> Keymap<A> {
        if let Some(command) = self.guide.commands.last_mut() {
            command.is_impossible = !is_possible;
        }
        self
    }

    /// Adds an action that has keys and no name.
    pub fn bind(self, keys: &[Key], action: A) -> Keymap<A> {
        self.action("", "", action).on(keys)
    }

    /// Says what the mouse does over the targets of one type.
    pub fn pointer<T: Any>(
        mut self,
        act: impl Fn(&T, Gesture) -> Option<A> + 'static,
    ) -> Keymap<A> {
        let act_on_any = move |target: &dyn Any, gesture| act(target.downcast_ref()?, gesture);
        self.pointers.push(Box::new(act_on_any));
        self
    }

    /// Sends pastes, and the characters and editing keys that no action has, to a line of text.
    pub fn line(mut self, edit: fn(LineEdit) -> A) -> Keymap<A> {
        self.guide.has_line = true;
        self.edit = Some(edit);
        self
    }

    /// Names a main key. The earlier ones stay in the footer when there is no room for all.
    pub fn main(mut self, keys: &[Key], label: &'static str) -> Keymap<A> {
        let keys = keys.to_vec();
        self.guide.main_keys.push(MainKey { keys, label });
        self
    }

    /// Adds the actions and the main keys of a part that several modes share.
    pub fn include<B: 'static>(mut self, part: Keymap<B>, wrap: fn(B) -> A) -> Keymap<A> {
        self.guide.commands.extend(part.guide.commands);
        self.guide.main_keys.extend(part.guide.main_keys);
        for action in part.actions {
            let wrapped = move |argument| wrap(action(argument));
            self.actions.push(Box::new(wrapped));
        }
        for act in part.pointers {
            let wrapped = move |target: &dyn Any, gesture| act(target, gesture).map(wrap);
            self.pointers.push(Box::new(wrapped));
        }
        self
    }

    pub fn resolve(&self, trigger: &Trigger) -> Option<A> {
        match trigger {
            Trigger::Key(key) => self
                .first(|command| command.keys.contains(key), "")
                .or_else(|| Some(self.edit?(LineEdit::of_key(*key)?))),
            Trigger::Paste(text) => Some(self.edit?(LineEdit::Paste(text.clone()))),
            Trigger::Named(name, argument) => self.first(|command| command.name == *name, argument),
            Trigger::Pointer(targets, gesture) => targets.iter().find_map(|target| {
                let mut pointers = self.pointers.iter();
                pointers.find_map(|act| act(target.as_ref(), *gesture))
            }),
        }
    }

    fn first(&self, matches: impl Fn(&Command) -> bool, argument: &str) -> Option<A> {
        let index = self.guide.commands.iter().position(matches)?;
        Some(self.actions[index](argument.to_owned()))
    }
}
