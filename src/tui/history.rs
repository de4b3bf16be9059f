//! Undo and redo.

use std::collections::VecDeque;

/// Stacks of records. Applying a record gives the one that reverses it.
pub struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> History<T> {
        History {
            past: VecDeque::new(),
            future: Vec::new(),
        }
    }
}

/// Which way to go in a [`History`].
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl<T> History<T> {
    const DEEPEST: usize = 1000;

    /// Keeps the record that reverses a new change.
    pub fn record(&mut self, reversal: T) {
        if self.past.len() == Self::DEEPEST {
            self.past.pop_front();
        }
        self.past.push_back(reversal);
        self.future.clear();
    }

    /// The records that undo would apply, in that order.
    pub fn past(&self) -> impl Iterator<Item = &T> {
        self.past.iter().rev()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.past.iter_mut().chain(&mut self.future)
    }

    /// Applies the next record in a direction, and says what happened.
    pub fn travel(
        &mut self,
        direction: Direction,
        apply: impl FnOnce(T) -> T,
    ) -> Result<&'static str, &'static str> {
        match direction {
            Direction::Undo => self.future.push(apply(
                self.past.pop_back().ok_or("There is nothing to undo.")?,
            )),
            Direction::Redo => self
                .past
                .push_back(apply(self.future.pop().ok_or("There is nothing to redo.")?)),
        }
        Ok(if direction == Direction::Undo {
            "Undone."
        } else {
            "Redone."
        })
    }
}
