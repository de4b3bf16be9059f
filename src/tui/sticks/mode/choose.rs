//! Choosing another move than the line's, to see what it is worth or to play it as a variation.

use ratatui::layout::Rect;
use ringnim::sticks::Move;

use super::walk::Walk;
use crate::tui::sticks::aim::{Aim, felling_something};
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::ring::anchor;
use crate::tui::sticks::view::scene::Focus;
use crate::tui::sticks::view::{Target, position};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{ENTER, ESC, key};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;

/// The game has not ended at the current place.
pub struct Choose {
    chosen: Move,
}

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aim),
    ChooseNextWin,
    /// Walks the proof after the chosen move, from this row.
    WalkProof(usize),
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

    /// The winning move after the chosen one, or else the optimal move.
    fn next_win(&self, state: &TabState) -> Option<Move> {
        let (position, facts) = (state.position(), state.facts());
        let felled = |win: Move| state.puzzle().fells(position, win);
        let wins = facts
            .choices(position)
            .map_or(&[][..], |choices| &choices.wins);
        let mut from_chosen = wins
            .iter()
            .skip_while(|&&win| felled(win) != felled(self.chosen));
        from_chosen.nth(1).copied().or(facts.best(position))
    }

    /// The moves from the start, the chosen one included.
    fn moves(&self, state: &TabState) -> Vec<Move> {
        [state.study().played(), &[self.chosen]].concat()
    }
}

impl Mode<TabState> for Choose {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        let chosen = self.chosen;
        let keys = Keymap::new()
            .pointer(move |&target, gesture| match (target, gesture) {
                (Target::Stick(stick), Gesture::Click) if stick == anchor(chosen) => {
                    Some(Action::PlayChosenMove)
                }
                (Target::Reason(row), Gesture::Click) => Some(Action::WalkProof(row)),
                _ => None,
            })
            .include(Aim::keys(), Action::Aim)
            .action("play", "play it as a variation", Action::PlayChosenMove)
            .on(&[ENTER])
            .action("cancel", "back to stepping", Action::Cancel)
            .on(&[ESC])
            .main(&[ENTER], "play it")
            .main(&[ESC], "back");
        if !state.document.is_shown() {
            return keys;
        }
        keys.action("win", "choose the next winning move", Action::ChooseNextWin)
            .on(&[key('!')])
            .action("why", "walk through its proof", Action::WalkProof(0))
            .on(&[key('y')])
            .main(&[key('y')], "why")
            .main(&[key('!')], "next win")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Aim(aim) => self.chosen = aim.apply(self.chosen, state.puzzle()),
            Action::ChooseNextWin => self.chosen = self.next_win(state).unwrap_or(self.chosen),
            Action::WalkProof(row) => return Walk::start(self.moves(state), row, state, context),
            Action::PlayChosenMove if state.add_line(&self.moves(state), true, context) => {
                return Next::Close;
            }
            Action::PlayChosenMove => {}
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
        position::draw(&state.scene(focus, screen.now), screen, area);
    }
}
