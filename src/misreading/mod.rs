//! Recognizes a wrong sticks answer as the optimal line under a well-known misreading of the rules.
//!
//! The answer is verified, not found again: it must be a whole game under the misreading, and on each turn its move
//! must be the one that the misreading picks. The last turn is verified first, because late positions are the cheapest
//! to solve and most answers fail there.

mod swapped_endings;

use std::collections::HashSet;
use std::fmt;

use ringnim::Player;
use ringnim::sticks::{Answer, Move, Position, Puzzle, Rotation, Solver};
use ringnim::text::Text;

/// To verify an answer, every move is valued on every turn, so puzzles with more patterns than this are not examined.
const MOST_PATTERNS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Misreading {
    SwappedEndings,
    Counterclockwise,
    NoEmptyMove,
    MergedDuplicates,
    AlwaysSmallestPair,
}

impl fmt::Display for Misreading {
    /// What the program does, as a sentence about "it", and then the real rule.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Misreading::SwappedEndings => {
                "it tests the endings in the wrong order. A move that fells the last sticks of both players loses."
            }
            Misreading::Counterclockwise => {
                "it rotates in the wrong direction. Under rotation r, place i hits stick (i + r) mod 24."
            }
            Misreading::NoEmptyMove => {
                "it skips the empty move. A move that fells nothing is legal, loses, and takes part in the tie-break."
            }
            Misreading::MergedDuplicates => {
                "it merges moves that hit the same sticks. They stay different pairs, and the loser takes the largest."
            }
            Misreading::AlwaysSmallestPair => {
                "it always takes the smallest of equal pairs. The loser takes the largest."
            }
        })
    }
}

impl Misreading {
    const ALL: [Misreading; 5] = [
        Misreading::SwappedEndings,
        Misreading::Counterclockwise,
        Misreading::NoEmptyMove,
        Misreading::MergedDuplicates,
        Misreading::AlwaysSmallestPair,
    ];

    /// The misreadings under which a wrong answer is right, as far as that is cheap to find out.
    pub fn all_that_give(solver: &mut Solver, answer: &Text) -> Vec<Misreading> {
        let gives = |misreading: &Misreading| misreading.gives(solver, answer) == Some(true);
        Misreading::ALL.into_iter().filter(gives).collect()
    }

    /// Whether an answer is the optimal line under this misreading, or `None` if that is not cheap to find out.
    pub fn gives(self, solver: &mut Solver, answer: &Text) -> Option<bool> {
        let puzzle = &solver.puzzle().clone();
        let answer = match Answer::parse(puzzle, answer) {
            Ok(answer) if answer.turns == answer.moves.len() as u64 => answer,
            _ => return Some(false),
        };
        if puzzle.patterns().len() > MOST_PATTERNS {
            return None;
        }
        if self == Misreading::SwappedEndings {
            let mut swapped = swapped_endings::Search::new(puzzle, answer.winner);
            return self.verify(puzzle, &answer, &mut |position, pair, turns| {
                swapped.wins_within(puzzle.play(position, pair).ok()?, turns - 1)
            });
        }
        // The other misreadings only change which of the equally good moves is named.
        self.verify(puzzle, &answer, &mut |position, pair, turns| {
            let outcome = solver.value(position, pair).ok()??;
            Some(outcome.winner == answer.winner && usize::from(outcome.turns) <= turns)
        })
    }

    /// The same for a whole game. It is `None` if `wins_within` gave up.
    fn verify(
        self,
        puzzle: &Puzzle,
        answer: &Answer,
        wins_within: &mut WinsWithin,
    ) -> Option<bool> {
        let Some(positions) = self.replay(puzzle, answer) else {
            return Some(false);
        };
        for (turn, (&position, &given)) in positions.iter().zip(&answer.moves).enumerate().rev() {
            let turns_left = answer.moves.len() - turn;
            let mover_wins = position.mover() == answer.winner;
            let choices = self.choices(puzzle, position, mover_wins);
            let Some(given_rank) = choices.iter().position(|&pair| pair == given) else {
                return Some(false);
            };
            // The later turns show that the game lasts `turns_left` with the given move. A move that the tie-break
            // prefers must be worse for the mover than that, and any other move must be no better.
            for (rank, &pair) in choices
                .iter()
                .enumerate()
                .filter(|&(rank, _)| rank != given_rank)
            {
                let is_preferred = rank < given_rank;
                let turns = if is_preferred == mover_wins {
                    turns_left
                } else {
                    turns_left - 1
                };
                let wins_in_time = turns > 0 && wins_within(position, self.meant(pair), turns)?;
                // The winner must have no such move, and the loser no other.
                if wins_in_time == mover_wins {
                    return Some(false);
                }
            }
        }
        Some(true)
    }

    /// The position before each of the answer's moves, if they are a whole game that ends as the answer claims.
    fn replay(self, puzzle: &Puzzle, answer: &Answer) -> Option<Vec<Position>> {
        let mut positions = Vec::new();
        let mut position = Position::START;
        for &pair in &answer.moves {
            positions.push(position);
            position = puzzle.play(position, self.meant(pair)).ok()?;
        }
        (self.winner(position) == Some(answer.winner)).then_some(positions)
    }

    fn winner(self, position: Position) -> Option<Player> {
        match self {
            Misreading::SwappedEndings => swapped_endings::winner(position),
            _ => position.winner(),
        }
    }

    /// The real move that a program means by a pair.
    fn meant(self, pair: Move) -> Move {
        if self != Misreading::Counterclockwise {
            return pair;
        }
        let rotation = Rotation::default().turned(-(pair.rotation.places() as i8));
        Move { rotation, ..pair }
    }

    /// The pairs that a program considers, from the one that its tie-break likes most.
    fn choices(self, puzzle: &Puzzle, position: Position, mover_wins: bool) -> Vec<Move> {
        let mut seen = HashSet::new();
        let mut choices = Vec::new();
        for pair in puzzle.moves() {
            let hits = puzzle.hits(pair);
            let is_considered = match self {
                Misreading::NoEmptyMove => !(hits - position.down()).is_empty(),
                Misreading::MergedDuplicates => seen.insert(hits),
                _ => true,
            };
            if is_considered {
                choices.push(pair);
            }
        }
        if !mover_wins && self != Misreading::AlwaysSmallestPair {
            choices.reverse();
        }
        choices
    }
}

/// Whether the answer's winner wins within so many turns, counting a move that is played first. `None` gives up.
type WinsWithin<'a> = dyn FnMut(Position, Move, usize) -> Option<bool> + 'a;
