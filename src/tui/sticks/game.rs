//! Sticks as a game of the one board.

use ringnim::sticks::{Move, Position, Stick};
use ringnim::text::Text;
use ringnim::{Player, Problem};

use super::aim::{anchor, felling_something, move_after};
use super::analysis::Question;
use super::draft::Row;
use super::editor::looks_like_row;
use super::state::SticksGame;
use super::variations::Variations;
use crate::phrases::sticks::placed;
use crate::tui::game::{
    Action, Activity, Aim, Cover, GAME_OVER, Game, Place, Refusal, Visit, require,
};
use crate::tui::ui::context::Context;
use crate::tui::ui::target::{Gesture, Target};
use crate::tui::ui::text::has_several_lines;
use crate::tui::ui::waiting::Waiting;
use crate::tui::words::{Command, Verb};

/// The lines of a paste that are neither blank nor comments.
fn rows_of(pasted: &str) -> impl Iterator<Item = &str> {
    let lines = pasted.split(['\n', '\r']).map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn has_rows(pasted: &str) -> bool {
    rows_of(pasted).next().is_some_and(looks_like_row)
}

impl SticksGame {
    /// The move from which aiming starts: the line's next one, unless that would give it away.
    fn first_choice(&self) -> Move {
        let study = self.study();
        let next = study.line().get(study.turn());
        let own_last = study.played().iter().rev().nth(1).copied();
        let neutral =
            felling_something(own_last.unwrap_or_default(), self.puzzle(), self.position());
        *next.filter(|_| !self.cover.is_hidden).unwrap_or(&neutral)
    }

    fn best_move(&mut self) -> Result<Move, Refusal> {
        let line = self.best_play(self.position())?;
        line.first().copied().ok_or_else(|| GAME_OVER.into())
    }

    /// Applies pasted rows in the editor, all or none.
    fn paste_rows(&mut self, pasted: &str, context: &mut Context) -> Result<(), Refusal> {
        let before = self.work.clone();
        let applied = rows_of(pasted).try_for_each(|row| {
            self.preview_command(&Command::new(Verb::Row, row))?;
            self.enter_row(context);
            Ok(())
        });
        if applied.is_err() {
            self.preview = None;
            self.restore(before);
        }
        applied
    }
}

impl Game for SticksGame {
    fn cover(&mut self) -> &mut Cover {
        &mut self.cover
    }

    fn is_hidden(&self) -> bool {
        self.cover.is_hidden
    }

    fn activity(&self) -> Activity {
        match (&self.editor, self.aimed) {
            (Some(_), _) => Activity::Editing,
            (None, Some(_)) => Activity::Aiming,
            (None, None) => Activity::Stepping,
        }
    }

    fn place(&self) -> Place {
        let (step, last) = (self.turn(), self.visible_line().len());
        Place { step, last }
    }

    fn turn(&self) -> usize {
        self.study().turn()
    }

    fn winner(&self) -> Option<Player> {
        self.position().winner()
    }

    fn is_at_start_of(&self, problem: &Problem) -> bool {
        let is_same = matches!(problem, Problem::Sticks(study) if study.puzzle() == self.puzzle());
        is_same && self.turn() == 0 && self.editor.is_none()
    }

    fn go_to(&mut self, turn: usize, _: &mut Context) -> Result<(), Refusal> {
        if turn > self.study().line().len() {
            self.complete_line()?;
        }
        self.work.study.go_to(turn);
        self.cover.reach(self.work.study.turn());
        self.aimed = None;
        Ok(())
    }

    fn go_beyond(&mut self, context: &mut Context) -> Result<(), Refusal> {
        require(self.winner().is_none(), GAME_OVER)?;
        self.complete_line()?;
        self.go_to(self.turn() + 1, context)
    }

    fn begin_play(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let turn = self.winner().map_or(self.turn(), |_| 0);
        self.go_to(turn, context)
    }

    fn rewind(&mut self) {
        // A draft that is no puzzle keeps the editor open.
        let _ = self.close_editor();
        self.work.study.go_to(0);
    }

    /// Enter walks the main line to its end, and then each variation that has a comment, as
    /// far as its last comment.
    fn next_in_lesson(&self) -> Option<Action> {
        let (study, variations) = (self.study(), Variations::of(self.study()));
        let (line, turn) = (study.line(), study.turn());
        let has_comment = |turn: usize| study.comment(&line[..turn]).is_some();
        let is_main_line = variations.current == 0 && self.position().ending().is_none();
        if is_main_line || (turn + 1..=line.len()).any(has_comment) {
            return Some(Verb::Forward.into());
        }
        let number = variations.next_with_comment(study)?;
        Some(Action::Visit(Visit::Variation(number)))
    }

    fn leave(&mut self) -> Result<(), Refusal> {
        self.close_editor()
    }

    fn aim(&mut self, aim: Aim, context: &mut Context) -> Result<(), Refusal> {
        if let Some(editor) = &mut self.editor {
            let draft = self.work.draft();
            editor.move_cursor(aim, &draft);
            let flip = draft.flip(editor.cursor);
            if let Aim::At(Target::Stick(_)) = aim {
                self.edit(flip, context);
            }
            return Ok(());
        }
        require(self.winner().is_none(), GAME_OVER)?;
        let chosen = self.aimed.unwrap_or_else(|| self.first_choice());
        self.aimed = Some(move_after(aim, chosen, self.puzzle()));
        Ok(())
    }

    fn aim_best(&mut self, _: &mut Context) -> Result<(), Refusal> {
        self.aimed = Some(self.best_move()?);
        Ok(())
    }

    /// Where there is only one pattern, the hint is a quarter of the ring.
    fn aim_near_best(&mut self, context: &mut Context) -> Result<String, Refusal> {
        const QUARTER: usize = Stick::COUNT / 4;
        let best = self.best_move()?;
        if self.puzzle().patterns().len() > 1 {
            self.aim(Aim::At(Target::Pattern(best.pattern)), context)?;
            return Ok(format!("Use pattern {}. Where?", best.pattern));
        }
        let first = best.rotation.places() / QUARTER * QUARTER;
        let stick = Stick::default().turned(first as i8);
        self.aim(Aim::At(Target::Stick(stick)), context)?;
        Ok(format!(
            "Play it at one of {first} to {}.",
            first + QUARTER - 1
        ))
    }

    fn stop_aiming(&mut self) {
        self.aimed = None;
    }

    fn aimed_name(&self) -> Option<String> {
        Some(placed(&[self.aimed?]))
    }

    fn aimed_move_wins(&mut self) -> Result<bool, Refusal> {
        let (position, chosen) = (self.position(), self.aimed.ok_or(GAME_OVER)?);
        let next = self.puzzle().after(position, chosen);
        self.analysis.require(Question::Line(next))?;
        let winner = self.facts().outcome(next).map(|outcome| outcome.winner);
        Ok(winner == Some(position.mover()))
    }

    /// A move that does not go into the document replaces all earlier moves of that kind, so that games against the
    /// solver leave no variations behind.
    fn play_aimed_move(&mut self, is_work: bool) -> Result<(), Refusal> {
        let moves = [self.study().played(), &[self.aimed.ok_or(GAME_OVER)?]].concat();
        let stays_on_line = self.visible_line().starts_with(&moves);
        if is_work {
            // The optimal line is added first, so that it is the main line and the user's move branches from it.
            self.complete_line()?;
        }
        let study = &mut self.work.study;
        if !is_work && !stays_on_line {
            study.forget_looked_at();
        }
        let played = match is_work {
            true => study.follow(&moves),
            false => study.look_at(&moves),
        };
        played.map_err(Refusal::of_error)?;
        if !stays_on_line {
            self.cover.cut_at(moves.len());
        }
        self.aimed = None;
        Ok(())
    }

    fn first_mistake(&mut self, ignored: Option<Player>) -> Result<Option<usize>, Refusal> {
        for turn in 0..=self.visible_line().len() {
            self.best_play(self.study().position_at(turn))?;
        }
        Ok(self.answers().first_mistake(self.visible_line(), ignored))
    }

    fn translate(&mut self, line: &str, _: bool) -> Result<Option<Command>, Refusal> {
        let verb = self.verb_of_bare_line(line)?;
        Ok(verb.map(|verb| Command::new(verb, line)))
    }

    fn allows(&self, verb: Verb) -> Result<(), Refusal> {
        self.check_verb(verb)
    }

    fn preview(&mut self, command: &Command, _: &mut Context) -> Result<Option<String>, Refusal> {
        self.preview_command(command)
    }

    fn clear_preview(&mut self) {
        self.preview = None;
    }

    fn run(&mut self, command: &Command, context: &mut Context) -> Result<(), Refusal> {
        self.run_command(command, context)
    }

    fn examples(&self) -> Vec<String> {
        match self.editor.as_ref().map(|editor| editor.cursor.row) {
            Some(Row::Owners) => {
                ["AB".repeat(Stick::COUNT / 2), "swap".into(), "undo".into()].into()
            }
            Some(Row::Pattern(_)) => ["1101", "drop", "undo"].map(String::from).into(),
            None if self.winner().is_some() => Vec::new(),
            None => {
                let chosen = self.aimed.unwrap_or(self.first_choice());
                vec![format!(
                    "move {} {}",
                    chosen.pattern,
                    chosen.rotation.places()
                )]
            }
        }
    }

    fn point(&self, target: Target, gesture: Gesture) -> Option<Action> {
        let is_stepping = self.activity() == Activity::Stepping;
        Some(match (target, gesture) {
            (Target::Stick(stick), Gesture::Click) if self.aimed.map(anchor) == Some(stick) => {
                Action::PlayAimedMove
            }
            (Target::Stick(_) | Target::Pattern(_) | Target::Defense(_), Gesture::Click) => {
                Action::Aim(Aim::At(target))
            }
            (Target::Variation(turn, other), Gesture::Click) => {
                Action::Visit(Visit::Branch(turn, other))
            }
            (Target::Ring, Gesture::Wheel(notches)) if is_stepping => Action::Step(notches),
            (Target::Ring, Gesture::Wheel(notches)) => Action::Aim(Aim::Sideways(notches)),
            (Target::Patterns, Gesture::Wheel(notches)) => Action::Aim(Aim::Choose(notches)),
            _ => return None,
        })
    }

    fn visit(&mut self, visit: Visit) {
        let study = &mut self.work.study;
        match visit {
            Visit::Branch(turn, other) => study.enter(&[&study.line()[..turn], &[other]].concat()),
            Visit::Variation(number) => study.enter(Variations::of(study).start_of(number)),
            _ => {}
        }
        self.aimed = None;
    }

    fn claims(&self, pasted: &str) -> bool {
        /// In bytes, and many times the longest line of moves. Reading more would only hold up the screen.
        const LONGEST: usize = 1 << 16;
        if pasted.len() > LONGEST {
            return false;
        }
        let (text, has_lines) = (Text::from(pasted), has_several_lines(pasted));
        let moves = self.puzzle().parse_moves(Position::START, &text);
        let fits = match self.editor {
            Some(_) => has_lines && has_rows(pasted),
            None => moves.is_ok_and(|moves| moves.len() > 1),
        };
        fits && (!has_lines || Problem::parse(&text).is_err())
    }

    fn paste(&mut self, pasted: &str, context: &mut Context) -> Result<(), Refusal> {
        /// In bytes, and enough for the most patterns that a puzzle may have.
        const LONGEST: usize = 1 << 19;
        require(pasted.len() <= LONGEST, "It is too long for moves or rows.")?;
        if self.editor.is_some() && has_rows(pasted) {
            return self.paste_rows(pasted, context);
        }
        let text = Text::from(pasted);
        if let Err(error) = self.puzzle().parse_moves(Position::START, &text) {
            let reason = format!("This is no puzzle or script. As a line of moves:\n{error}");
            return Err(reason.into());
        }
        self.close_editor()?;
        self.replay(&text, context)
    }

    fn check(&mut self, answer: Text, context: &mut Context) {
        self.start_check(answer, context);
    }

    fn comment(&self, longest: usize) -> String {
        let moves = &self.study().line()[..self.cover.commented(self.turn())];
        let comment = self.study().comment(moves).unwrap_or_default();
        comment.chars().take(longest).collect()
    }

    fn set_comment(&mut self, comment: &str) {
        let (turn, commented) = (self.turn(), self.cover.commented(self.turn()));
        self.work.study.go_to(commented);
        self.work.study.set_comment(comment);
        self.work.study.go_to(turn);
        self.rebase_editor();
    }

    fn set_title(&mut self, title: &str) {
        self.work.study.set_title(title);
        self.rebase_editor();
    }

    fn settle(&mut self, context: &mut Context) {
        if let Some(verdict) = Waiting::take_result(&mut self.waiting) {
            self.finish_check(verdict, context);
        }
        self.update_analysis(context);
        self.verify_reading(context);
        // Moves that the user has seen while the answers are hidden must stay as they are.
        let has_seen_more = self.cover.is_hidden && self.turn() < self.visible_line().len();
        if self.editor.is_none() && !has_seen_more {
            // What is not known yet has been asked for, and the line grows when it is.
            let _ = self.complete_line();
        }
    }

    fn start_jobs(&mut self, context: &mut Context) {
        if self.editor.is_some() {
            let start = Position::START;
            self.analysis
                .ask([Question::Line(start), Question::Needs(start)]);
        } else {
            if let Some(chosen) = self.shown_move() {
                self.ask_about_move(chosen);
            }
            if !self.cover.is_hidden {
                self.ask_about_line();
            }
        }
        self.analysis.start_job(context);
    }

    fn waiting_for(&self) -> Option<&str> {
        Some(&self.waiting.as_ref()?.activity)
    }

    fn stop_waiting(&mut self) {
        self.waiting = None;
    }

    fn put_away(&mut self) {
        self.analysis.put_away();
    }
}
