//! What the tab's document holds: a study, and edits that make no puzzle yet.

use ringnim::sticks::{Monitor, Move, Puzzle, PuzzleError, Stick, Sticks, Study, solve};
use ringnim::{Player, Problem};

use crate::export::{self, Key};
use crate::tui::document::{Content, Details, Format};
use crate::tui::ui::visibility::Visibility;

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

    /// The moves that lead to the current place.
    pub fn played(&self) -> &[Move] {
        self.study.played()
    }
}

impl Content for Work {
    const NOUN: &'static str = "study";
    const EXTENSION: &'static str = "study";
    /// It appears with the first move that leaves the optimal line.
    const STAR_IS_AN_ANSWER: bool = true;

    fn of(problem: Problem) -> Option<Work> {
        match problem {
            Problem::Sticks(study) => Some(Work::new(study)),
            Problem::Chess(_) => None,
        }
    }

    fn belongs_in_its_file(&self) -> bool {
        self.study.has_analysis()
    }

    fn step(&self) -> usize {
        self.study.turn()
    }

    fn last_step(&self) -> usize {
        self.study.line().len()
    }

    fn go_to(&mut self, turn: usize) {
        self.study.go_to(turn);
    }

    fn place_name(&self) -> String {
        let turn = self.study.turn();
        match self.played().last() {
            Some(pair) => format!("turn {turn}, {}'s {pair}", Player::after(turn - 1)),
            None => "the start".to_owned(),
        }
    }

    fn title(&self) -> Option<&str> {
        self.study.title()
    }

    fn set_title(&mut self, title: &str) {
        self.study.set_title(title);
    }

    fn comment(&self, turn: usize, longest: usize) -> String {
        let comment = self.study.comment(&self.study.line()[..turn]);
        comment.unwrap_or_default().chars().take(longest).collect()
    }

    fn set_comment(&mut self, comment: &str) {
        self.study.set_comment(comment);
    }

    fn is_same_work(&self, other: &Work) -> bool {
        self.invalid_draft == other.invalid_draft && self.study.has_same_work(&other.study)
    }

    fn bytes_beside(&self, _: &Work) -> usize {
        let comment = self.study.comment(self.study.played());
        size_of_val(self.study.puzzle().patterns()) + comment.map_or(0, str::len)
    }

    fn has_hidden_words(&self) -> bool {
        false
    }

    fn unsavable_part(&self) -> Option<&'static str> {
        self.invalid_draft.as_ref().map(|_| "its invalid draft")
    }

    fn details(&self) -> Details {
        let draft = self.invalid_draft.clone();
        let draft = draft.map(|draft| (draft.alice, draft.patterns));
        Details::Sticks { draft }
    }

    fn restore(&mut self, details: Details) {
        if let Details::Sticks { draft } = details {
            self.invalid_draft = draft
                .map(|(alice, patterns)| Draft::restored(alice, patterns, self.study.puzzle()));
        }
    }

    fn write(&self, format: Format, name: &str, visibility: Visibility) -> anyhow::Result<String> {
        let mut study = self.study.clone();
        study.set_hidden(visibility == Visibility::Hidden);
        match format {
            Format::Document => Ok(study.to_string()),
            Format::Homework => Ok(study.homework().to_string()),
            Format::Handout => {
                export::sticks_handout(&study, name, Key::folded_if(study.is_hidden()))
            }
            Format::Diagram => export::sticks_diagram(&study),
            Format::Input => Ok(study.puzzle().to_string()),
            Format::Output => Ok(format!("{}\n", solve(study.puzzle(), &Monitor::new())?)),
        }
    }
}

/// Owners and patterns that may or may not make a puzzle.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub alice: Sticks,
    pub patterns: Vec<Sticks>,
    /// For each pattern, its number in the study's puzzle, unless it is new. Lines and comments follow it.
    pub origins: Vec<Option<usize>>,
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
            origins: (0..puzzle.patterns().len()).map(Some).collect(),
        }
    }

    /// A state file has no origins, so each pattern is taken for the first equal one of the puzzle that is still free.
    fn restored(alice: Sticks, patterns: Vec<Sticks>, puzzle: &Puzzle) -> Draft {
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
