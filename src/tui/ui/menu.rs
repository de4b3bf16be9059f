//! A list from which the user picks one entry.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ringnim::text::printable;

use super::context::Context;
use super::key::{DOWN, ENTER, ESC, Key, PAGE, PAGE_DOWN, PAGE_UP, UP, key};
use super::keymap::{Gesture, Keymap};
use super::mode::{Mode, Next};
use super::screen::{Screen, window};
use super::text::{clip, width};

/// How an entry's detail is to be taken.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// An entry that stands for the choice `C`.
pub struct Entry<C> {
    pub label: String,
    /// A key that leads to it.
    pub key: Option<Key>,
    pub detail: String,
    pub tone: Tone,
    /// The first entry of a group has its name, which stands above it.
    pub group: Option<&'static str>,
    pub choice: C,
}

impl<C> Entry<C> {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, choice: C) -> Entry<C> {
        Entry {
            label: label.into(),
            key: None,
            detail: detail.into(),
            tone: Tone::Plain,
            group: None,
            choice,
        }
    }
}

#[derive(Clone, Copy)]
pub enum MenuAction {
    /// Moves the selection down by this many entries, or up if negative.
    Move(isize),
    PickSelected,
    Pick(usize),
    Cancel,
}

/// The mouse's target: the entry with this index.
struct EntryAt(usize);

impl MenuAction {
    /// The keys that type nothing.
    pub fn arrow_keys() -> Keymap<MenuAction> {
        use MenuAction::{Cancel, Move, Pick, PickSelected};
        Keymap::new()
            .bind(&[UP], Move(-1))
            .bind(&[DOWN], Move(1))
            .bind(&[PAGE_UP], Move(-PAGE))
            .bind(&[PAGE_DOWN], Move(PAGE))
            .bind(&[ENTER], PickSelected)
            .bind(&[ESC], Cancel)
            .pointer(|&EntryAt(index), gesture| match gesture {
                Gesture::Click => Some(Pick(index)),
                Gesture::Wheel(notches) => Some(Move(notches)),
            })
            .main(&[UP, DOWN], "choose")
            .main(&[ENTER], "select")
            .main(&[ESC], "cancel")
    }

    pub fn keys() -> Keymap<MenuAction> {
        MenuAction::arrow_keys()
            .bind(&[key('k')], MenuAction::Move(-1))
            .bind(&[key('j')], MenuAction::Move(1))
            .bind(&[key('q')], MenuAction::Cancel)
    }
}

pub struct Menu<C> {
    pub title: String,
    /// Sentences above the entries.
    pub text: String,
    pub entries: Vec<Entry<C>>,
    pub selected: usize,
}

impl<C> Menu<C> {
    pub fn new(title: impl Into<String>, entries: impl IntoIterator<Item = Entry<C>>) -> Menu<C> {
        Menu {
            title: title.into(),
            text: String::new(),
            entries: entries.into_iter().collect(),
            selected: 0,
        }
    }

    pub fn add_group(&mut self, name: &'static str, entries: impl Iterator<Item = Entry<C>>) {
        let first = self.entries.len();
        self.entries.extend(entries);
        if let Some(entry) = self.entries.get_mut(first) {
            entry.group = Some(name);
        }
    }

    /// Selects the first entry whose choice is wanted, if there is one.
    pub fn select(&mut self, is_wanted: impl Fn(&C) -> bool) {
        let found = self.entries.iter().position(|it| is_wanted(&it.choice));
        self.selected = found.unwrap_or(self.selected);
    }

    /// The selected entry, unless there are none.
    pub fn current(&self) -> Option<&Entry<C>> {
        self.entries.get(self.selected)
    }

    /// Moves the selection, closes the menu's mode, or lets `pick` say where a choice leads.
    pub fn update<S>(&mut self, action: MenuAction, pick: impl FnOnce(&C) -> Next<S>) -> Next<S> {
        let picked = match action {
            MenuAction::Move(by) => {
                let last = self.entries.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(by).min(last);
                None
            }
            MenuAction::PickSelected => self.current(),
            MenuAction::Pick(index) => self.entries.get(index),
            MenuAction::Cancel => return Next::Close,
        };
        picked.map_or(Next::Stay, |entry| pick(&entry.choice))
    }

    /// Each row has an entry's index, and the name of its group if the row is for that.
    fn rows(&self) -> Vec<(usize, Option<&'static str>)> {
        let mut rows = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            rows.extend(entry.group.map(|name| (index, Some(name))));
            rows.push((index, None));
        }
        rows
    }

    /// Draws the menu in a popup over an area.
    pub fn render(&self, screen: &mut Screen, area: Rect) {
        let inside = screen.popup(area, &self.title, &self.text, self.rows().len());
        self.render_entries(screen, inside);
    }

    /// Draws the entries around the selected one, a row each.
    pub fn render_entries(&self, screen: &mut Screen, area: Rect) {
        const SPACING: u16 = 2;
        let rows = self.rows();
        let selected = rows.iter().position(|&row| row == (self.selected, None));
        let shown = window(selected.unwrap_or(0), rows.len(), area.height.into());
        let key_name = |entry: &Entry<C>| entry.key.map(Key::name).unwrap_or_default();
        let widest = |text_of: &dyn Fn(&Entry<C>) -> String| {
            let widths = self.entries.iter().map(|entry| width(&text_of(entry)));
            let widest = widths.max().unwrap_or(0);
            widest.min(usize::from(area.width) * 2 / 3) as u16
        };
        let (labels, keys) = (widest(&|entry| entry.label.clone()), widest(&key_name));
        let keys = if keys == 0 { 0 } else { keys + SPACING };
        let row_layout = Layout::horizontal([Length(labels + SPACING), Length(keys), Fill(1)]);
        screen.scrollbar(area, shown.start, rows.len());
        for (&(index, group), place) in rows[shown].iter().zip(area.rows()) {
            if let Some(name) = group {
                screen.line(place, screen.faint(name).bold());
                continue;
            }
            let entry = &self.entries[index];
            let [label, key, detail] = row_layout.areas(place);
            let style = match entry.tone {
                Tone::Plain => screen.theme.faint(),
                Tone::Good => screen.theme.good(),
                Tone::Bad => screen.theme.bad(),
            };
            screen.line(label, clip(&entry.label, labels.into()));
            screen.line(key, Span::styled(key_name(entry), screen.theme.key()));
            let words = clip(&entry.detail, detail.width.into());
            screen.line(detail, Span::styled(words, style));
            screen.target(place, EntryAt(index));
            if index == self.selected {
                screen.select(place);
            }
        }
    }
}

type Pick<S, C> = Box<dyn Fn(&C, &mut S, &mut Context) -> Next<S>>;

/// A menu as a mode. It closes when an entry is picked.
pub struct Picking<S, C> {
    menu: Menu<C>,
    pick: Pick<S, C>,
}

impl<S: 'static, C: 'static> Picking<S, C> {
    pub fn new(
        menu: Menu<C>,
        pick: impl Fn(&C, &mut S, &mut Context) -> Next<S> + 'static,
    ) -> Picking<S, C> {
        Picking {
            menu,
            pick: Box::new(pick),
        }
    }

    /// Opens the menu, unless an argument names an entry by the start or a part of its label.
    pub fn offer(self, argument: &str, state: &mut S, context: &mut Context) -> Next<S> {
        if argument.is_empty() {
            return Next::open(self);
        }
        let wanted = argument.to_lowercase();
        let entries = self.menu.entries.iter();
        let named = entries
            .filter_map(|entry| Some((entry.label.to_lowercase().find(&wanted)?, entry)))
            .min_by_key(|&(offset, _)| offset);
        match named {
            Some((_, entry)) => (self.pick)(&entry.choice, state, context),
            None => {
                context.warn(format!("No entry is called \"{}\".", printable(argument)));
                Next::open(self)
            }
        }
    }
}

impl<S: 'static, C: 'static> Mode<S> for Picking<S, C> {
    type Action = MenuAction;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &S) -> Keymap<MenuAction> {
        let entries = self.menu.entries.iter().enumerate();
        let keyed = entries.filter_map(|(index, entry)| Some((entry.key?, index)));
        keyed.fold(MenuAction::keys(), |keys, (key, index)| {
            keys.bind(&[key], MenuAction::Pick(index))
        })
    }

    fn update(&mut self, action: MenuAction, state: &mut S, context: &mut Context) -> Next<S> {
        let pick = |choice: &C| (self.pick)(choice, state, context).after_closing();
        self.menu.update(action, pick)
    }

    fn render(&self, _: &S, screen: &mut Screen, area: Rect) {
        self.menu.render(screen, area);
    }
}
