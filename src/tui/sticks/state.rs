//! What all modes share: the document, and what is known about it.

use std::time::{Duration, Instant};

use ringnim::Reading;
use ringnim::sticks::{Move, Position, Puzzle, Study};
use ringnim::text::printable;

use super::analysis::{Analysis, Facts, Measure, Question};
use super::content::StudyAndDraft;
use super::draft::Spot;
use super::replay::Judged;
use super::variations::Variations;
use super::view::scene::{Answers, Focus, Scene};
use crate::tui::document::{Document, LONGEST_COMMENT};
use crate::tui::play::LeftMatch;
use crate::tui::ui::context::Context;
use crate::tui::ui::mode;
use crate::tui::ui::screen::window;
use crate::tui::ui::visibility::Visibility;

/// Where one of the tab's modes leads.
pub type Next = mode::Next<TabState>;

/// More patterns than a tall terminal shows.
pub const MOST_IN_SIGHT: usize = 40;

pub struct TabState {
    pub document: Document<StudyAndDraft>,
    pub analysis: Analysis,
    /// The editor's cursor, and what it shows of each flip. Both stay while the editor is closed.
    pub cursor: Spot,
    pub measure: Measure,
    pub judged: Judged,
    pub left_match: Option<LeftMatch<TabState>>,
    /// What was opened, until the answer that it may hold has been compared with ours.
    pub unverified: Option<Reading>,
}

impl TabState {
    pub fn content(&self) -> &StudyAndDraft {
        self.document.content()
    }

    pub fn study(&self) -> &Study {
        &self.content().study
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.study().puzzle()
    }

    pub fn position(&self) -> Position {
        self.study().position()
    }

    pub fn facts(&self) -> &Facts {
        &self.analysis.facts
    }

    /// Makes a changed copy of the study current. That is an edit if the user's work differs.
    pub fn set_study(&mut self, study: Study) {
        let invalid_draft = self.content().invalid_draft.clone();
        self.document.edit(StudyAndDraft {
            study,
            invalid_draft,
        });
    }

    /// Goes to where these moves lead from the start. What the study lacks of them is added, as the user's own
    /// variation or only to be looked at. Returns false, with a warning, if they cannot be added.
    pub fn add_line(&mut self, moves: &[Move], is_own: bool, context: &mut Context) -> bool {
        let mut study = self.study().clone();
        let added = if is_own {
            study.follow(moves)
        } else {
            study.look_at(moves)
        };
        match added {
            Ok(()) => self.set_study(study),
            Err(error) => context.warn(format!("That cannot be played: {error}.")),
        }
        added.is_ok()
    }

    /// Continues the current line optimally to its end, and asks for all that the screen shows about it. What is in
    /// view comes first, and what takes all moves to find out comes last.
    pub fn study_line(&mut self) {
        let study = &mut self.document.adjust().study;
        if let Some(rest) = self.analysis.facts.line(study.end()) {
            let (whole, turn) = ([study.line(), &rest.moves].concat(), study.turn());
            if study.look_at(&whole).is_ok() {
                study.go_to(turn);
            }
        }
        self.ask_about_results();
        let (study, analysis) = (&self.document.content().study, &mut self.analysis);
        let turn = study.turn();
        let around = [turn, turn + 1, turn.saturating_sub(1)].map(|turn| study.position_at(turn));
        analysis.ask(around.map(Question::Needs));
        analysis.ask(around.map(Question::Reason));
        for turn in 0..study.line().len() {
            let after = |other: Move| study.puzzle().after(study.position_at(turn), other);
            let others = Variations::beside(study, turn).into_iter();
            analysis.ask(others.map(after).map(Question::Line));
        }
        for turn in [turn].into_iter().chain(0..study.line().len()) {
            let position = study.position_at(turn);
            let outcome = analysis.facts.outcome(position);
            let can_win = outcome.is_some_and(|outcome| outcome.winner == position.mover());
            analysis.ask(can_win.then_some(Question::Choices(position)));
        }
    }

    /// Asks for the result at each place of the current line, which also tells its mistakes.
    pub fn ask_about_results(&mut self) {
        let study = &self.document.content().study;
        let in_view = [study.turn(), study.line().len()].into_iter();
        let turns = in_view.chain(0..study.line().len());
        self.analysis
            .ask(turns.map(|turn| Question::Line(study.position_at(turn))));
    }

    /// Asks for what the screen shows about a move that is tried at the current place, and about those near it.
    pub fn ask_about_move(&mut self, chosen: Move) {
        let position = self.position();
        let next = self.puzzle().play(position, chosen).unwrap_or(position);
        self.analysis.ask([position, next].map(Question::Line));
        self.analysis.ask([position, next].map(Question::Needs));
        self.analysis.ask([Question::Reason(next)]);
        let count = self.puzzle().patterns().len();
        let mut near: Vec<usize> = window(chosen.pattern, count, MOST_IN_SIGHT).collect();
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
        })
    }

    /// The scene as the user has chosen to see it.
    pub fn scene(&self, focus: Focus, now: Instant) -> Scene<'_> {
        /// A question that is answered sooner than this gets no progress bar.
        const QUICK_ANSWER: Duration = Duration::from_millis(50);
        let progress = self.analysis.progress();
        let slow_question = progress.filter(|&(since, _)| now >= since + QUICK_ANSWER);
        let (played, visibility) = (self.study().played(), self.document.visibility());
        Scene {
            puzzle: self.puzzle(),
            has_draft: self.content().invalid_draft.is_some(),
            played,
            position: self.position(),
            focus,
            comments: Vec::from_iter(
                self.comment(&played[..self.document.commented_step(visibility)]),
            ),
            remark: None,
            answers: self.answers(visibility),
            progress: slow_question.map(|(_, share)| share),
        }
    }

    /// As much as a screen can show of the comment on the place after these moves, with their number.
    pub fn comment(&self, moves: &[Move]) -> Option<(usize, String)> {
        let comment = self.study().comment(moves)?;
        let start: String = comment.chars().take(LONGEST_COMMENT).collect();
        Some((moves.len(), printable(&start).into_owned()))
    }
}
