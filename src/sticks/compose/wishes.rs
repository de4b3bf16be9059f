//! What a composed puzzle should be like, and which wishes no puzzle can meet.

use std::ops::RangeInclusive;

use crate::player::Player;
use crate::sticks::{Ending, MAX_PATTERNS, PuzzleError, Shape, Stick};
use crate::text::counted;

const STICKS: u8 = Stick::COUNT as u8;

/// What a [`Composer`](super::Composer) looks for. By default, that is any puzzle of the default shape.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    /// The puzzle's sizes.
    pub shape: Shape,
    /// Who wins with perfect play.
    pub winner: Option<Player>,
    /// The fewest turns that the optimal line may have.
    pub min_turns: u8,
    /// The most turns that it may have.
    pub max_turns: Option<u8>,
    /// How many first moves win for Alice. Moves that fell the same sticks count once.
    pub openings: Option<usize>,
    /// The rule that ends the optimal line. A loser holds out as long as possible, so the line ends in a backfire or
    /// an empty move only if every move that the loser has left is one of the two.
    pub ending: Option<Ending>,
}

/// Why no puzzle can meet some wishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WishError {
    /// The number of patterns is not that of any puzzle.
    #[error(transparent)]
    Patterns(PuzzleError),
    /// The shape allows no size of pattern from 1 to 24, or no number of Alice's sticks from 1 to 23.
    #[error("the sizes must allow a pattern of 1 to 24 places, and 1 to 23 sticks for Alice")]
    NoSize,
    /// Bob is to win, although Alice is to have a winning opening.
    #[error("Bob cannot win if Alice has a winning opening")]
    OpeningForLoser,
    /// Alice is to win without a winning opening.
    #[error("Alice cannot win without a winning opening")]
    NoOpeningForWinner,
    /// There are to be more winning openings than there can be different first moves.
    #[error("such a puzzle has at most {}", counted(*most, "different opening"))]
    TooManyOpenings {
        /// The most different first moves.
        most: usize,
    },
    /// A backfire or an empty move is to be forced, which no allowed size of pattern can do.
    #[error(
        "a backfire or an empty move is forced only by patterns that repeat every half or third \
         of the ring, so their size must be a multiple of 2 or 3"
    )]
    NoSymmetricSize,
    /// The game is to last longer than it can with these sizes, this winner and this ending.
    #[error("with these sizes and wishes, a game lasts at most {}", counted(*most, "turn"))]
    TooLong {
        /// No such game has more turns.
        most: u8,
    },
    /// The game is to end sooner than it can with these sizes, this winner and this ending.
    #[error("with these sizes and wishes, no game ends within {}", counted(*most, "turn"))]
    TooShort {
        /// The most turns that were wished for.
        most: u8,
    },
    /// The sizes end the game on its first turn, which rules out the winner or the ending.
    #[error("with these sizes the game ends on turn 1, and not with that winner and ending")]
    OverAtOnce,
}

/// The puzzles of the wished shape that have one symmetry.
#[derive(Clone, Debug)]
pub(super) struct Family {
    /// How many times every pattern repeats around the ring. Every move then fells whole groups of that many sticks.
    pub repeats: u8,
    pub patterns: usize,
    /// How many places a pattern may have in one period.
    pub places: RangeInclusive<u8>,
    pub alice: RangeInclusive<u8>,
}

impl Family {
    /// `None` if no pattern of the shape has this symmetry.
    pub(super) fn new(shape: &Shape, repeats: u8) -> Option<Family> {
        let fewest = (*shape.places.start()).clamp(1, STICKS);
        let most = (*shape.places.end()).min(STICKS);
        let family = Family {
            repeats,
            patterns: shape.patterns,
            places: fewest.div_ceil(repeats)..=most / repeats,
            alice: (*shape.alice.start()).max(1)..=(*shape.alice.end()).min(STICKS - 1),
        };
        let is_empty = family.places.is_empty() || family.alice.is_empty();
        (!is_empty).then_some(family)
    }

    /// The number of places after which a pattern repeats.
    pub(super) fn period(&self) -> u8 {
        STICKS / self.repeats
    }

    fn most_openings(&self) -> usize {
        self.patterns * usize::from(self.period())
    }

    /// No game of the family has fewer turns: it takes so many moves to hit all of one player's sticks.
    fn fewest_turns(&self) -> u8 {
        let fewest_sticks = (*self.alice.start()).min(STICKS - self.alice.end());
        fewest_sticks.div_ceil(self.places.end() * self.repeats)
    }

    /// No game of the family has more turns.
    fn most_turns(&self) -> u8 {
        // The first turn fells a whole pattern, and each later one a group of sticks. Before the last turn each player
        // still has a stick, and those two may be in one group.
        let last_groups = if self.repeats == 1 { 2 } else { 1 };
        let by_size = (self.period() + 2)
            .saturating_sub(self.places.start() + last_groups)
            .max(1);
        // A player with one stick either wins with their first move, or loses with any move.
        match (*self.alice.start(), *self.alice.end()) {
            (_, 1) => 1,
            (fewest, _) if fewest == STICKS - 1 => by_size.min(2),
            _ => by_size,
        }
    }
}

impl Wishes {
    /// The winner, who may follow from the openings.
    pub(super) fn implied_winner(&self) -> Option<Player> {
        match self.openings {
            None => self.winner,
            Some(0) => Some(Player::Bob),
            Some(_) => Some(Player::Alice),
        }
    }

    /// The families in which to look. There is at least one.
    pub(super) fn families(&self) -> Result<Vec<Family>, WishError> {
        self.check_shape_and_winner()?;
        let mut families = self.families_for(self.ending);
        if families.is_empty() {
            return Err(WishError::NoSymmetricSize);
        }

        let most = families.iter().map(Family::most_openings).max();
        families.retain(|family| self.openings.unwrap_or(0) <= family.most_openings());
        if families.is_empty() {
            let most = most.unwrap_or(0);
            return Err(WishError::TooManyOpenings { most });
        }

        let most = families.iter().map(|family| self.longest(family)).max();
        families.retain(|family| self.longest(family) >= self.min_turns.max(1));
        match (most.unwrap_or(0), self.max_turns) {
            (0, Some(most)) => Err(WishError::TooShort { most }),
            (0, None) => Err(WishError::OverAtOnce),
            (most, _) if families.is_empty() => Err(WishError::TooLong { most }),
            _ => Ok(families),
        }
    }

    fn check_shape_and_winner(&self) -> Result<(), WishError> {
        let patterns = self.shape.patterns;
        if patterns == 0 {
            return Err(WishError::Patterns(PuzzleError::NoPatterns));
        }
        if patterns > MAX_PATTERNS {
            return Err(WishError::Patterns(PuzzleError::TooManyPatterns(patterns)));
        }
        if self.shape.places.is_empty() || self.families_for(None).is_empty() {
            return Err(WishError::NoSize);
        }
        match (self.winner, self.openings) {
            (Some(Player::Bob), Some(1..)) => Err(WishError::OpeningForLoser),
            (Some(Player::Alice), Some(0)) => Err(WishError::NoOpeningForWinner),
            _ => Ok(()),
        }
    }

    /// A player is forced to lose only if every move that hits one of their sticks also hits a certain stick of the
    /// opponent's. The rotation from the one to the other then leaves every pattern as it is. A pattern that repeats at
    /// all does so twice or three times, since those are the prime factors of 24.
    fn families_for(&self, ending: Option<Ending>) -> Vec<Family> {
        let repeats = match ending {
            None | Some(Ending::Cleared) => 1..=1,
            Some(Ending::Backfire | Ending::EmptyMove) => 2..=3,
        };
        let family = |repeats: u8| Family::new(&self.shape, repeats);
        repeats.filter_map(family).collect()
    }

    /// No game of this family with the wished winner and ending has more turns. It is 0 if there is no such game.
    fn longest(&self, family: &Family) -> u8 {
        // Without a wish for the ending, the loser may be forced to make the last move, if the sizes allow that.
        let forced = self.families_for(Some(Ending::Backfire));
        let longest_forced = forced.iter().map(Family::most_turns).max().unwrap_or(0);
        let can_end_on = |turn: u8| {
            let mover = Player::after(usize::from(turn) - 1);
            // A pattern of the whole ring always backfires, and with any other some first move does not.
            let places = &self.shape.places;
            let can_win =
                self.implied_winner() != Some(mover.opponent()) && *places.start() < STICKS;
            let can_lose =
                self.implied_winner() != Some(mover) && (turn > 1 || *places.end() >= STICKS);
            match self.ending {
                Some(Ending::Cleared) => can_win,
                Some(Ending::Backfire) => can_lose,
                Some(Ending::EmptyMove) => can_lose && turn > 1,
                None => can_win || (can_lose && turn <= longest_forced),
            }
        };
        let mut turns = match self.max_turns {
            Some(most) => family.fewest_turns()..=family.most_turns().min(most),
            None => 1..=family.most_turns(),
        };
        turns.rfind(|&turn| can_end_on(turn)).unwrap_or(0)
    }
}
