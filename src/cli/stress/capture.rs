//! Reading what a program writes, without ever making it wait.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// How much of the end of a stream is kept.
const KEPT_END: usize = 4 << 10;

/// The two ends of a stream, which overlap if it is short.
#[derive(Clone, Default)]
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
        let shared = Arc::clone(&excerpt);
        let reader = thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8 << 10];
            // A pipe that cannot be read any further has ended.
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Excerpt { start, end } = &mut *lock(&shared);
                start.extend_from_slice(&buffer[..length.min(kept_start - start.len())]);
                end.extend_from_slice(&buffer[..length]);
                end.drain(..end.len().saturating_sub(KEPT_END));
            }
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

fn lock(excerpt: &Mutex<Excerpt>) -> MutexGuard<'_, Excerpt> {
    excerpt.lock().unwrap_or_else(PoisonError::into_inner)
}
