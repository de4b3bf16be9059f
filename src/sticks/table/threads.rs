//! The threads that build a table.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Rayon's global pool is not among these, because it panics if it cannot start all of its threads.
pub(super) enum Threads {
    /// The pool in which the caller runs.
    CurrentPool,
    /// A pool that lasts for one table.
    OwnPool(ThreadPool),
    /// The calling thread alone.
    Caller,
}

impl Threads {
    pub(super) fn start() -> Threads {
        if rayon::current_thread_index().is_some() {
            return Threads::CurrentPool;
        }
        // Zero asks for rayon's own choice.
        let mut wanted = 0;
        loop {
            let mut started = Vec::new();
            let pool = ThreadPoolBuilder::new()
                .num_threads(wanted)
                .spawn_handler(|worker| {
                    started.push(std::thread::Builder::new().spawn(|| worker.run())?);
                    Ok(())
                });
            if let Ok(pool) = pool.build() {
                return Threads::OwnPool(pool);
            }
            // Half as many leave room for the work itself, if it was memory that ran out.
            wanted = started.len() / 2;
            for thread in started {
                // A pool that failed has told its threads to end. They did no work, so they cannot have panicked.
                let _ = thread.join();
            }
            if wanted < 2 {
                return Threads::Caller;
            }
        }
    }

    /// Works on every item, each as a task of its own.
    pub(super) fn for_each<T: Send>(&self, items: &mut [T], work: &(dyn Fn(&mut T) + Sync)) {
        match self {
            Threads::CurrentPool => items.par_iter_mut().with_max_len(1).for_each(work),
            Threads::OwnPool(pool) => pool.install(|| Threads::CurrentPool.for_each(items, work)),
            Threads::Caller => items.iter_mut().for_each(work),
        }
    }
}
