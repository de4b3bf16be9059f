//! Playing against the solver: the opponents, keys and words that both tabs share.
//!
//! A game goes through these stages on either tab:
//!
//! ```text
//! playing ──the game ends──▶ over ──Enter──▶ retrying the first mistake ──a best move, or `a`──▶ explained
//!    ▲                                                                                               │
//!    └───────────────────────────────────────────Enter───────────────────────────────────────────────┘
//! ```

use fastrand::Rng;
use ringnim::Player;
use ringnim::text::counted;

use super::key::{ENTER, ESC, key};
use super::keymap::Keymap;
use super::menu::{Entry, Menu};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Perfect,
    Fallible,
}

impl Opponent {
    /// Whether it looks for a mistake instead of the best move. `good_moves` counts its turns since its last mistake.
    /// The fallible opponent never plays three good moves in a row, so that even a short game gives a chance.
    pub fn errs(self, good_moves: usize, rng: &mut Rng) -> bool {
        self == Opponent::Fallible && (good_moves >= 2 || rng.bool())
    }
}

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub user: Player,
    pub opponent: Opponent,
}

/// The choice of side and opponent for a game in which `mover` moves first. `choice` wraps each pairing.
pub fn pairing_menu<C: Clone>(mover: Player, choice: impl Fn(Pairing) -> C) -> Menu<C> {
    let mut entries = Vec::new();
    for (opponent, name) in [
        (Opponent::Perfect, "a perfect"),
        (Opponent::Fallible, "a fallible"),
    ] {
        for (user, order) in [
            (mover, "You move first."),
            (mover.opponent(), "You move second."),
        ] {
            let label = format!("{user}, against {name} {}", user.opponent());
            entries.push(Entry::new(label, order, choice(Pairing { user, opponent })));
        }
    }
    Menu::new("Play as", entries)
}

/// How much of this turn's answer the user has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Reason,
    /// The pattern, or the piece.
    Part,
    Move,
}

impl Hint {
    pub fn next(self) -> Hint {
        match self {
            Hint::None => Hint::Reason,
            Hint::Reason => Hint::Part,
            Hint::Part | Hint::Move => Hint::Move,
        }
    }

    /// The title of the panel that shows it.
    pub fn title(self) -> &'static str {
        match self {
            Hint::None => "Your move",
            Hint::Reason => "Hint 1 of 3",
            Hint::Part => "Hint 2 of 3",
            Hint::Move => "Hint 3 of 3",
        }
    }
}

#[derive(Clone, Copy)]
pub enum PlayAction {
    PlayChosenMove,
    Hint,
    TakeBack,
    /// Starts the next exercise.
    NextPuzzle,
    Leave,
    Quit,
}

/// The keys while playing, apart from those that choose a move.
pub fn play_keys() -> Keymap<PlayAction> {
    Keymap::new("Playing the solver")
        .bind(
            &[(ENTER, PlayAction::PlayChosenMove)],
            "play the chosen move",
        )
        .bind(
            &[(key('h'), PlayAction::Hint)],
            "a hint: the reason, then part of the move, then the move",
        )
        .bind(
            &[(key('u'), PlayAction::TakeBack)],
            "take your last move back",
        )
        .bind(&[(key('n'), PlayAction::NextPuzzle)], "a fresh exercise")
        .bind(
            &[(ESC, PlayAction::Leave)],
            "leave; you can return to the game",
        )
        .bind(&[(key('q'), PlayAction::Quit)], "quit")
        .footer(&[ENTER], "play")
        .footer(&[key('h')], "hint")
        .footer(&[key('u')], "undo")
        .footer(&[ESC], "leave")
}

#[derive(Clone, Copy)]
pub enum ReviewAction {
    /// Goes on to the next stage.
    Proceed,
    Hint,
    ShowAnswer,
    TakeBack,
    NextPuzzle,
    Leave,
    Quit,
}

/// The keys once a game is over.
pub fn over_keys(has_mistake: bool) -> Keymap<ReviewAction> {
    let keys = Keymap::new("After a game")
        .bind(
            &[(ENTER, ReviewAction::Proceed)],
            "try again from before your first mistake",
        )
        .bind(
            &[(key('u'), ReviewAction::TakeBack)],
            "take your last move back",
        );
    let keys = if has_mistake {
        keys.footer(&[ENTER], "retry your mistake")
    } else {
        keys
    };
    with_ways_out(
        keys.footer(&[key('u')], "undo")
            .footer(&[key('n')], "next puzzle"),
    )
}

/// The keys while the first mistake is retried, apart from those that choose a move.
pub fn retry_keys() -> Keymap<ReviewAction> {
    let keys = Keymap::new("Retrying a mistake")
        .bind(&[(ENTER, ReviewAction::Proceed)], "try the chosen move")
        .bind(&[(key('h'), ReviewAction::Hint)], "a hint")
        .bind(
            &[(key('a'), ReviewAction::ShowAnswer)],
            "give up, and see the answer",
        )
        .footer(&[ENTER], "try")
        .footer(&[key('h')], "hint")
        .footer(&[key('a')], "answer");
    with_ways_out(keys)
}

/// The keys once the mistake has been explained.
pub fn explained_keys() -> Keymap<ReviewAction> {
    let keys = Keymap::new("After the retry")
        .bind(
            &[(ENTER, ReviewAction::Proceed)],
            "play the right move, and go on with the game",
        )
        .footer(&[ENTER], "play on")
        .footer(&[key('n')], "next puzzle");
    with_ways_out(keys)
}

fn with_ways_out(keys: Keymap<ReviewAction>) -> Keymap<ReviewAction> {
    keys.bind(&[(key('n'), ReviewAction::NextPuzzle)], "a fresh exercise")
        .bind(&[(ESC, ReviewAction::Leave)], "leave the game")
        .bind(&[(key('q'), ReviewAction::Quit)], "quit")
        .footer(&[ESC], "leave")
}

/// The verdict on a finished game. `first_mistake` is a turn, counted from 1.
pub fn verdict(has_won: bool, hints: usize, first_mistake: Option<usize>) -> String {
    let result = if has_won { "You win" } else { "You lose" };
    let help = if hints == 0 {
        String::new()
    } else {
        format!(", with {}", counted(hints, "hint"))
    };
    match first_mistake {
        Some(turn) => format!(
            "{result}{help}. Your first mistake was on turn {turn}: Enter lets you try again."
        ),
        None if has_won => format!("{result}{help}. You made no mistake."),
        None => {
            format!("{result}{help}, but you made no mistake: the game was lost from the start.")
        }
    }
}

/// What the retry opens with. `played` names the mistaken move.
pub fn retry_invitation(played: &str) -> String {
    format!("Here you played {played}, a mistake. Find a better move.")
}

pub const NOT_THE_BEST: &str =
    "That is not the best move either. Try another, or press h for a hint.";
pub const NOTHING_TO_TAKE_BACK: &str = "You have no move to take back.";
