//! The user's turn in a game against the solver. The script is not touched.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::chess::Slide;

use super::{Behavior, Mode, PASTE_NEEDS_SCRIPT, Reviewing, Watching};
use crate::phrases::chess as phrases;
use crate::tui::chess::desk::Desk;
use crate::tui::chess::game::{Bout, Chooser, ChooserAction, Purpose};
use crate::tui::chess::view::{self, GameScene, Screen, Target};
use crate::tui::ui::coach::{NOTHING_TO_TAKE_BACK, PlayAction, play_keys};
use crate::tui::ui::key::key;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};

pub struct Playing {
    bout: Bout,
    chooser: Chooser,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(ChooserAction),
    Coach(PlayAction),
    ToggleAnswers,
    Watch,
}

impl Playing {
    /// Lets the opponent move if it is its turn, and goes on to the user's turn or to the end of the game.
    pub fn start(mut bout: Bout, desk: &mut Desk) -> Mode {
        bout.let_opponent_move(&mut desk.rng);
        match Chooser::new(&bout) {
            Some(chooser) => Playing { bout, chooser }.into(),
            None => Reviewing::over(bout),
        }
    }

    /// The user's turn, with a slide that has been taken back.
    pub fn again(bout: Bout, slide: Slide) -> Mode {
        Playing {
            bout,
            chooser: Chooser::at(slide),
        }
        .into()
    }

    fn coach(mut self, action: PlayAction, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            PlayAction::PlayChosenMove => match self.chooser.confirmed(&self.bout) {
                Ok(slide) => return self.play(slide, desk),
                Err(reason) => shell.warn(reason),
            },
            PlayAction::Hint => self.chooser.give_hint(&mut self.bout),
            PlayAction::TakeBack => match self.bout.take_back() {
                Some(slide) => self.chooser = Chooser::at(slide),
                None => shell.warn(NOTHING_TO_TAKE_BACK),
            },
            PlayAction::NextPuzzle => return next_exercise(self.bout, desk),
            PlayAction::Leave => return leave_game(self.bout, desk, shell),
            PlayAction::Quit => shell.request(Request::Quit),
        }
        self.into()
    }

    fn play(mut self, slide: Slide, desk: &mut Desk) -> Mode {
        if self.is_exercise() {
            return Reviewing::judged(self.bout, slide, self.chooser);
        }
        self.bout.play(slide);
        Playing::start(self.bout, desk)
    }

    fn is_exercise(&self) -> bool {
        self.bout.purpose == Purpose::FindTheWinningSlide && self.bout.turns().is_empty()
    }

    fn situation(&self) -> String {
        let user = self.bout.pairing.user;
        match self.bout.turns().last() {
            None if self.is_exercise() => format!("You are {user}. Find the slide that wins."),
            None => format!("You are {user}. Whoever cannot move loses."),
            Some(turn) => format!(
                "You are {user}. {} slid {}.",
                user.opponent(),
                phrases::slide(turn.slide)
            ),
        }
    }
}

/// Returns to the script, and keeps the game.
pub fn leave_game(bout: Bout, desk: &mut Desk, shell: &mut Shell) -> Mode {
    desk.keep_game(bout);
    shell.say("The script is as you left it. \"play\" can return to the game.");
    Mode::default()
}

/// A game on the user's own board can be returned to afterwards.
pub fn next_exercise(bout: Bout, desk: &mut Desk) -> Mode {
    desk.keep_game(bout);
    Playing::start(Bout::exercise(&mut desk.rng), desk)
}

impl From<Playing> for Mode {
    fn from(state: Playing) -> Mode {
        Mode::Playing(state)
    }
}

impl Behavior for Playing {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        let own = Keymap::new("")
            .include(play_keys(), Action::Coach)
            .section("During a game of Chess")
            .bind(
                &[(key('a'), Action::ToggleAnswers)],
                "hide or show the answers",
            )
            .bind(
                &[(key('w'), Action::Watch)],
                "watch the solver play on for both sides",
            );
        self.chooser.keys(
            own,
            Action::Coach(PlayAction::PlayChosenMove),
            Action::Choose,
        )
    }

    fn pointed(&self, target: &Target, gesture: Gesture) -> Option<Action> {
        ChooserAction::pointed(target, gesture).map(Action::Choose)
    }

    fn update(mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            Action::Choose(action) => self.chooser.update(action, &self.bout),
            Action::Coach(action) => return self.coach(action, desk, shell),
            Action::ToggleAnswers => self.bout.visibility = self.bout.visibility.toggled(),
            Action::Watch => return Watching::start(self.bout, desk, shell),
        }
        self.into()
    }

    fn is_typing(&self, _: &Desk) -> bool {
        self.chooser.is_typing()
    }

    fn paste(mut self, pasted: String, _: &mut Desk, shell: &mut Shell) -> Mode {
        if !self.chooser.paste(&pasted, &self.bout) {
            shell.warn(PASTE_NEEDS_SCRIPT);
        }
        self.into()
    }

    fn leave(self, desk: &mut Desk) {
        desk.keep_game(self.bout);
    }

    fn draw(&self, _: &mut Desk, screen: &mut Screen, area: Rect, shell: &Shell) -> Line<'static> {
        let scene = GameScene {
            bout: &self.bout,
            visibility: self.bout.visibility,
            slide: Some(self.chooser.slide),
            chooser: Some(&self.chooser),
            situation: self.situation(),
        };
        view::draw_game(&scene, screen, area, shell)
    }
}
