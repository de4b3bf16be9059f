//! What the editor works on: owners and patterns that may or may not make a puzzle.

use ringnim::Player;
use ringnim::sticks::{Puzzle, PuzzleError, Stick, Sticks, Study};

/// What a document holds.
#[derive(Clone)]
pub struct StudyAndDraft {
    pub study: Study,
    /// Edits that are no valid puzzle. The study is then that of the last valid one.
    pub invalid_draft: Option<Draft>,
}

impl StudyAndDraft {
    pub fn new(study: Study) -> StudyAndDraft {
        StudyAndDraft {
            study,
            invalid_draft: None,
        }
    }

    /// A puzzle that is yet to be typed. Until it has a pattern, its study is that of a stand-in.
    pub fn blank() -> StudyAndDraft {
        let half: Sticks = Stick::all().take(Stick::COUNT / 2).collect();
        let stand_in = Puzzle::new(half, vec![Stick::default().into()]);
        let stand_in = stand_in.expect("each player has sticks");
        StudyAndDraft {
            invalid_draft: Some(Draft::of(&stand_in).changed(Change::Remove(0))),
            study: Study::new(stand_in),
        }
    }

    /// What the editor shows: the invalid draft, or else the puzzle.
    pub fn draft(&self) -> Draft {
        let invalid = self.invalid_draft.clone();
        invalid.unwrap_or_else(|| Draft::of(self.study.puzzle()))
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub alice: Sticks,
    pub patterns: Vec<Sticks>,
    /// For each pattern, its number in the study's puzzle, unless it is new. Lines and comments follow it.
    pub origins: Vec<Option<usize>>,
}

/// A row of the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Row {
    #[default]
    Owners,
    Pattern(usize),
}

/// One thing that the editor can flip: a stick's owner, or its place in a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: Row,
    pub stick: Stick,
}

#[derive(Clone, Copy)]
pub enum Change {
    /// Gives a row these sticks. A row after the last is a new pattern.
    Set(Row, Sticks),
    Remove(usize),
}

impl Row {
    /// Its place in the editor's list, where the owners come first.
    pub fn index(self) -> usize {
        match self {
            Row::Owners => 0,
            Row::Pattern(pattern) => pattern + 1,
        }
    }

    pub fn at(index: usize) -> Row {
        index.checked_sub(1).map_or(Row::Owners, Row::Pattern)
    }
}

impl Draft {
    pub fn of(puzzle: &Puzzle) -> Draft {
        Draft {
            alice: puzzle.owned(Player::Alice),
            patterns: puzzle.patterns().to_vec(),
            origins: (0..puzzle.patterns().len()).map(Some).collect(),
        }
    }

    /// As a state file holds it: Alice's sticks and then each pattern, in digits.
    pub fn rows(&self) -> Vec<String> {
        let rows = [&self.alice].into_iter().chain(&self.patterns);
        rows.map(|row| row.spell('1', '0')).collect()
    }

    /// A state file has no origins, so each pattern is taken for the first equal one of the puzzle that is still free.
    pub fn from_rows(rows: &[String], puzzle: &Puzzle) -> Draft {
        let mut rows = rows.iter().map(|row| marked(row.chars()));
        let alice = rows.next().unwrap_or_default();
        let patterns: Vec<Sticks> = rows.collect();
        let mut free: Vec<Option<Sticks>> = puzzle.patterns().iter().copied().map(Some).collect();
        let origins = patterns.iter().map(|&pattern| {
            let origin = free.iter().position(|&old| old == Some(pattern))?;
            free[origin] = None;
            Some(origin)
        });
        Draft {
            alice,
            origins: origins.collect(),
            patterns,
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.alice, self.patterns.clone())
    }

    /// Alice's sticks, or a pattern's places.
    pub fn sticks_in(&self, row: Row) -> Sticks {
        match row {
            Row::Owners => self.alice,
            Row::Pattern(pattern) => self.patterns.get(pattern).copied().unwrap_or_default(),
        }
    }

    pub fn flip(&self, spot: Spot) -> Change {
        Change::Set(spot.row, self.sticks_in(spot.row) ^ spot.stick.into())
    }

    /// A change to a pattern that is not there does nothing.
    pub fn changed(mut self, change: Change) -> Draft {
        let count = self.patterns.len();
        match change {
            Change::Set(Row::Owners, alice) => self.alice = alice,
            Change::Set(Row::Pattern(pattern), places) if pattern < count => {
                self.patterns[pattern] = places
            }
            Change::Set(_, places) => {
                self.patterns.push(places);
                self.origins.push(None);
            }
            Change::Remove(pattern) if pattern < count => {
                self.patterns.remove(pattern);
                self.origins.remove(pattern);
            }
            Change::Remove(_) => {}
        }
        self
    }
}

/// The sticks that have an `A` or a `1` among these symbols, which start at stick 0.
pub fn marked(symbols: impl Iterator<Item = char>) -> Sticks {
    let marked = Stick::all()
        .zip(symbols)
        .filter(|(_, it)| "Aa1".contains(*it));
    marked.map(|(stick, _)| stick).collect()
}
