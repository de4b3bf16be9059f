//! The questions that both search and the table can answer.

use super::monitor::{Monitor, Stopped};
use super::search::Prover;
use super::table::Table;
use crate::player::Player;
use crate::sticks::{Move, Outcome, Position};

/// Either engine, so that each question is written once for both.
pub(super) enum Engine<'a> {
    Search(Prover<'a>),
    Table(&'a Table, &'a Monitor),
}

impl Engine<'_> {
    pub(super) fn outcome(&mut self, position: Position) -> Result<Outcome, Stopped> {
        match self {
            Engine::Search(prover) => prover.outcome(position),
            Engine::Table(_, monitor) if monitor.is_cancelled() => Err(Stopped),
            Engine::Table(table, _) => Ok(table.outcome(position)),
        }
    }

    /// The optimal move in a position whose outcome is known, and in which the game goes on.
    pub(super) fn best(&mut self, position: Position, outcome: Outcome) -> Result<Move, Stopped> {
        match self {
            Engine::Search(prover) => prover.best(position, outcome),
            Engine::Table(table, _) => table.best(position).map(|(best, _)| best).ok_or(Stopped),
        }
    }

    /// Whether `player` has won, or can force a win within `turns`. Search finds that out sooner than an outcome.
    pub(super) fn wins_within(
        &mut self,
        position: Position,
        player: Player,
        turns: u8,
    ) -> Result<bool, Stopped> {
        if position.ending().is_some() || turns == 0 {
            return Ok(position.winner() == Some(player));
        }
        if let Engine::Search(prover) = self {
            return prover.wins_within(position, player, turns.into());
        }
        let outcome = self.outcome(position)?;
        Ok(outcome.winner == player && outcome.turns <= turns)
    }
}
