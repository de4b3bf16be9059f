//! What the tab's document holds: a study, and edits that make no puzzle yet.

use ringnim::Problem;
use ringnim::sticks::{Monitor, Study, solve};

use super::draft::Draft;
use crate::export::{self, Key};
use crate::tui::document::{Content, Details, Format, TabName};
use crate::tui::ui::visibility::Visibility;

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

    /// What the editor shows: the invalid draft, or else the puzzle.
    pub fn draft(&self) -> Draft {
        self.invalid_draft
            .clone()
            .unwrap_or_else(|| Draft::of(self.study.puzzle()))
    }
}

impl Content for StudyAndDraft {
    const NOUN: &'static str = "study";
    const EXTENSION: &'static str = "study";
    const STEP: &'static str = "turn";
    const TAB: TabName = TabName::Sticks;
    const MOVES_ARE_ANSWERS: bool = true;
    const NEEDS_A_STUDY: bool = true;

    fn of(problem: Problem) -> Option<StudyAndDraft> {
        match problem {
            Problem::Sticks(study) => Some(StudyAndDraft::new(study)),
            Problem::Chess(_) => None,
        }
    }

    fn bare_puzzle(&self) -> Option<String> {
        self.study.as_judges_input()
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

    fn last_step_seen_in(&self, revealed: &StudyAndDraft) -> usize {
        let moves = self.study.line().iter().zip(revealed.study.played());
        moves.take_while(|(own, seen)| own == seen).count()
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

    fn is_same_work(&self, other: &StudyAndDraft) -> bool {
        self.invalid_draft == other.invalid_draft && self.study.has_same_work(&other.study)
    }

    fn unsavable_part(&self) -> Option<&'static str> {
        self.invalid_draft.as_ref().map(|_| "its invalid draft")
    }

    fn details(&self) -> Details {
        let draft = self.invalid_draft.as_ref().map(Draft::rows);
        Details::Sticks { draft }
    }

    fn restore(&mut self, details: Details) {
        if let Details::Sticks { draft } = details {
            self.invalid_draft = draft.map(|rows| Draft::from_rows(&rows, self.study.puzzle()));
        }
    }

    fn write(&self, format: Format, name: &str, visibility: Visibility) -> anyhow::Result<String> {
        let mut study = self.study.clone();
        study.set_hidden(visibility == Visibility::Hidden);
        match format {
            Format::Document => Ok(self.study.to_string()),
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
