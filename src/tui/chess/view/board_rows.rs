//! The rows of the board's panel.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::slots::{Slot, Slots};
use crate::tui::ui::screen::{Screen, columns, row};

/// The row of the slide's arrow, or the first what-if row.
pub const OUTLOOK: usize = 3;
/// The room for the rows' names, where the panel is wide.
pub const GUTTER: usize = 10;

pub struct Rows {
    pub names: Rect,
    pub cells: Rect,
    pub slots: Slots,
}

impl Rows {
    pub fn name<'t>(&self, screen: &mut Screen, index: usize, name: impl Into<Line<'t>>) {
        screen.line(row(self.names, index), name);
    }

    pub fn place(&self, index: usize, slot: &Slot) -> Rect {
        columns(row(self.cells, index), slot.column, slot.width)
    }

    pub fn center<'t>(
        &self,
        screen: &mut Screen,
        index: usize,
        slot: &Slot,
        text: impl Into<Line<'t>>,
    ) {
        screen.line(self.place(index, slot), text.into().centered());
    }
}
