//! The mouse. A view records what it drew where, and a mode's keymap says what a click on that does.

use std::any::Any;

use ratatui::layout::{Position, Rect};

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// The wheel turned by this many notches. Down is positive.
    Wheel(isize),
}

/// The places of a frame's targets. Each view has its own type of target, and later ones lie on top.
#[derive(Default)]
pub struct Regions(Vec<(Rect, Box<dyn Any>)>);

impl Regions {
    pub fn add(&mut self, area: Rect, target: impl Any) {
        self.0.push((area, Box::new(target)));
    }

    /// The targets under a position, the topmost first.
    pub fn under(self, position: Position) -> Vec<Box<dyn Any>> {
        let regions = self.0.into_iter().rev();
        let covering = regions.filter(|(area, _)| area.contains(position));
        covering.map(|(_, target)| target).collect()
    }
}
