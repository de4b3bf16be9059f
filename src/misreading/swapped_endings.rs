//! The game in which a move that fells the last sticks of both players wins. The solvers play only the real game, so
//! this one has a small search of its own.

use foldhash::HashMap;
use ringnim::Player;
use ringnim::sticks::{Position, Puzzle, Sticks};

/// How many moves the search may play before it gives up.
const BUDGET: usize = 10_000_000;

/// Who has won, if the game has ended.
pub fn winner(position: Position) -> Option<Player> {
    if position.down() == Sticks::ALL {
        let last_mover = position.mover().opponent();
        Some(last_mover)
    } else {
        position.winner()
    }
}

/// Finds out how soon one player, the attacker, can force a win.
pub struct Search<'a> {
    puzzle: &'a Puzzle,
    attacker: Player,
    /// The most of the attacker's sticks that one move hits.
    most_hit: usize,
    known: HashMap<(Position, usize), bool>,
    budget: usize,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, attacker: Player) -> Search<'a> {
        let hit_counts = puzzle
            .moves()
            .map(|pair| (puzzle.hits(pair) & puzzle.owned(attacker)).len());
        Search {
            puzzle,
            attacker,
            most_hit: hit_counts.max().unwrap_or(0),
            known: HashMap::default(),
            budget: BUDGET,
        }
    }

    /// Whether the attacker can force a win within so many more turns, or `None` once the budget is spent.
    pub fn wins_within(&mut self, position: Position, turns: usize) -> Option<bool> {
        if let Some(winner) = winner(position) {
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
        let played = self
            .puzzle
            .moves()
            .map(|pair| self.puzzle.play(position, pair));
        let mut successors: Vec<Position> = played.flatten().collect();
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
