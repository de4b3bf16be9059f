//! Stepping on a timer.

use std::time::Duration;

const MILLISECONDS: [u64; 6] = [3000, 1500, 800, 400, 200, 100];

pub struct Autoplay {
    pub running: bool,
    pace: usize,
}

impl Default for Autoplay {
    fn default() -> Autoplay {
        Autoplay {
            running: false,
            pace: 2,
        }
    }
}

impl Autoplay {
    /// The time between steps, while it runs.
    pub fn interval(&self) -> Option<Duration> {
        self.running
            .then(|| Duration::from_millis(MILLISECONDS[self.pace]))
    }

    pub fn speed_up(&mut self, by: isize) {
        self.pace = self
            .pace
            .saturating_add_signed(by)
            .min(MILLISECONDS.len() - 1);
    }

    pub fn describe(&self) -> String {
        format!(
            "Autoplay: a turn every {} s. Press - or + for slower or faster.",
            MILLISECONDS[self.pace] as f64 / 1000.0
        )
    }
}
