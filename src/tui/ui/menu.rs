//! A list from which the user picks one entry.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::key::{DOWN, ENTER, ESC, PAGE_DOWN, PAGE_UP, UP, key};
use super::keymap::Keymap;
use super::pointer::Gesture;
use super::screen::{Screen, row, window};
use super::text::{clip, width};

/// An entry that stands for the choice `C`.
pub struct Entry<C> {
    pub label: String,
    pub detail: String,
    pub choice: C,
}

impl<C> Entry<C> {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, choice: C) -> Entry<C> {
        Entry {
            label: label.into(),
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

impl MenuAction {
    /// What the mouse does over the entry with this index.
    pub fn pointed(index: usize, gesture: Gesture) -> MenuAction {
        match gesture {
            Gesture::Click => MenuAction::Pick(index),
            Gesture::Wheel(notches) => MenuAction::Move(notches),
        }
    }
}

/// How an action left a menu.
pub enum MenuOutcome<C> {
    Open,
    Picked(C),
    Cancelled,
}

pub struct Menu<C> {
    pub title: &'static str,
    pub entries: Vec<Entry<C>>,
    pub selected: usize,
}

/// The keys of any menu.
pub fn menu_keys() -> Keymap<MenuAction> {
    use MenuAction::{Cancel, Move, PickSelected};
    const PAGE: isize = 10;
    Keymap::new("In a menu")
        .bind(
            &[
                (UP, Move(-1)),
                (DOWN, Move(1)),
                (key('k'), Move(-1)),
                (key('j'), Move(1)),
            ],
            "choose an entry",
        )
        .bind(
            &[(PAGE_UP, Move(-PAGE)), (PAGE_DOWN, Move(PAGE))],
            "ten entries up or down",
        )
        .bind(&[(ENTER, PickSelected)], "select it")
        .bind(&[(ESC, Cancel), (key('q'), Cancel)], "cancel")
        .footer(&[UP, DOWN], "choose")
        .footer(&[ENTER], "select")
        .footer(&[ESC], "cancel")
}

impl<C: Clone> Menu<C> {
    pub fn new(title: &'static str, entries: Vec<Entry<C>>) -> Menu<C> {
        Menu {
            title,
            entries,
            selected: 0,
        }
    }

    /// The selected entry, unless there are none.
    pub fn current(&self) -> Option<&Entry<C>> {
        self.entries.get(self.selected)
    }

    pub fn update(&mut self, action: MenuAction) -> MenuOutcome<C> {
        match action {
            MenuAction::Move(by) => {
                let last = self.entries.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(by).min(last);
                MenuOutcome::Open
            }
            MenuAction::PickSelected => self.pick(self.selected),
            MenuAction::Pick(index) => self.pick(index),
            MenuAction::Cancel => MenuOutcome::Cancelled,
        }
    }

    fn pick(&self, index: usize) -> MenuOutcome<C> {
        match self.entries.get(index) {
            Some(entry) => MenuOutcome::Picked(entry.choice.clone()),
            None => MenuOutcome::Open,
        }
    }

    /// Draws the menu in a panel over an area, and returns the panel. `target` names an entry by its index.
    pub fn draw<T: Clone>(
        &self,
        screen: &mut Screen<T>,
        area: Rect,
        target: fn(usize) -> T,
    ) -> Rect {
        let (panel, inside) = screen.overlay(area, self.title, self.entries.len());
        self.draw_entries(screen, inside, target);
        panel
    }

    /// Draws the entries around the selected one, a row each.
    pub fn draw_entries<T: Clone>(
        &self,
        screen: &mut Screen<T>,
        area: Rect,
        target: fn(usize) -> T,
    ) {
        /// The marker of the selection, and a space on each side of the label.
        const AROUND_LABEL: usize = 3;
        let room = usize::from(area.width).saturating_sub(AROUND_LABEL);
        let shown = window(self.selected, self.entries.len(), area.height.into());
        let widths = self.entries[shown.clone()]
            .iter()
            .map(|entry| width(&entry.label));
        let label_room = widths.max().unwrap_or(0).min(room);
        for (place, index) in shown.enumerate() {
            let entry = &self.entries[index];
            let (marker, label_style, detail_style) = if index == self.selected {
                ('▸', screen.theme.selected(), Style::new())
            } else {
                (' ', Style::new().bold(), screen.theme.faint())
            };
            let label = clip(&entry.label, label_room);
            let padding = " ".repeat(label_room - width(&label));
            let detail = clip(&entry.detail, (room - label_room).saturating_sub(1));
            let line = vec![
                Span::styled(format!("{marker} {label}{padding} "), label_style),
                Span::styled(format!(" {detail}"), detail_style).not_reversed(),
            ];
            screen.line(row(area, place), line);
            screen.target(row(area, place), target(index));
        }
    }
}
