//! The Sticks tab, used by its keys.

mod choosing;
mod editing;
mod lessons;
mod playing;
mod stepping;
mod walking;

use super::Explorer;
use crate::tui::sticks::gallery::GALLERY;

impl Explorer {
    /// Opens a puzzle of the gallery.
    pub fn gallery(&mut self, title: &str) -> &mut Explorer {
        let index = GALLERY
            .iter()
            .position(|example| example.title == title)
            .unwrap();
        self.press("b");
        for _ in 0..index {
            self.press("↓");
        }
        self.press("enter")
    }
}
