//! Watching a solve from another thread, and stopping it: on request, or when search has spent its budget.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// A handle on one solve. Its clones share the progress and the request to stop.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    /// In units of `1 / Monitor::WHOLE`.
    done: AtomicU32,
}

impl Monitor {
    pub(super) const WHOLE: u32 = 1 << 16;

    /// A monitor for a solve that has not begun.
    pub fn new() -> Monitor {
        Monitor::default()
    }

    /// Asks the solve to stop. It then returns [`SolveError::Cancelled`].
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// The share of the table that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (f64::from(self.0.done.load(Relaxed)) / f64::from(Monitor::WHOLE)).min(1.0)
    }

    /// Fails if the solve has been cancelled.
    pub(super) fn go_on(&self) -> Result<(), SolveError> {
        if self.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        Ok(())
    }

    /// Whether the work has been asked to stop.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    pub(super) fn advance(&self, units: u32) {
        self.0.done.fetch_add(units, Relaxed);
    }
}

/// Why a solve gave no result.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    /// [`Monitor::cancel`] was called.
    #[error("the solve was cancelled")]
    Cancelled,
    /// The position does not come from playing the solver's puzzle.
    #[error("the position belongs to another puzzle")]
    ForeignPosition,
    /// A whole proof would pass [`MAX_PROOF_SIZE`](super::MAX_PROOF_SIZE) or
    /// [`MAX_PROOF_REPLIES`](super::MAX_PROOF_REPLIES).
    #[error("the proof is too large")]
    ProofTooLarge,
    /// The system refused the table's memory.
    #[error("no memory for the solver's table")]
    Memory(#[source] io::Error),
    /// The system refused the threads that build the table.
    #[error("cannot start the solver's threads")]
    Threads(#[source] rayon::ThreadPoolBuildError),
}

/// An engine stopped without an answer. Whatever it has remembered is still true.
#[derive(Debug)]
pub struct Stopped;

/// Where there is no budget, only a request stops an engine.
impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> SolveError {
        SolveError::Cancelled
    }
}

/// The work that search may still do. A unit is about one move looked at.
pub struct Meter {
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
    pub fn spend(&mut self, units: usize) -> Result<(), Stopped> {
        self.count(units);
        if self.left == 0 || self.monitor.is_cancelled() {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Counts work that is too short to be worth interrupting.
    #[inline]
    pub fn count(&mut self, units: usize) {
        self.left = self.left.saturating_sub(units as u64);
    }
}
