//! Stepping on a timer.

use std::time::{Duration, Instant};

/// The time between two steps at each pace, from the slowest.
const INTERVALS: [Duration; 6] = [
    Duration::from_millis(3000),
    Duration::from_millis(1500),
    Duration::from_millis(800),
    Duration::from_millis(400),
    Duration::from_millis(200),
    Duration::from_millis(100),
];

/// How fast autoplay steps.
#[derive(Clone, Copy)]
pub struct Pace(usize);

impl Default for Pace {
    fn default() -> Pace {
        Pace(2)
    }
}

impl Pace {
    /// When the step after one at `now` is due.
    pub fn next_step(self, now: Instant) -> Instant {
        now + INTERVALS[self.0]
    }

    /// The pace that is this many notches faster, or slower if negative.
    pub fn faster(self, notches: isize) -> Pace {
        Pace(
            self.0
                .saturating_add_signed(notches)
                .min(INTERVALS.len() - 1),
        )
    }

    pub fn describe(self) -> String {
        let seconds = INTERVALS[self.0].as_secs_f64();
        format!("Autoplay: a turn every {seconds} s. Press - or + for slower or faster.")
    }
}
