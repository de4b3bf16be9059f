//! Who plays whom, and the menu that asks.

use fastrand::Rng;
use ringnim::Player;

use crate::tui::ui::context::Context;
use crate::tui::ui::menu::{Entry, Menu, Picking};
use crate::tui::ui::mode::{AnyMode, Next};

#[derive(Clone, Copy, PartialEq, Eq)]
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

#[derive(Clone, Copy)]
pub struct Pairing {
    pub user: Player,
    pub opponent: Opponent,
}

/// An unfinished match that the user can return to.
pub struct LeftMatch<S> {
    pub description: String,
    pub mode: Box<dyn AnyMode<S>>,
}

/// The choice of side and opponent for a game in which `mover` moves first, after the match that was left.
pub fn pairing_menu<S: 'static>(
    mover: Player,
    state: &mut S,
    left_match: fn(&mut S) -> &mut Option<LeftMatch<S>>,
    start: fn(Pairing, &mut S, &mut Context) -> Next<S>,
) -> Picking<S, Option<Pairing>> {
    const OPPONENTS: [(Opponent, &str); 2] = [
        (Opponent::Perfect, "perfect"),
        (Opponent::Fallible, "fallible"),
    ];
    let mut entries = Vec::new();
    if let Some(left) = left_match(state) {
        entries.push(Entry::new("Return to your game", &left.description, None));
    }
    for (opponent, kind) in OPPONENTS {
        for (user, order) in [(mover, "first"), (mover.opponent(), "second")] {
            let label = format!("{user}, against a {kind} {}", user.opponent());
            let pairing = Some(Pairing { user, opponent });
            entries.push(Entry::new(label, format!("You move {order}."), pairing));
        }
    }
    let pick = move |pairing: &Option<Pairing>, state: &mut S, context: &mut Context| match pairing
    {
        Some(pairing) => start(*pairing, state, context),
        None => {
            let left = left_match(state).take();
            left.map_or(Next::Stay, |left| Next::Open(left.mode))
        }
    };
    Picking::new(Menu::new("Play as", entries), pick)
}
