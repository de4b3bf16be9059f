//! What the tab's workspace holds: a study, and edits that make no puzzle yet.

use ringnim::Player;
use ringnim::sticks::{Move, Puzzle, PuzzleError, Stick, Sticks, Study};

use crate::tui::ui::file::Output;
use crate::tui::work::{Content, Details};

#[derive(Clone)]
pub struct Work {
    pub study: Study,
    /// Edits that are no valid puzzle. The study is then that of the last valid one.
    pub invalid_draft: Option<Draft>,
}

impl Work {
    pub fn new(study: Study) -> Work {
        Work {
            study,
            invalid_draft: None,
        }
    }

    /// What the editor shows: the invalid draft, or else the puzzle.
    pub fn draft(&self) -> Draft {
        self.invalid_draft
            .clone()
            .unwrap_or_else(|| Draft::of(self.study.puzzle()))
    }
}

impl Content for Work {
    fn bytes_beside(&self, _: &Work) -> usize {
        /// A vector, and what the allocator and the study's own index add to it.
        const BYTES_PER_LINE: usize = 64;
        let line_bytes = |line: &Vec<Move>| BYTES_PER_LINE + size_of_val(line.as_slice());
        let draft_bytes = self
            .invalid_draft
            .as_ref()
            .map_or(0, |draft| size_of_val(draft.patterns.as_slice()));
        size_of_val(self.study.puzzle().patterns())
            + draft_bytes
            + self.study.lines().iter().map(line_bytes).sum::<usize>()
    }

    fn to_keep(&self) -> (Output, Details) {
        let draft = self
            .invalid_draft
            .clone()
            .map(|draft| (draft.alice, draft.patterns));
        (Output::of(self.study.clone()), Details::Sticks { draft })
    }
}

/// Owners and patterns that may or may not make a puzzle.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub alice: Sticks,
    pub patterns: Vec<Sticks>,
}

/// A row of the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Row {
    #[default]
    Owners,
    Pattern(usize),
}

/// One thing that the editor can flip: a stick's owner, or its place in a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    pub row: Row,
    pub stick: Stick,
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
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.alice, self.patterns.clone())
    }

    /// This row, or the last one if there are fewer.
    pub fn nearest(&self, row: Row) -> Row {
        Row::at(row.index().min(self.patterns.len()))
    }

    /// Alice's sticks, or a pattern's places.
    pub fn sticks_in(&self, row: Row) -> Sticks {
        match row {
            Row::Owners => self.alice,
            Row::Pattern(pattern) => self.patterns.get(pattern).copied().unwrap_or_default(),
        }
    }

    pub fn flipped(&self, spot: Spot) -> Draft {
        let mut draft = self.clone();
        let sticks = match self.nearest(spot.row) {
            Row::Owners => &mut draft.alice,
            Row::Pattern(pattern) => &mut draft.patterns[pattern],
        };
        *sticks = *sticks ^ spot.stick.into();
        draft
    }
}
