//! An open study, and what is known about it.

use ringnim::sticks::{Move, Position, Puzzle, SolveError, Study};
use ringnim::{Problem, Reading};

use super::analysis::{Analysis, Facts, Question};
use super::answers::{Answers, Judgment, Replayed};
use super::draft::{Change, Draft, Spot, StudyAndDraft};
use super::editor::Editor;
use super::variations::Variations;
use crate::tui::game::{Cover, Refusal};
use crate::tui::ui::context::Context;
use crate::tui::ui::screen::window;
use crate::tui::ui::waiting::Waiting;

/// More patterns than a tall terminal shows.
pub const MOST_LISTED_PATTERNS: usize = 40;

/// What the line in the prompt would do.
#[derive(Clone, Copy)]
pub enum Preview {
    Move(Move),
    Row(Change),
}

pub struct SticksGame {
    /// Besides the user's moves, its tree holds the solver's as moves that were only looked at. Those are never saved.
    pub work: StudyAndDraft,
    pub(super) analysis: Analysis,
    pub(super) cover: Cover,
    pub(super) aimed: Option<Move>,
    pub(super) preview: Option<Preview>,
    /// It is always open while the draft is no puzzle.
    pub(super) editor: Option<Editor>,
    /// The editor that was last closed, and the study at that time. If the study is unchanged when the editor opens
    /// again, this one is reused, so that flipping a stick back still restores the lines that the flip had cut.
    pub(super) closed_editor: Option<(Editor, Study)>,
    pub(super) replayed: Replayed,
    /// What was opened, until the answer that it may hold has been compared with ours.
    pub unverified: Option<Reading>,
    pub(super) waiting: Option<Waiting<Result<Judgment, SolveError>>>,
}

impl SticksGame {
    /// This is quick, and starts no job: the document may never be shown.
    pub fn new(work: StudyAndDraft) -> SticksGame {
        let editor = Editor::new(&work, Vec::new(), Spot::default());
        SticksGame {
            analysis: Analysis::new(work.study.puzzle().clone()),
            cover: Cover::default(),
            aimed: None,
            preview: None,
            editor: work.invalid_draft.is_some().then_some(editor),
            closed_editor: None,
            replayed: Replayed::default(),
            unverified: None,
            waiting: None,
            work,
        }
    }

    /// Takes another version, from undo or redo. While the answers are hidden, its place would give them away, so the
    /// user's own stays if it can.
    pub fn restore(&mut self, mut work: StudyAndDraft) {
        if self.cover.is_hidden {
            let is_same_puzzle = work.study.puzzle() == self.puzzle();
            if !is_same_puzzle || work.study.look_at(self.study().played()).is_err() {
                work.study.go_to(0);
            }
            self.cover.cut_at(work.study.turn());
        }
        (self.work, self.aimed) = (work, None);
        self.rebase_editor();
    }

    /// Has the editor start its next edits from the study as it is now, after a change that it has not made itself.
    pub(super) fn rebase_editor(&mut self) {
        if self.editor.is_some() || self.work.invalid_draft.is_some() {
            let cursor = self.editor.as_ref().map(|editor| editor.cursor);
            self.editor = Some(Editor::new(
                &self.work,
                Vec::new(),
                cursor.unwrap_or_default(),
            ));
        }
    }

    pub fn study(&self) -> &Study {
        &self.work.study
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.study().puzzle()
    }

    pub fn position(&self) -> Position {
        self.study().position()
    }

    /// Whether a job is finding something out, so that the screen may have a progress bar.
    pub fn is_solving(&self) -> bool {
        self.analysis.progress().is_some()
    }

    pub(super) fn facts(&self) -> &Facts {
        &self.analysis.facts
    }

    pub(super) fn answers(&self) -> Answers<'_> {
        Answers {
            facts: self.facts(),
            study: self.study(),
            replayed: &self.replayed,
        }
    }

    /// The moves of the current line that the user may see.
    pub fn visible_line(&self) -> &[Move] {
        let line = self.study().line();
        &line[..self.cover.visible(line.len()).max(self.study().turn())]
    }

    /// The move that is being typed, or else the aimed one.
    pub fn shown_move(&self) -> Option<Move> {
        match self.preview {
            Some(Preview::Move(typed)) => Some(typed),
            _ => self.aimed,
        }
    }

    /// The editor's rows, with the one that is being typed.
    pub(super) fn shown_draft(&self) -> Draft {
        match self.preview {
            Some(Preview::Row(change)) => self.work.draft().changed(change),
            _ => self.work.draft(),
        }
    }

    /// The optimal moves from a position.
    pub(super) fn best_play(&mut self, position: Position) -> Result<Vec<Move>, Refusal> {
        self.analysis.require(Question::Line(position))?;
        let line = self.facts().line(position).ok_or(Refusal::NotYet)?;
        Ok(line.moves.clone())
    }

    /// Adds the optimal line to the study, and continues the current line optimally to its end.
    pub(super) fn complete_line(&mut self) -> Result<(), Refusal> {
        let optimal = self.best_play(Position::START)?;
        // Only a full study refuses. It then keeps its own first line.
        let _ = self.work.study.add_optimal_line(&optimal);
        let rest = self.best_play(self.study().end())?;
        let study = &mut self.work.study;
        let (whole, turn) = ([study.line(), &rest].concat(), study.turn());
        if study.look_at(&whole).is_ok() {
            study.go_to(turn);
        }
        Ok(())
    }

    /// Takes in what the solver has found, and turns the analysis to the puzzle that is shown.
    pub(super) fn update_analysis(&mut self, context: &mut Context) {
        if let Err(error) = self.analysis.receive() {
            context.report("Cannot solve", error);
        }
        let typed = self.preview.and_then(|_| self.shown_draft().puzzle().ok());
        let puzzle = typed.as_ref().unwrap_or(self.work.study.puzzle());
        if self.analysis.puzzle() != puzzle {
            self.analysis = Analysis::new(puzzle.clone());
            self.replayed = Replayed::default();
        }
    }

    /// Warns if the file came with a wrong answer below its puzzle. That gives the right one away.
    pub(super) fn verify_reading(&mut self, context: &mut Context) {
        if let Some(optimal) = self.analysis.facts.line(Position::START)
            && let Some(reading) = self.unverified.take_if(|_| !self.cover.is_hidden)
            && matches!(&reading.problem, Problem::Sticks(study) if study.puzzle() == self.analysis.puzzle())
            && let Some(warning) = reading.answer_warning(optimal)
        {
            context.report("Warning", warning);
        }
    }

    /// Asks for all that the screen shows about the current line. What is in view comes first, and what takes all
    /// moves to find out comes last.
    pub(super) fn ask_about_line(&mut self) {
        let (study, analysis) = (&self.work.study, &mut self.analysis);
        let (turn, turns) = (study.turn(), 0..study.line().len());
        let of_line = [turn, turns.end].into_iter().chain(turns.clone());
        analysis.ask(of_line.map(|turn| Question::Line(study.position_at(turn))));
        let around = [turn, turn + 1, turn.saturating_sub(1)].map(|turn| study.position_at(turn));
        analysis.ask(around.map(Question::Needs));
        analysis.ask(around.map(Question::Reason));
        for turn in turns.clone() {
            let after = |other: Move| study.puzzle().after(study.position_at(turn), other);
            let others = Variations::beside(study, turn).into_iter();
            analysis.ask(others.map(after).map(Question::Line));
        }
        for turn in [turn].into_iter().chain(turns) {
            let position = study.position_at(turn);
            let outcome = analysis.facts.outcome(position);
            let can_win = outcome.is_some_and(|outcome| outcome.winner == position.mover());
            analysis.ask(can_win.then_some(Question::Wins(position)));
        }
    }

    /// Asks for what the screen shows about an aimed move, and while the answers are shown, about those near it.
    pub(super) fn ask_about_move(&mut self, chosen: Move) {
        let position = self.position();
        let next = self.puzzle().after(position, chosen);
        self.analysis.ask([position, next].map(Question::Line));
        self.analysis.ask([position, next].map(Question::Needs));
        self.analysis.ask([Question::Reason(next)]);
        if !self.cover.is_hidden {
            let count = self.puzzle().patterns().len();
            let mut near = Vec::from_iter(window(chosen.pattern, count, MOST_LISTED_PATTERNS));
            near.sort_by_key(|other| other.abs_diff(chosen.pattern));
            let values = |pattern: usize| Question::Values(position, pattern);
            self.analysis.ask(near.into_iter().map(values));
        }
    }
}
