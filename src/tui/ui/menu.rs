//! A list from which the user picks one entry.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::screen::{Screen, window};
use super::target::Target;
use super::text::{clip, width};

/// How an item's detail is to be taken.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A row that stands for the choice `C`.
pub struct Item<C> {
    pub label: String,
    pub detail: String,
    pub tone: Tone,
    /// The first item of a group has the group's name, which stands above it.
    pub group: Option<&'static str>,
    pub choice: C,
}

impl<C> Item<C> {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, choice: C) -> Item<C> {
        Item {
            label: label.into(),
            detail: detail.into(),
            tone: Tone::Plain,
            group: None,
            choice,
        }
    }
}

pub struct Menu<C> {
    pub title: String,
    pub items: Vec<Item<C>>,
    /// The prompt's lists begin with nothing selected.
    pub selected: Option<usize>,
}

impl<C> Menu<C> {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item<C>>) -> Menu<C> {
        Menu {
            title: title.into(),
            items: items.into_iter().collect(),
            selected: None,
        }
    }

    pub fn add_group(&mut self, name: &'static str, items: impl Iterator<Item = Item<C>>) {
        let first = self.items.len();
        self.items.extend(items);
        if let Some(item) = self.items.get_mut(first) {
            item.group = Some(name);
        }
    }

    /// Selects the first item whose choice is wanted, or else the very first.
    pub fn selecting(mut self, is_wanted: impl Fn(&C) -> bool) -> Menu<C> {
        let found = self.items.iter().position(|item| is_wanted(&item.choice));
        self.selected = found.or(Some(0));
        self
    }

    pub fn current(&self) -> Option<&Item<C>> {
        self.items.get(self.selected?)
    }

    /// Selects the item with an `index`, if one is given, and then moves down by some `items`, or up if that is
    /// negative. Without a selection, moving down starts at the first item, and moving up at the last.
    pub fn select(&mut self, index: Option<usize>, items: isize) {
        let last = self.items.len().saturating_sub(1);
        self.selected = Some(match index.or(self.selected) {
            Some(selected) => selected.saturating_add_signed(items).min(last),
            None if items < 0 => last,
            None => 0,
        });
    }

    /// Each row has an item's index, and the name of its group if the row is for that.
    fn rows(&self) -> Vec<(usize, Option<&'static str>)> {
        let mut rows = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            rows.extend(item.group.map(|name| (index, Some(name))));
            rows.push((index, None));
        }
        rows
    }

    /// Draws the items around the selected one at the foot of an area, under some sentences.
    pub fn render(&self, text: &str, screen: &mut Screen, area: Rect) {
        const SPACING: u16 = 2;
        let rows = self.rows();
        let area = screen.popup(area, &self.title, text, rows.len());
        let is_selected = |&(index, group): &(usize, Option<&str>)| {
            Some(index) == self.selected && group.is_none()
        };
        let focus = rows.iter().position(is_selected).unwrap_or(0);
        let shown = window(focus, rows.len(), area.height.into());
        let widest = self.items.iter().map(|item| width(&item.label)).max();
        let labels = widest.unwrap_or(0).min(usize::from(area.width) * 2 / 3);
        let row_layout = Layout::horizontal([Length(labels as u16 + SPACING), Fill(1)]);
        screen.scrollbar(area, shown.start, rows.len());
        for (row, place) in rows[shown].iter().zip(area.rows()) {
            let &(index, group) = row;
            if let Some(name) = group {
                screen.line(place, screen.faint(name).bold());
                continue;
            }
            let item = &self.items[index];
            let [label, detail] = row_layout.areas(place);
            let style = match item.tone {
                Tone::Plain => screen.theme.faint(),
                Tone::Good => screen.theme.good(),
                Tone::Bad => screen.theme.bad(),
            };
            screen.line(label, clip(&item.label, labels));
            let words = clip(&item.detail, detail.width.into());
            screen.line(detail, Span::styled(words, style));
            screen.target(place, Target::Choice(index));
            if is_selected(row) {
                screen.select(place);
            }
        }
    }
}
