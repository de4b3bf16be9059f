//! Choosing another move than the line's, to see what it is worth or to play it as a variation.

use ratatui::layout::Rect;
use ringnim::sticks::Move;

use crate::tui::sticks::aim::{Aim, felling_something};
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::position;
use crate::tui::sticks::view::scene::{Focus, Target};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{ENTER, ESC};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::screen::Screen;

/// The game has not ended at the current place.
pub struct Choose {
    chosen: Move,
}

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aim),
    PlayChosenMove,
    Cancel,
}

impl Choose {
    /// Starts from the line's next move, unless that would give it away.
    pub fn start(aim: Aim, state: &TabState, context: &mut Context) -> Next {
        if state.position().ending().is_some() {
            context.warn("The game is over. Step back with ← to try another move.");
            return Next::Stay;
        }
        let neutral = || felling_something(Move::default(), state.puzzle(), state.position());
        let next_move = || state.study().line().get(state.study().turn()).copied();
        let first = state.document.visibility().allow(next_move).flatten();
        let chosen = aim.apply(first.unwrap_or_else(neutral), state.puzzle());
        Next::open(Choose { chosen })
    }
}

impl Mode<TabState> for Choose {
    type Action = Action;

    fn keys(&self, _: &TabState) -> Keymap<Action> {
        let second_click = (Target::Move(self.chosen), Gesture::Click);
        Keymap::new()
            .pointer(move |&target, gesture| {
                ((target, gesture) == second_click).then_some(Action::PlayChosenMove)
            })
            .include(Aim::keys(), Action::Aim)
            .action("play", "play it as a variation", Action::PlayChosenMove)
            .on(&[ENTER])
            .action("cancel", "back to stepping", Action::Cancel)
            .on(&[ESC])
            .main(&[ENTER], "play it")
            .main(&[ESC], "back")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Aim(aim) => self.chosen = aim.apply(self.chosen, state.puzzle()),
            Action::PlayChosenMove => {
                match state.follow(&[state.work().played(), &[self.chosen]].concat()) {
                    Ok(()) => return Next::Close,
                    Err(error) => context.warn(format!("That cannot be played: {error}.")),
                }
            }
            Action::Cancel => return Next::Close,
        }
        Next::Stay
    }

    fn advance(&mut self, state: &mut TabState, _: &mut Context) -> Next {
        state.ask_about_move(self.chosen);
        state.study_line();
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        let focus = Focus::Choosing(self.chosen);
        position::draw(&state.scene(screen.now), focus, screen, area);
    }
}
