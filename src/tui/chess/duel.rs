//! Playing the current board out, against the solver or as a spectator. The script is not touched.

use ringnim::Player;
use ringnim::chess::{Cell, Game, Slide};

use super::state::{ChessTab, Duel};
use super::why::advice;
use crate::tui::action::Action;
use crate::tui::shell::Shell;

impl ChessTab {
    /// Starts a game from the script's board. With no user, the solver plays both sides.
    pub(super) fn start_duel(&mut self, user: Option<Player>, shell: &mut Shell) {
        let game = Game::new(self.timeline().board());
        if game.is_over() {
            return shell.warn("No piece can move on this board: Alice has lost already.");
        }
        self.duel = Some(Duel {
            game,
            user: user.unwrap_or(Player::Alice),
            pick: None,
        });
        self.autoplay.running = user.is_none();
        self.let_solver_move();
    }

    /// Plays one move for the spectator.
    pub fn tick(&mut self) {
        self.play_best();
        self.autoplay.running &= self.duel.as_ref().is_some_and(|duel| !duel.game.is_over());
        self.pick_near_focus();
        self.refresh_preview();
    }

    pub(super) fn update_duel(&mut self, action: Action, shell: &mut Shell) {
        let Some(duel) = &mut self.duel else { return };
        if action == Action::Back {
            return self.go_to(self.timeline().step());
        }
        let was_watching = std::mem::replace(
            &mut self.autoplay.running,
            action == Action::Autoplay && !duel.game.is_over(),
        );
        // Whoever stops watching takes over the side to move, unless they go back to a turn of their own.
        if was_watching && action != Action::Undo {
            duel.user = duel.game.mover();
        }
        let resize =
            |tab: &mut ChessTab, slide: Slide, distance: u64| tab.pick(Slide { distance, ..slide });
        match (action, duel.pick) {
            (Action::Confirm, _) if was_watching => {}
            (Action::Slide(slide), _) | (Action::Confirm, Some(slide)) => {
                duel.user = duel.game.mover();
                if duel.game.play(slide).is_ok() {
                    self.focus = Cell(slide.cell.0 - slide.distance);
                    self.let_solver_move();
                }
            }
            (Action::Undo, _) => {
                let played = duel.game.history().len();
                match (0..played).rfind(|&turn| Player::after(turn) == duel.user) {
                    Some(turn) => {
                        let slide = (turn..played).filter_map(|_| duel.game.take_back()).last();
                        slide.inspect(|&slide| self.pick(slide));
                    }
                    None => shell.warn("You have no move to take back."),
                }
            }
            (Action::Hint, _) => {
                shell.say(advice(&duel.game));
                duel.game.winning_move().inspect(|&slide| self.pick(slide));
            }
            (Action::Focus(cell), _) => {
                self.focus = cell;
                self.pick_near_focus();
            }
            (Action::Select(by), Some(slide)) => {
                self.focus = slide.cell;
                self.pick(Slide {
                    cell: self
                        .neighbor(by, |piece| piece.gap() > 0)
                        .unwrap_or(slide.cell),
                    distance: 1,
                });
            }
            (Action::Step(by), Some(slide)) => resize(
                self,
                slide,
                slide.distance.saturating_add_signed(-by as i64),
            ),
            (Action::Scale(by), Some(slide)) => resize(
                self,
                slide,
                if by > 0 {
                    slide.distance * 2
                } else {
                    slide.distance / 2
                },
            ),
            (Action::GoTo(end), Some(slide)) => {
                resize(self, slide, if end == 0 { u64::MAX } else { 1 })
            }
            _ => {}
        }
    }

    /// Picks a slide of a piece that can move, with its distance brought within the gap.
    pub(super) fn pick(&mut self, Slide { cell, distance }: Slide) {
        let gap = self
            .around(cell)
            .1
            .next()
            .filter(|piece| piece.cell == cell)
            .map_or(0, |piece| piece.gap());
        if let Some(duel) = self.duel.as_mut().filter(|_| gap > 0) {
            duel.pick = Some(Slide {
                cell,
                distance: distance.clamp(1, gap),
            });
            self.focus = cell;
        }
    }

    fn pick_near_focus(&mut self) {
        let (before, from) = self.around(self.focus);
        let nearest = from
            .chain(before)
            .find(|piece| piece.gap() > 0)
            .map(|piece| Slide {
                cell: piece.cell,
                distance: 1,
            });
        if let Some(duel) = &mut self.duel {
            duel.pick = nearest;
        }
        if let Some(slide) = nearest.filter(|_| !self.autoplay.running) {
            self.focus = slide.cell;
        }
    }

    fn let_solver_move(&mut self) {
        if self
            .duel
            .as_ref()
            .is_some_and(|duel| duel.game.mover() != duel.user)
        {
            self.play_best();
        }
        self.pick_near_focus();
    }

    fn play_best(&mut self) {
        if let Some(Duel { game, .. }) = &mut self.duel
            && let Some(slide) = game.best_move()
            && game.play(slide).is_ok()
        {
            self.focus = Cell(slide.cell.0 - slide.distance);
        }
    }
}
