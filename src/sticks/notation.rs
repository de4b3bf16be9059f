//! Reading a list of moves, and a program's answer.

use super::outcome;
use super::ring::{Rotation, Stick};
use super::rules::{Move, Position, Puzzle};
use crate::player::Player;
use crate::text::{Field, InputError, Line, Text, quoted};

const PAIRS: &str = "pairs of a pattern and a rotation, such as \"1 0 1 23\"";
const FORM: &str = "the winner, the number of turns and the pairs, such as \"Bob 2 1 23 1 0\"";

/// What a program has printed for a puzzle. It is well formed, but may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Reads the winner and length that an answer claims. Its pairs go to `moves`, as far as they are well formed.
pub(super) fn read_answer(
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
    let turns = read_turns(name, fields.next())?;
    while let Some(pattern) = fields.next() {
        let pair = puzzle.read_move(pattern, &mut fields)?;
        // No game has more turns than there are sticks, so one move beyond that proves a fault.
        if moves.len() <= Stick::COUNT {
            moves.push(pair);
        }
    }
    Ok((winner, turns))
}

/// Reads the number of turns, which follows the winner's `name`.
fn read_turns(name: Field, turns: Option<Field>) -> Result<u64, InputError> {
    let turns = turns.ok_or_else(|| name.error("the number of turns is missing", FORM))?;
    turns.number("number of turns")
}

impl Puzzle {
    /// Reads moves to play from a position: bare pairs (`1 0 1 23`), pairs as they display (`(1,0) (1,23)`), or a
    /// judge's line, whose winner and length are passed over.
    pub fn parse_moves(&self, from: Position, text: &Text) -> Result<Vec<Move>, InputError> {
        let mut fields = text.lines().flat_map(Line::tokens).peekable();
        if let Some(winner) = fields.next_if(|first| Player::named(first.text).is_some()) {
            read_turns(winner, fields.next())?;
        }
        self.read_legal_moves(from, fields)
    }

    pub(super) fn read_legal_moves<'a>(
        &self,
        mut position: Position,
        mut fields: impl Iterator<Item = Field<'a>>,
    ) -> Result<Vec<Move>, InputError> {
        let mut moves = Vec::new();
        while let Some(first) = fields.next() {
            let pair = self.read_move(first, &mut fields)?;
            position = self
                .play(position, pair)
                .map_err(|error| first.error(error.to_string(), "no more moves"))?;
            moves.push(pair);
        }
        Ok(moves)
    }

    /// Reads a pair, which may be in parentheses, from its first token on.
    fn read_move<'a>(
        &self,
        first: Field<'a>,
        rest: &mut impl Iterator<Item = Field<'a>>,
    ) -> Result<Move, InputError> {
        if first.text != "(" {
            return self.read_pair(first, rest.next());
        }
        let unclosed = || first.error("this parenthesis does not close after one pair", PAIRS);
        let pair = self.read_pair(rest.next().ok_or_else(unclosed)?, rest.next())?;
        rest.next()
            .filter(|last| last.text == ")")
            .map(|_| pair)
            .ok_or_else(unclosed)
    }

    fn read_pair(&self, pattern: Field, rotation: Option<Field>) -> Result<Move, InputError> {
        let below = |field: Field, name: &str, count: usize| match field.number(name)? {
            number if number < count as u64 => Ok(number as usize),
            number => {
                let expected = format!("a {name} from 0 to {}", count - 1);
                Err(field.error(format!("there is no {name} {number}"), expected))
            }
        };
        let no_rotation = || pattern.error("this pattern has no rotation", PAIRS);
        let pattern = below(pattern, "pattern", self.patterns().len())?;
        let places = below(rotation.ok_or_else(no_rotation)?, "rotation", Stick::COUNT)?;
        let rotation = Rotation::default().turned(places as i8);
        Ok(Move { pattern, rotation })
    }
}
