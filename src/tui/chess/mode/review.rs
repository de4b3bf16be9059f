//! After a game: its verdict, a retry of the first mistake, and the explanation.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::chess::Slide;

use super::play::{leave_game, next_exercise};
use super::{Behavior, Mode, Playing};
use crate::phrases::chess as phrases;
use crate::tui::chess::desk::{Desk, Visibility};
use crate::tui::chess::game::{Bout, Chooser, ChooserAction, Purpose};
use crate::tui::chess::view::{self, GameScene, Screen, Target};
use crate::tui::ui::coach::{self, NOT_THE_BEST, NOTHING_TO_TAKE_BACK, ReviewAction};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};

pub struct Reviewing {
    bout: Bout,
    stage: Stage,
}

enum Stage {
    Over,
    /// The game is back before the mistake, which was `played`.
    Retrying {
        played: Slide,
        chooser: Chooser,
    },
    /// The game is still there, and the user has found or been shown the `right` slide.
    Explained {
        right: Slide,
        was_found: bool,
    },
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(ChooserAction),
    Coach(ReviewAction),
}

impl Reviewing {
    pub fn over(bout: Bout) -> Mode {
        Reviewing {
            bout,
            stage: Stage::Over,
        }
        .into()
    }

    /// Judges a slide without playing it. The chooser keeps its hints for the retry.
    pub fn judged(bout: Bout, slide: Slide, mut chooser: Chooser) -> Mode {
        chooser.line.clear();
        let stage = if bout.wins(slide) {
            Stage::Explained {
                right: slide,
                was_found: true,
            }
        } else {
            Stage::Retrying {
                played: slide,
                chooser,
            }
        };
        Reviewing { bout, stage }.into()
    }

    fn coach(mut self, action: ReviewAction, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            ReviewAction::Proceed => return self.proceed(desk, shell),
            ReviewAction::Hint => {
                if let Stage::Retrying { chooser, .. } = &mut self.stage {
                    chooser.give_hint(&mut self.bout);
                }
            }
            ReviewAction::ShowAnswer => {
                if let Some(right) = self.bout.game().winning_move() {
                    self.stage = Stage::Explained {
                        right,
                        was_found: false,
                    };
                }
            }
            ReviewAction::TakeBack => match self.bout.take_back() {
                Some(slide) => return Playing::again(self.bout, slide),
                None => shell.warn(NOTHING_TO_TAKE_BACK),
            },
            ReviewAction::NextPuzzle => return next_exercise(self.bout, desk),
            ReviewAction::Leave => return leave_game(self.bout, desk, shell),
            ReviewAction::Quit => shell.request(Request::Quit),
        }
        self.into()
    }

    fn proceed(mut self, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match &mut self.stage {
            Stage::Over => match self
                .bout
                .first_mistake()
                .and_then(|turn| self.bout.rewind(turn))
            {
                Some(played) => {
                    self.stage = Stage::Retrying {
                        played,
                        chooser: Chooser::at(played),
                    }
                }
                None => shell.say("You made no mistake, so there is nothing to retry."),
            },
            Stage::Retrying { chooser, .. } => match chooser.confirmed(&self.bout) {
                Ok(right) if self.bout.wins(right) => {
                    self.stage = Stage::Explained {
                        right,
                        was_found: true,
                    }
                }
                Ok(_) => {
                    chooser.line.clear();
                    shell.warn(NOT_THE_BEST);
                }
                Err(reason) => shell.warn(reason),
            },
            Stage::Explained { right, .. } => {
                self.bout.play(*right);
                if self.bout.purpose == Purpose::FindTheWinningSlide {
                    self.bout.visibility = Visibility::Shown;
                }
                return Playing::start(self.bout, desk);
            }
        }
        self.into()
    }

    fn situation(&self) -> String {
        match self.stage {
            Stage::Over => {
                let has_won = self.bout.game().winner() == self.bout.pairing.user;
                let first_mistake = self.bout.first_mistake().map(|index| index + 1);
                coach::verdict(has_won, self.bout.hints, first_mistake)
            }
            Stage::Retrying { played, .. } => coach::retry_invitation(&phrases::slide(played)),
            Stage::Explained { right, was_found } => {
                let opening = if was_found {
                    "Right: sliding"
                } else {
                    "The answer: sliding"
                };
                let (slide, opponent) = (phrases::slide(right), self.bout.pairing.user.opponent());
                format!(
                    "{opening} {slide} makes the nim sum 0. Whatever {opponent} slides, you can make it 0 again."
                )
            }
        }
    }
}

impl From<Reviewing> for Mode {
    fn from(state: Reviewing) -> Mode {
        Mode::Reviewing(state)
    }
}

impl Behavior for Reviewing {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        let own = |keys: Keymap<ReviewAction>| Keymap::new("").include(keys, Action::Coach);
        match &self.stage {
            Stage::Over => own(coach::over_keys(self.bout.first_mistake().is_some())),
            Stage::Retrying { chooser, .. } => chooser.keys(
                own(coach::retry_keys()),
                Action::Coach(ReviewAction::Proceed),
                Action::Choose,
            ),
            Stage::Explained { .. } => own(coach::explained_keys()),
        }
    }

    fn pointed(&self, target: &Target, gesture: Gesture) -> Option<Action> {
        let Stage::Retrying { .. } = self.stage else {
            return None;
        };
        ChooserAction::pointed(target, gesture).map(Action::Choose)
    }

    fn update(mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            Action::Choose(action) => {
                if let Stage::Retrying { chooser, .. } = &mut self.stage {
                    chooser.update(action, &self.bout);
                }
                self.into()
            }
            Action::Coach(action) => self.coach(action, desk, shell),
        }
    }

    fn leave(self, desk: &mut Desk) {
        desk.keep_game(self.bout);
    }

    fn draw(&self, _: &mut Desk, screen: &mut Screen, area: Rect, shell: &Shell) -> Line<'static> {
        let (visibility, slide, chooser) = match &self.stage {
            Stage::Over => (Visibility::Shown, None, None),
            Stage::Retrying { chooser, .. } => {
                (Visibility::Hidden, Some(chooser.slide), Some(chooser))
            }
            Stage::Explained { right, .. } => (Visibility::Shown, Some(*right), None),
        };
        let scene = GameScene {
            bout: &self.bout,
            visibility,
            slide,
            chooser,
            situation: self.situation(),
        };
        view::draw_game(&scene, screen, area, shell)
    }
}
