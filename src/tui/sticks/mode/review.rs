//! After a game: its verdict, another try at the first mistake, and what that mistake cost.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::sticks::Move;

use super::composing::Composing;
use super::play::Play;
use super::{Behavior, Mode, Secrecy, TO_BROWSING};
use crate::phrases::sticks as phrases;
use crate::tui::sticks::aim::Aim;
use crate::tui::sticks::analysis::Question;
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::game::{Game, Mistake};
use crate::tui::sticks::view::{self, Focus, Remark, Scene, Screen, Target};
use crate::tui::sticks::words;
use crate::tui::ui::coach::{self, Hint, ReviewAction};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};
use crate::tui::ui::tab::Wait;

/// The last position of a game. The answers stay hidden, so that a mistake can still be retried.
pub struct Over {
    game: Game,
}

/// The position before the first mistake, with the answers still hidden.
pub struct Retry {
    game: Game,
    mistake: Mistake,
    chosen: Move,
    hint: Hint,
}

/// The same position, with the answers.
pub struct Explained {
    game: Game,
    mistake: Mistake,
    /// A best move: the one that the user found, or the solver's.
    better: Move,
}

/// The actions that are the same at every stage. Any other stays at the stage.
fn update_any_stage(
    action: ReviewAction,
    game: &mut Game,
    desk: &mut Desk,
    shell: &mut Shell,
) -> Option<Mode> {
    match action {
        ReviewAction::TakeBack => match game.take_back() {
            Some(pair) => return Some(Play::start(game.clone(), pair, desk, shell)),
            None => shell.warn(coach::NOTHING_TO_TAKE_BACK),
        },
        ReviewAction::NextPuzzle => return Some(Composing::start(Kind::OnlyWinningMove, desk)),
        ReviewAction::Leave => return TO_BROWSING,
        ReviewAction::Quit => shell.request(Request::Quit),
        ReviewAction::Proceed | ReviewAction::Hint | ReviewAction::ShowAnswer => {}
    }
    None
}

impl Over {
    pub fn new(game: Game) -> Over {
        Over { game }
    }
}

impl Behavior for Over {
    type Action = ReviewAction;

    fn keys(&self, desk: &Desk) -> Keymap<ReviewAction> {
        coach::over_keys(self.game.first_mistake(desk).is_some())
    }

    fn update(&mut self, action: ReviewAction, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        let ReviewAction::Proceed = action else {
            return update_any_stage(action, &mut self.game, desk, shell);
        };
        if !self.game.is_appraised(desk) {
            shell.warn(words::THINKING);
            return None;
        }
        let retry = self
            .game
            .first_mistake(desk)
            .map(|mistake| Retry::start(self.game.clone(), mistake, desk));
        retry.or(TO_BROWSING)
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        desk.questions_on_results()
    }

    fn wait(&self, _: &Desk) -> Wait {
        Wait::Answer
    }

    fn secrecy(&self) -> Secrecy {
        Secrecy::Hidden
    }

    fn remark(&self, desk: &Desk) -> Option<Remark> {
        let has_won = desk.position().winner() == Some(self.game.pairing.user);
        let mistake = self
            .game
            .first_mistake(desk)
            .map(|mistake| mistake.turn + 1);
        let verdict = coach::verdict(has_won, self.game.hints, mistake);
        Some(Remark::new(
            "Review",
            if self.game.is_appraised(desk) {
                &verdict
            } else {
                words::THINKING
            },
        ))
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Stepping, screen, area)
    }
}

#[derive(Clone, Copy)]
pub enum RetryAction {
    Aim(Aim),
    Do(ReviewAction),
}

impl Retry {
    pub fn start(game: Game, mistake: Mistake, desk: &mut Desk) -> Mode {
        desk.go_to_turn(mistake.turn);
        Mode::Retry(Retry {
            game,
            mistake,
            chosen: mistake.appraisal.pair,
            hint: Hint::None,
        })
    }

    fn explain(&self, better: Move) -> Option<Mode> {
        Some(Mode::Explained(Explained {
            game: self.game.clone(),
            mistake: self.mistake,
            better,
        }))
    }

    fn try_chosen_move(&self, desk: &Desk, shell: &mut Shell) -> Option<Mode> {
        match desk
            .appraise(self.chosen)
            .map(|appraisal| appraisal.concession)
        {
            None => shell.warn(words::THINKING),
            Some(Some(_)) => shell.warn(coach::NOT_THE_BEST),
            Some(None) => {
                shell.say(format!("Right: no move is better than {}.", self.chosen));
                return self.explain(self.chosen);
            }
        }
        None
    }
}

impl Behavior for Retry {
    type Action = RetryAction;

    fn keys(&self, _: &Desk) -> Keymap<RetryAction> {
        Keymap::new("")
            .include(Aim::keys(), RetryAction::Aim)
            .include(coach::retry_keys(), RetryAction::Do)
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<RetryAction> {
        Aim::pointed(target, gesture).map(RetryAction::Aim)
    }

    fn update(&mut self, action: RetryAction, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        match action {
            RetryAction::Aim(aim) => self.chosen = aim.apply(self.chosen, desk.puzzle()),
            RetryAction::Do(ReviewAction::Proceed) => return self.try_chosen_move(desk, shell),
            RetryAction::Do(ReviewAction::Hint) => {
                self.hint = self
                    .game
                    .give_hint(self.hint, &mut self.chosen, desk, shell)
            }
            RetryAction::Do(ReviewAction::ShowAnswer) => {
                return self.explain(self.mistake.appraisal.best);
            }
            RetryAction::Do(other) => return update_any_stage(other, &mut self.game, desk, shell),
        }
        None
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        let after_chosen = desk
            .puzzle()
            .play(desk.position(), self.chosen)
            .ok()
            .map(Question::Line);
        after_chosen
            .into_iter()
            .chain(desk.questions_on_reasons(self.mistake.turn))
            .collect()
    }

    fn wait(&self, _: &Desk) -> Wait {
        Wait::Answer
    }

    fn secrecy(&self) -> Secrecy {
        Secrecy::Hidden
    }

    fn remark(&self, desk: &Desk) -> Option<Remark> {
        Some(match words::hint(self.hint, desk) {
            Some(hint) => Remark::new(self.hint.title(), hint),
            None => Remark::new(
                "Try again",
                coach::retry_invitation(&self.mistake.appraisal.pair.to_string()),
            ),
        })
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Choosing(self.chosen), screen, area)
    }
}

impl Behavior for Explained {
    type Action = ReviewAction;

    fn keys(&self, _: &Desk) -> Keymap<ReviewAction> {
        coach::explained_keys()
    }

    fn update(&mut self, action: ReviewAction, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        let ReviewAction::Proceed = action else {
            return update_any_stage(action, &mut self.game, desk, shell);
        };
        self.game.moves.truncate(self.mistake.turn);
        self.game.moves.push(self.better);
        Some(Play::start(self.game.clone(), self.better, desk, shell))
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        let position = desk.position();
        let mut questions = vec![Question::Race(position, self.mistake.appraisal.pair)];
        questions.push(Question::Values(position, self.better.pattern));
        questions.extend(
            desk.puzzle()
                .play(position, self.better)
                .ok()
                .map(Question::Needs),
        );
        questions.extend(desk.questions_on_line());
        questions
    }

    fn secrecy(&self) -> Secrecy {
        Secrecy::Shown
    }

    fn remark(&self, desk: &Desk) -> Option<Remark> {
        let mut appraisal = self.mistake.appraisal;
        appraisal.best = self.better;
        let cost = words::appraisal(appraisal, self.mistake.turn);
        let race = desk
            .facts()
            .race(desk.position(), appraisal.pair)
            .map(phrases::race_change);
        let after = race.map_or(String::new(), |race| {
            format!("\nAfter {}: {race}", appraisal.pair)
        });
        Some(Remark::new("What it cost", format!("Your {cost}{after}")))
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Choosing(self.better), screen, area)
    }
}
