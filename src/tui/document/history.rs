//! Undo and redo, within a bound on memory.

use std::collections::VecDeque;

/// Which way to go in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The oldest states are forgotten once all of them together take more bytes than this.
const MOST_BYTES: usize = 32 << 20;

/// The states before and after the current one.
pub struct History<T> {
    past: VecDeque<Step<T>>,
    future: Vec<Step<T>>,
    /// The sum over `past`.
    bytes: usize,
}

struct Step<T> {
    state: T,
    /// What it costs to be able to take this step.
    bytes: usize,
}

impl<T> Default for History<T> {
    fn default() -> History<T> {
        History {
            past: VecDeque::new(),
            future: Vec::new(),
            bytes: 0,
        }
    }
}

impl<T> History<T> {
    /// Keeps the state that a change has replaced. The last change can always be undone, whatever its size.
    pub fn record(&mut self, state: T, bytes: usize) {
        self.future.clear();
        self.bytes += bytes;
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
        self.past.push_back(Step { state, bytes });
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let steps = self.past.iter_mut().chain(&mut self.future);
        steps.map(|step| &mut step.state)
    }

    pub fn has_step(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    /// Passes the next state in a direction, and returns it. The caller swaps it for the current one.
    pub fn travel(&mut self, direction: Direction) -> Option<&mut T> {
        let passed = match direction {
            Direction::Undo => {
                let step = self.past.pop_back()?;
                self.bytes -= step.bytes;
                self.future.push(step);
                self.future.last_mut()
            }
            Direction::Redo => {
                let step = self.future.pop()?;
                self.bytes += step.bytes;
                self.past.push_back(step);
                self.past.back_mut()
            }
        };
        passed.map(|step| &mut step.state)
    }
}

#[cfg(test)]
mod tests {
    use super::{History, MOST_BYTES};

    /// The states that undo leads to, in that order.
    fn past(history: &History<i32>) -> Vec<i32> {
        history.past.iter().rev().map(|step| step.state).collect()
    }

    #[test]
    fn the_history_is_bounded_by_size_and_not_by_count() {
        let mut history = History::default();
        for state in 0..5000 {
            history.record(state, 100);
        }
        assert_eq!(past(&history).len(), 5000);
        for state in 0..10 {
            history.record(state, MOST_BYTES / 4);
        }
        assert_eq!(past(&history), [9, 8, 7, 6]);
        history.record(10, 2 * MOST_BYTES);
        assert_eq!(past(&history), [10]);
    }
}
