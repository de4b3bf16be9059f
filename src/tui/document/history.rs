//! The versions of a document, for undo and redo.

use std::collections::VecDeque;
use std::mem::replace;

use super::content::Content;

/// How many edits can be undone.
const MOST_UNDOS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

pub struct History {
    current: Content,
    undos: VecDeque<Content>,
    redos: VecDeque<Content>,
}

impl History {
    pub fn new(current: Content) -> History {
        History {
            current,
            undos: VecDeque::new(),
            redos: VecDeque::new(),
        }
    }

    pub fn current(&self) -> &Content {
        &self.current
    }

    /// Makes a version the current one, and returns whether that is an edit. Going to another place is none.
    pub fn record(&mut self, content: Content) -> bool {
        let earlier = replace(&mut self.current, content);
        let is_edit = !earlier.is_same_work(&self.current);
        if is_edit {
            if self.undos.len() == MOST_UNDOS {
                self.undos.pop_front();
            }
            self.undos.push_back(earlier);
            self.redos.clear();
        }
        is_edit
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.undos.is_empty(),
            Direction::Redo => !self.redos.is_empty(),
        }
    }

    pub fn travel(&mut self, direction: Direction) {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undos, &mut self.redos),
            Direction::Redo => (&mut self.redos, &mut self.undos),
        };
        if let Some(other) = from.pop_back() {
            to.push_back(replace(&mut self.current, other));
        }
    }
}
