//! Playing against the solver, with the answers hidden.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::sticks::Move;

use super::composing::Composing;
use super::review::{Over, Retry};
use super::{Behavior, Mode, Secrecy, TO_BROWSING};
use crate::tui::sticks::aim::{Aim, felling_something};
use crate::tui::sticks::analysis::Question;
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::game::{Game, Task};
use crate::tui::sticks::view::{self, Focus, Remark, Scene, Screen, Target};
use crate::tui::sticks::words;
use crate::tui::ui::coach::{self, Hint, PlayAction};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};
use crate::tui::ui::tab::Wait;

pub struct Play {
    game: Game,
    chosen: Move,
    turn: Turn,
}

/// Whose turn it is.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// With the hint that they have been given.
    User(Hint),
    OpponentsBestMove,
    /// The mistake is picked with this seed.
    OpponentsMistake(u64),
}

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aim),
    Do(PlayAction),
}

impl Play {
    /// Starts a game, or goes on with one. The choice starts near `chosen`.
    pub fn start(game: Game, chosen: Move, desk: &mut Desk, shell: &mut Shell) -> Mode {
        let mut play = Play {
            game,
            chosen,
            turn: Turn::User(Hint::None),
        };
        play.begin_turn(desk, shell);
        Mode::Play(play)
    }

    /// Shows the game's last move, and decides how the next is made.
    fn begin_turn(&mut self, desk: &mut Desk, shell: &mut Shell) {
        self.game.show(desk, shell);
        let pairing = self.game.pairing;
        self.chosen = felling_something(self.chosen, desk.puzzle(), desk.position());
        self.turn = if desk.position().mover() == pairing.user {
            Turn::User(Hint::None)
        } else if pairing.opponent.errs(self.game.good_moves, &mut desk.rng) {
            Turn::OpponentsMistake(desk.rng.u64(..))
        } else {
            Turn::OpponentsBestMove
        };
    }

    fn play(&mut self, pair: Move, desk: &mut Desk, shell: &mut Shell) {
        self.game.moves.push(pair);
        self.begin_turn(desk, shell);
    }

    fn take_back(&mut self, desk: &mut Desk, shell: &mut Shell) {
        let Some(pair) = self.game.take_back() else {
            return shell.warn(coach::NOTHING_TO_TAKE_BACK);
        };
        self.chosen = pair;
        self.begin_turn(desk, shell);
        shell.say(format!("Took back {pair}."));
    }

    /// Plays the opponent's move, once it is known.
    fn reply(&mut self, desk: &mut Desk, shell: &mut Shell) {
        let (reply, good_moves) = match self.turn {
            Turn::User(_) => return,
            Turn::OpponentsBestMove => {
                (desk.facts().best(desk.position()), self.game.good_moves + 1)
            }
            Turn::OpponentsMistake(seed) => (desk.facts().mistake(desk.position(), seed), 0),
        };
        if let Some(reply) = reply {
            self.game.good_moves = good_moves;
            self.play(reply, desk, shell);
        }
    }

    /// Whether the user has played an exercise's opening, which is judged before the opponent replies.
    fn awaits_judgement(&self) -> bool {
        self.game.task == Task::FindTheOnlyWinningMove && self.game.moves.len() > self.game.start
    }
}

impl Behavior for Play {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        Keymap::new("")
            .include(Aim::keys(), Action::Aim)
            .include(coach::play_keys(), Action::Do)
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<Action> {
        Aim::pointed(target, gesture).map(Action::Aim)
    }

    fn update(&mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        match (action, self.turn) {
            (Action::Aim(aim), _) => self.chosen = aim.apply(self.chosen, desk.puzzle()),
            (Action::Do(PlayAction::PlayChosenMove), Turn::User(_)) => {
                self.play(self.chosen, desk, shell)
            }
            (Action::Do(PlayAction::Hint), Turn::User(given)) => {
                self.turn = Turn::User(self.game.give_hint(given, &mut self.chosen, desk, shell));
            }
            (Action::Do(PlayAction::PlayChosenMove | PlayAction::Hint), _) => {
                shell.warn(words::THINKING)
            }
            (Action::Do(PlayAction::TakeBack), _) => self.take_back(desk, shell),
            (Action::Do(PlayAction::NextPuzzle), _) => {
                return Some(Composing::start(Kind::OnlyWinningMove, desk));
            }
            (Action::Do(PlayAction::Leave), _) => {
                desk.paused_game = Some(self.game.clone());
                shell.say("You have left the game. Press p to return to it.");
                return TO_BROWSING;
            }
            (Action::Do(PlayAction::Quit), _) => shell.request(Request::Quit),
        }
        None
    }

    fn advance(&mut self, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        if self.awaits_judgement() {
            if !self.game.is_appraised(desk) {
                return None;
            }
            self.game.task = Task::FinishExercise;
            match self.game.first_mistake(desk) {
                Some(mistake) => return Some(Retry::start(self.game.clone(), mistake, desk)),
                None => shell.say("Right: that is the only winning move. Play on, or press n for the next puzzle."),
            }
        }
        self.reply(desk, shell);
        desk.position()
            .ending()
            .map(|_| Mode::Over(Over::new(self.game.clone())))
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        let mut questions = desk.questions_on_results();
        if let Turn::OpponentsMistake(seed) = self.turn {
            questions.push(Question::Mistake(desk.position(), seed));
        }
        questions.extend(desk.questions_on_reasons(desk.study().turn()));
        questions
    }

    fn wait(&self, _: &Desk) -> Wait {
        Wait::Answer
    }

    fn secrecy(&self) -> Secrecy {
        Secrecy::Hidden
    }

    fn remark(&self, desk: &Desk) -> Option<Remark> {
        let user = self.game.pairing.user;
        let Turn::User(hint) = self.turn else {
            return Some(Remark::new(
                format!("{}'s move", user.opponent()),
                words::THINKING,
            ));
        };
        // A comment on a later move would tell whether the game is on its author's line.
        let question = desk
            .study()
            .comment(desk.played())
            .filter(|_| self.game.moves.len() == self.game.start);
        let task = match (question, self.game.task) {
            (Some(question), _) => question.to_owned(),
            (None, Task::FindTheOnlyWinningMove) => "Exactly one move wins: find it.".to_owned(),
            (None, Task::Win | Task::FinishExercise) => format!(
                "Fell all your own sticks. You lose if you fell {}'s last one, or nothing.",
                user.opponent()
            ),
        };
        let title = format!("You are {user}: {}", hint.title().to_lowercase());
        Some(Remark::new(title, words::hint(hint, desk).unwrap_or(task)))
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Choosing(self.chosen), screen, area)
    }
}
