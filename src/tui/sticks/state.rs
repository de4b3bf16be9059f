//! What all modes share: the document, and what is known about it.

use std::time::{Duration, Instant};

use ringnim::Reading;
use ringnim::sticks::{IllegalMove, Move, Position, Puzzle, Study};
use ringnim::text::printable;

use super::analysis::{Analysis, Facts, Measure, Question, WrongAnswer};
use super::draft::Spot;
use super::fall::Falls;
use super::variations::Variations;
use super::view::scene::{Answers, Focus, Scene};
use super::work::Work;
use crate::tui::document::{Document, LONGEST_COMMENT};
use crate::tui::play::{LeftMatch, Remark};
use crate::tui::ui::mode;
use crate::tui::ui::visibility::Visibility;

/// Where one of the tab's modes leads.
pub type Next = mode::Next<TabState>;

pub struct TabState {
    pub document: Document<Work>,
    pub analysis: Analysis,
    pub falls: Falls,
    /// The editor's cursor, and what it shows of each flip. Both stay while the editor is closed.
    pub cursor: Spot,
    pub measure: Measure,
    /// The moves of the answer that was last checked or replayed. Only there does the tie-break matter.
    pub judged: Vec<Move>,
    /// The verdict on the answer that was last checked, if it was wrong.
    pub wrong_answer: Option<WrongAnswer>,
    pub left_match: Option<LeftMatch<TabState>>,
    /// What was opened, until the answer that it may hold has been compared with ours.
    pub unverified: Option<Reading>,
}

impl TabState {
    pub fn new(document: Document<Work>, is_animated: bool) -> TabState {
        TabState {
            analysis: Analysis::new(document.content()),
            document,
            falls: Falls::new(is_animated),
            cursor: Spot::default(),
            measure: Measure::default(),
            judged: Vec::new(),
            wrong_answer: None,
            left_match: None,
            unverified: None,
        }
    }

    pub fn work(&self) -> &Work {
        self.document.content()
    }

    pub fn study(&self) -> &Study {
        &self.work().study
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.study().puzzle()
    }

    pub fn position(&self) -> Position {
        self.study().position()
    }

    pub fn facts(&self) -> &Facts {
        self.analysis.facts()
    }

    /// Makes a changed copy of the study current, as an edit.
    pub fn edit_study(&mut self, study: Study) {
        let invalid_draft = self.work().invalid_draft.clone();
        self.document.edit(Work {
            study,
            invalid_draft,
        });
    }

    /// Goes to where these moves lead from the start, adding a variation if the study lacks it.
    pub fn follow(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut study = self.study().clone();
        study.follow(moves)?;
        self.edit_study(study);
        Ok(())
    }

    /// The same for a program's answer, which is only looked at, and so is no unsaved work.
    pub fn look_at(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        self.document.adjust().study.look_at(moves)
    }

    /// Continues the current line optimally to its end, and asks for all that the panels show about it.
    pub fn study_line(&mut self) {
        let (study, facts) = (&mut self.document.adjust().study, self.analysis.facts());
        if let Some(rest) = facts.line(study.end()) {
            let (whole, turn) = ([study.line(), &rest.moves].concat(), study.turn());
            if study.look_at(&whole).is_ok() {
                study.go_to(turn);
            }
        }
        self.ask_about_line();
    }

    /// Asks for the result at each place of the current line, which also tells its mistakes.
    pub fn ask_about_results(&mut self) {
        let study = &self.document.content().study;
        let in_view = [study.turn(), usize::MAX].into_iter();
        let turns = in_view.chain(0..=study.line().len());
        let results = turns.map(|turn| Question::Line(study.position_at(turn)));
        self.analysis.ask(results);
    }

    /// What is in view comes first, and what takes all moves to find out comes last.
    fn ask_about_line(&mut self) {
        let (turn, position) = (self.study().turn(), self.position());
        let around =
            [turn, turn + 1, turn.saturating_sub(1)].map(|turn| self.study().position_at(turn));
        self.ask_about_results();
        self.analysis.ask(around.map(Question::Needs));
        self.analysis.ask(around.map(Question::Reason));
        let listed = self.listed_moves();
        self.analysis
            .ask(listed.iter().flatten().copied().map(Question::Line));
        for before in [position]
            .into_iter()
            .chain(listed.iter().map(|&[before, _]| before))
        {
            let outcome = self.facts().outcome(before);
            if outcome.is_some_and(|outcome| outcome.winner == before.mover()) {
                self.analysis.ask([Question::Choices(before)]);
            }
        }
    }

    /// The positions before and after each move that the list may have in sight.
    fn listed_moves(&self) -> Vec<[Position; 2]> {
        let study = self.study();
        let around = |turn: usize| {
            let before = study.position_at(turn);
            let moves = [study.line()[turn]]
                .into_iter()
                .chain(Variations::beside(study, turn));
            moves.map(move |listed| [before, study.puzzle().after(before, listed)])
        };
        (0..study.line().len()).flat_map(around).collect()
    }

    /// Asks for what the panels show about a move that is tried at the current place, and about those near it.
    pub fn ask_about_move(&mut self, chosen: Move) {
        /// More patterns on each side of the chosen one than a tall terminal shows.
        const NEIGHBORS: usize = 16;
        let position = self.position();
        let next = self.puzzle().play(position, chosen).unwrap_or(position);
        self.analysis.ask([position, next].map(Question::Line));
        self.analysis.ask([position, next].map(Question::Needs));
        self.analysis.ask([Question::Reason(next)]);
        let first = chosen.pattern.saturating_sub(NEIGHBORS);
        let patterns = first..self.puzzle().patterns().len();
        let mut near: Vec<usize> = patterns.take(2 * NEIGHBORS + 1).collect();
        near.sort_by_key(|other| other.abs_diff(chosen.pattern));
        let values = |pattern: usize| Question::Values(position, pattern);
        self.analysis.ask(near.into_iter().map(values));
    }

    /// This is the one place that gives out the answers.
    pub fn answers(&self, visibility: Visibility) -> Option<Answers<'_>> {
        visibility.allow(|| Answers {
            facts: self.facts(),
            study: self.study(),
            judged: &self.judged,
            wrong_answer: self.wrong_answer.as_ref(),
        })
    }

    /// The scene as the user has chosen to see it.
    pub fn scene(&self, focus: Focus, now: Instant) -> Scene<'_> {
        self.scene_with(focus, self.document.visibility(), None, now)
    }

    pub fn scene_with(
        &self,
        focus: Focus,
        visibility: Visibility,
        remark: Option<Remark>,
        now: Instant,
    ) -> Scene<'_> {
        /// A question that is answered sooner than this gets no progress bar.
        const QUICK_ANSWER: Duration = Duration::from_millis(50);
        let progress = self.analysis.progress();
        let slow_question = progress.filter(|&(since, _)| now >= since + QUICK_ANSWER);
        let played = self.study().played();
        // While the answers are hidden, the comment is the question, which is that on the start.
        let commented = visibility.allow(|| played).unwrap_or_default();
        Scene {
            puzzle: self.puzzle(),
            has_draft: self.work().invalid_draft.is_some(),
            played,
            position: self.position(),
            focus,
            comments: Vec::from_iter(self.comment(commented)),
            remark,
            answers: self.answers(visibility),
            progress: slow_question.map(|(_, share)| share),
            frame: self.falls.frame(now).map(|(frame, _)| frame),
        }
    }

    /// As much as a screen can show of the comment on the place after these moves, with their number.
    pub fn comment(&self, moves: &[Move]) -> Option<(usize, String)> {
        let start: String = self
            .study()
            .comment(moves)?
            .chars()
            .take(LONGEST_COMMENT)
            .collect();
        Some((moves.len(), printable(&start).into_owned()))
    }
}
