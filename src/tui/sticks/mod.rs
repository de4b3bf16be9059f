//! The Sticks tab: an analysis board for one puzzle.
//!
//! The [`tab`] hands input to its current [`mode`]. Modes change the [`desk`], which holds what they all share, and
//! say what they want to know; [`analysis`] finds that out on a worker. The tab then makes a scene of the desk, with
//! or without the answers, and the mode draws it with the panels of [`view`].

mod aim;
mod analysis;
mod desk;
mod fall;
mod fresh;
pub mod gallery;
mod game;
mod lesson;
mod mode;
mod tab;
mod view;
mod words;
mod work;

pub use analysis::{Engine, Job, News};
pub use tab::SticksTab;
