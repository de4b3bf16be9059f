//! A game against the solver. It is played into the study as one variation.

use ringnim::Player;
use ringnim::sticks::{Move, Position, Study};

use super::analysis::{Appraisal, Question};
use super::desk::Desk;
use crate::tui::ui::coach::{Hint, Pairing};
use crate::tui::ui::shell::Shell;

/// What the user is asked to do.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Win,
    /// The first move is judged as soon as it is played.
    FindTheOnlyWinningMove,
    /// The rest of such an exercise.
    FinishExercise,
}

#[derive(Clone)]
pub struct Game {
    pub pairing: Pairing,
    pub task: Task,
    /// From the start of the puzzle.
    pub moves: Vec<Move>,
    /// How many of them were played before the game began.
    pub start: usize,
    pub hints: usize,
    /// The opponent's turns since its last mistake.
    pub good_moves: usize,
    /// The study without this game, so that a move that is taken back leaves no variation behind.
    study_before: Study,
}

/// A move of the user's that was worse than the best.
#[derive(Clone, Copy)]
pub struct Mistake {
    /// How many moves came before it.
    pub turn: usize,
    pub appraisal: Appraisal,
}

impl Game {
    /// A game from the current place, or from the start if the line has ended there.
    pub fn new(pairing: Pairing, task: Task, desk: &Desk) -> Game {
        let moves = if desk.position().ending().is_some() {
            Vec::new()
        } else {
            desk.played().to_vec()
        };
        Game {
            pairing,
            task,
            start: moves.len(),
            moves,
            hints: 0,
            good_moves: 0,
            study_before: desk.study().clone(),
        }
    }

    /// Whether it is a game of the puzzle on the desk.
    pub fn fits(&self, desk: &Desk) -> bool {
        self.study_before.puzzle() == desk.puzzle()
    }

    /// The game, taken up again in a study that may have changed since it was left.
    pub fn resumed(self, desk: &Desk) -> Game {
        Game {
            study_before: desk.study().clone(),
            ..self
        }
    }

    fn position_at(&self, turn: usize) -> Position {
        let moves = &self.moves[..turn.min(self.moves.len())];
        self.study_before
            .puzzle()
            .replay(moves)
            .unwrap_or(Position::START)
    }

    /// Puts the game into the study, and goes to its last move. If the study is full, that move is dropped.
    pub fn show(&mut self, desk: &mut Desk, shell: &mut Shell) {
        if let Some(optimal) = desk.facts().line(Position::START) {
            let _ = self.study_before.set_main_line(&optimal.moves);
        }
        let mut study = self.study_before.clone();
        match study.follow(&self.moves) {
            Ok(()) if self.task == Task::Win => desk.replace_study(study),
            // A guess in an exercise is not work that anyone would want to resume.
            Ok(()) => desk.workspace.adjust().study = study,
            Err(error) => {
                shell.warn(format!("That cannot be played: {error}."));
                self.moves = desk.played().to_vec();
            }
        }
    }

    /// The turns, counted from 0, on which the user has moved.
    fn users_turns(&self) -> impl DoubleEndedIterator<Item = usize> {
        (self.start..self.moves.len()).filter(|&turn| Player::after(turn) == self.pairing.user)
    }

    /// Takes back the user's last move and any reply, and returns that move.
    pub fn take_back(&mut self) -> Option<Move> {
        let turn = self.users_turns().next_back()?;
        self.moves.drain(turn..).next()
    }

    /// Whether enough is known to tell every mistake.
    pub fn is_appraised(&self, desk: &Desk) -> bool {
        (0..=self.moves.len())
            .all(|turn| desk.facts().knows(&Question::Line(self.position_at(turn))))
    }

    pub fn first_mistake(&self, desk: &Desk) -> Option<Mistake> {
        self.users_turns().find_map(|turn| {
            let appraisal =
                desk.facts()
                    .appraise(desk.puzzle(), self.position_at(turn), self.moves[turn])?;
            appraisal.concession.map(|_| Mistake { turn, appraisal })
        })
    }

    /// Gives the next hint for the current place: returns it, and turns `chosen` towards the best move.
    pub fn give_hint(
        &mut self,
        given: Hint,
        chosen: &mut Move,
        desk: &Desk,
        shell: &mut Shell,
    ) -> Hint {
        let Some(best) = desk.facts().best(desk.position()) else {
            shell.warn("The solver is still thinking.");
            return given;
        };
        let hint = given.next();
        self.hints += usize::from(hint != given);
        match hint {
            Hint::None | Hint::Reason => {}
            Hint::Part => chosen.pattern = best.pattern,
            Hint::Move => *chosen = best,
        }
        hint
    }
}
