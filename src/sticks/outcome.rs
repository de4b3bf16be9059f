//! What perfect play leads to, and how two such results compare.

use std::cmp::Ordering;
use std::fmt;

use super::rules::Move;
use crate::player::Player;
use crate::text::counted;

/// Who wins with perfect play, and how soon. It displays as `Alice wins in 7 turns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The winner.
    pub winner: Player,
    /// The turns still to be played. The outcome of a move counts that move.
    pub turns: u8,
}

impl Outcome {
    /// Compares as `player` would: any win beats any loss, a win is better sooner, and a loss later.
    #[inline]
    fn compare_for(self, player: Player, other: Outcome) -> Ordering {
        let merit = |Outcome { winner, turns }| {
            if winner == player {
                (true, u8::MAX - turns)
            } else {
                (false, turns)
            }
        };
        merit(self).cmp(&merit(other))
    }

    /// What `player` gives away by settling for this outcome when `best` could be had.
    pub fn concession(self, player: Player, best: Outcome) -> Option<Concession> {
        self.compare_for(player, best).is_lt().then(|| {
            match (best.winner == player, self.winner == player) {
                (true, true) => Concession::WinsLater(self.turns - best.turns),
                (true, false) => Concession::ThrowsWin,
                (false, _) => Concession::LosesSooner(best.turns - self.turns),
            }
        })
    }

    /// The value of a move that leads to a position with this outcome.
    #[inline]
    pub(super) fn a_turn_earlier(self) -> Outcome {
        let turns = self.turns + 1;
        Outcome { turns, ..self }
    }

    /// Who wins and when, for a position after `played` turns: `Alice wins on turn 7`.
    pub fn result(self, played: usize) -> String {
        let last_turn = played + usize::from(self.turns);
        format!("{} wins on turn {last_turn}", self.winner)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} wins in {}", self.winner, counted(self.turns, "turn"))
    }
}

/// Takes valued moves from the smallest pair to the largest, and puts them in the mover's order of preference.
pub(super) fn rank(mover: Player, mut values: Vec<(Move, Outcome)>) -> Vec<(Move, Outcome)> {
    // There are few different outcomes, which a stable sort is quick with.
    values.sort_by(|(_, a), (_, b)| b.compare_for(mover, *a));
    for equals in values.chunk_by_mut(|(_, a), (_, b)| a == b) {
        if equals[0].1.winner != mover {
            equals.reverse();
        }
    }
    values
}

/// What an inferior move costs. It displays as a phrase about the move: `wins, but 2 turns later`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    /// The mover still wins, this many turns later.
    WinsLater(u8),
    /// The mover could have won, and now loses.
    ThrowsWin,
    /// The mover was lost anyway, and now loses this many turns sooner.
    LosesSooner(u8),
}

impl fmt::Display for Concession {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Concession::WinsLater(turns) => write!(f, "wins, but {} later", counted(turns, "turn")),
            Concession::ThrowsWin => f.write_str("throws the win away"),
            Concession::LosesSooner(turns) => {
                write!(f, "loses {} sooner than it must", counted(turns, "turn"))
            }
        }
    }
}

/// A game played to its end. It displays as the judge's answer: `Bob 2 1 23 1 0`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Who wins it.
    pub winner: Player,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

impl Line {
    /// The winner and the length.
    pub fn outcome(&self) -> Outcome {
        Outcome {
            winner: self.winner,
            turns: u8::try_from(self.moves.len()).unwrap_or(u8::MAX),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.winner, self.moves.len())?;
        write_pairs(f, &self.moves)
    }
}

/// Writes each move as ` PATTERN ROTATION`.
pub(super) fn write_pairs(f: &mut fmt::Formatter<'_>, moves: &[Move]) -> fmt::Result {
    moves
        .iter()
        .try_for_each(|chosen| write!(f, " {} {}", chosen.pattern, chosen.rotation.places()))
}
