//! Judging another program's answer.

use super::notation::read_answer;
use super::outcome::{Line, Outcome};
use super::rules::{Ending, Move, Position};
use super::solver::{SolveError, Solver};
use crate::player::Player;
use crate::text::{Text, counted};

/// The first fault in an answer. It displays as its kind and an explanation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{description}")]
pub struct Fault {
    /// The answer's moves, as far as they can be played.
    pub moves: Vec<Move>,
    /// How many of them come before the fault.
    pub turn: usize,
    description: String,
}

impl Solver {
    /// Replays an answer and returns its first fault, or `None` if it is right. The moves are judged before the winner
    /// and length that they claim, since a wrong move explains a wrong claim.
    pub fn check(&mut self, answer: &Text) -> Result<Option<Fault>, SolveError> {
        let (optimal, mut moves) = (self.line(Position::START)?, Vec::new());
        let claim = read_answer(self.puzzle(), answer, &mut moves);
        let playable = (1..=moves.len())
            .take_while(|&length| self.puzzle().replay(&moves[..length]).is_ok())
            .count();
        let fault = |turn: usize, description: String| Fault {
            moves: moves[..playable].to_vec(),
            turn,
            description,
        };
        let (winner, turns) = match claim {
            Ok(claim) => claim,
            Err(error) => return Ok(Some(fault(playable, format!("malformed: {error}")))),
        };
        let wrong_part = if winner != optimal.winner {
            Some("winner")
        } else {
            (turns != optimal.moves.len() as u64).then_some("length")
        };
        let pairs = moves.iter().zip(&optimal.moves);
        let turn = pairs.take_while(|(given, right)| given == right).count();
        let wrong_move = self.wrong_move(&optimal, turn, moves.get(turn).copied())?;
        let mut description = match (wrong_move, wrong_part) {
            (Some(description), _) => description,
            (None, Some(part)) => format!("wrong {part}: the moves are right."),
            (None, None) => return Ok(None),
        };
        if let Some(part) = wrong_part {
            let result = optimal.outcome().result(0);
            description +=
                &format!(" The answer's \"{winner} {turns}\" has the wrong {part}: {result}.");
        }
        Ok(Some(fault(turn, description)))
    }

    /// The fault of an answer that follows the optimal line for just `turn` moves, and then has the move `given` or
    /// ends. There is none if both end there.
    fn wrong_move(
        &mut self,
        optimal: &Line,
        turn: usize,
        given: Option<Move>,
    ) -> Result<Option<String>, SolveError> {
        let puzzle = self.puzzle();
        let play = |position: Position, &chosen: &Move| puzzle.after(position, chosen);
        let position = optimal.moves[..turn].iter().fold(Position::START, play);
        Ok(match (given, optimal.moves.get(turn)) {
            (Some(given), Some(&right)) => {
                let (after_given, after_right) = (play(position, &given), play(position, &right));
                let value = self.outcome(after_given)?.a_turn_earlier();
                let rules = loss_by_rule(given, after_given) + &loss_by_rule(right, after_right);
                Some(compare(optimal, turn, given, value) + &rules)
            }
            (Some(extra), None) => Some(format!(
                "continues after the game's end: the game ends on turn {turn}, but the answer goes on with {extra}.{}",
                loss_by_rule(optimal.moves[turn - 1], position)
            )),
            (None, Some(right)) => Some(format!(
                "stops before the game's end: the answer has {}, but the game goes on with {right}.",
                counted(turn, "move")
            )),
            (None, None) => None,
        })
    }
}

/// What is wrong with the move `given`, which has this `value` and leaves the optimal line after `turn` moves.
fn compare(optimal: &Line, turn: usize, given: Move, value: Outcome) -> String {
    let (mover, right) = (Player::after(turn), optimal.moves[turn]);
    let best = Outcome {
        winner: optimal.winner,
        turns: (optimal.moves.len() - turn) as u8,
    };
    let played = format!("on turn {}, {mover}'s {given}", turn + 1);
    if let Some(cost) = value.concession(mover, best) {
        let (value, best) = (value.result(turn), best.result(turn));
        return format!("worse move: {played} {cost}. With it {value}; with {right}, {best}.");
    }
    let rule = if best.winner == mover {
        "winner takes the smallest"
    } else {
        "loser takes the largest"
    };
    format!("breaks the tie-break: {played} is equally good, but the {rule} pair, {right}.")
}

/// One more sentence, if a move that leads to this position loses at once.
fn loss_by_rule(chosen: Move, after: Position) -> String {
    match after.ending() {
        Some(Ending::EmptyMove) => format!(" {chosen} is an empty move: it knocks nothing down."),
        Some(Ending::Backfire) => {
            let other = after.mover();
            format!(" {chosen} is a backfire: it knocks down {other}'s last stick.")
        }
        Some(Ending::Cleared) | None => String::new(),
    }
}
