//! The two players, who are the same in both games.

use std::fmt;

/// Alice or Bob. Alice always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The first player.
    Alice,
    /// The second player.
    Bob,
}

impl Player {
    /// The other player.
    #[must_use]
    pub fn opponent(self) -> Player {
        match self {
            Player::Alice => Player::Bob,
            Player::Bob => Player::Alice,
        }
    }

    /// Who moves after this many turns have been played.
    pub fn after(turns: usize) -> Player {
        if turns.is_multiple_of(2) {
            Player::Alice
        } else {
            Player::Bob
        }
    }

    /// `"Alice"` or `"Bob"`, as the judge writes it.
    pub fn name(self) -> &'static str {
        match self {
            Player::Alice => "Alice",
            Player::Bob => "Bob",
        }
    }

    /// `'A'` or `'B'`.
    pub fn letter(self) -> char {
        match self {
            Player::Alice => 'A',
            Player::Bob => 'B',
        }
    }

    /// The player with this name, in any letter case.
    pub fn named(name: &str) -> Option<Player> {
        [Player::Alice, Player::Bob]
            .into_iter()
            .find(|player| player.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
