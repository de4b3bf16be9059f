//! Reading a list of moves.

use super::ring::Rotation;
use super::rules::{Move, Position, Puzzle};
use crate::player::Player;
use crate::text::{Field, InputError, Line, Text};

const PAIRS: &str = "pairs of a pattern and a rotation, such as \"1 0 1 23\"";

impl Puzzle {
    /// Reads moves to play from a position: bare pairs (`1 0 1 23`), pairs as they display (`(1,0) (1,23)`), or a
    /// judge's line, whose winner and length are passed over.
    pub fn parse_moves(&self, from: Position, text: &Text) -> Result<Vec<Move>, InputError> {
        let mut fields = text.lines().flat_map(Line::tokens).peekable();
        if let Some(winner) = fields.next_if(|first| Player::named(first.text).is_some()) {
            let missing = || {
                winner.error(
                    "the number of turns is missing",
                    "a judge's line, or bare pairs",
                )
            };
            fields
                .next()
                .ok_or_else(missing)?
                .number("number of turns")?;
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
    pub(super) fn read_move<'a>(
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
        let number = pattern.number("pattern")?;
        let last = self.patterns().len() - 1;
        if number > last as u64 {
            return Err(pattern.error(
                format!("there is no pattern {number}"),
                format!("a pattern from 0 to {last}"),
            ));
        }
        let rotation =
            rotation.ok_or_else(|| pattern.error("this pattern has no rotation", PAIRS))?;
        let places = rotation.number("rotation")?;
        match usize::try_from(places).ok().and_then(Rotation::new) {
            Some(rotation) => Ok(Move {
                pattern: number as usize,
                rotation,
            }),
            None => Err(rotation.error(
                format!("there is no rotation {places}"),
                "a rotation from 0 to 23",
            )),
        }
    }
}
