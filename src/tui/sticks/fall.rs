//! The animation of sticks that tip over. It is only drawn: the game has moved on already, so no key waits for it.

use std::time::{Duration, Instant};

use ringnim::sticks::{Stick, Sticks};

/// A stick is drawn at this many angles, each for [`FRAME`], before it lies flat.
const FRAMES: u32 = 3;
const FRAME: Duration = Duration::from_millis(50);
/// The pause between a move and the opponent's reply.
const BETWEEN_MOVES: Duration = Duration::from_millis(250);

/// The falls that are under way or still to come, each with its start.
#[derive(Default)]
pub struct Falls(Vec<(Sticks, Instant)>);

impl Falls {
    /// Lets sticks fall now, or after those that are falling.
    pub fn add(&mut self, sticks: Sticks, now: Instant) {
        self.forget_finished(now);
        let start = self
            .0
            .last()
            .map_or(now, |&(_, start)| start + FRAME * FRAMES + BETWEEN_MOVES);
        self.0.push((sticks, start));
    }

    /// Ends every fall at once.
    pub fn skip(&mut self) {
        self.0.clear();
    }

    fn forget_finished(&mut self, now: Instant) {
        self.0.retain(|&(_, start)| now < start + FRAME * FRAMES);
    }

    /// When the picture next changes.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let frames = self
            .0
            .iter()
            .flat_map(|&(_, start)| (0..=FRAMES).map(move |frame| start + FRAME * frame));
        frames.filter(|&time| time > now).min()
    }

    /// How far a stick that is down has tipped: 0 while it waits, and 1 once it lies flat.
    pub fn tilt(&self, stick: Stick, now: Instant) -> f64 {
        match self.0.iter().find(|(sticks, _)| sticks.contains(stick)) {
            Some(&(_, start)) if now < start => 0.0,
            Some(&(_, start)) => {
                let frame = (now - start).div_duration_f64(FRAME).floor() + 1.0;
                (frame / f64::from(FRAMES + 1)).min(1.0)
            }
            None => 1.0,
        }
    }
}
