//! The Sticks tab, used by its keys.

mod choosing;
mod editing;
mod hiding;
mod homework;
mod lessons;
mod playing;
mod stepping;
mod typing;
mod walking;

use ringnim::sticks::{Move, Study};

use super::Explorer;

impl Explorer {
    /// Opens a puzzle of the gallery.
    pub fn gallery(&mut self, title: &str) -> &mut Explorer {
        self.run(&format!("gallery {title}"))
    }

    fn study(&self) -> &Study {
        self.sticks_state().study()
    }

    /// Like [`Explorer::shows`], for a row of a table, whatever the widths of its columns.
    #[track_caller]
    fn has_row(&mut self, row: &str) -> &mut Explorer {
        let screen = self.screen();
        let mut rows = screen
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<&str>>().join(" "));
        assert!(
            rows.any(|line| line.contains(row)),
            "no {row:?} in\n{screen}"
        );
        self
    }

    /// Asserts the move that is being chosen, as the ring's middle names it.
    #[track_caller]
    fn tries(&mut self, chosen: &str) -> &mut Explorer {
        let screen = self.screen();
        let mut rows = screen.lines().skip_while(|row| !row.contains(" tries"));
        let ends_number = |(_, rest): (&str, &str)| !rest.starts_with(char::is_numeric);
        let is_named = rows
            .nth(1)
            .and_then(|row| row.split_once(chosen))
            .is_some_and(ends_number);
        assert!(is_named, "{chosen:?} is not tried in\n{screen}");
        self
    }

    /// How often the ring of an 80×24 screen has a symbol.
    fn in_ring(&mut self, symbol: &str) -> usize {
        let (screen, ring_width) = (self.screen(), 43);
        let rows = screen.lines().skip(1).take(22);
        let ring: String = rows.flat_map(|row| row.chars().take(ring_width)).collect();
        ring.matches(symbol).count()
    }
}

/// Moves as they are typed: `1 0 1 23`.
fn typed(moves: &[Move]) -> String {
    let numbers = moves
        .iter()
        .map(|each| format!("{} {}", each.pattern, each.rotation.places()));
    numbers.collect::<Vec<String>>().join(" ")
}
