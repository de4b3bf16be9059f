//! A match as a mode. Each move is judged before it is played, so the review needs nothing more of the solver.

use ratatui::layout::Rect;
use ringnim::Player;
use ringnim::text::counted;

use super::keys::{Action, Stage};
use super::pairing::{LeftMatch, Opponent, Pairing};
use super::playable::{Hint, Judgment, Playable, Remark, Situation};
use crate::tui::tab::Game;
use crate::tui::ui::context::{Attempt, Context, Request};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::{Mode, Next};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

const HINTS: [Hint; 3] = [Hint::Clue, Hint::Part, Hint::Move];

pub const THINKING: &str = "The solver is thinking.";

#[derive(Clone, Copy)]
struct Turn<M> {
    played: M,
    is_mistake: bool,
}

pub struct Match<P: Playable> {
    game: P,
    pairing: Pairing,
    /// Whether the first move is judged at once.
    is_exercise: bool,
    stage: Stage<P::Move>,
    turns: Vec<Turn<P::Move>>,
    chosen: Option<P::Move>,
    /// A move of either side that waits to be judged.
    submitted: Option<P::Move>,
    /// There is one if the opponent is to make a mistake on this turn.
    mistake_seed: Option<u64>,
    /// The words of each hint on this turn.
    hints: Vec<String>,
    hints_in_all: usize,
    visibility: Visibility,
}

impl<P: Playable> Match<P> {
    /// The game must not be over.
    pub fn start(game: P, pairing: Pairing, context: &mut Context) -> Next<P::State> {
        Next::open(Match::new(game, pairing, context))
    }

    /// The user is to find a move that wins. A game that is over has none.
    pub fn exercise(game: P, context: &mut Context) -> Next<P::State> {
        if game.winner().is_some() {
            return Next::Stay;
        }
        let pairing = Pairing {
            user: Player::after(game.moves_played()),
            opponent: Opponent::Perfect,
        };
        Next::open(Match {
            is_exercise: true,
            ..Match::new(game, pairing, context)
        })
    }

    fn new(game: P, pairing: Pairing, context: &mut Context) -> Match<P> {
        let mut started = Match {
            game,
            pairing,
            is_exercise: false,
            stage: Stage::Playing,
            turns: Vec::new(),
            chosen: None,
            submitted: None,
            mistake_seed: None,
            hints: Vec::new(),
            hints_in_all: 0,
            visibility: Visibility::Hidden,
        };
        started.begin_turn(context);
        started
    }

    /// Whether the user is at the move that an exercise asks for.
    fn is_at_question(&self) -> bool {
        self.is_exercise && self.turns.is_empty()
    }

    fn is_users_turn(&self) -> bool {
        Player::after(self.game.moves_played()) == self.pairing.user
    }

    /// How many moves of the game came before the match.
    fn moves_before(&self) -> usize {
        self.game.moves_played() - self.turns.len()
    }

    /// The indices of the user's turns.
    fn users_turns(&self) -> impl DoubleEndedIterator<Item = usize> {
        let (before, user) = (self.moves_before(), self.pairing.user);
        (0..self.turns.len()).filter(move |index| Player::after(before + index) == user)
    }

    fn first_mistake(&self) -> Option<usize> {
        let mut turns = self.users_turns();
        turns.find(|&index| self.turns[index].is_mistake)
    }

    fn begin_turn(&mut self, context: &mut Context) {
        (self.stage, self.chosen, self.mistake_seed) = (Stage::Playing, None, None);
        self.hints.clear();
        if self.game.winner().is_some() {
            self.stage = Stage::Over;
        } else if self.is_users_turn() {
            self.chosen = self.game.first_choice();
        } else {
            let own_turns = self.turns.iter().rev().skip(1).step_by(2);
            let good_moves = own_turns.take_while(|turn| !turn.is_mistake).count();
            let rng = &mut context.rng;
            let errs = self.pairing.opponent.errs(good_moves, rng);
            self.mistake_seed = errs.then(|| rng.u64(..));
        }
    }

    fn play(&mut self, turn: Turn<P::Move>, context: &mut Context) {
        self.game.play(turn.played);
        self.turns.push(turn);
        self.begin_turn(context);
    }

    /// Goes back to before the user's turn with this index, with its move chosen, and returns that move.
    fn rewind(&mut self, index: usize) -> P::Move {
        let played = self.turns[index].played;
        for _ in self.turns.drain(index..) {
            self.game.take_back();
        }
        (self.stage, self.chosen, self.submitted) = (Stage::Playing, Some(played), None);
        self.hints.clear();
        played
    }

    fn take_back(&mut self, context: &mut Context) {
        let last_turn = self.users_turns().next_back();
        match last_turn {
            Some(index) => context.say(format!("Took back {}.", P::name(self.rewind(index)))),
            None => context.warn("You have no move to take back."),
        }
    }

    fn proceed(&mut self, context: &mut Context) -> Next<P::State> {
        match (self.stage, self.chosen) {
            (Stage::Over, _) => match self.first_mistake() {
                Some(index) => self.stage = Stage::Retry(self.rewind(index)),
                None => return Next::Close,
            },
            (Stage::Refuted, _) => self.stage = Stage::Retry(self.rewind(0)),
            (Stage::Explained { .. }, Some(played)) => {
                let is_mistake = false;
                self.play(Turn { played, is_mistake }, context);
            }
            (_, Some(_)) if self.submitted.is_none() => self.submitted = self.chosen,
            _ => context.warn(THINKING),
        }
        Next::Stay
    }

    /// Takes the verdict on the submitted move.
    fn judged(&mut self, turn: Turn<P::Move>, context: &mut Context) {
        if self.is_at_question() {
            let attempt = if turn.is_mistake {
                Attempt::Missed
            } else {
                Attempt::Solved
            };
            context.request(Request::Record(attempt));
        }
        match (self.stage, turn.is_mistake) {
            (_, true) if self.is_at_question() => {
                self.play(turn, context);
                self.stage = Stage::Refuted;
            }
            (Stage::Playing, _) if !self.is_at_question() => self.play(turn, context),
            (_, true) => context.warn("That is not the best move either."),
            (_, false) => self.explain(turn.played, true),
        }
    }

    fn explain(&mut self, best: P::Move, was_found: bool) {
        // An exercise's miss has had its refutation.
        let mistake = self.situation().mistake.filter(|_| !self.is_at_question());
        self.stage = Stage::Explained { mistake, was_found };
        (self.chosen, self.submitted) = (Some(best), None);
    }

    fn give_hint(&mut self, state: &P::State, context: &mut Context) {
        let given = self.hints.len();
        let hint = HINTS.get(given).copied().unwrap_or(Hint::Move);
        let chosen = self.chosen;
        let Some((words, chosen)) = chosen.and_then(|chosen| self.game.hint(hint, chosen, state))
        else {
            return context.warn(THINKING);
        };
        self.chosen = Some(chosen);
        context.request(Request::Record(Attempt::Helped));
        if given < HINTS.len() {
            self.hints.push(words);
            self.hints_in_all += 1;
        }
    }

    fn situation(&self) -> Situation<P::Move> {
        let (mistake, visibility) = match self.stage {
            Stage::Playing | Stage::Over => (None, self.visibility),
            Stage::Refuted => (None, Visibility::Hidden),
            Stage::Retry(mistake) => (Some(mistake), Visibility::Hidden),
            Stage::Explained { mistake, .. } => (mistake, Visibility::Shown),
        };
        Situation {
            chosen: self.chosen,
            mistake,
            turns: self.turns.len(),
            is_exercise: self.is_exercise,
            visibility,
        }
    }

    fn remark(&self, state: &P::State) -> Remark {
        let user = self.pairing.user;
        match (self.stage, self.chosen, self.hints.last()) {
            (Stage::Over, ..) => {
                let has_won = self.game.winner() == Some(user);
                let turn = |index: usize| self.moves_before() + index + 1;
                let mistake = self.first_mistake().map(turn);
                let verdict = verdict(has_won, self.hints_in_all, turn(0), mistake);
                Remark::new("Review", verdict)
            }
            (Stage::Refuted, answer, _) => {
                let (played, opponent) = (P::name(self.turns[0].played), user.opponent());
                let text = match (answer.map(P::name), self.game.winner()) {
                    (Some(it), _) => format!("{opponent} answers {played} with {it}, and wins."),
                    (None, Some(_)) => format!("With {played}, {opponent} has won at once."),
                    (None, None) => THINKING.to_owned(),
                };
                Remark::new("✗ That loses", text)
            }
            (Stage::Explained { mistake, was_found }, Some(best), _) => {
                let title = match (was_found, mistake) {
                    (true, _) => "✓ Right",
                    (false, Some(_)) => "What it cost",
                    (false, None) => "The answer",
                };
                Remark::new(title, self.game.explain(best, mistake, state))
            }
            (_, None, _) => Remark::new(format!("{}'s move", user.opponent()), THINKING),
            _ if self.submitted.is_some() => Remark::new(format!("You are {user}"), THINKING),
            (_, _, Some(hint)) => {
                let (given, all) = (self.hints.len(), HINTS.len());
                Remark::new(format!("You are {user}: hint {given} of {all}"), hint)
            }
            (Stage::Retry(mistake), ..) => {
                let played = P::name(mistake);
                let text = format!("Here you played {played}, a mistake. Find a better move.");
                Remark::new("Try again", text)
            }
            _ if self.is_at_question() => {
                let question = state.document().question().unwrap_or_default();
                Remark::new(format!("Find a winning move for {user}"), question)
            }
            _ => Remark::new(format!("You are {user}: your move"), self.game.task(state)),
        }
    }
}

impl<P: Playable> Mode<P::State> for Match<P> {
    type Action = Action<P::Aim>;

    fn keys(&self, _: &P::State) -> Keymap<Self::Action> {
        match self.stage {
            Stage::Playing => Action::playing_keys(P::aim_keys(), self.visibility),
            Stage::Over => Action::over_keys(self.first_mistake().is_some(), self.visibility),
            Stage::Retry(_) => Action::retry_keys(P::aim_keys()),
            Stage::Explained { .. } => Action::explained_keys(),
            Stage::Refuted => Action::refuted_keys(),
        }
    }

    fn update(
        &mut self,
        action: Self::Action,
        state: &mut P::State,
        context: &mut Context,
    ) -> Next<P::State> {
        match action {
            Action::Aim(aim) => self.chosen = self.chosen.map(|chosen| self.game.aim(aim, chosen)),
            Action::Proceed => return self.proceed(context),
            Action::StartTyping(digit) => {
                context.request(Request::ListActions(format!("move {digit}")));
            }
            Action::ProceedWithTyped(typed) => match self.game.read_move(&typed) {
                Ok(typed) => {
                    self.chosen = self.chosen.and(Some(typed));
                    return self.proceed(context);
                }
                Err(reason) => context.refuse(reason),
            },
            Action::Hint => self.give_hint(state, context),
            Action::ToggleAnswers => {
                self.visibility = self.visibility.toggled();
                context.request(Request::Record(Attempt::Helped));
            }
            Action::GiveUp => match self.game.reply(None, state) {
                Some(best) => {
                    self.hints_in_all += HINTS.len() - self.hints.len();
                    self.explain(best, false);
                    context.request(Request::Record(Attempt::Helped));
                }
                None => context.warn(THINKING),
            },
            Action::TakeBack => self.take_back(context),
            Action::NextExercise => return P::deal(context.level, context),
            Action::Analyze => {
                state.document_mut().set_visibility(Visibility::Shown);
                return Next::Close;
            }
            Action::Shared(action) => return action.run(state, context),
            Action::Leave => {
                if self.game.winner().is_none() {
                    context.say("You have left the game. Press p to return to it.");
                }
                return Next::Close;
            }
        }
        Next::Stay
    }

    fn advance(&mut self, state: &mut P::State, context: &mut Context) -> Next<P::State> {
        loop {
            if self.submitted.is_none() && !self.is_users_turn() && self.game.winner().is_none() {
                let reply = self.game.reply(self.mistake_seed, state);
                match self.stage {
                    Stage::Refuted => self.chosen = reply,
                    _ => self.submitted = reply,
                }
            }
            let Some(played) = self.submitted else { break };
            let Some(Judgment { wins, is_best }) = self.game.judge(played, state) else {
                break;
            };
            // An exercise asks for a win, however slow.
            let is_mistake = !(if self.is_at_question() { wins } else { is_best });
            self.submitted = None;
            self.judged(Turn { played, is_mistake }, context);
        }
        if self.game.show(self.situation(), state, context) {
            Next::Stay
        } else {
            Next::Close
        }
    }

    fn close(mut self, state: &mut P::State) {
        if self.game.winner().is_none() {
            self.game.pause();
            let (user, turn) = (self.pairing.user, self.game.moves_played() + 1);
            *P::left_match(state) = Some(LeftMatch {
                description: format!("You are {user}, and it is turn {turn}."),
                mode: Box::new(self),
            });
        }
    }

    fn render(&self, state: &P::State, screen: &mut Screen, area: Rect) {
        let remark = self.remark(state);
        screen.visibility = Some(self.situation().visibility);
        self.game
            .render(self.situation(), remark, state, screen, area);
    }
}

/// The verdict on a finished game. Turns are counted from 1, and the user joined the game on `first_turn`.
fn verdict(has_won: bool, hints: usize, first_turn: usize, first_mistake: Option<usize>) -> String {
    let mut result = if has_won { "You win" } else { "You lose" }.to_owned();
    if hints > 0 {
        result += &format!(", with {}", counted(hints, "hint"));
    }
    match first_mistake {
        Some(turn) => {
            format!("{result}. Your first mistake was on turn {turn}: Enter lets you try again.")
        }
        None if has_won => format!("{result}. You made no mistake."),
        None => format!(
            "{result}, but you made no mistake: this game was already lost when it began, on turn {first_turn}."
        ),
    }
}
