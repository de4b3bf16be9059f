//! Recognizes a wrong sticks answer as the optimal line under a well-known misreading of the rules.
//!
//! The answer is verified, not found again: it must be a whole game under the misreading, and on each turn its move
//! must be the one that the misreading picks. The last turn is verified first, because late positions are the cheapest
//! to solve and most answers fail there.

use std::fmt;

use foldhash::HashMap;

use super::notation::Answer;
use super::ring::{Rotation, Sticks};
use super::rules::{Move, Position, Puzzle};
use super::solver::Solver;
use crate::player::Player;
use crate::text::Text;

/// To verify an answer, every move is valued on every turn, so puzzles with more patterns than this are not examined.
const MOST_PATTERNS: usize = 64;
/// How many moves a [`SwappedSearch`] may play before it gives up.
const SWAPPED_BUDGET: usize = 10_000_000;

/// A way to get the rules wrong. It displays as a sentence about what "it", the program, does, and then the real rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Misreading {
    /// A move that fells the last sticks of both players wins.
    SwappedEndings,
    /// Patterns turn the other way.
    Counterclockwise,
    /// A move that fells nothing is illegal.
    NoEmptyMove,
    /// Moves that hit the same sticks are one move.
    MergedDuplicates,
    /// The loser breaks ties as the winner does.
    AlwaysSmallestPair,
}

impl fmt::Display for Misreading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Misreading::SwappedEndings => {
                "it tests the endings in the wrong order. A move that knocks down the last sticks of both players loses."
            }
            Misreading::Counterclockwise => {
                "it rotates in the wrong direction. Under rotation r, place i hits stick (i + r) mod 24."
            }
            Misreading::NoEmptyMove => {
                "it skips the empty move. A move that knocks nothing down is legal, loses, and takes part in the tie-break."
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
    /// Every one that is recognized.
    pub const ALL: [Misreading; 5] = [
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
            let mut swapped = SwappedSearch::new(puzzle, answer.winner);
            return self.verify(puzzle, &answer, &mut |position, chosen, turns| {
                swapped.wins_within(puzzle.after(position, chosen), turns - 1)
            });
        }
        // The other misreadings only change which of the equally good moves is named.
        self.verify(puzzle, &answer, &mut |position, chosen, turns| {
            let outcome = solver.value(position, chosen).ok()??;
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
            let Some(given_rank) = choices.iter().position(|&chosen| chosen == given) else {
                return Some(false);
            };
            // The later turns show that the game lasts `turns_left` with the given move. A move that the tie-break
            // prefers must be worse for the mover than that, and any other move must be no better.
            let ranked = choices.iter().enumerate();
            for (rank, &chosen) in ranked.filter(|&(rank, _)| rank != given_rank) {
                let is_preferred = rank < given_rank;
                let turns = turns_left - usize::from(is_preferred != mover_wins);
                let wins_in_time = turns > 0 && wins_within(position, self.meant(chosen), turns)?;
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
        for &chosen in &answer.moves {
            positions.push(position);
            position = puzzle.play(position, self.meant(chosen)).ok()?;
        }
        (self.winner(position) == Some(answer.winner)).then_some(positions)
    }

    fn winner(self, position: Position) -> Option<Player> {
        if self == Misreading::SwappedEndings && position.down() == Sticks::ALL {
            let last_mover = position.mover().opponent();
            return Some(last_mover);
        }
        position.winner()
    }

    /// The real move that a program means by a pair.
    fn meant(self, chosen: Move) -> Move {
        if self != Misreading::Counterclockwise {
            return chosen;
        }
        let rotation = Rotation::default().turned(-(chosen.rotation.places() as i8));
        Move { rotation, ..chosen }
    }

    /// The pairs that a program considers, from the one that its tie-break likes most.
    fn choices(self, puzzle: &Puzzle, position: Position, mover_wins: bool) -> Vec<Move> {
        let mut choices = match self {
            Misreading::MergedDuplicates => puzzle.distinct_moves(Position::START),
            _ => puzzle.moves().collect(),
        };
        if self == Misreading::NoEmptyMove {
            choices.retain(|&chosen| !puzzle.fells(position, chosen).is_empty());
        }
        if !mover_wins && self != Misreading::AlwaysSmallestPair {
            choices.reverse();
        }
        choices
    }
}

/// Whether the answer's winner wins within so many turns, counting a move that is played first. `None` gives up.
type WinsWithin<'a> = dyn FnMut(Position, Move, usize) -> Option<bool> + 'a;

/// Finds out how soon one player, the attacker, can force a win with the endings swapped. The solver plays only by the
/// real rules.
struct SwappedSearch<'a> {
    puzzle: &'a Puzzle,
    attacker: Player,
    /// The most of the attacker's sticks that one move hits.
    most_hit: usize,
    known: HashMap<(Position, usize), bool>,
    budget: usize,
}

impl<'a> SwappedSearch<'a> {
    fn new(puzzle: &'a Puzzle, attacker: Player) -> SwappedSearch<'a> {
        let hit_counts = puzzle
            .moves()
            .map(|chosen| (puzzle.hits(chosen) & puzzle.owned(attacker)).len());
        SwappedSearch {
            puzzle,
            attacker,
            most_hit: hit_counts.max().unwrap_or(0),
            known: HashMap::default(),
            budget: SWAPPED_BUDGET,
        }
    }

    /// Whether the attacker can force a win within so many more turns, or `None` once the budget is spent.
    fn wins_within(&mut self, position: Position, turns: usize) -> Option<bool> {
        if let Some(winner) = Misreading::SwappedEndings.winner(position) {
            return Some(winner == self.attacker);
        }
        // Nobody is forced to make an empty move, so a forced win needs all of the attacker's sticks down.
        if self.standing(position) > self.most_hit * turns {
            return Some(false);
        }
        if let Some(&known) = self.known.get(&(position, turns)) {
            return Some(known);
        }
        // The attacker needs one move that wins, and the defender one that does not.
        let attacker_moves = position.mover() == self.attacker;
        let mut wins = !attacker_moves;
        for next in self.successors(position)? {
            if self.wins_within(next, turns - 1)? == attacker_moves {
                wins = attacker_moves;
                break;
            }
        }
        self.known.insert((position, turns), wins);
        Some(wins)
    }

    /// The positions after each move, with the most promising for the mover first.
    fn successors(&mut self, position: Position) -> Option<Vec<Position>> {
        let after = |chosen: Move| self.puzzle.after(position, chosen);
        let mut successors: Vec<Position> = self.puzzle.moves().map(after).collect();
        self.budget = self.budget.checked_sub(successors.len())?;
        successors.sort_by_cached_key(|&next| self.standing(next));
        if position.mover() != self.attacker {
            successors.reverse();
        }
        Some(successors)
    }

    /// How many of the attacker's sticks stand.
    fn standing(&self, position: Position) -> usize {
        (self.puzzle.owned(self.attacker) - position.down()).len()
    }
}
