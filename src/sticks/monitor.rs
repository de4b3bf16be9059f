//! Watching and stopping a solve from another thread.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// A handle on one solve. Its clones share the progress and the request to stop.
///
/// ```
/// use ringnim::sticks::{Monitor, Shape, SolveError, Table};
///
/// let monitor = Monitor::new();
/// monitor.cancel();
/// let result = Table::build(&Shape::default().puzzle(1)?, &monitor);
/// assert!(matches!(result, Err(SolveError::Cancelled)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    #[inline]
    pub(super) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    pub(super) fn advance(&self, units: u32) {
        self.0.done.fetch_add(units, Relaxed);
    }
}

/// Why a solve gave no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// [`Monitor::cancel`] was called.
    #[error("the solve was cancelled")]
    Cancelled,
    /// The question was too hard for a solver that may [only search](super::Solver::search_only).
    #[error("search ran out of its budget")]
    OutOfBudget,
    /// A whole proof would pass [`MAX_PROOF_SIZE`](super::MAX_PROOF_SIZE) or
    /// [`MAX_PROOF_REPLIES`](super::MAX_PROOF_REPLIES).
    #[error("the proof is too large")]
    ProofTooLarge,
    /// The system refused the table's memory.
    #[error("no memory for the solver's table")]
    Memory(#[source] io::Error),
}
