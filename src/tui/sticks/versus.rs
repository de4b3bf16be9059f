//! Playing against the solver, and the review afterwards.

use ringnim::Player;
use ringnim::sticks::{Concession, Move, Stick};
use ringnim::text::counted;

use super::state::{Mode, SticksTab, Versus};
use crate::tui::action::Action;
use crate::tui::shell::Shell;

impl SticksTab {
    pub(super) fn start_versus(&mut self, user: Player, shell: &mut Shell) {
        if self.table().is_none() {
            return shell.warn("The solver is not ready yet.");
        }
        if self.study().position().ending().is_some() {
            self.go_to(0, 0);
        }
        self.mode = Mode::Versus(Versus {
            user,
            start: self.study().turn(),
            lines: self.study().lines().len(),
            hints: 0,
        });
        (self.selected, self.choosing) = (Move::default(), false);
        self.let_solver_move(user, shell);
    }

    pub(super) fn update_versus(&mut self, versus: Versus, action: Action, shell: &mut Shell) {
        let (line, turn) = (self.study().current(), self.study().turn());
        match action {
            Action::Back => {
                let mistake = self.first_mistake(versus);
                (self.mode, self.hidden) = (Mode::Browse, self.hidden && mistake.is_none());
                self.go_to(line, mistake.map_or(turn, |(turn, _)| turn));
                if mistake.is_some() {
                    shell.say("Your first mistake was here: it is the next move.");
                }
            }
            Action::Undo => {
                match (versus.start..turn).rfind(|&turn| Player::after(turn) == versus.user) {
                    Some(turn) => {
                        self.go_to(line, turn);
                        self.selected = self.study().line()[turn];
                        shell.say(format!("Took back {}.", self.selected));
                    }
                    None => shell.warn("You have no move to take back."),
                }
            }
            _ if !self.conceals() => {}
            Action::Choose(pair) if pair == self.selected => {
                self.update_versus(versus, Action::Confirm, shell)
            }
            Action::Confirm => {
                self.play(self.selected, shell);
                self.let_solver_move(versus.user, shell);
            }
            Action::Hint => {
                if let Some((best, outcome)) = self
                    .table()
                    .and_then(|table| table.best(self.study().position()))
                {
                    self.selected = best;
                    self.mode = Mode::Versus(Versus {
                        hints: versus.hints + 1,
                        ..versus
                    });
                    let prospect = if outcome.winner == versus.user {
                        "wins in"
                    } else {
                        "loses, but lasts"
                    };
                    shell.say(format!(
                        "Hint: {best} {prospect} {}. Enter plays it.",
                        counted(outcome.turns, "turn")
                    ));
                }
            }
            action => self.choose(action),
        }
    }

    fn let_solver_move(&mut self, user: Player, shell: &mut Shell) {
        let position = self.study().position();
        if let Some((reply, _)) = self
            .table()
            .filter(|_| position.mover() != user)
            .and_then(|table| table.best(position))
        {
            self.play(reply, shell);
        }
        // The last choice now fells nothing, and one Enter too many should not lose the game.
        let (puzzle, down) = (self.study().puzzle(), self.study().position().down());
        let mut turned = (0..Stick::COUNT as i8).map(|by| Move {
            rotation: self.selected.rotation.turned(by),
            ..self.selected
        });
        self.selected = turned
            .find(|&pair| !(puzzle.hits(pair) - down).is_empty())
            .unwrap_or(self.selected);
    }

    /// The turn before the user's first inferior move of this game, and its cost.
    fn first_mistake(&self, versus: Versus) -> Option<(usize, Concession)> {
        let mut own_turns =
            (versus.start..self.study().turn()).filter(|&turn| Player::after(turn) == versus.user);
        own_turns.find_map(|turn| Some((turn, self.concession_at(turn)?)))
    }

    /// What the line's move after this many others gives away.
    pub(super) fn concession_at(&self, turn: usize) -> Option<Concession> {
        let value = self.table()?.value(
            self.study().position_at(turn),
            *self.study().line().get(turn)?,
        )?;
        value.concession(Player::after(turn), self.outcome_at(turn)?)
    }

    /// The verdict on a finished game.
    pub(super) fn review(&self, versus: Versus) -> String {
        let result = if self.study().position().winner() == Some(versus.user) {
            "You win"
        } else {
            "You lose"
        };
        let hints = if versus.hints == 0 {
            String::new()
        } else {
            format!(", with {}", counted(versus.hints, "hint"))
        };
        match self.first_mistake(versus) {
            Some((turn, cost)) => {
                format!(
                    "{result}{hints}. First mistake: on turn {}, {} {cost}. Enter goes there.",
                    turn + 1,
                    self.study().line()[turn]
                )
            }
            None => {
                format!("{result}{hints}. You made no mistake: every move was as good as the best.")
            }
        }
    }
}
