//! Chess as a game of the one board.

use std::sync::Arc;

use ringnim::chess::{Cell, Operation, Piece, Slide};
use ringnim::text::Text;
use ringnim::{Player, Problem};

use super::aim::slide_after;
use super::follower::Follower;
use super::open_script::{Expected, OpenScript};
use super::state::ChessGame;
use super::typing::line_of;
use super::{hue, paste};
use crate::phrases::chess::from_to;
use crate::tui::game::{Action, Activity, Aim, Cover, Game, Place, Refusal, Visit, require};
use crate::tui::ui::context::Context;
use crate::tui::ui::target::{Gesture, Target};
use crate::tui::ui::text::has_several_lines;
use crate::tui::ui::waiting::Waiting;
use crate::tui::words::{Command, Verb};

const NO_MOVE: &str = "No piece can slide on this board.";

impl ChessGame {
    /// The slide from which aiming starts: the line's next one, unless that would give it away.
    fn first_choice(&self) -> Option<Slide> {
        let line = self.playout.as_ref()?;
        let next = line.turns().get(line.turn()).map(|next| next.shift.slide);
        next.filter(|_| !self.cover.is_hidden)
            .or_else(|| line.nearest_slide())
    }

    fn set_aim(&mut self, slide: Slide) {
        (self.aimed, self.scrolled_to, self.is_in_line) = (Some(slide), None, true);
    }

    /// The line that a click on a cell stands for: a delete if it holds a piece, and otherwise an insert.
    fn operation_on(&self, cell: Cell) -> Option<String> {
        let color = self.usual_color();
        Some(line_of(&match self.timeline()?.board().color_at(cell) {
            Some(_) => Operation::Delete(cell),
            None => Operation::Insert(Piece { cell, color }),
        }))
    }

    /// An insert and a delete that are legal, on cells near the one in view.
    fn example_edits(&self) -> Option<Vec<String>> {
        let (board, focus) = (self.timeline()?.board(), self.focus());
        let nearby = board.pieces_around(focus, 8);
        let in_gap = nearby.iter().find(|piece| piece.gap() > 0);
        let in_gap = in_gap.map(|piece| piece.cell.0 - piece.gap().div_ceil(2));
        let past_last = nearby
            .last()
            .map_or(board.cells().div_ceil(2), |it| it.cell.0 + 1);
        let empty = Cell(in_gap.unwrap_or(past_last));
        let is_free = empty.0 <= board.cells() && board.color_at(empty).is_none();
        // A name that the screen has to shorten would be another color, so it is left to the default.
        let color = self.usual_color();
        let insert = is_free.then(|| match hue::label(&color) {
            label if label == color.as_str() => format!("insert {empty} {label}"),
            _ => format!("insert {empty}"),
        });
        let delete = nearby.first().map(|piece| format!("delete {}", piece.cell));
        Some(insert.into_iter().chain(delete).collect())
    }

    /// What the empty prompt asks for while a script is typed from its header.
    pub fn invitation(&self) -> Option<String> {
        Some(match self.open.expected()? {
            Expected::Piece { number, of } => format!("piece {number} of {of}: CELL COLOR"),
            Expected::Operation { number, of } => {
                format!("operation {number} of {of}: 1 CELL COLOR, or 2 CELL")
            }
        })
    }
}

impl Game for ChessGame {
    fn cover(&mut self) -> &mut Cover {
        &mut self.cover
    }

    fn is_hidden(&self) -> bool {
        self.cover.is_hidden
    }

    fn activity(&self) -> Activity {
        match (self.aimed, self.is_in_line) {
            (Some(_), _) => Activity::Aiming,
            (None, true) => Activity::Stepping,
            (None, false) => Activity::Browsing,
        }
    }

    fn place(&self) -> Place {
        let known = self.playout.as_ref().map_or(0, |line| line.turns().len());
        let (step, last) = match self.walks_slides() {
            true => (self.turn(), self.cover.visible(known)),
            false => (self.open.step, self.open.script.last_step()),
        };
        Place { step, last }
    }

    fn turn(&self) -> usize {
        self.playout.as_ref().map_or(0, |line| line.turn())
    }

    fn winner(&self) -> Option<Player> {
        let game = self.playout.as_ref().filter(|_| self.is_in_line)?.game();
        game.is_over().then(|| game.winner())
    }

    fn has_a_move(&self) -> bool {
        const FEW_PIECES: usize = 100;
        let is_stuck = self.timeline().map(|it| it.board()).is_some_and(|board| {
            board.piece_count() <= FEW_PIECES && board.pieces().all(|piece| piece.gap() == 0)
        });
        !is_stuck && self.winner().is_none()
    }

    fn is_at_start_of(&self, problem: &Problem) -> bool {
        let own = &self.open.script;
        let is_same = matches!(problem, Problem::Chess(script) if script.pieces() == own.pieces());
        is_same && self.open.step == 0 && self.turn() == 0
    }

    fn go_to(&mut self, step: usize, context: &mut Context) -> Result<(), Refusal> {
        if self.walks_slides() {
            return self.go_to_turn(step, context);
        }
        self.go_to_operation(step);
        Ok(())
    }

    /// Past the last operation, the line of play is first shown at its start.
    fn go_beyond(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let is_over = self.line(context)?.game().is_over();
        require(
            !is_over,
            if self.turn() == 0 {
                NO_MOVE
            } else {
                "The game is over."
            },
        )?;
        let turn = self.turn() + usize::from(self.walks_slides());
        self.is_in_line = true;
        self.go_to_turn(turn, context)
    }

    fn begin_play(&mut self, context: &mut Context) -> Result<(), Refusal> {
        if self.winner().is_some() && self.turn() > 0 {
            self.leave_line();
        }
        require(!self.line(context)?.game().is_over(), NO_MOVE)?;
        (self.is_in_line, self.aimed) = (true, None);
        Ok(())
    }

    fn rewind(&mut self) {
        self.go_to_operation(0);
    }

    /// Enter walks the operations. If the user has gone into a line of play, it walks that first.
    fn next_in_lesson(&self) -> Option<Action> {
        let has_operation = self.open.step < self.open.script.last_step();
        match (self.is_in_line, self.winner(), has_operation) {
            (true, None, _) | (false, _, true) => Some(Verb::Forward.into()),
            (true, Some(_), true) => Some(Action::Cancel),
            _ => None,
        }
    }

    fn leave(&mut self) -> Result<(), Refusal> {
        if self.is_in_line {
            self.leave_line();
        } else {
            self.checked = None;
            self.open.stop_expecting();
        }
        Ok(())
    }

    fn aim(&mut self, aim: Aim, context: &mut Context) -> Result<(), Refusal> {
        self.line(context)?;
        let chosen = self.aimed.or(self.first_choice()).ok_or(NO_MOVE)?;
        let slide = slide_after(aim, chosen, self.line(context)?);
        self.set_aim(slide);
        Ok(())
    }

    fn aim_best(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let best = self.line(context)?.game().best_move().ok_or(NO_MOVE)?;
        self.set_aim(best);
        Ok(())
    }

    fn aim_near_best(&mut self, context: &mut Context) -> Result<String, Refusal> {
        let game = self.line(context)?.game();
        let (cell, can_win) = (game.best_move().ok_or(NO_MOVE)?.cell, game.nim_sum() != 0);
        self.set_aim(Slide { cell, distance: 1 });
        Ok(match can_win {
            true => format!("Slide the piece on {cell}. How far?"),
            false => "No slide wins here against best play.".to_owned(),
        })
    }

    fn stop_aiming(&mut self) {
        self.aimed = None;
    }

    fn aimed_name(&self) -> Option<String> {
        Some(from_to(self.aimed?))
    }

    fn aimed_move_wins(&mut self) -> Result<bool, Refusal> {
        let (line, slide) = self.playout.as_ref().zip(self.aimed).ok_or(NO_MOVE)?;
        Ok(line.game().nim_sum_after(slide) == Ok(0))
    }

    /// A script has no place for slides, so they are never the user's work.
    fn play_aimed_move(&mut self, _: bool) -> Result<(), Refusal> {
        let (line, slide) = self.playout.as_mut().zip(self.aimed).ok_or(NO_MOVE)?;
        let (turn, line) = (line.turn(), Arc::make_mut(line));
        if line.turns().get(turn).map(|next| next.shift.slide) != Some(slide) {
            self.cover.cut_at(turn);
        }
        line.play(slide);
        self.arrive();
        Ok(())
    }

    fn first_mistake(&mut self, ignored: Option<Player>) -> Result<Option<usize>, Refusal> {
        let turns = self.playout.as_ref().map_or(&[][..], |line| line.turns());
        let mut visible = 0..self.cover.visible(turns.len());
        Ok(visible.find(|&turn| turns[turn].is_mistake && Some(Player::after(turn)) != ignored))
    }

    fn translate(&mut self, line: &str, prefers_moves: bool) -> Result<Option<Command>, Refusal> {
        self.command_of_bare_line(line, prefers_moves || self.is_in_line)
    }

    fn allows(&self, verb: Verb) -> Result<(), Refusal> {
        self.check_verb(verb)
    }

    fn preview(
        &mut self,
        command: &Command,
        context: &mut Context,
    ) -> Result<Option<String>, Refusal> {
        self.preview_command(command, context)
    }

    fn clear_preview(&mut self) {
        self.preview = None;
    }

    fn run(&mut self, command: &Command, context: &mut Context) -> Result<(), Refusal> {
        self.run_command(command, context)
    }

    fn examples(&self) -> Vec<String> {
        let edits = self.example_edits().filter(|_| !self.is_in_line);
        let slide = self.aimed.or(self.first_choice());
        let slide = slide.map(|slide| format!("slide {}", from_to(slide)));
        edits.into_iter().flatten().chain(slide).collect()
    }

    fn point(&self, target: Target, gesture: Gesture) -> Option<Action> {
        Some(match (target, gesture) {
            (Target::Link(cell), Gesture::Click) => Action::Visit(Visit::Cell(cell)),
            (Target::Cell(_), Gesture::Click) if self.is_in_line => Action::Aim(Aim::At(target)),
            (Target::Cell(cell), Gesture::Click) => Action::Offer(self.operation_on(cell)?),
            (Target::Pieces, Gesture::Wheel(notches)) if self.aimed.is_some() => {
                Action::Aim(Aim::Choose(notches))
            }
            (Target::Pieces, Gesture::Wheel(notches)) => Action::Visit(Visit::Piece(notches)),
            _ => return None,
        })
    }

    fn visit(&mut self, visit: Visit) {
        match visit {
            Visit::Cell(cell) => self.scrolled_to = Some(cell),
            Visit::Piece(pieces) => self.scroll(pieces),
            _ => {}
        }
    }

    fn claims(&self, pasted: &str) -> bool {
        let has_lines = has_several_lines(pasted);
        paste::is_answer(pasted) || has_lines && paste::starts_no_script(pasted)
    }

    fn paste(&mut self, pasted: &str, context: &mut Context) -> Result<(), Refusal> {
        self.paste_operations(pasted, context)
    }

    fn check(&mut self, answer: Text, context: &mut Context) {
        self.start_check(answer.into(), context);
    }

    fn comment(&self, longest: usize) -> String {
        let lines = self
            .open
            .script
            .comments(self.cover.commented(self.open.step));
        let joined = lines.flat_map(|line| std::iter::once(' ').chain(line.chars()));
        joined.skip(1).take(longest).collect()
    }

    fn set_comment(&mut self, comment: &str) {
        self.open
            .script
            .set_comment(self.cover.commented(self.open.step), comment);
    }

    fn set_title(&mut self, title: &str) {
        self.open.script.set_title(title);
    }

    fn settle(&mut self, context: &mut Context) {
        if let Some(result) = Waiting::take_result(&mut self.waiting) {
            self.finish_job(result, context);
        }
        self.follow(context);
    }

    fn start_jobs(&mut self, context: &mut Context) {
        let OpenScript { script, step, .. } = self.shown().clone();
        self.follower.start_job(script, step, context);
    }

    fn waiting_for(&self) -> Option<&str> {
        Some(&self.waiting.as_ref()?.activity)
    }

    fn stop_waiting(&mut self) {
        self.waiting = None;
        self.is_in_line &= self.playout.is_some();
    }

    fn put_away(&mut self) {
        self.follower = Follower::default();
    }
}
