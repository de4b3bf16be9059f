//! Checks a proof from the rules alone, and shares no code with the solvers.

use std::collections::{HashMap, HashSet};

use crate::sticks::{Move, Outcome, Position, Puzzle, Sticks};

/// A proof as `analyze --proof --json` prints it.
#[derive(Clone)]
pub(super) struct Claim {
    pub outcome: Outcome,
    pub plans: Vec<Vec<Move>>,
    pub answers: HashMap<Sticks, Move>,
}

impl Claim {
    /// Walks the game from `start`, and says where the claim fails.
    pub fn check(&self, puzzle: &Puzzle, start: Position) -> Result<(), String> {
        let mut covers = Covers::new(puzzle);
        let (mut waiting, mut seen) = (vec![(start, self.outcome.turns)], HashSet::new());
        while let Some((position, turns)) = waiting.pop() {
            let fault = |what: &str| Err(format!("{what} with {:?} down", position.down()));
            match position.winner() {
                Some(winner) if winner == self.outcome.winner => continue,
                Some(_) => return fault("the game is lost"),
                None if !seen.insert((position, turns)) => continue,
                None => {}
            }
            let wins =
                |plan: &Vec<Move>| self.plan_wins(plan, puzzle, position, turns, &mut covers);
            if self.plans.iter().any(wins) {
                continue;
            }
            let moves = match self.answers.get(&position.down()) {
                _ if turns == 0 => return fault("the game is not over in time"),
                _ if position.mover() != self.outcome.winner => puzzle.moves().collect(),
                Some(&answer) => vec![answer],
                None => return fault("no plan and no answer"),
            };
            let after = |chosen: Move| (puzzle.play(position, chosen).unwrap(), turns - 1);
            waiting.extend(moves.into_iter().map(after));
        }
        Ok(())
    }

    /// Whether one of the plans wins from `start` by itself.
    pub fn has_plan_for(&self, puzzle: &Puzzle, start: Position) -> bool {
        let mut covers = Covers::new(puzzle);
        let wins =
            |plan: &Vec<Move>| self.plan_wins(plan, puzzle, start, self.outcome.turns, &mut covers);
        self.plans.iter().any(wins)
    }

    fn plan_wins(
        &self,
        plan: &[Move],
        puzzle: &Puzzle,
        position: Position,
        turns: u8,
        covers: &mut Covers,
    ) -> bool {
        let winner = self.outcome.winner;
        let own = puzzle.owned(winner) - position.down();
        let hits = plan.iter().map(|&chosen| puzzle.hits(chosen));
        let live: Vec<Sticks> = hits.filter(|&hit| !(hit & own).is_empty()).collect();
        let down = live.iter().fold(position.down(), |down, &hit| down | hit);
        if !(own - down).is_empty() {
            return false;
        }
        let replies = live.len() - usize::from(position.mover() == winner);
        live.len() + replies <= turns.into()
            && !covers.within(puzzle.owned(winner.opponent()) - down, replies)
    }
}

struct Covers {
    hits: Vec<Sticks>,
    known: HashMap<(Sticks, usize), bool>,
}

impl Covers {
    fn new(puzzle: &Puzzle) -> Covers {
        Covers {
            hits: puzzle.moves().map(|chosen| puzzle.hits(chosen)).collect(),
            known: HashMap::new(),
        }
    }

    /// Whether `count` moves can hit all of `set`.
    fn within(&mut self, set: Sticks, count: usize) -> bool {
        let Some(lowest) = set.iter().next().filter(|_| count > 0) else {
            return set.is_empty();
        };
        if let Some(&known) = self.known.get(&(set, count)) {
            return known;
        }
        let within = (0..self.hits.len()).any(|index| {
            let hit = self.hits[index];
            hit.contains(lowest) && self.within(set - hit, count - 1)
        });
        self.known.insert((set, count), within);
        within
    }
}
