//! Sharing the work on a long script among the cores.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Work on fewer records is done before a thread has started. Tests use few, to share short scripts.
const FEWEST_RECORDS: usize = if cfg!(test) { 10 } else { 20_000 };

/// `None` if the work is short, or no thread can be started. Rayon's global pool would panic in that case.
fn pool(records: usize) -> Option<&'static ThreadPool> {
    static POOL: LazyLock<Option<ThreadPool>> =
        LazyLock::new(|| ThreadPoolBuilder::new().build().ok());
    (records >= FEWEST_RECORDS).then(|| POOL.as_ref())?
}

/// How many threads share the work on this many records.
pub(super) fn threads(records: usize) -> usize {
    pool(records).map_or(1, ThreadPool::current_num_threads)
}

/// The results of some tasks, in order. Together they work on this many records.
pub(super) fn map<T: Send, R: Send>(
    records: usize,
    tasks: Vec<T>,
    run: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    match pool(records) {
        Some(pool) => pool.install(|| tasks.into_par_iter().map(&run).collect()),
        None => tasks.into_iter().map(run).collect(),
    }
}
