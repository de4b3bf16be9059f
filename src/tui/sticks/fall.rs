//! The animation of sticks that tip over. It is only drawn: the game has moved on already, so no key waits for it.

use std::time::{Duration, Instant};

use ringnim::sticks::{Move, Stick, Sticks};

use super::work::Work;

/// A stick is drawn at this many angles, each for [`FRAME`], before it lies flat.
const FRAMES: u32 = 3;
const FRAME: Duration = Duration::from_millis(50);
/// The pause between a move and the opponent's reply.
const BETWEEN_MOVES: Duration = Duration::from_millis(250);

pub struct Falls {
    is_animated: bool,
    /// The moves to the place that was last in view.
    played: Vec<Move>,
    /// The falls that are under way or still to come, each with its start.
    falls: Vec<(Sticks, Instant)>,
}

impl Falls {
    pub fn new(is_animated: bool) -> Falls {
        Falls {
            is_animated,
            played: Vec::new(),
            falls: Vec::new(),
        }
    }

    /// Tips over the sticks of a move that has just been played, and then those of its reply. Any other change of
    /// place ends the animation.
    pub fn follow(&mut self, work: &Work, now: Instant) {
        let (before, played) = (self.played.len(), work.played());
        if self.is_animated && played.starts_with(&self.played) && played.len() <= before + 2 {
            let down = |turn: usize| work.study.position_at(turn).down();
            for turn in before..played.len() {
                self.add(down(turn + 1) - down(turn), now);
            }
        } else {
            self.skip();
        }
        self.played = played.to_vec();
    }

    /// Lets sticks fall now, or after those that are falling.
    fn add(&mut self, sticks: Sticks, now: Instant) {
        self.falls
            .retain(|&(_, start)| now < start + FRAME * FRAMES);
        let after = |&(_, start): &(Sticks, Instant)| start + FRAME * FRAMES + BETWEEN_MOVES;
        let start = self.falls.last().map_or(now, after);
        self.falls.push((sticks, start));
    }

    /// Ends every fall at once.
    pub fn skip(&mut self) {
        self.falls.clear();
    }

    /// When the picture next changes.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let frames = self
            .falls
            .iter()
            .flat_map(|&(_, start)| (0..=FRAMES).map(move |frame| start + FRAME * frame));
        frames.filter(|&time| time > now).min()
    }

    /// How far a stick that is down has tipped: 0 while it waits, and 1 once it lies flat.
    pub fn tilt(&self, stick: Stick, now: Instant) -> f64 {
        match self.falls.iter().find(|(sticks, _)| sticks.contains(stick)) {
            Some(&(_, start)) if now < start => 0.0,
            Some(&(_, start)) => {
                let frame = (now - start).div_duration_f64(FRAME).floor() + 1.0;
                (frame / f64::from(FRAMES + 1)).min(1.0)
            }
            None => 1.0,
        }
    }
}
