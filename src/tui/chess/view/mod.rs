//! The tab's screens, with one file for each panel. [`script`] and [`game`] make a [`scene`] of their state, in which
//! the answers are an `Option`, and [`page`] lays the panels out.

mod bits;
mod board;
mod board_rows;
mod columns;
mod disagreement;
mod entries;
pub mod game;
mod guide;
mod layout;
mod moves;
pub mod notes;
mod operations;
mod page;
pub mod remarks;
mod scene;
pub mod script;
mod slots;
mod stack;
mod staircases;
mod strip;
mod table;
pub mod target;
mod what_if;
