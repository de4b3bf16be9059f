//! The tab itself: it hands input to the current mode, and decides what may be shown.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ringnim::sticks::{self, Study};
use ringnim::text::Text;
use ringnim::{Problem, Reading};

use super::analysis::{Job, News};
use super::desk::Desk;
use super::fall::Falls;
use super::lesson;
use super::mode::{Behavior, Browse, Checking, Edit, Mode, Secrecy, replay, with_mode};
use super::view::{self, Answers, Scene, Target};
use super::work::{Draft, Work};
use crate::tui::ui::file::{Serial, Stamp};
use crate::tui::ui::key::Key;
use crate::tui::ui::keymap::Guide;
use crate::tui::ui::page::Row;
use crate::tui::ui::pointer::{Gesture, Regions};
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::screen::Frame;
use crate::tui::ui::shell::Shell;
use crate::tui::ui::tab::{Handled, PROGRESS_INTERVAL, Tab, Wait};
use crate::tui::ui::theme::Theme;
use crate::tui::work::{Details, Keeping, Source};

/// A question that is answered sooner than this gets no progress bar.
const QUICK_ANSWER: Duration = Duration::from_millis(50);

pub struct SticksTab {
    desk: Desk,
    mode: Mode,
    is_animated: bool,
    falls: Falls,
    targets: Regions<Target>,
    job: Option<Job>,
    /// What was opened, until the answer that it may hold has been compared with ours.
    unverified: Option<Reading>,
}

impl SticksTab {
    pub fn new(seed: u64, hide: bool, is_animated: bool, shell: &mut Shell) -> SticksTab {
        let mut tab = SticksTab {
            desk: Desk::new(seed, hide),
            mode: Mode::Browse(Browse),
            is_animated,
            falls: Falls::default(),
            targets: Regions::default(),
            job: None,
            unverified: None,
        };
        tab.settle(shell);
        tab
    }

    #[cfg(test)]
    pub fn study(&self) -> &Study {
        self.desk.study()
    }

    pub fn open(
        &mut self,
        study: Study,
        source: Source,
        details: Option<Details>,
        shell: &mut Shell,
    ) {
        let invalid_draft = match details {
            Some(Details::Sticks { draft }) => {
                draft.map(|(alice, patterns)| Draft { alice, patterns })
            }
            Some(Details::Chess { .. }) | None => None,
        };
        let mode = if invalid_draft.is_some() {
            Mode::Edit(Edit)
        } else {
            Mode::Browse(Browse)
        };
        self.falls.skip();
        self.desk.open(
            Work {
                study,
                invalid_draft,
            },
            source,
            shell,
        );
        self.mode = mode;
        self.settle(shell);
    }

    /// Warns, once the optimal line is known, if the text that was just opened has another answer below its puzzle.
    pub fn compare_copied_answer(&mut self, reading: Reading, shell: &mut Shell) {
        self.unverified = Some(reading);
        self.settle(shell);
    }

    pub fn receive(&mut self, news: News, shell: &mut Shell) {
        if let Err(error) = self.desk.analysis.receive(news) {
            shell.report("Cannot solve", error);
        }
        self.advance(shell);
    }

    pub fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    pub fn take_keepings(&mut self) -> Vec<Keeping> {
        self.desk.workspace.take_keepings()
    }

    pub fn last_save(&self) -> Option<&Stamp> {
        self.desk.workspace.last_save()
    }

    pub fn keep_place(&mut self) {
        self.desk.workspace.keep_place();
    }

    pub fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        self.desk.workspace.file_written(stamp, version);
    }

    /// Takes the consequences of an action, which has changed the desk and may name the next mode. The action and
    /// what follows from it, such as the opponent's reply, can each play a move.
    fn go_on(&mut self, before: &Moment, next: Option<Mode>, shell: &mut Shell) {
        if let Some(next) = next {
            self.mode = next;
        }
        self.animate(before, shell.now);
        self.advance(shell);
    }

    fn advance(&mut self, shell: &mut Shell) {
        let before = Moment::of(&self.desk);
        self.settle(shell);
        self.animate(&before, shell.now);
    }

    /// Lets the mode act on what is known now, and asks the next question.
    fn settle(&mut self, shell: &mut Shell) {
        self.desk.settle();
        while let Some(next) =
            with_mode!(&mut self.mode, |mode| mode.advance(&mut self.desk, shell))
        {
            self.mode = next;
            self.desk.settle();
        }
        self.verify_copied_answer(shell);
        let wanted = with_mode!(&self.mode, |mode| mode.questions(&self.desk));
        if let Some(job) = self.desk.analysis.next_job(wanted, shell.now) {
            self.job = Some(job);
        }
    }

    fn verify_copied_answer(&mut self, shell: &mut Shell) {
        let Some(optimal) = self.desk.facts().line(sticks::Position::START) else {
            return;
        };
        let Some(reading) = self.unverified.take() else {
            return;
        };
        let is_still_open = matches!(&reading.problem, Problem::Sticks(study) if study.puzzle() == self.desk.puzzle());
        if let Some(warning) = reading.answer_warning(optimal)
            && is_still_open
            && !self.desk.hides_answers
        {
            shell.report("Warning", warning);
        }
    }

    /// Tips over the sticks of a move that has just been played. Any other change of place ends the animation.
    fn animate(&mut self, before: &Moment, now: Instant) {
        let played = self.desk.played();
        if played == before.played {
            return;
        }
        let is_one_move_on = played
            .split_last()
            .is_some_and(|(_, earlier)| earlier == before.played);
        if self.is_animated && is_one_move_on {
            self.falls
                .add(self.desk.position().down() - before.down, now);
        } else {
            self.falls.skip();
        }
    }

    /// This is the one place that decides whether a view gets the answers.
    fn scene<'a>(&'a self, shell: &'a Shell) -> Scene<'a> {
        let desk = &self.desk;
        let shows_answers = match with_mode!(&self.mode, |mode| mode.secrecy()) {
            Secrecy::AsTheUserChose => !desk.hides_answers,
            Secrecy::Hidden => false,
            Secrecy::Shown => true,
        };
        let answers = shows_answers.then(|| Answers {
            facts: desk.facts(),
            study: desk.study(),
            judged: &desk.judged,
            shows_plan: desk.shows_plan,
            // The star appears with the first move off the optimal line, and so is an answer too.
            is_unsaved: !desk.workspace.is_saved(),
        });
        let slow_question = desk
            .analysis
            .progress()
            .filter(|&(since, _)| shell.now >= since + QUICK_ANSWER);
        Scene {
            name: desk.study().title().unwrap_or(desk.workspace.name()),
            puzzle: desk.puzzle(),
            invalid_draft: desk.work().invalid_draft.as_ref(),
            cursor: desk.cursor,
            played: desk.played(),
            position: desk.position(),
            comment: desk.study().comment(desk.played()),
            remark: with_mode!(&self.mode, |mode| mode.remark(desk)),
            guide: self.guide(),
            answers,
            progress: slow_question.map(|(_, share)| share),
            falls: &self.falls,
            now: shell.now,
        }
    }
}

/// The place on the desk before a change.
struct Moment {
    played: Vec<sticks::Move>,
    down: sticks::Sticks,
}

impl Moment {
    fn of(desk: &Desk) -> Moment {
        Moment {
            played: desk.played().to_vec(),
            down: desk.position().down(),
        }
    }
}

impl Tab for SticksTab {
    fn guide(&self) -> Guide {
        with_mode!(&self.mode, |mode| mode.keys(&self.desk).into_guide())
    }

    fn lesson(&self, theme: Theme) -> Vec<Row> {
        lesson::lesson(theme)
    }

    fn press(&mut self, key: Key, shell: &mut Shell) -> Handled {
        let before = Moment::of(&self.desk);
        let next = with_mode!(&mut self.mode, |mode| {
            let Some(action) = mode.keys(&self.desk).action(key) else {
                return Handled::No;
            };
            mode.update(action, &mut self.desk, shell)
        });
        self.falls.skip();
        self.go_on(&before, next, shell);
        Handled::Yes
    }

    fn point(&mut self, position: Position, gesture: Gesture, shell: &mut Shell) -> Handled {
        let before = Moment::of(&self.desk);
        let next = with_mode!(&mut self.mode, |mode| {
            let Some(action) = self
                .targets
                .under(position)
                .find_map(|target| mode.pointed(target, gesture))
            else {
                return Handled::No;
            };
            mode.update(action, &mut self.desk, shell)
        });
        self.falls.skip();
        self.go_on(&before, next, shell);
        Handled::Yes
    }

    fn claims_paste(&self, pasted: &str) -> bool {
        let is_line_of_moves = || {
            let moves = self
                .desk
                .puzzle()
                .parse_moves(sticks::Position::START, &pasted.into());
            !pasted.trim().contains(['\n', '\r']) && moves.is_ok()
        };
        matches!(self.mode, Mode::Ask(_)) || pasted.len() <= Prompt::LONGEST && is_line_of_moves()
    }

    fn paste(&mut self, pasted: String, shell: &mut Shell) {
        if let Mode::Ask(ask) = &mut self.mode {
            return ask.paste(&pasted);
        }
        let before = Moment::of(&self.desk);
        let next = replay::paste(&pasted, &mut self.desk, shell);
        self.go_on(&before, next, shell);
    }

    fn check(&mut self, answer: Text, shell: &mut Shell) {
        self.mode = Mode::Checking(Checking::new(answer));
        self.settle(shell);
    }

    fn wait(&self) -> Wait {
        match self.desk.analysis.progress() {
            Some(_) => with_mode!(&self.mode, |mode| mode.wait(&self.desk)),
            None => Wait::Nothing,
        }
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let progress = self
            .desk
            .analysis
            .progress()
            .map(|_| now + PROGRESS_INTERVAL);
        let step = with_mode!(&self.mode, |mode| mode.due());
        [progress, step, self.falls.next_frame(now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn wake(&mut self, shell: &mut Shell) {
        self.advance(shell);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, shell: &Shell) -> Line<'static> {
        let scene = self.scene(shell);
        let mut verdict = Line::default();
        let targets = frame.layer(|screen| {
            verdict = with_mode!(&self.mode, |mode| mode.draw(&scene, screen, area));
            if let Some(notice) = &shell.notice {
                view::draw_notice(notice, screen, area);
            }
        });
        self.targets = targets;
        verdict
    }
}
