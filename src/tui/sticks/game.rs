//! Sticks as the game of a tab.

use ringnim::Problem;
use ringnim::sticks::Position;
use ringnim::text::Text;

use super::analysis::{Analysis, Measure};
use super::content::StudyAndDraft;
use super::draft::Spot;
use super::mode::edit::Edit;
use super::mode::stepping::Stepping;
use super::play::Play;
use super::replay::Judged;
use super::state::{Next, TabState};
use super::{replay, view};
use crate::tui::document::Document;
use crate::tui::play::Match;
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;
use crate::tui::ui::page::Row;
use crate::tui::ui::stack::Stack;
use crate::tui::ui::theme::Theme;

/// In bytes, and many times the longest line of moves. Reading more would only hold up the screen.
const LONGEST_PASTE: usize = 1 << 16;

impl Game for TabState {
    type Content = StudyAndDraft;

    fn new(document: Document<StudyAndDraft>, _: &Context) -> TabState {
        TabState {
            analysis: Analysis::new(document.content()),
            document,
            cursor: Spot::default(),
            measure: Measure::default(),
            judged: Judged::default(),
            left_match: None,
            unverified: None,
        }
    }

    fn first_modes(&self) -> Stack<TabState> {
        let mut modes = Stack::new();
        modes.push(Stepping);
        if self.content().invalid_draft.is_some() {
            modes.push(Edit::default());
        }
        modes
    }

    fn start_exercise(&mut self, context: &mut Context) -> Next {
        Match::exercise(Play::new(self), context)
    }

    fn document(&self) -> &Document<StudyAndDraft> {
        &self.document
    }

    fn document_mut(&mut self) -> &mut Document<StudyAndDraft> {
        &mut self.document
    }

    fn lesson(theme: Theme) -> Vec<Row> {
        view::lesson::lesson(theme)
    }

    fn settle(&mut self, context: &mut Context) {
        if let Err(error) = self.analysis.receive() {
            context.report("Cannot solve", error);
        }
        if !self.analysis.is_about(self.content()) {
            self.analysis = Analysis::new(self.content());
            (self.judged, self.left_match) = (Judged::default(), None);
        }
        let Some(optimal) = self.analysis.facts.line(Position::START) else {
            return;
        };
        // Only a full study that lacks its optimal line refuses. It then keeps its own first line.
        let study = &mut self.document.adjust().study;
        let (line, turn) = (study.line().to_vec(), study.turn());
        let _ = study.add_optimal_line(&optimal.moves);
        // A line that was pasted before the solve ended stays the current one.
        if !self.judged.moves.is_empty() && line.starts_with(&self.judged.moves) {
            study.enter(&line);
            study.go_to(turn);
        }
        if let Some(reading) = self.unverified.take_if(|_| self.document.is_shown())
            && matches!(&reading.problem, Problem::Sticks(study) if study.puzzle() == self.puzzle())
            && let Some(warning) = reading.answer_warning(optimal)
        {
            context.report("Warning", warning);
        }
    }

    fn start_jobs(&mut self, context: &mut Context) {
        self.analysis.start_job(context);
    }

    fn put_away(&mut self) {
        self.analysis.put_away();
    }

    fn shows_progress(&self) -> bool {
        self.analysis.progress().is_some()
    }

    fn claims(&self, pasted: &str) -> bool {
        let is_line_of_moves = |text: Text| {
            let is_one_line = !pasted.trim().contains(['\n', '\r']);
            self.puzzle().parse_moves(Position::START, &text).is_ok()
                && (is_one_line || Problem::parse(&text).is_err())
        };
        pasted.len() <= LONGEST_PASTE && is_line_of_moves(pasted.into())
    }

    fn paste(&mut self, paste: Paste, context: &mut Context) -> Option<Next> {
        let complaint = if paste.text.len() > LONGEST_PASTE {
            "It is too long for a line of moves.".to_owned()
        } else if let Err(error) = replay::replay(&paste.text.as_str().into(), self, context) {
            format!("As a line of moves:\n{error}")
        } else {
            return Some(Next::Stay);
        };
        paste.refuse(
            &format!("This is no puzzle or script. {complaint}"),
            context,
        );
        None
    }

    fn check(&mut self, answer: Text, context: &mut Context) -> Next {
        replay::check(answer, self, context)
    }
}
