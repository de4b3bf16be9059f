//! The table of defenses, which explains every position that no plan does.

use foldhash::HashMap;

use super::answers::{meeting_most, move_largest_last, open_positions, sort_by_promise};
use crate::sticks::solver::engine::Engine;
use crate::sticks::solver::monitor::Stopped;
use crate::sticks::{Ending, Move, Outcome, Plan, Position, Puzzle, SolveError, Solver};

/// Up to this many different moves, every one is weighed as the answer of each row.
const FEW_MOVES: usize = 100;
/// With more moves, a row weighs this many answers to its first reply.
const SOME_ANSWERS: usize = 4;

/// Why the winner of a position wins. If the winner is to move, it starts with the optimal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// The game has ended by this rule.
    Over(Ending),
    /// The winner has a plan that takes exactly the optimal number of turns.
    Plan(Plan),
    /// The winner has an answer to every reply.
    Defenses(Defenses),
}

/// Every move of the loser, with an answer that still wins in time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defenses {
    /// The optimal move, if the winner is to move. The other fields describe the position after it.
    pub first: Option<Move>,
    /// The position in which the loser is to move.
    pub position: Position,
    /// Who wins from there, and within how many turns every row does.
    pub outcome: Outcome,
    /// Every move is in exactly one row, and the row with the most moves is the last.
    pub rows: Vec<Defense>,
}

/// A row of a table of defenses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defense {
    /// Moves of the loser, from the smallest pair. Moves that fell the same sticks are in the same row.
    pub replies: Vec<Move>,
    /// The winner's next move, or `None` if the replies lose at once.
    pub answer: Option<Move>,
}

impl Solver {
    /// Why the winner of a position wins. After a move that loses, this is its refutation.
    pub fn explain(&mut self, position: Position) -> Result<Explanation, SolveError> {
        if let Some(ending) = position.ending() {
            return Ok(Explanation::Over(ending));
        }
        let line = self.line(position)?;
        let agrees_with_line =
            |plan: &Plan| position.mover() != plan.player || plan.moves[0] == line.moves[0];
        if let Some(plan) = self.plan(position)?.filter(agrees_with_line) {
            return Ok(Explanation::Plan(plan));
        }
        let defenses = self.defenses(position)?;
        // A game that ends before any reply has a plan of one move, so only a foreign position has neither.
        defenses
            .map(Explanation::Defenses)
            .ok_or(SolveError::ForeignPosition)
    }

    /// The table of defenses of a position, or of the position after the optimal move if the winner is to move. `None`
    /// if the game ends before any reply.
    pub fn defenses(&mut self, mut position: Position) -> Result<Option<Defenses>, SolveError> {
        let Some((best, mut outcome)) = self.best(position)? else {
            return Ok(None);
        };
        let first = (position.mover() == outcome.winner).then_some(best);
        if let Some(first) = first {
            position = self.puzzle().after(position, first);
            outcome.turns -= 1;
        }
        if position.ending().is_some() {
            return Ok(None);
        }
        let rows = self.ask(|engine, puzzle| rows(engine, puzzle, position, outcome))?;
        Ok(Some(Defenses {
            first,
            position,
            outcome,
            rows,
        }))
    }
}

/// The loser is to move in `position`. Each row takes the answer that meets the most of the replies that are left.
fn rows(
    engine: &mut Engine,
    puzzle: &Puzzle,
    position: Position,
    outcome: Outcome,
) -> Result<Vec<Defense>, Stopped> {
    let mut moves = puzzle.distinct_moves(position);
    let mut open = open_positions(puzzle, position, &moves);
    sort_by_promise(puzzle, position, outcome.winner, &mut moves);
    let mut meets = |&answer: &Move, after_reply: Position| {
        let next = puzzle.after(after_reply, answer);
        engine.wins_within(next, outcome.winner, outcome.turns.saturating_sub(2))
    };

    let empty_row = |answer: Option<Move>| Defense {
        replies: Vec::new(),
        answer,
    };
    let (mut rows, mut row_of) = (Vec::new(), HashMap::default());
    while let Some(&first_open) = open.first() {
        let mut candidates = Vec::new();
        for answer in &moves {
            if moves.len() <= FEW_MOVES
                || candidates.len() < SOME_ANSWERS && meets(answer, first_open)?
            {
                candidates.push(*answer);
            }
        }
        // Only in a position from another puzzle can a reply have no answer.
        let (answer, left) = meeting_most(candidates, &open, &mut meets)?.ok_or(Stopped)?;
        // Those that are left get a later row.
        row_of.extend(open.iter().map(|&after_reply| (after_reply, rows.len())));
        rows.push(empty_row(Some(answer)));
        open = left;
    }

    let lost_at_once = rows.len();
    rows.push(empty_row(None));
    for reply in puzzle.moves() {
        let row = row_of.get(&puzzle.after(position, reply));
        rows[*row.unwrap_or(&lost_at_once)].replies.push(reply);
    }
    rows.retain(|row| !row.replies.is_empty());
    move_largest_last(&mut rows, |row| row.replies.len());
    Ok(rows)
}
