//! A mode's keys. One list gives what a key does, the footer, the help and the manual's tables.

use super::key::{self, Key};

/// The keys of a mode whose actions are `A`. Where two bindings have the same key, the first gets it.
pub struct Keymap<A> {
    actions: Vec<(Key, A)>,
    /// What a character does that no binding has.
    typing: Option<Box<dyn Fn(char) -> A>>,
    guide: Guide,
}

/// What the user is told about a mode's keys.
#[derive(Default)]
pub struct Guide {
    pub sections: Vec<Section>,
    pub footer: Vec<FooterEntry>,
    /// Every key that has a binding.
    pub keys: Vec<Key>,
    has_typing: bool,
}

impl Guide {
    /// Whether this key is typed as text.
    pub fn types(&self, key: Key) -> bool {
        self.has_typing && key.character().is_some() && !self.keys.contains(&key)
    }
}

/// A titled part of the help.
pub struct Section {
    pub title: &'static str,
    /// Each key's or command's name, and what it does.
    pub rows: Vec<(String, &'static str)>,
}

/// A key or a command in the footer.
#[derive(Clone)]
pub struct FooterEntry {
    /// Its names, each with the keys that a click on it presses. A click on the label is one on the last name.
    pub names: Vec<(String, Vec<Key>)>,
    pub label: &'static str,
}

impl<A: Clone + 'static> Keymap<A> {
    /// A map whose first section has this title.
    pub fn new(title: &'static str) -> Keymap<A> {
        let empty = Keymap {
            actions: Vec::new(),
            typing: None,
            guide: Guide::default(),
        };
        empty.section(title)
    }

    /// Starts another section of the help.
    pub fn section(mut self, title: &'static str) -> Keymap<A> {
        self.guide.sections.push(Section {
            title,
            rows: Vec::new(),
        });
        self
    }

    /// Binds keys that share a row of the help.
    pub fn bind(mut self, keys: &[(Key, A)], help: &'static str) -> Keymap<A> {
        let names: Vec<String> = keys.iter().map(|(key, _)| key.name()).collect();
        self.actions.extend_from_slice(keys);
        self.describe(names.join(" "), help)
    }

    /// Adds a row to the help for something that is no key, such as a typed command or a click.
    pub fn describe(mut self, name: impl Into<String>, help: &'static str) -> Keymap<A> {
        if let Some(section) = self.guide.sections.last_mut() {
            section.rows.push((name.into(), help));
        }
        self
    }

    /// Makes every character that has no binding an action.
    pub fn typing(mut self, action: impl Fn(char) -> A + 'static) -> Keymap<A> {
        self.typing = Some(Box::new(action));
        self
    }

    /// Adds the keys, help and footer of a part that several modes share, such as the prompt.
    pub fn include<B: 'static>(mut self, part: Keymap<B>, wrap: fn(B) -> A) -> Keymap<A> {
        self.actions.extend(
            part.actions
                .into_iter()
                .map(|(key, action)| (key, wrap(action))),
        );
        self.guide.sections.extend(part.guide.sections);
        self.guide.footer.extend(part.guide.footer);
        match part.typing {
            Some(typing) => self.typing(move |character| wrap(typing(character))),
            None => self,
        }
    }

    /// Adds another mode's keys, without its help or its footer.
    pub fn fall_back_on<B: 'static>(self, other: Keymap<B>, wrap: fn(B) -> A) -> Keymap<A> {
        self.include(
            Keymap {
                guide: Guide::default(),
                ..other
            },
            wrap,
        )
    }

    /// Adds an entry to the footer. The earlier entries stay when there is no room for all.
    pub fn footer(mut self, keys: &[Key], label: &'static str) -> Keymap<A> {
        let names = keys.iter().map(|&key| (key.name(), vec![key])).collect();
        self.guide.footer.push(FooterEntry { names, label });
        self
    }

    /// Adds a command to the footer. A click on it types the word and Enter.
    pub fn footer_word(mut self, word: &'static str, label: &'static str) -> Keymap<A> {
        let presses = word.chars().map(key::key).chain([key::ENTER]).collect();
        self.guide.footer.push(FooterEntry {
            names: vec![(word.to_owned(), presses)],
            label,
        });
        self
    }

    /// What a key does.
    pub fn action(&self, key: Key) -> Option<A> {
        match self.actions.iter().find(|(bound, _)| *bound == key) {
            Some((_, action)) => Some(action.clone()),
            None => Some(self.typing.as_ref()?(key.character()?)),
        }
    }

    pub fn into_guide(self) -> Guide {
        Guide {
            keys: self.actions.into_iter().map(|(key, _)| key).collect(),
            has_typing: self.typing.is_some(),
            ..self.guide
        }
    }
}
