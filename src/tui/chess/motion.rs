//! The animation of slides. It is only drawn: the game has moved on already, so no key waits for it.

use std::time::{Duration, Instant};

/// A slide is drawn at this many places, each for [`FRAME`].
const FRAMES: u32 = 6;
const FRAME: Duration = Duration::from_millis(40);
/// The frames for which the pieces rest before the opponent's answer.
const REST: u32 = 6;

pub struct Motion {
    is_animated: bool,
    /// The number of slides in the game that was last in view.
    seen: usize,
    /// How many of the last slides are being shown, and since when.
    showing: Option<(u32, Instant)>,
}

/// A moment of an animation.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How many of the last slides have not ended. The first of them is under way.
    pub unfinished: usize,
    /// How far that one has come, from 0 to 1.
    pub progress: f64,
}

impl Motion {
    pub fn new(is_animated: bool) -> Motion {
        Motion {
            is_animated,
            seen: 0,
            showing: None,
        }
    }

    /// Shows a slide that has just been played, and then its answer. Any other change ends the animation.
    pub fn follow(&mut self, slides: usize, now: Instant) {
        match slides.checked_sub(std::mem::replace(&mut self.seen, slides)) {
            Some(0) => {}
            Some(new @ (1 | 2)) if self.is_animated => self.showing = Some((new as u32, now)),
            _ => self.skip(),
        }
    }

    pub fn skip(&mut self) {
        self.showing = None;
    }

    /// The number of slides that are shown, and of the frames since the first began, unless the last has ended.
    fn frames(&self, now: Instant) -> Option<(u32, u32)> {
        let (slides, start) = self.showing?;
        let frames = now.saturating_duration_since(start).as_millis() / FRAME.as_millis();
        let frames = u32::try_from(frames).ok()?;
        (frames < slides * (FRAMES + REST) - REST).then_some((slides, frames))
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let ((_, frames), (_, start)) = self.frames(now).zip(self.showing)?;
        Some(start + FRAME * (frames + 1))
    }

    pub fn moment(&self, now: Instant) -> Option<Moment> {
        let (slides, frames) = self.frames(now)?;
        let (ended, frame) = (frames / (FRAMES + REST), frames % (FRAMES + REST));
        Some(Moment {
            unfinished: (slides - ended) as usize,
            progress: f64::from((frame + 1).min(FRAMES)) / f64::from(FRAMES),
        })
    }
}
