//! Choosing another move than the line's, to see what it is worth or to play it as a variation.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::sticks::Move;

use super::{Behavior, Mode, TO_BROWSING};
use crate::tui::sticks::aim::{Aim, felling_something};
use crate::tui::sticks::analysis::Question;
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::view::{self, Focus, Scene, Screen, Target};
use crate::tui::ui::key::{ENTER, ESC, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};

/// The game has not ended at the current place.
pub struct Choose {
    chosen: Move,
}

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aim),
    PlayChosenMove,
    Cancel,
    Quit,
}

impl Choose {
    /// Starts from the line's next move, unless that would give it away.
    pub fn start(aim: Aim, desk: &Desk, shell: &mut Shell) -> Option<Mode> {
        if desk.position().ending().is_some() {
            shell.warn("The game is over. Step back with ← to try another move.");
            return None;
        }
        let neutral = || felling_something(Move::default(), desk.puzzle(), desk.position());
        let first = desk
            .next_move()
            .filter(|_| !desk.hides_answers)
            .unwrap_or_else(neutral);
        Some(Mode::Choose(Choose {
            chosen: aim.apply(first, desk.puzzle()),
        }))
    }
}

impl Behavior for Choose {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        Keymap::new("Trying a move")
            .bind(
                &[(ENTER, Action::PlayChosenMove)],
                "play it as a variation, which goes on optimally",
            )
            .bind(&[(ESC, Action::Cancel)], "back to stepping")
            .bind(&[(key('q'), Action::Quit)], "quit")
            .include(Aim::keys(), Action::Aim)
            .footer(&[ENTER], "play it")
            .footer(&[ESC], "back to stepping")
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<Action> {
        if (target, gesture) == (Target::Move(self.chosen), Gesture::Click) {
            return Some(Action::PlayChosenMove);
        }
        Aim::pointed(target, gesture).map(Action::Aim)
    }

    fn update(&mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        match action {
            Action::Aim(aim) => self.chosen = aim.apply(self.chosen, desk.puzzle()),
            Action::PlayChosenMove => {
                match desk.follow(&[desk.played(), &[self.chosen]].concat()) {
                    Ok(()) => return TO_BROWSING,
                    Err(error) => shell.warn(format!("That cannot be played: {error}.")),
                }
            }
            Action::Cancel => return TO_BROWSING,
            Action::Quit => shell.request(Request::Quit),
        }
        None
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        /// More patterns on each side of the chosen one than a tall terminal shows.
        const NEIGHBORS: usize = 16;
        let (position, pattern) = (desk.position(), self.chosen.pattern);
        let mut questions = vec![Question::Line(position)];
        if let Ok(next) = desk.puzzle().play(position, self.chosen) {
            questions.extend([
                Question::Line(next),
                Question::Needs(position),
                Question::Needs(next),
            ]);
        }
        questions.push(Question::Race(position, self.chosen));
        let mut near: Vec<usize> =
            (pattern.saturating_sub(NEIGHBORS)..=pattern + NEIGHBORS).collect();
        near.retain(|&other| other < desk.puzzle().patterns().len());
        near.sort_by_key(|other| other.abs_diff(pattern));
        questions.extend(
            near.into_iter()
                .map(|pattern| Question::Values(position, pattern)),
        );
        questions.extend(desk.questions_on_line());
        questions
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Choosing(self.chosen), screen, area)
    }
}
