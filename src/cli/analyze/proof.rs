//! A whole proof as indented text.

use std::collections::HashMap;
use std::io::Write;

use ringnim::Player;
use ringnim::sticks::{Position, Proof, Response, Solver};
use ringnim::text::counted;

use super::sticks::{WIDTH, write_ring};
use crate::phrases::sticks::{self as phrases, pairs};

/// The columns by which each table is indented under the answer that leads to it.
const INDENT: usize = 2;

pub fn write(
    out: &mut impl Write,
    solver: &mut Solver,
    proof: &Proof,
    position: Position,
) -> anyhow::Result<()> {
    write_ring(out, solver.puzzle(), position)?;
    let outcome = proof.outcome();
    let (winner, loser) = (outcome.winner, outcome.winner.opponent());
    if let Some(ending) = phrases::ending(position) {
        return Ok(writeln!(out, "\n{}", textwrap::fill(&ending, WIDTH))?);
    }
    let heading = format!(
        "{} to move. {outcome}, by {} and {}.\nA plan knocks down all of {winner}'s sticks, and spares more of {loser}'s than \
         {loser} can knock down in the meantime. Its moves win in any order, if one that has become empty is skipped.",
        position.mover(),
        counted(proof.plans().len(), "plan"),
        counted(proof.answers().len(), "answer"),
    );
    writeln!(out, "\n{}\n", textwrap::fill(&heading, WIDTH))?;
    let response = solver.response(proof, position, outcome.turns)?;
    let mut writer = Writer {
        out,
        solver,
        proof,
        winner,
        written: HashMap::new(),
        tables: 0,
    };
    match response {
        Response::Cases => writer.cases(position, outcome.turns, 0),
        response => writer.response(String::new(), response, outcome.turns, 0),
    }
}

struct Writer<'a, W> {
    out: &'a mut W,
    solver: &'a mut Solver,
    proof: &'a Proof,
    winner: Player,
    /// For each position whose replies have been written, the number of their table and the turns that were left.
    written: HashMap<Position, (usize, u8)>,
    tables: usize,
}

impl<W: Write> Writer<'_, W> {
    /// Writes a line for each group of the loser's replies, and under it what follows.
    fn cases(&mut self, position: Position, turns: u8, depth: usize) -> anyhow::Result<()> {
        let cases = self.solver.cases(self.proof, position, turns)?;
        let (loser, count) = (position.mover(), cases.len());
        for (index, case) in cases.into_iter().enumerate() {
            let replies = phrases::replies(&case.replies, index, count, usize::MAX, pairs);
            let condition = format!("If {loser} plays {replies}: ");
            self.response(condition, case.response, turns - 1, depth)?;
        }
        Ok(())
    }

    /// Writes what the winner does with `turns` left, after the words of `condition`.
    fn response(
        &mut self,
        condition: String,
        response: Response,
        turns: u8,
        depth: usize,
    ) -> anyhow::Result<()> {
        let winner = self.winner;
        let (answer, next) = match response {
            Response::Answer(answer, next) => (format!("{condition}{winner} plays {answer}"), next),
            Response::Plan(moves) => {
                let plan = pairs(&moves);
                return self.line(&format!("{condition}{winner}'s plan is {plan}."), depth);
            }
            Response::Won | Response::Cases => {
                let loser = winner.opponent();
                return self.line(&format!("{condition}{loser} loses at once."), depth);
            }
        };
        let turns = turns - 1;
        let then = self.solver.response(self.proof, next, turns)?;
        let sequel = match (then, self.written.get(&next)) {
            (Response::Won, _) => "wins".to_owned(),
            (Response::Plan(moves), _) => format!("then the plan {}", pairs(&moves)),
            (_, Some(&(table, proven))) if proven <= turns => format!("goes on as under [{table}]"),
            _ => {
                self.tables += 1;
                self.written.insert(next, (self.tables, turns));
                self.line(&format!("{answer}. [{}]", self.tables), depth)?;
                return self.cases(next, turns, depth + 1);
            }
        };
        self.line(&format!("{answer}, and {sequel}."), depth)
    }

    /// A line that is too long goes on further in than the next table would start.
    fn line(&mut self, text: &str, depth: usize) -> anyhow::Result<()> {
        let (first, later) = (" ".repeat(INDENT * depth), " ".repeat(INDENT * (depth + 3)));
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(&first)
            .subsequent_indent(&later);
        Ok(writeln!(self.out, "{}", textwrap::fill(text, options))?)
    }
}
