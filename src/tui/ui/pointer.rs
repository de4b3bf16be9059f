//! The mouse. A view records what it drew where, and a mode decides what a click on that does.

use ratatui::layout::{Position, Rect};

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// The wheel turned by this many notches. Down is positive.
    Wheel(isize),
}

/// The places of the targets `T` in the last frame. Later ones lie on top.
pub struct Regions<T>(Vec<(Rect, T)>);

impl<T> Default for Regions<T> {
    fn default() -> Regions<T> {
        Regions(Vec::new())
    }
}

impl<T: Clone> Regions<T> {
    pub fn add(&mut self, area: Rect, target: T) {
        self.0.push((area, target));
    }

    /// The targets under a position, the topmost first.
    pub fn under(&self, position: Position) -> impl Iterator<Item = T> {
        let covering = self
            .0
            .iter()
            .rev()
            .filter(move |(area, _)| area.contains(position));
        covering.map(|(_, target)| target.clone())
    }
}
