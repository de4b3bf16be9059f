//! Watching the solver play both sides.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::chess::Slide;

use super::play::leave_game;
use super::{Behavior, Mode, Playing};
use crate::phrases::chess as phrases;
use crate::tui::chess::desk::Desk;
use crate::tui::chess::game::Bout;
use crate::tui::chess::view::{self, GameScene, Screen};
use crate::tui::ui::coach::NOTHING_TO_TAKE_BACK;
use crate::tui::ui::key::{ENTER, ESC, RIGHT, SPACE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::shell::{Request, Shell};

pub struct Watching {
    bout: Bout,
    /// The slide that is shown, and when it will be played. There is none once the game is over.
    coming: Option<(Slide, Instant)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    PlayComingSlide,
    /// Makes the pace this many notches faster, or slower if negative.
    Hasten(isize),
    TakeOver,
    TakeBack,
    Leave,
    Quit,
}

impl Watching {
    pub fn start(bout: Bout, desk: &Desk, shell: &Shell) -> Mode {
        let coming = bout
            .game()
            .best_move()
            .map(|slide| (slide, desk.pace.next_step(shell.now)));
        Watching { bout, coming }.into()
    }

    fn play_coming_slide(mut self, desk: &Desk, shell: &Shell) -> Mode {
        if let Some((slide, _)) = self.coming {
            self.bout.play(slide);
        }
        Watching::start(self.bout, desk, shell)
    }
}

impl From<Watching> for Mode {
    fn from(state: Watching) -> Mode {
        Mode::Watching(state)
    }
}

impl Behavior for Watching {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        use Action::{Hasten, Leave, PlayComingSlide, Quit, TakeBack, TakeOver};
        let mut keys = Keymap::new("Watching the solver");
        if self.coming.is_some() {
            keys = keys
                .bind(&[(RIGHT, PlayComingSlide)], "play the next slide now")
                .bind(
                    &[
                        (key('-'), Hasten(-1)),
                        (key('+'), Hasten(1)),
                        (key('='), Hasten(1)),
                    ],
                    "slower or faster",
                )
                .bind(
                    &[(ENTER, TakeOver), (SPACE, TakeOver)],
                    "stop, and play the side to move",
                )
                .footer(&[ENTER], "take over")
                .footer(&[key('-'), key('+')], "pace");
        }
        keys.bind(
            &[(key('u'), TakeBack)],
            "stop, and go back to your side's last turn",
        )
        .bind(&[(ESC, Leave)], "leave; you can return to the game")
        .bind(&[(key('q'), Quit)], "quit")
        .footer(&[key('u')], "back")
        .footer(&[ESC], "leave")
    }

    fn update(mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            Action::PlayComingSlide => return self.play_coming_slide(desk, shell),
            Action::Hasten(notches) => {
                desk.pace = desk.pace.faster(notches);
                shell.say(desk.pace.describe());
                return Watching::start(self.bout, desk, shell);
            }
            Action::TakeOver => {
                self.bout.pairing.user = self.bout.game().mover();
                return Playing::start(self.bout, desk);
            }
            Action::TakeBack => match self.bout.take_back() {
                Some(slide) => return Playing::again(self.bout, slide),
                None => shell.warn(NOTHING_TO_TAKE_BACK),
            },
            Action::Leave => return leave_game(self.bout, desk, shell),
            Action::Quit => shell.request(Request::Quit),
        }
        self.into()
    }

    fn due(&self) -> Option<Instant> {
        self.coming.map(|(_, due)| due)
    }

    fn wake(self, desk: &mut Desk, shell: &mut Shell) -> Mode {
        if self.due().is_none_or(|due| shell.now < due) {
            return self.into();
        }
        shell.notice = None;
        self.play_coming_slide(desk, shell)
    }

    fn leave(self, desk: &mut Desk) {
        desk.keep_game(self.bout);
    }

    fn draw(&self, _: &mut Desk, screen: &mut Screen, area: Rect, shell: &Shell) -> Line<'static> {
        let (mover, slide) = (
            self.bout.game().mover(),
            self.coming.map(|(slide, _)| slide),
        );
        let situation = match slide {
            Some(slide) => format!("{mover} slides {}.", phrases::slide(slide)),
            None => format!("{mover} cannot move, so {} wins.", mover.opponent()),
        };
        let scene = GameScene {
            bout: &self.bout,
            visibility: self.bout.visibility,
            slide,
            chooser: None,
            situation,
        };
        view::draw_game(&scene, screen, area, shell)
    }
}
