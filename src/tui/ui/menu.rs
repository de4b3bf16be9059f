//! A list from which the user picks one entry.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ringnim::text::printable;

use super::context::Context;
use super::key::{DOWN, ENTER, ESC, Key, PAGE, PAGE_DOWN, PAGE_UP, UP, key};
use super::keymap::Keymap;
use super::mode::{Mode, Next};
use super::pointer::Gesture;
use super::screen::{Screen, window};
use super::text::{clip, width};

/// An entry that stands for the choice `C`.
pub struct Entry<C> {
    pub label: String,
    /// The key that does the same without the menu.
    pub key: Option<Key>,
    pub detail: String,
    pub choice: C,
}

impl<C> Entry<C> {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, choice: C) -> Entry<C> {
        Entry {
            label: label.into(),
            key: None,
            detail: detail.into(),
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
    pub title: &'static str,
    pub entries: Vec<Entry<C>>,
    pub selected: usize,
}

impl<C> Menu<C> {
    pub fn new(title: &'static str, entries: impl IntoIterator<Item = Entry<C>>) -> Menu<C> {
        Menu {
            title,
            entries: entries.into_iter().collect(),
            selected: 0,
        }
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

    /// Draws the menu in a popup over an area.
    pub fn render(&self, screen: &mut Screen, area: Rect) {
        let inside = screen.popup(area, self.title, self.entries.len());
        self.render_entries(screen, inside);
    }

    /// Draws the entries around the selected one, a row each.
    pub fn render_entries(&self, screen: &mut Screen, area: Rect) {
        const SPACING: u16 = 2;
        let shown = window(self.selected, self.entries.len(), area.height.into());
        let key_name = |entry: &Entry<C>| entry.key.map(Key::name).unwrap_or_default();
        let widest = |text_of: &dyn Fn(&Entry<C>) -> String| {
            let widths = self.entries[shown.clone()].iter().map(text_of);
            let widest = widths.map(|text| width(&text)).max().unwrap_or(0);
            widest.min(usize::from(area.width) * 2 / 3) as u16
        };
        let (labels, keys) = (widest(&|entry| entry.label.clone()), widest(&key_name));
        let keys = if keys == 0 { 0 } else { keys + SPACING };
        let row_layout = Layout::horizontal([Length(labels + SPACING), Length(keys), Fill(1)]);
        screen.scrollbar(area, shown.start, self.entries.len());
        for (index, place) in shown.zip(area.rows()) {
            let entry = &self.entries[index];
            let [label, key, detail] = row_layout.areas(place);
            screen.line(label, clip(&entry.label, labels.into()));
            screen.line(key, Span::styled(key_name(entry), screen.theme.key()));
            screen.line(
                detail,
                screen.faint(clip(&entry.detail, detail.width.into())),
            );
            screen.target(place, EntryAt(index));
            if index == self.selected {
                screen.select(place);
            }
        }
    }
}

type Pick<S, C> = Box<dyn Fn(&C, &mut S, &mut Context) -> Next<S>>;
/// Draws a menu in place of the whole tab.
pub type MenuView<S, C> = fn(&Menu<C>, &S, &mut Screen, Rect);

/// A menu as a mode. It closes when an entry is picked.
pub struct Picking<S, C> {
    menu: Menu<C>,
    pick: Pick<S, C>,
    pub view: Option<MenuView<S, C>>,
}

impl<S: 'static, C: 'static> Picking<S, C> {
    pub fn new(
        menu: Menu<C>,
        pick: impl Fn(&C, &mut S, &mut Context) -> Next<S> + 'static,
    ) -> Picking<S, C> {
        Picking {
            menu,
            pick: Box::new(pick),
            view: None,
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

    fn keys(&self, _: &S) -> Keymap<MenuAction> {
        MenuAction::keys()
    }

    fn update(&mut self, action: MenuAction, state: &mut S, context: &mut Context) -> Next<S> {
        let pick = |choice: &C| (self.pick)(choice, state, context).after_closing();
        self.menu.update(action, pick)
    }

    fn render(&self, state: &S, screen: &mut Screen, area: Rect) {
        match self.view {
            Some(view) => view(&self.menu, state, screen, area),
            None => self.menu.render(screen, area),
        }
    }

    fn is_popup(&self) -> bool {
        self.view.is_none()
    }
}
