//! Judging another program's answer.

use std::convert::Infallible;
use std::fmt;

use super::outcome::{self, Outcome};
use super::ring::Stick;
use super::rules::{Ending, Move, Position, Puzzle};
use super::table::Table;
use crate::player::Player;
use crate::text::{InputError, Line, Text, counted, quoted};

const FORM: &str = "the winner, the number of turns and the pairs, such as \"Bob 2 1 23 1 0\"";

/// What a program has printed for a puzzle. It is well formed, but may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The winner that it claims.
    pub winner: Player,
    /// The length that it claims.
    pub turns: u64,
    /// Its moves, up to one more than the longest game has.
    pub moves: Vec<Move>,
}

impl Answer {
    /// Reads an answer in the judge's format. It does not judge it.
    pub fn parse(puzzle: &Puzzle, text: &Text) -> Result<Answer, InputError> {
        let mut moves = Vec::new();
        read_answer(puzzle, text, &mut moves).map(|(winner, turns)| Answer {
            winner,
            turns,
            moves,
        })
    }

    /// Whether it gives this line's winner, length and moves.
    pub fn states(&self, line: &outcome::Line) -> bool {
        (self.winner, self.turns, &self.moves)
            == (line.winner, line.moves.len() as u64, &line.moves)
    }
}

/// The kinds of fault in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The answer is not a winner, a number and pairs.
    Malformed,
    /// Moves follow the end of the game.
    ContinuesAfterEnd,
    /// The moves stop before the game ends.
    StopsBeforeEnd,
    /// The moves are right, but the other player wins.
    WrongWinner,
    /// The moves are right, but their number is not.
    WrongLength,
    /// A move has a worse outcome than the best.
    WorseMove,
    /// A move is as good as the best, but the tie-break picks another.
    TieBreak,
}

/// The first fault in an answer. It displays as its kind and an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The answer's moves, as far as they can be played.
    pub moves: Vec<Move>,
    /// How many of them come before the fault.
    pub turn: usize,
    explanation: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            FaultKind::Malformed => "malformed",
            FaultKind::ContinuesAfterEnd => "continues after the game's end",
            FaultKind::StopsBeforeEnd => "stops before the game's end",
            FaultKind::WrongWinner => "wrong winner",
            FaultKind::WrongLength => "wrong length",
            FaultKind::WorseMove => "worse move",
            FaultKind::TieBreak => "breaks the tie-break",
        };
        write!(f, "{kind}: {}", self.explanation)
    }
}

/// Replays an answer and returns its first fault, or `None` if it is right. The moves are judged before the winner and
/// length that they claim, since a wrong move explains a wrong claim.
///
/// ```
/// use ringnim::sticks::{FaultKind, Monitor, Table, check};
///
/// let puzzle = "AAAAAAAAAAABABBBBBBBBBBB\n2\n111111111111000000000000\n000000000001011111111111".parse()?;
/// let table = Table::build(&puzzle, &Monitor::new())?;
/// assert_eq!(check(&table, &"Bob 2 1 23 1 0".into()), None);
/// assert_eq!(check(&table, &"Bob 2 1 23".into()).map(|fault| fault.kind), Some(FaultKind::StopsBeforeEnd));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(table: &Table, answer: &Text) -> Option<Fault> {
    let value = |position, pair| Ok::<_, Infallible>(table.value(position, pair));
    let Ok(fault) = judge(table.puzzle(), &table.line(Position::START), answer, value);
    fault
}

/// Compares an answer with the `optimal` line. `value` is asked about one move at most: the first that differs.
pub(super) fn judge<E>(
    puzzle: &Puzzle,
    optimal: &outcome::Line,
    answer: &Text,
    value: impl FnOnce(Position, Move) -> Result<Option<Outcome>, E>,
) -> Result<Option<Fault>, E> {
    let mut moves = Vec::new();
    let claim = read_answer(puzzle, answer, &mut moves);
    let playable = (1..=moves.len())
        .take_while(|&length| puzzle.replay(&moves[..length]).is_ok())
        .count();
    let fault = |kind, turn, explanation| Fault {
        kind,
        moves: moves[..playable].to_vec(),
        turn,
        explanation,
    };
    let (winner, turns) = match claim {
        Ok(claim) => claim,
        Err(error) => {
            return Ok(Some(fault(
                FaultKind::Malformed,
                playable,
                error.to_string(),
            )));
        }
    };
    let wrong_claim = wrong_claim(optimal, winner, turns);
    let pairs = moves.iter().zip(&optimal.moves);
    let turn = pairs.take_while(|(given, right)| given == right).count();
    let wrong_move = wrong_move(puzzle, optimal, turn, moves.get(turn).copied(), value)?;
    let (kind, mut explanation) = match (wrong_move, wrong_claim) {
        (Some(found), _) => found,
        (None, Some((kind, _))) => (kind, "the moves are right.".to_owned()),
        (None, None) => return Ok(None),
    };
    if let Some((_, wrong)) = wrong_claim {
        explanation += &format!(
            " The answer's \"{winner} {turns}\" has the wrong {wrong}: {}.",
            optimal.outcome().result(0)
        );
    }
    Ok(Some(fault(kind, turn, explanation)))
}

/// The fault in the winner and length that an answer claims, if any, with the name of the wrong part.
fn wrong_claim(
    optimal: &outcome::Line,
    winner: Player,
    turns: u64,
) -> Option<(FaultKind, &'static str)> {
    if winner != optimal.winner {
        Some((FaultKind::WrongWinner, "winner"))
    } else if turns != optimal.moves.len() as u64 {
        Some((FaultKind::WrongLength, "length"))
    } else {
        None
    }
}

/// The fault of an answer that follows the optimal line for just `turn` moves, and then has the move `given` or ends.
/// There is none if both end there.
fn wrong_move<E>(
    puzzle: &Puzzle,
    optimal: &outcome::Line,
    turn: usize,
    given: Option<Move>,
    value: impl FnOnce(Position, Move) -> Result<Option<Outcome>, E>,
) -> Result<Option<(FaultKind, String)>, E> {
    let play = |position, &pair: &Move| puzzle.after(position, pair);
    let position = optimal.moves[..turn].iter().fold(Position::START, play);
    Ok(match (given, optimal.moves.get(turn)) {
        (Some(given), Some(&right)) => {
            let value = value(position, given)?
                .expect("the optimal line goes on, and the pair is the puzzle's");
            let (kind, mut explanation) = compare(optimal, turn, given, value);
            for pair in [given, right] {
                explanation.extend(loss_by_rule(pair, play(position, &pair)));
            }
            Some((kind, explanation))
        }
        (Some(extra), None) => {
            let mut explanation =
                format!("the game ends on turn {turn}, but the answer goes on with {extra}.");
            explanation.extend(
                optimal
                    .moves
                    .last()
                    .and_then(|&last| loss_by_rule(last, position)),
            );
            Some((FaultKind::ContinuesAfterEnd, explanation))
        }
        (None, Some(right)) => Some((
            FaultKind::StopsBeforeEnd,
            format!(
                "the answer has {}, but the game goes on with {right}.",
                counted(turn, "move")
            ),
        )),
        (None, None) => None,
    })
}

/// What is wrong with the move `given`, which has this `value` and leaves the optimal line after `turn` moves.
fn compare(
    optimal: &outcome::Line,
    turn: usize,
    given: Move,
    value: Outcome,
) -> (FaultKind, String) {
    let (mover, right) = (Player::after(turn), optimal.moves[turn]);
    let best = Outcome {
        winner: optimal.winner,
        turns: (optimal.moves.len() - turn) as u8,
    };
    let played = format!("on turn {}, {mover}'s {given}", turn + 1);
    match value.concession(mover, best) {
        Some(cost) => (
            FaultKind::WorseMove,
            format!(
                "{played} {cost}. With it {}; with {right}, {}.",
                value.result(turn),
                best.result(turn)
            ),
        ),
        None => {
            let rule = if best.winner == mover {
                "winner takes the smallest"
            } else {
                "loser takes the largest"
            };
            (
                FaultKind::TieBreak,
                format!("{played} is equally good, but the {rule} pair, {right}."),
            )
        }
    }
}

/// One more sentence, for a move that loses at once and leads to this position.
fn loss_by_rule(pair: Move, after: Position) -> Option<String> {
    match after.ending()? {
        Ending::EmptyMove => Some(format!(" {pair} is an empty move: it fells nothing new.")),
        Ending::Backfire => Some(format!(
            " {pair} is a backfire: it fells {}'s last stick.",
            after.mover()
        )),
        Ending::Cleared => None,
    }
}

/// Reads the winner and length that an answer claims. Its pairs go to `moves`, as far as they are well formed.
fn read_answer(
    puzzle: &Puzzle,
    answer: &Text,
    moves: &mut Vec<Move>,
) -> Result<(Player, u64), InputError> {
    let mut fields = answer.lines().without_heading().flat_map(Line::tokens);
    let name = fields
        .next()
        .ok_or_else(|| InputError::new("the answer is empty", FORM))?;
    let winner = Player::named(name.text)
        .ok_or_else(|| name.error(format!("{} is not Alice or Bob", quoted(name.text)), FORM))?;
    let turns = fields
        .next()
        .ok_or_else(|| name.error("the number of turns is missing", FORM))?
        .number("number of turns")?;
    while let Some(pattern) = fields.next() {
        let pair = puzzle.read_move(pattern, &mut fields)?;
        // No game has more turns than there are sticks, so one move beyond that proves a fault.
        if moves.len() <= Stick::COUNT {
            moves.push(pair);
        }
    }
    Ok((winner, turns))
}
