//! Counting search's work, so that it stops when its budget is spent or the solve is cancelled.

use crate::sticks::Monitor;

/// Search stopped without an answer. Whatever it has remembered is still true.
#[derive(Debug)]
pub(in crate::sticks) struct Stopped;

/// The work that search may still do. A unit is about one move looked at.
#[derive(Debug)]
pub(in crate::sticks) struct Meter {
    pub left: u64,
    monitor: Monitor,
}

impl Meter {
    pub fn new(left: u64, monitor: &Monitor) -> Meter {
        Meter {
            left,
            monitor: monitor.clone(),
        }
    }

    /// Counts work, and stops if there is none left or the solve is cancelled.
    #[inline]
    pub(super) fn spend(&mut self, units: usize) -> Result<(), Stopped> {
        self.count(units);
        if self.left == 0 || self.monitor.is_cancelled() {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Counts work that is too short to be worth interrupting.
    #[inline]
    pub(super) fn count(&mut self, units: usize) {
        self.left = self.left.saturating_sub(units as u64);
    }
}
