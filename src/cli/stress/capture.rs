//! Reading what a program writes, without ever making it wait.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// How much of the end of a stream is kept.
const KEPT_END: usize = 4 << 10;

/// The two ends of a stream, which overlap if it is short.
#[derive(Default)]
pub struct Excerpt {
    pub start: Vec<u8>,
    pub end: Vec<u8>,
}

/// A pipe that a thread reads to its end.
pub struct Capture {
    excerpt: Arc<Mutex<Excerpt>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static, kept_start: usize) -> io::Result<Capture> {
        let excerpt: Arc<Mutex<Excerpt>> = Arc::default();
        let mut keeper = Keeper {
            excerpt: Arc::clone(&excerpt),
            kept_start,
        };
        let reader = thread::Builder::new().spawn(move || {
            // A pipe that cannot be read any further has ended.
            let _ = io::copy(&mut pipe, &mut keeper);
        })?;
        Ok(Capture { excerpt, reader })
    }

    /// How many bytes of the start have arrived.
    pub fn length(&self) -> usize {
        lock(&self.excerpt).start.len()
    }

    pub fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn into_excerpt(self) -> Excerpt {
        std::mem::take(&mut lock(&self.excerpt))
    }
}

/// The writing end of a [`Capture`].
struct Keeper {
    excerpt: Arc<Mutex<Excerpt>>,
    kept_start: usize,
}

impl Write for Keeper {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let Excerpt { start, end } = &mut *lock(&self.excerpt);
        let room = self.kept_start - start.len();
        start.extend_from_slice(&more[..room.min(more.len())]);
        end.extend_from_slice(more);
        end.drain(..end.len().saturating_sub(KEPT_END));
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn lock(excerpt: &Mutex<Excerpt>) -> MutexGuard<'_, Excerpt> {
    excerpt.lock().unwrap_or_else(PoisonError::into_inner)
}
