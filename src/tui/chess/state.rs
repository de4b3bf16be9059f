//! An open script, the board at its step, and the line of play from that board.

use std::sync::Arc;

use ringnim::chess::{Cell, Color, Operation, Rule, Slide, Timeline};
use ringnim::sticks::Monitor;
use ringnim::text::Text;

use super::check::Check;
use super::follower::Follower;
use super::open_script::{OpenScript, Revision};
use super::playout::Playout;
use crate::tui::game::{Cover, Refusal};
use crate::tui::ui::context::Context;
use crate::tui::ui::waiting::Waiting;

/// A board of so many pieces is set up for play in well under a frame.
const FEW_PIECES: usize = 20_000;

/// What the line in the prompt would do.
pub enum Preview {
    Edit(Box<Revision>),
    Slide(Slide),
}

/// The result of a job that the user has waited for.
pub enum Finished {
    SetUp(Playout),
    /// The line at another turn, and whether that falls short of the one that was asked for.
    Walked(Playout, bool),
    Checked(Check),
    Pasted(Result<Revision, Refusal>),
}

pub struct ChessGame {
    pub open: OpenScript,
    pub(super) preview: Option<Preview>,
    pub(super) follower: Follower,
    /// The line of play from the board at the step. It is made when it is first needed, and is never saved.
    pub(super) playout: Option<Arc<Playout>>,
    /// Whether the user has left the operations for that line.
    pub(super) is_in_line: bool,
    pub(super) aimed: Option<Slide>,
    pub(super) cover: Cover,
    /// The cell that the user has scrolled to, until the board changes.
    pub(super) scrolled_to: Option<Cell>,
    /// The color of the last insert that was typed.
    pub(super) last_color: Option<Color>,
    pub(super) checked: Option<Check>,
    /// What a job has made of a paste, until the paste is tried again.
    pub(super) pasted: Option<Result<Revision, Refusal>>,
    /// The rule that `--rule` shows in place of the script's. It is never saved.
    pub(super) asked_rule: Option<Rule>,
    pub(super) waiting: Option<Waiting<Finished>>,
}

impl ChessGame {
    /// This is quick, and starts no job: the document may never be shown.
    pub fn new(open: OpenScript, asked_rule: Option<Rule>) -> ChessGame {
        ChessGame {
            open,
            preview: None,
            follower: Follower::default(),
            playout: None,
            is_in_line: false,
            aimed: None,
            cover: Cover::default(),
            scrolled_to: None,
            last_color: None,
            checked: None,
            pasted: None,
            asked_rule,
            waiting: None,
        }
    }

    /// Takes another version or another step of the script. A line of play ends with the board that it started from.
    pub fn restore(&mut self, open: OpenScript) {
        if open.step != self.open.step || !open.script.has_same_boards(&self.open.script) {
            self.leave_line();
        }
        self.open = open;
    }

    pub(super) fn go_to_operation(&mut self, step: usize) {
        let mut open = self.open.clone();
        open.step = step.min(open.script.last_step());
        self.leave_line();
        self.restore(open);
    }

    pub(super) fn leave_line(&mut self) {
        (self.playout, self.aimed, self.scrolled_to) = (None, None, None);
        self.is_in_line = false;
        self.cover.cut_at(0);
    }

    /// The script that the screen shows: the preview of an edit if there is one, and otherwise the document's.
    pub fn shown(&self) -> &OpenScript {
        match &self.preview {
            Some(Preview::Edit(revision)) => &revision.open,
            _ => &self.open,
        }
    }

    /// The slide that is being typed, or else the aimed one.
    pub fn shown_slide(&self) -> Option<Slide> {
        match self.preview {
            Some(Preview::Slide(typed)) => Some(typed),
            Some(Preview::Edit(_)) => None,
            None => self.aimed,
        }
    }

    /// The line of play, if the screen shows that and not the script's board.
    pub fn shown_line(&self) -> Option<&Playout> {
        let is_shown = match self.preview {
            Some(Preview::Slide(_)) => true,
            Some(Preview::Edit(_)) => false,
            None => self.is_in_line,
        };
        self.playout.as_deref().filter(|_| is_shown)
    }

    /// Whether ← and → walk slides. They do on a script without operations, which has nothing else to walk.
    pub(super) fn walks_slides(&self) -> bool {
        self.is_in_line || self.open.script.last_step() == 0
    }

    /// The cell that the board and the table keep in view.
    pub(super) fn focus(&self) -> Cell {
        /// It is no cell, and shows the start of the board.
        const LEFT_END: Cell = Cell(0);
        let edited = self.shown().operation().map(Operation::cell);
        let cell = match (&self.preview, self.shown_line()) {
            (Some(Preview::Edit(_)), _) => edited,
            (Some(Preview::Slide(typed)), _) => Some(typed.cell),
            (None, None) => self.scrolled_to.or(edited),
            (None, Some(line)) => {
                let next = line.turns()[..self.cover.visible(line.turns().len())].get(line.turn());
                let slide = self.aimed.or(next.map(|next| next.shift.slide));
                let played = slide.map_or(line.last_landing(), |slide| slide.cell);
                self.scrolled_to.or(Some(played))
            }
        };
        cell.unwrap_or(LEFT_END)
    }

    pub fn rule(&self) -> Rule {
        self.asked_rule.unwrap_or(self.open.script.rule())
    }

    /// The board that is shown, unless it has yet to get there.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.follower.timeline().map(Arc::as_ref)
    }

    /// The board at a step of the document's script. If that is far away, a job is on its way there.
    pub(super) fn timeline_at(&mut self, step: usize) -> Result<Arc<Timeline>, Refusal> {
        self.follower.follow(&self.open.script, step);
        self.follower.timeline().cloned().ok_or(Refusal::NotYet)
    }

    /// Brings the board to what is shown, and sets a small one up for play where the screen lists its line.
    pub(super) fn follow(&mut self, context: &mut Context) {
        let OpenScript { script, step, .. } = self.shown().clone();
        self.follower.follow(&script, step);
        let is_small = script.pieces().len() <= FEW_PIECES;
        if self.preview.is_none() && (self.is_in_line || self.walks_slides() && is_small) {
            // If the board is not there yet, this is tried again when it is.
            let _ = self.line(context);
        }
    }

    /// The line of play from the board at the step.
    pub(super) fn line(&mut self, context: &mut Context) -> Result<&mut Playout, Refusal> {
        if self.playout.is_none() && self.waiting.is_none() {
            let timeline = self.timeline_at(self.open.step)?;
            if timeline.board().piece_count() <= FEW_PIECES {
                self.playout = Some(Arc::new(Playout::new(timeline.board())));
            } else {
                let work = move |_: &_| Finished::SetUp(Playout::new(timeline.board()));
                self.waiting = Some(Waiting::new("Setting up", context, work));
            }
        }
        self.playout
            .as_mut()
            .map(Arc::make_mut)
            .ok_or(Refusal::NotYet)
    }

    /// Goes to a turn of the line. A long way is walked by a job, on a copy, so that Esc can give it up.
    pub(super) fn go_to_turn(&mut self, turn: usize, context: &mut Context) -> Result<(), Refusal> {
        const SHORT_WAY: usize = 2;
        /// A line can be far longer than memory holds. So many slides take some 300 MB.
        const LONGEST_WAY: usize = 3_000_000;
        let line = self.line(context)?;
        let (from, to) = (line.turn(), turn.min(line.turn() + LONGEST_WAY));
        if from.abs_diff(to) <= SHORT_WAY {
            line.walk_to(to, || false);
            self.arrive();
            return Ok(());
        }
        let shared = self.playout.clone().ok_or(Refusal::NotYet)?;
        let work = move |monitor: &Monitor| {
            let mut line = Arc::unwrap_or_clone(shared);
            line.walk_to(to, || monitor.is_cancelled());
            let is_short = to < turn && !line.game().is_over();
            Finished::Walked(line, is_short)
        };
        self.waiting = Some(Waiting::new("Playing", context, work));
        Ok(())
    }

    /// Chooses the screen after the turn has changed. That is the line's screen, with one exception: a script without
    /// operations lists best play on its own screen, so the start of best play is shown there. While the answers are
    /// hidden, that exception would tell whether a slide was the best.
    pub(super) fn arrive(&mut self) {
        let turn = self.playout.as_ref().map_or(0, |line| line.turn());
        let is_best_play = self
            .playout
            .as_ref()
            .is_some_and(|line| !line.has_left_best_play);
        self.is_in_line =
            turn > 0 || self.open.script.last_step() > 0 || !is_best_play || self.cover.is_hidden;
        (self.aimed, self.scrolled_to) = (None, None);
        self.cover.reach(turn);
    }

    /// The checked answer, while the answers are shown and the script is the one that it was checked against.
    pub fn current_check(&self) -> Option<&Check> {
        let fits = |check: &&Check| {
            check.rule == self.rule() && check.script.has_same_boards(&self.shown().script)
        };
        self.checked
            .as_ref()
            .filter(|check| !self.cover.is_hidden && fits(check))
    }

    pub(super) fn start_check(&mut self, text: Arc<Text>, context: &mut Context) {
        let (script, rule) = (self.open.script.clone(), self.rule());
        let work = move |_: &_| Finished::Checked(Check::new(text, script, rule));
        self.waiting = Some(Waiting::new("Checking", context, work));
    }

    pub(super) fn finish_job(&mut self, finished: Finished, context: &mut Context) {
        match finished {
            Finished::SetUp(line) => self.playout = Some(Arc::new(line)),
            Finished::Walked(line, is_short) => {
                if is_short {
                    context.say("The game is longer than this. End goes further.");
                }
                self.playout = Some(Arc::new(line));
                self.arrive();
            }
            Finished::Checked(check) => {
                let fault = check.fault.as_ref();
                self.go_to_operation(fault.map_or(self.open.step, |fault| fault.operation));
                self.checked = Some(check);
            }
            Finished::Pasted(result) => self.pasted = Some(result),
        }
    }

    /// Makes a revision the document's script.
    pub(super) fn commit(&mut self, revision: Revision, context: &mut Context) {
        if let Some(dropped) = revision.dropped {
            context.say(format!(
                "Dropped {dropped}, which this made illegal. undo brings it back."
            ));
        }
        self.leave_line();
        self.open = revision.open;
    }
}
