//! A whole winning strategy, and how it is followed.

use foldhash::HashMap;

use super::answers::move_largest_last;
use crate::sticks::solver::monitor::Stopped;
use crate::sticks::solver::search::Prover;
use crate::sticks::{Move, Outcome, Position, Puzzle, SolveError, Solver, Sticks};

/// The most plans plus answers that a [`Proof`] may have.
pub const MAX_PROOF_SIZE: usize = 5000;
/// The most replies that a [`Proof`] may have to meet. Those of a position that fell the same sticks count once.
pub const MAX_PROOF_REPLIES: usize = 1_000_000;

/// A whole winning strategy, which can be checked from the rules alone.
///
/// To check it, walk the game from its position. Stop wherever one of its plans wins in the turns that are left, not
/// counting the plan's moves that hit none of the winner's standing sticks. Elsewhere the winner plays the answer for
/// the sticks that are down, and the loser tries every move.
#[derive(Clone, Debug)]
pub struct Proof {
    outcome: Outcome,
    pub(super) plans: Vec<SharedPlan>,
    /// By the sticks that are down.
    pub(super) answers: HashMap<Sticks, Move>,
}

/// Moves that are a plan in some of a proof's positions.
#[derive(Clone, Debug)]
pub(super) struct SharedPlan {
    pub moves: Vec<Move>,
    /// What each move hits, and what all of them do.
    hits: Vec<Sticks>,
    all_hits: Sticks,
}

impl SharedPlan {
    pub fn new(puzzle: &Puzzle, moves: Vec<Move>) -> SharedPlan {
        SharedPlan {
            hits: moves.iter().map(|&chosen| puzzle.hits(chosen)).collect(),
            all_hits: puzzle.down_after(Sticks::NONE, &moves),
            moves,
        }
    }

    /// Whether it brings about `goal` from a position in which the game goes on.
    pub fn wins(
        &self,
        prover: &mut Prover,
        position: Position,
        goal: Outcome,
    ) -> Result<bool, Stopped> {
        let own = prover.puzzle.owned(goal.winner) - position.down();
        if !(own - self.all_hits).is_empty() {
            return Ok(false);
        }
        let (mut down, mut count) = (position.down(), 0);
        for &hit in self.hits.iter().filter(|&&hit| !(hit & own).is_empty()) {
            (down, count) = (down | hit, count + 1);
        }
        let replies = count - usize::from(position.mover() == goal.winner);
        Ok(count + replies <= goal.turns.into()
            && !prover.can_fell(goal.winner.opponent(), down, replies)?)
    }
}

/// What a proof does in a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Response {
    /// The winner has won.
    Won,
    /// These moves of a plan win.
    Plan(Vec<Move>),
    /// The winner plays this move, which leads to this position.
    Answer(Move, Position),
    /// The loser is to move, and each reply is a [`Case`].
    Cases,
}

/// Replies that a proof meets in the same way.
#[derive(Clone, Debug)]
pub struct Case {
    /// The moves of the loser, from the smallest.
    pub replies: Vec<Move>,
    /// What the proof does after any of them.
    pub response: Response,
}

impl Proof {
    pub(super) fn new(outcome: Outcome) -> Proof {
        Proof {
            outcome,
            plans: Vec::new(),
            answers: HashMap::default(),
        }
    }

    /// What it proves.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The moves of each plan.
    pub fn plans(&self) -> Vec<&[Move]> {
        self.plans.iter().map(|plan| &plan.moves[..]).collect()
    }

    /// The winner's move wherever no plan wins yet, by the sticks that are down. Those with the fewest come first.
    pub fn answers(&self) -> Vec<(Sticks, Move)> {
        let answers = self.answers.iter().map(|(&down, &chosen)| (down, chosen));
        let mut answers: Vec<(Sticks, Move)> = answers.collect();
        answers.sort_unstable_by_key(|&(down, _)| (down.len(), down.0));
        answers
    }

    /// The number of its plans plus that of its answers.
    pub(super) fn size(&self) -> usize {
        self.plans.len() + self.answers.len()
    }

    /// The winner's task with this many turns left.
    pub(super) fn goal(&self, turns: u8) -> Outcome {
        Outcome {
            turns,
            ..self.outcome
        }
    }

    /// The first plan that wins within `turns`, in a position where the game goes on.
    pub(super) fn plan_for(
        &self,
        prover: &mut Prover,
        position: Position,
        turns: u8,
    ) -> Result<Option<&SharedPlan>, Stopped> {
        for plan in &self.plans {
            if plan.wins(prover, position, self.goal(turns))? {
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }

    fn respond(
        &self,
        prover: &mut Prover,
        position: Position,
        turns: u8,
    ) -> Result<Response, Stopped> {
        if position.ending().is_some() {
            return Ok(Response::Won);
        }
        let puzzle = prover.puzzle;
        if let Some(plan) = self.plan_for(prover, position, turns)? {
            let own = puzzle.owned(self.outcome.winner) - position.down();
            let mut moves = plan.moves.clone();
            moves.retain(|&chosen| !(puzzle.hits(chosen) & own).is_empty());
            return Ok(Response::Plan(moves));
        }
        Ok(match self.answers.get(&position.down()) {
            Some(&answer) if position.mover() == self.outcome.winner => {
                Response::Answer(answer, puzzle.after(position, answer))
            }
            _ => Response::Cases,
        })
    }
}

impl Solver {
    /// What a proof does in a position that its walk reaches with `turns` left.
    pub fn response(
        &mut self,
        proof: &Proof,
        position: Position,
        turns: u8,
    ) -> Result<Response, SolveError> {
        self.ask_search(|prover| proof.respond(prover, position, turns))
    }

    /// Every reply in a position whose response is [`Response::Cases`]. The case with the most replies is the last.
    pub fn cases(
        &mut self,
        proof: &Proof,
        position: Position,
        turns: u8,
    ) -> Result<Vec<Case>, SolveError> {
        self.ask_search(|prover| {
            let puzzle = prover.puzzle;
            let mut cases: Vec<Case> = Vec::new();
            let mut by_position: HashMap<Position, usize> = HashMap::default();
            let mut by_response: HashMap<Response, usize> = HashMap::default();
            for reply in puzzle.moves() {
                let next = puzzle.after(position, reply);
                if let Some(&case) = by_position.get(&next) {
                    cases[case].replies.push(reply);
                    continue;
                }
                let response = proof.respond(prover, next, turns.saturating_sub(1))?;
                let case = *by_response.entry(response.clone()).or_insert(cases.len());
                if case == cases.len() {
                    let replies = Vec::new();
                    cases.push(Case { replies, response });
                }
                by_position.insert(next, case);
                cases[case].replies.push(reply);
            }
            move_largest_last(&mut cases, |case| case.replies.len());
            Ok(cases)
        })
    }
}
