//! The tab's screens, with one file for each panel. [`script`] and [`game`] make a [`scene`] of their state, in which
//! the answers are an `Option`, and [`page`] lays the panels out.

mod bits;
mod board;
pub mod chip;
mod columns;
mod disagreement;
mod entries;
mod game;
mod guide;
mod moves;
mod notes;
mod operations;
mod page;
mod remarks;
mod scene;
mod script;
mod slots;
mod stack;
mod staircases;
mod strip;
mod table;
mod what_if;

use ringnim::chess::{Cell, Color};

pub use self::game::{GameScene, draw_game};
pub use self::script::draw_script;

/// What a panel's border takes of its height, and with its margins of its width.
const BORDER_ROWS: usize = 2;
const BORDER_COLUMNS: usize = 4;

/// What the mouse can point at.
#[derive(Clone)]
pub enum Target {
    /// The board or a table, as a whole.
    Pieces,
    Cell(Cell),
    /// What inserting this color on a cell would do.
    WhatIf(Cell, Color),
    /// The table's row for the piece on a cell.
    Row(Cell),
    /// A mark that stands for cells out of view, such as this one.
    Beyond(Cell),
    Step(usize),
    /// The menu's entry with this index.
    Entry(usize),
}

pub type Screen<'a> = crate::tui::ui::screen::Screen<'a, Target>;
