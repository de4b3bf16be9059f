//! What a match needs of its game.

use ratatui::layout::Rect;
use ringnim::Player;

use super::pairing::LeftMatch;
use crate::exercise::Level;
use crate::tui::tab::Game;
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Next;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

/// How much of this turn's answer a hint gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// Something true and useful that is not the move.
    Clue,
    /// The pattern, or the piece.
    Part,
    Move,
}

/// What a move is worth.
pub struct Judgment {
    pub wins: bool,
    /// Whether no move is better.
    pub is_best: bool,
}

/// What a mode says in place of the reason. It is shown even while the answers are hidden, as a hint must be.
pub struct Remark {
    pub title: String,
    pub text: String,
}

impl Remark {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Remark {
        Remark {
            title: title.into(),
            text: text.into(),
        }
    }
}

/// A match as its game is to show it.
#[derive(Clone, Copy)]
pub struct Situation<M> {
    /// The move to mark: the user's choice, or the answer that refutes their last move.
    pub chosen: Option<M>,
    /// The move that the user played here, while the game is back before their mistake.
    pub mistake: Option<M>,
    /// How many of the game's moves have been played in this match.
    pub turns: usize,
    pub is_exercise: bool,
    pub visibility: Visibility,
}

/// A game in progress. A method that needs the solver gives `None` until the answer is known, and is called again
/// after each event.
pub trait Playable: Sized + 'static {
    /// The state of its tab.
    type State: Game;
    type Move: Copy;
    /// A change to the chosen move.
    type Aim: Clone + 'static;

    fn left_match(state: &mut Self::State) -> &mut Option<LeftMatch<Self::State>>;

    /// Opens a fresh exercise as a document of its own.
    fn deal(level: Level, context: &mut Context) -> Next<Self::State>;

    /// How many moves have been played since the start of the game, which may lie before the match.
    fn moves_played(&self) -> usize;

    /// Nobody, while the game goes on.
    fn winner(&self) -> Option<Player>;

    /// Plays a legal move.
    fn play(&mut self, played: Self::Move);

    fn take_back(&mut self);

    fn aim_keys() -> Keymap<Self::Aim>;

    fn aim(&self, aim: Self::Aim, chosen: Self::Move) -> Self::Move;

    /// The move from which the user starts to choose. It must give no answer away.
    fn first_choice(&self) -> Option<Self::Move>;

    /// A legal move as the user types it. The error is a sentence for them.
    fn read_move(&self, typed: &str) -> Result<Self::Move, String>;

    /// A move in a sentence.
    fn name(played: Self::Move) -> String;

    /// The best move, or with a seed a believable mistake, if there is one.
    fn reply(&self, mistake_seed: Option<u64>, state: &mut Self::State) -> Option<Self::Move>;

    fn judge(&self, tried: Self::Move, state: &mut Self::State) -> Option<Judgment>;

    /// A hint's words, and the chosen move turned towards the best as far as they tell.
    fn hint(
        &self,
        hint: Hint,
        chosen: Self::Move,
        state: &Self::State,
    ) -> Option<(String, Self::Move)>;

    /// What the user is to do on their turn, unless that is the first of an exercise.
    fn task(&self, state: &Self::State) -> String;

    /// Why a best move is right, and what the user's mistake cost.
    fn explain(&self, best: Self::Move, mistake: Option<Self::Move>, state: &Self::State)
    -> String;

    /// Brings the tab in line with the match, after every event. Returns false if the match cannot go on.
    fn show(
        &mut self,
        situation: Situation<Self::Move>,
        state: &mut Self::State,
        context: &mut Context,
    ) -> bool;

    /// The user leaves, and may change the tab before they return.
    fn pause(&mut self) {}

    fn render(
        &self,
        situation: Situation<Self::Move>,
        remark: Remark,
        state: &Self::State,
        screen: &mut Screen,
        area: Rect,
    );
}
