//! The animation of a step: sticks sink, and the next move's rays grow. It is only drawn: the game has moved on
//! already, so no key waits for it.

use std::time::{Duration, Instant};

use ringnim::sticks::Move;

const FRAME: Duration = Duration::from_millis(40);
/// How far the sticks have sunk, and how far the rays have grown, in each frame.
const SINKING: [f64; 3] = [0.2, 0.35, 0.5];
const GROWING: [f64; 2] = [0.3, 0.65];
/// The frames for which an opponent's reply is shown before its sticks sink, since the user has not seen it yet.
const REPLY_FRAMES: usize = 10;

/// What the ring shows for a moment.
#[derive(Clone, Copy)]
pub struct Frame {
    /// How many moves come before the one that is shown.
    pub turn: usize,
    pub reach: f64,
    pub sunk: f64,
}

pub struct Animation {
    is_animated: bool,
    /// The moves to the place that was last in view.
    played: Vec<Move>,
    /// The frames that are under way or still to come, each with its end.
    frames: Vec<(Frame, Instant)>,
}

impl Animation {
    pub fn new(is_animated: bool) -> Animation {
        Animation {
            is_animated,
            played: Vec::new(),
            frames: Vec::new(),
        }
    }

    /// Animates a move that has just been played, and then its reply. Any other change of place ends the animation.
    pub fn follow(&mut self, played: &[Move], now: Instant) {
        let before = self.played.len();
        if self.is_animated && played.starts_with(&self.played) && played.len() <= before + 2 {
            (before..played.len()).for_each(|turn| self.add_move(turn, now));
        } else {
            self.skip();
        }
        self.played = played.to_vec();
    }

    fn add_move(&mut self, turn: usize, now: Instant) {
        self.frames.retain(|&(_, end)| now < end);
        let frame = |turn: usize, reach: f64, sunk: f64| Frame { turn, reach, sunk };
        let is_reply = !self.frames.is_empty();
        let mut frames = vec![frame(turn, 1.0, 0.0); if is_reply { REPLY_FRAMES } else { 0 }];
        frames.extend(SINKING.map(|sunk| frame(turn, 1.0, sunk)));
        frames.extend(GROWING.map(|reach| frame(turn + 1, reach, 0.0)));
        for frame in frames {
            let start = self.frames.last().map_or(now, |&(_, end)| end);
            self.frames.push((frame, start + FRAME));
        }
    }

    pub fn skip(&mut self) {
        self.frames.clear();
    }

    /// The present frame, and when it ends.
    pub fn frame(&self, now: Instant) -> Option<(Frame, Instant)> {
        self.frames.iter().copied().find(|&(_, end)| now < end)
    }
}
