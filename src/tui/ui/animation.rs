//! The animation of moves in either game. It is only drawn: the game has moved on already, so no key waits for it.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(40);
const FRAMES_OF_MOVE: u8 = 6;
/// An opponent's reply is shown for this many frames before it begins, since the user has not seen it yet.
const FRAMES_BEFORE_REPLY: usize = 8;

/// A move that is under way.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How many moves come before it.
    pub turn: usize,
    /// From 0 to 1.
    pub progress: f64,
}

#[derive(Default)]
pub struct Animation {
    /// The frames that are under way or still to come, each with its end.
    frames: Vec<(Moment, Instant)>,
}

impl Animation {
    /// Animates a move after those that are still under way.
    pub fn add_move(&mut self, turn: usize, now: Instant) {
        self.frames.retain(|&(_, end)| now < end);
        let is_reply = !self.frames.is_empty();
        let mut steps = vec![0; if is_reply { FRAMES_BEFORE_REPLY } else { 0 }];
        steps.extend(1..=FRAMES_OF_MOVE);
        for step in steps {
            let start = self.frames.last().map_or(now, |&(_, end)| end.max(now));
            let progress = f64::from(step) / f64::from(FRAMES_OF_MOVE);
            self.frames.push((Moment { turn, progress }, start + FRAME));
        }
    }

    pub fn skip(&mut self) {
        self.frames.clear();
    }

    /// The present frame, and when it ends.
    pub fn frame(&self, now: Instant) -> Option<(Moment, Instant)> {
        self.frames.iter().copied().find(|&(_, end)| now < end)
    }
}
