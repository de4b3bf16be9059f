//! Waiting for a fresh puzzle.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::Player;
use ringnim::sticks::{Move, Study};

use super::play::Play;
use super::waiting::WaitAction;
use super::{Behavior, Mode, Secrecy, TO_BROWSING};
use crate::tui::sticks::analysis::Question;
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::game::{Game, Task};
use crate::tui::sticks::view::{self, Focus, Remark, Scene, Screen};
use crate::tui::sticks::work::Work;
use crate::tui::ui::coach::{Opponent, Pairing};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::shell::Shell;
use crate::tui::ui::tab::Wait;
use crate::tui::work::Source;

pub struct Composing {
    kind: Kind,
    seed: u64,
}

impl Composing {
    pub fn start(kind: Kind, desk: &mut Desk) -> Mode {
        /// The seed is part of the puzzle's name, so it is kept short.
        const SEEDS: u64 = 1_000_000;
        Mode::Composing(Composing {
            kind,
            seed: desk.rng.u64(..SEEDS),
        })
    }
}

impl Behavior for Composing {
    type Action = WaitAction;

    fn keys(&self, _: &Desk) -> Keymap<WaitAction> {
        WaitAction::keys()
    }

    fn update(&mut self, action: WaitAction, _: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        action.apply(shell)
    }

    fn advance(&mut self, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        let puzzle = desk.facts().composed(self.kind, self.seed)?.clone();
        let name = format!("Puzzle {}", self.seed);
        desk.open(
            Work::new(Study::new(puzzle)),
            Source::Repeatable(name),
            shell,
        );
        if self.kind != Kind::OnlyWinningMove {
            return TO_BROWSING;
        }
        desk.hides_answers = true;
        let pairing = Pairing {
            user: Player::Alice,
            opponent: Opponent::Perfect,
        };
        let game = Game::new(pairing, Task::FindTheOnlyWinningMove, desk);
        Some(Play::start(game, Move::default(), desk, shell))
    }

    fn questions(&self, _: &Desk) -> Vec<Question> {
        vec![Question::Compose(self.kind, self.seed)]
    }

    fn wait(&self, _: &Desk) -> Wait {
        Wait::Answer
    }

    /// The user may have come from a game whose answers they do not want to see.
    fn secrecy(&self) -> Secrecy {
        Secrecy::Hidden
    }

    fn remark(&self, _: &Desk) -> Option<Remark> {
        Some(Remark::new("Composing a fresh puzzle", self.kind.detail()))
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Stepping, screen, area)
    }
}
