//! Building a small proof.
//!
//! Where the loser is to move, the replies are met by the plans that the proof has already, and then by as few new ones
//! as a greedy choice finds. Each reply that is left needs an answer: of the fastest wins, the one that leaves the least
//! to explain. Last, the proof is walked once more, and loses whatever later plans have made needless.

use foldhash::HashMap;

use super::answers::{meeting_most, open_positions, sort_by_promise};
use super::strategy::{MAX_PROOF_REPLIES, MAX_PROOF_SIZE, Proof, SharedPlan};
use crate::sticks::solver::monitor::Stopped;
use crate::sticks::solver::search::{Goal, Prover};
use crate::sticks::{Move, Position, SolveError, Solver, Sticks};

/// How many plans for one reply are weighed against each other.
const PLANS_WEIGHED: usize = 40;
/// The fastest wins of a position are weighed against each other while that takes no more than this many replies.
const REPLIES_WEIGHED: usize = 1000;
/// A reply that needs an answer is taken to add as much to a proof as this many plans.
const ANSWER_COST: usize = 4;

impl Solver {
    /// A whole strategy by which the winner of a position wins in the optimal number of turns. It fails with
    /// [`SolveError::ProofTooLarge`] as soon as it is seen to pass a limit.
    pub fn proof(&mut self, position: Position) -> Result<Proof, SolveError> {
        let outcome = self.outcome(position)?;
        let mut proof = Proof::new(outcome);
        if position.ending().is_some() {
            return Ok(proof);
        }
        if let Some(plan) = self.plan(position)? {
            proof.plans.push(SharedPlan::new(self.puzzle(), plan.moves));
            return Ok(proof);
        }
        let mut builder = Builder::new(self, proof);
        if position.mover() == outcome.winner {
            builder.answer(position, outcome.turns)?;
        } else if let Some(survey) = builder.survey(position, outcome.turns, usize::MAX)? {
            builder.adopt(survey, outcome.turns)?;
        }
        builder.trimmed(position)
    }
}

struct Builder<'a> {
    solver: &'a mut Solver,
    partial: PartialProof,
    /// The replies that the proof meets so far.
    replies: usize,
    /// The replies that are known to need an answer, and have none yet.
    unanswered: usize,
}

/// A proof in the making.
struct PartialProof {
    proof: Proof,
    /// Within how many turns each answer has been shown to win.
    proven: HashMap<Sticks, u8>,
    /// A move for each set that moves hit, and the same by that set.
    moves: Vec<Move>,
    by_hit: HashMap<Sticks, Move>,
}

/// What a position with the loser to move would add to the proof.
#[derive(Default)]
struct Survey {
    plans: Vec<SharedPlan>,
    /// The positions after the replies that need an answer.
    hard: Vec<Position>,
    replies: usize,
}

impl Survey {
    fn cost(&self) -> usize {
        self.plans.len() + ANSWER_COST * self.hard.len()
    }
}

impl Builder<'_> {
    fn new(solver: &mut Solver, proof: Proof) -> Builder<'_> {
        let puzzle = solver.puzzle();
        let moves = puzzle.distinct_moves(Position::START);
        let partial = PartialProof {
            proof,
            proven: HashMap::default(),
            by_hit: moves
                .iter()
                .map(|&chosen| (puzzle.hits(chosen), chosen))
                .collect(),
            moves,
        };
        Builder {
            solver,
            partial,
            replies: 0,
            unanswered: 0,
        }
    }

    /// Makes the proof win within `turns` from a position with the winner to move.
    fn answer(&mut self, position: Position, turns: u8) -> Result<(), SolveError> {
        let partial = &self.partial;
        let is_met = |prover: &mut Prover| partial.meets(prover, position, turns);
        if self.solver.ask_search(is_met)? {
            return Ok(());
        }
        let mut cheapest: Option<(Move, Survey)> = None;
        for (chosen, next) in self.fastest_wins(position)? {
            let bound = cheapest
                .as_ref()
                .map_or(usize::MAX, |(_, survey)| survey.cost());
            if let Some(survey) = self.survey(next, turns - 1, bound)? {
                cheapest = Some((chosen, survey));
            }
        }
        // Only a position from another puzzle can lack a winning move.
        let (chosen, survey) = cheapest.ok_or(SolveError::ForeignPosition)?;
        self.partial.proof.answers.insert(position.down(), chosen);
        self.partial.proven.insert(position.down(), turns);
        self.adopt(survey, turns - 1)
    }

    /// Some of the moves that win soonest, each with the position after it.
    fn fastest_wins(&mut self, position: Position) -> Result<Vec<(Move, Position)>, SolveError> {
        let outcome = self.solver.outcome(position)?;
        let mut moves = self.partial.moves.clone();
        let most = REPLIES_WEIGHED.div_ceil(moves.len());
        sort_by_promise(self.solver.puzzle(), position, outcome.winner, &mut moves);
        self.solver.ask(|engine, puzzle| {
            let mut wins: Vec<(Move, Position)> = Vec::new();
            for &chosen in &moves {
                let next = puzzle.after(position, chosen);
                if wins.len() < most
                    && wins.iter().all(|&(_, other)| other != next)
                    && engine.wins_within(next, outcome.winner, outcome.turns - 1)?
                {
                    wins.push((chosen, next));
                }
            }
            Ok(wins)
        })
    }

    /// `None` if the survey would cost `bound` or more.
    fn survey(
        &mut self,
        position: Position,
        turns: u8,
        bound: usize,
    ) -> Result<Option<Survey>, SolveError> {
        let partial = &self.partial;
        let survey = self
            .solver
            .ask_search(|prover| partial.survey(prover, position, turns, bound))?;
        Ok(Some(survey).filter(|survey| survey.cost() < bound))
    }

    /// Adds the plans of a survey that was made with `turns` left, and answers its other replies.
    fn adopt(&mut self, survey: Survey, turns: u8) -> Result<(), SolveError> {
        self.partial.proof.plans.extend(survey.plans);
        self.replies += survey.replies;
        self.unanswered += survey.hard.len();
        if self.partial.proof.size() + self.unanswered > MAX_PROOF_SIZE
            || self.replies > MAX_PROOF_REPLIES
        {
            return Err(SolveError::ProofTooLarge);
        }
        for position in survey.hard {
            self.unanswered -= 1;
            self.answer(position, turns - 1)?;
        }
        Ok(())
    }

    /// The part of the proof that a walk from `start` uses.
    fn trimmed(self, start: Position) -> Result<Proof, SolveError> {
        let PartialProof { proof, moves, .. } = &self.partial;
        self.solver.ask_search(|prover| {
            let mut kept = Proof::new(proof.outcome());
            let mut walked: HashMap<Position, u8> = HashMap::default();
            let mut waiting = vec![(start, proof.outcome().turns)];
            while let Some((position, turns)) = waiting.pop() {
                if position.ending().is_some()
                    || walked.get(&position).is_some_and(|&fewest| fewest <= turns)
                    || kept.plan_for(prover, position, turns)?.is_some()
                {
                    continue;
                }
                if let Some(plan) = proof.plan_for(prover, position, turns)? {
                    kept.plans.push(plan.clone());
                    continue;
                }
                walked.insert(position, turns);
                let next = if position.mover() == proof.outcome().winner {
                    let &answer = proof.answers.get(&position.down()).ok_or(Stopped)?;
                    kept.answers.insert(position.down(), answer);
                    open_positions(prover.puzzle, position, &[answer])
                } else {
                    open_positions(prover.puzzle, position, moves)
                };
                waiting.extend(next.into_iter().map(|next| (next, turns - 1)));
            }
            Ok(kept)
        })
    }
}

impl PartialProof {
    /// Whether the proof already wins within `turns` from a position with the winner to move.
    fn meets(&self, prover: &mut Prover, position: Position, turns: u8) -> Result<bool, Stopped> {
        let proven = self.proven.get(&position.down());
        let is_answered = proven.is_some_and(|&proven| proven <= turns);
        Ok(is_answered || self.proof.plan_for(prover, position, turns)?.is_some())
    }

    /// It stops early once it costs `bound`, or is too large for any proof.
    fn survey(
        &self,
        prover: &mut Prover,
        position: Position,
        turns: u8,
        bound: usize,
    ) -> Result<Survey, Stopped> {
        let mut survey = Survey::default();
        if position.ending().is_some() || self.proof.plan_for(prover, position, turns)?.is_some() {
            return Ok(survey);
        }
        let (puzzle, mut moves) = (prover.puzzle, self.moves.clone());
        // A plan for one of the strongest replies tends to meet the weaker ones too.
        sort_by_promise(puzzle, position, position.mover(), &mut moves);
        let mut open = Vec::new();
        for next in open_positions(puzzle, position, &moves).into_iter().rev() {
            survey.replies += 1;
            if !self.meets(prover, next, turns - 1)? {
                open.push(next);
            }
        }
        let goal = self.proof.goal(turns - 1);
        while let Some(strongest) = open.pop()
            && survey.cost() < bound
            && survey.plans.len() + survey.hard.len() <= MAX_PROOF_SIZE
        {
            let plans = self.new_plans(prover, strongest, goal.turns)?;
            let Some(first) = plans.first().cloned() else {
                survey.hard.push(strongest);
                continue;
            };
            let wins = |plan: &SharedPlan, next: Position| plan.wins(prover, next, goal);
            match meeting_most(plans, &open, wins)? {
                Some((plan, left)) => {
                    survey.plans.push(plan);
                    open = left;
                }
                None => survey.plans.push(first),
            }
        }
        Ok(survey)
    }

    /// Some plans that win within `turns` for the player to move, the shortest first.
    fn new_plans(
        &self,
        prover: &mut Prover,
        position: Position,
        turns: u8,
    ) -> Result<Vec<SharedPlan>, Stopped> {
        let mut plans = Vec::new();
        for count in 1..=usize::from(turns).div_ceil(2) {
            let goal = Goal {
                player: position.mover(),
                down: position.down(),
                count,
                replies: count - 1,
            };
            for hits in prover.plans(goal, PLANS_WEIGHED)? {
                let mut moves: Vec<Move> = hits.iter().map(|hit| self.by_hit[hit]).collect();
                moves.sort_unstable();
                plans.push(SharedPlan::new(prover.puzzle, moves));
            }
        }
        Ok(plans)
    }
}
