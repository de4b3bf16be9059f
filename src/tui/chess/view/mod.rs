//! The tab's screens. [`script`] and [`game`] make a [`scene`] of their state, in which the answers are an `Option`,
//! and [`page`] lays out the [`board`], the [`sum`] and a list.

mod board;
pub mod game;
mod moves;
mod operations;
mod page;
mod scene;
pub mod script;
mod slots;
mod sum;
pub mod target;
mod track;
