//! What each action does to the board, and which of them count for or against the user in an exercise.

use ringnim::text::{Text, quoted};
use ringnim::{Player, Problem};

use super::either::EitherGame;
use crate::tui::chess;
use crate::tui::disk::results::{Attempt, ExerciseId};
use crate::tui::game::{
    Action, Activity, Aim, Disclosure, GAME_OVER, GIVES_ANSWERS_AWAY, Place, Refusal, require,
};
use crate::tui::ui::context::Context;
use crate::tui::ui::target::Tab;
use crate::tui::words::{Command, Verb};

/// The ways in which the user can learn a hidden answer.
#[derive(Clone, Copy)]
pub enum Help {
    AllAnswers,
    NextMove,
    SolversMove,
    Hint,
    FirstMistake,
    /// An export that holds the solution, though folded away.
    Handout,
}

/// What the user has last been told about the position.
pub(super) enum Told {
    /// The words of the first or the second hint.
    Hint(usize, String),
    /// Whether the aimed move solves the exercise.
    Verdict(bool),
    /// The move with which the solver has answered.
    Answer(String),
}

pub struct Board {
    pub game: EitherGame,
    /// The player for whom the solver moves.
    pub(super) solver: Option<Player>,
    /// Whether the answers were shown until the game against the solver began.
    shows_after_game: bool,
    /// The exercise that the document's file holds, whatever has been edited since.
    exercise: Option<(ExerciseId, Problem)>,
    /// Whether the user has seen any answer since the exercise was set.
    is_helped: bool,
    /// Whether a move that is tried becomes the user's work. In a built-in lesson it does not.
    pub keeps_moves: bool,
    /// Whether a move has been played since the document last changed. Undo then takes that move back, and not an edit.
    has_played: bool,
    pub(super) told: Option<Told>,
    /// Whether the game shows the result of a line that is being typed.
    is_previewing: bool,
    /// What the user has done about the exercise, until the app has put it into the results.
    pub attempts: Vec<(ExerciseId, Attempt)>,
}

impl Board {
    pub fn new(game: EitherGame, is_hidden: bool) -> Board {
        let mut board = Board {
            game,
            solver: None,
            shows_after_game: false,
            exercise: None,
            is_helped: !is_hidden,
            keeps_moves: true,
            has_played: false,
            told: None,
            is_previewing: false,
            attempts: Vec::new(),
        };
        if is_hidden {
            board.hide();
        }
        board
    }

    pub fn tab(&self) -> Tab {
        match self.game {
            EitherGame::Sticks(_) => Tab::Sticks,
            EitherGame::Chess(_) => Tab::Chess,
        }
    }

    pub fn exercise(&self) -> Option<ExerciseId> {
        self.exercise.as_ref().map(|&(id, _)| id)
    }

    /// Takes note of the problem that the document's file holds. Answers that were seen before count as help with it.
    pub fn set_original(&mut self, problem: Problem) {
        self.exercise = ExerciseId::of(&problem).map(|id| (id, problem));
        if self.is_helped {
            self.record(Attempt::Helped);
        }
    }

    /// Has the user find a winning move for Alice at the start, with nothing counted against them yet.
    pub fn start_exercise(&mut self) {
        self.game.rewind();
        self.hide();
        (self.solver, self.shows_after_game, self.told) = (Some(Player::Bob), false, None);
        self.is_helped = false;
        self.attempts.clear();
    }

    pub fn is_in_game(&self) -> bool {
        self.solver.is_some()
    }

    pub(super) fn is_solvers_turn(&self) -> bool {
        self.solver == Some(Player::after(self.game.turn())) && self.game.winner().is_none()
    }

    /// Whether the next move is the one that the exercise asks for.
    pub(super) fn is_at_question(&self) -> bool {
        let is_at_start = |(_, problem): &(ExerciseId, Problem)| self.game.is_at_start_of(problem);
        self.game.is_hidden() && self.exercise.as_ref().is_some_and(is_at_start)
    }

    fn hide(&mut self) {
        let turn = self.game.turn();
        self.game.cover().is_hidden = true;
        self.game.cover().cut_at(turn);
        // The aimed move may be the best one.
        self.game.stop_aiming();
    }

    /// All help with a hidden answer goes through here, and is recorded. The verdict on an exercise's first move is no
    /// help: it is recorded as solved or missed.
    pub fn reveal(&mut self, help: Help, context: &mut Context) -> Result<(), Refusal> {
        self.told = match help {
            Help::AllAnswers => {
                (self.game.cover().is_hidden, self.shows_after_game) = (false, false);
                None
            }
            Help::NextMove => self.game.go_beyond(context).map(|()| None)?,
            Help::SolversMove => {
                self.game.aim_best(context)?;
                let name = self.game.aimed_name().unwrap_or_default();
                self.game.play_aimed_move(false)?;
                Some(Told::Answer(name))
            }
            Help::Hint if matches!(self.told, Some(Told::Hint(..))) => {
                self.game.aim_best(context)?;
                let name = self.game.aimed_name().unwrap_or_default();
                Some(Told::Hint(2, format!("Play {name}.")))
            }
            Help::Hint => Some(Told::Hint(1, self.game.aim_near_best(context)?)),
            Help::FirstMistake => self.go_to_mistake(context).map(|()| None)?,
            Help::Handout => self.told.take(),
        };
        // Where the answers are shown, the reason takes the place that a hint's words would have.
        if let Some(Told::Hint(_, words)) = self.told.as_ref().filter(|_| !self.game.is_hidden()) {
            context.say(words);
        }
        self.is_helped = true;
        self.record(Attempt::Helped);
        Ok(())
    }

    /// How much the screen may tell.
    pub(super) fn disclosure(&self) -> Disclosure {
        match self.told {
            _ if !self.game.is_hidden() => Disclosure::Everything,
            Some(Told::Verdict(_)) if !self.is_previewing => Disclosure::AimedMove,
            Some(Told::Answer(_)) => Disclosure::Comments,
            _ => Disclosure::Nothing,
        }
    }

    fn record(&mut self, attempt: Attempt) {
        self.attempts
            .extend(self.exercise().map(|id| (id, attempt)));
    }

    fn go_to_mistake(&mut self, context: &mut Context) -> Result<(), Refusal> {
        match self.game.first_mistake(self.solver)? {
            Some(turn) => {
                self.game.go_to(turn, context)?;
                context.say(format!(
                    "The first mistake was on turn {}. ↓ aims another move.",
                    turn + 1
                ));
            }
            None => context.say("No move of this line is a mistake."),
        }
        Ok(())
    }

    /// Refuses a verb that cannot be used now, whatever its argument.
    pub fn allows(&self, verb: Verb) -> Result<(), Refusal> {
        self.game.allows(verb)?;
        let (is_hidden, Place { last, .. }) = (self.game.is_hidden(), self.game.place());
        match verb {
            Verb::Show => require(is_hidden, "The answers are shown already."),
            Verb::Hide => require(!is_hidden, "The answers are hidden already."),
            Verb::Best => require(!is_hidden, GIVES_ANSWERS_AWAY),
            Verb::Mistake => require(
                last > 0 && self.game.activity() != Activity::Browsing,
                "No move has been played.",
            ),
            Verb::Try | Verb::Hint => require(self.game.winner().is_none(), GAME_OVER),
            _ => Ok(()),
        }
    }

    /// The action that a line without a name stands for. There is none for other lines.
    pub fn translate(&mut self, line: &str) -> Result<Option<Command>, Refusal> {
        let prefers_moves = self.is_in_game() || self.is_at_question();
        self.game.translate(line, prefers_moves)
    }

    /// Shows a command's result until the preview is cleared, and returns what Enter will do, if the help does not say.
    pub fn preview(
        &mut self,
        command: &Command,
        context: &mut Context,
    ) -> Result<Option<String>, Refusal> {
        match command.verb {
            Verb::Move | Verb::Slide if self.is_solvers_turn() => return Err(Refusal::NotYet),
            Verb::Move | Verb::Slide | Verb::Insert | Verb::Delete | Verb::Edit => {
                self.is_previewing = true;
            }
            Verb::Goto => {
                let step = step_of(command)?;
                self.game.preview(command, context)?;
                return Ok(Some(format!("goes to step {step}")));
            }
            _ => {}
        }
        self.game.preview(command, context)
    }

    pub fn clear_preview(&mut self) {
        self.is_previewing = false;
        self.game.clear_preview();
    }

    pub fn perform(&mut self, action: &Action, context: &mut Context) -> Result<(), Refusal> {
        let turn = self.game.turn();
        self.game.cover().keeps_moves =
            self.keeps_moves && !self.game.is_hidden() && !self.is_in_game();
        match action {
            Action::Run(command) => self.run(command, context)?,
            Action::Step(by) => self.step(*by, context)?,
            Action::GoTo(step) => self.go_to(*step, context)?,
            Action::Aim(aim) => self.aim(*aim, context)?,
            Action::PlayAimedMove => self.play_aimed_move()?,
            Action::Cancel => self.cancel(context)?,
            Action::Offer(line) => context.offered_line = Some(line.clone()),
            Action::Visit(visit) => self.game.visit(*visit),
            Action::Paste(text) if self.tab() == Tab::Chess && chess::is_answer(text) => {
                self.check(text.as_str().into(), context)?;
            }
            Action::Paste(text) => {
                self.game.paste(text, context)?;
                self.end_game(context)?;
            }
        }
        if self.game.turn() == turn + 1 {
            context.animate(turn);
        }
        Ok(())
    }

    fn run(&mut self, command: &Command, context: &mut Context) -> Result<(), Refusal> {
        use Verb::*;
        if matches!(
            command.verb,
            Forward | Back | Start | End | Goto | Try | Play | Hint | Mistake
        ) && self.game.activity() == Activity::Editing
        {
            self.game.leave()?;
        }
        match command.verb {
            Forward => self.forward(context),
            Back if self.game.turn() == 0 && self.can_leave_line() => self.game.leave(),
            Back => self.step(-1, context),
            Start => self.go_to(0, context),
            End => self.go_to(usize::MAX, context),
            Goto => self.go_to(step_of(command)?, context),
            Try => self.aim(Aim::Choose(0), context),
            Play => self.start_game(Player::named(&command.argument), context),
            Hint if self.is_solvers_turn() => Err(Refusal::NotYet),
            Hint => self.reveal(self::Help::Hint, context),
            Mistake => self.reveal(self::Help::FirstMistake, context),
            Show => self.reveal(self::Help::AllAnswers, context),
            Hide => {
                self.hide();
                Ok(())
            }
            Move | Slide => {
                self.game.run(command, context)?;
                self.told = None;
                self.play_aimed_move()
            }
            // These leave the position alone.
            Rule | Cell | ScrollLeft | ScrollRight | Win => self.game.run(command, context),
            _ => {
                self.game.run(command, context)?;
                self.end_game(context)
            }
        }
    }

    /// Whether there are operations to return to from a line of play.
    fn can_leave_line(&self) -> bool {
        self.tab() == Tab::Chess && self.game.activity() == Activity::Stepping && !self.is_in_game()
    }

    /// Goes to a step, or as near to it as the user may see.
    fn go_to(&mut self, step: usize, context: &mut Context) -> Result<(), Refusal> {
        let last = match self.game.is_hidden() {
            true => self.game.place().last,
            false => usize::MAX,
        };
        self.game.go_to(step.min(last), context)?;
        self.told = None;
        Ok(())
    }

    /// In a game, going back skips the solver's turns. If it stopped on one, the solver would move again at once.
    fn step(&mut self, by: isize, context: &mut Context) -> Result<(), Refusal> {
        let Place { step, last } = self.game.place();
        let target = step.saturating_add_signed(by).min(last);
        let is_solvers = by < 0 && self.solver == Some(Player::after(target));
        self.go_to(target.saturating_sub(is_solvers.into()), context)
    }

    fn forward(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let Place { step, last } = self.game.place();
        if step < last {
            self.step(1, context)
        } else if !self.game.is_hidden() {
            self.game.go_beyond(context)
        } else {
            let is_free = !self.is_in_game() || self.game.winner().is_some();
            require(is_free, "It is your move. ↓ aims one, and hint helps.")?;
            self.reveal(Help::NextMove, context)
        }
    }

    fn aim(&mut self, aim: Aim, context: &mut Context) -> Result<(), Refusal> {
        if self.is_solvers_turn() {
            return Err(Refusal::NotYet);
        }
        self.game.aim(aim, context)?;
        // A verdict is about one move, and must not pass to the next.
        self.told.take_if(|told| matches!(told, Told::Verdict(_)));
        Ok(())
    }

    /// The first move of an exercise is judged, and stays aimed with its verdict. Only one that wins can be played.
    fn play_aimed_move(&mut self) -> Result<(), Refusal> {
        match self.told {
            Some(Told::Verdict(false)) => self.told = None,
            Some(Told::Verdict(true)) => self.play()?,
            _ if self.is_at_question() => {
                let wins = self.game.aimed_move_wins()?;
                self.record(if wins {
                    Attempt::Solved
                } else {
                    Attempt::Missed
                });
                self.told = Some(Told::Verdict(wins));
            }
            _ => self.play()?,
        }
        Ok(())
    }

    fn play(&mut self) -> Result<(), Refusal> {
        let is_work = self.game.cover().keeps_moves;
        self.game.play_aimed_move(is_work)?;
        (self.told, self.has_played) = (None, true);
        Ok(())
    }

    fn start_game(&mut self, user: Option<Player>, context: &mut Context) -> Result<(), Refusal> {
        self.game.begin_play(context)?;
        self.shows_after_game |= !self.game.is_hidden();
        self.hide();
        let user = user.unwrap_or(Player::after(self.game.turn()));
        (self.solver, self.told) = (Some(user.opponent()), None);
        Ok(())
    }

    /// Stops the solver's answers, and shows the answers again if the game has hidden them.
    pub fn end_game(&mut self, context: &mut Context) -> Result<(), Refusal> {
        (self.solver, self.told) = (None, None);
        match self.shows_after_game {
            true => self.reveal(Help::AllAnswers, context),
            false => Ok(()),
        }
    }

    /// Esc ends one thing at a time: the aim, then the game, and then whatever the game has to leave.
    fn cancel(&mut self, context: &mut Context) -> Result<(), Refusal> {
        if self.game.activity() == Activity::Aiming {
            self.game.stop_aiming();
            self.told = None;
            if self.game.turn() > 0 || !self.can_leave_line() {
                return Ok(());
            }
        } else if self.is_in_game() {
            context.say("The solver no longer answers. play goes on from here.");
            return self.end_game(context);
        }
        self.game.leave()
    }

    /// Judges a program's answer. That is a request for the right one, so it shows the answers.
    pub fn check(&mut self, answer: Text, context: &mut Context) -> Result<(), Refusal> {
        self.game.allows(Verb::Check)?;
        if self.game.activity() == Activity::Editing {
            self.game.leave()?;
        }
        if self.game.is_hidden() {
            self.reveal(Help::AllAnswers, context)?;
            context.say("The check has shown the answers. hide hides them again.");
        }
        self.end_game(context)?;
        self.game.check(answer, context);
        Ok(())
    }

    /// Whether undo takes a move back. Otherwise it undoes an edit of the document.
    pub fn undoes_move(&self) -> bool {
        self.has_played && self.game.turn() > 0 && self.game.activity() != Activity::Editing
    }

    /// Takes note that the document has changed, so that undo is about that change.
    pub fn note_edit(&mut self) {
        self.has_played = false;
    }

    /// Brings the game up to date, and lets the solver move if it is its turn.
    pub fn settle(&mut self, context: &mut Context) {
        if self.is_in_game() && self.game.activity() == Activity::Browsing {
            let _ = self.game.begin_play(context);
        }
        self.game.settle(context);
        if self.is_solvers_turn() && self.game.waiting_for().is_none() {
            let turn = self.game.turn();
            match self.reveal(Help::SolversMove, context) {
                Ok(()) => context.animate(turn),
                Err(Refusal::NotYet) => {}
                Err(Refusal::Because(reason)) => {
                    self.solver = None;
                    context.warn(reason);
                }
            }
            self.game.settle(context);
        }
    }
}

fn step_of(command: &Command) -> Result<usize, Refusal> {
    let step = command.argument.parse();
    step.map_err(|_| format!("There is no step {}.", quoted(&command.argument)).into())
}
