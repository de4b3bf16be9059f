//! The analysis of a sticks position as text.

use std::io::Write;

use ringnim::Player;
use ringnim::sticks::{
    Ending, Line, Move, Needs, Outcome, Position, Puzzle, RaceChange, Reason, SolveError, Solver,
};
use ringnim::text::counted;

use crate::cli::report;
use crate::phrases::sticks as phrases;

/// Sentences are wrapped to fit the narrowest usual terminal.
const WIDTH: usize = 79;

/// All that the text says. It is worked out first, so that no progress bar is drawn amid the output.
pub struct Analysis {
    position: Position,
    line: Line,
    needs: Needs,
    reason: Reason,
    /// The optimal move and what it does, unless the game has ended.
    best: Option<(Move, RaceChange)>,
    ranked: Vec<(Move, Outcome)>,
}

impl Analysis {
    pub fn new(solver: &mut Solver, position: Position) -> Result<Analysis, SolveError> {
        let ranked = solver.ranked(position)?;
        let best = match ranked.first() {
            Some(&(pair, _)) => Some((pair, solver.race_change(position, pair)?)),
            None => None,
        };
        Ok(Analysis {
            position,
            line: solver.line(position)?,
            needs: solver.needs(position)?,
            reason: solver.reason(position, None)?,
            best,
            ranked,
        })
    }

    pub fn write(&self, out: &mut impl Write, puzzle: &Puzzle) -> anyhow::Result<()> {
        report::ring(out, puzzle, self.position)?;
        let reason = phrases::reason(puzzle, self.position, &self.reason);
        let reason = textwrap::fill(&reason, WIDTH);
        let Some((best, change)) = &self.best else {
            let winner = self.line.winner;
            return Ok(writeln!(
                out,
                "\nThe game is over: {winner} has won.\n{reason}"
            )?);
        };
        let (mover, outcome) = (self.position.mover(), self.line.outcome());
        writeln!(
            out,
            "\n{mover} to move. {outcome}: {}\n",
            pairs(&self.line.moves)
        )?;
        let alice = counted(self.needs.of(Player::Alice), "move");
        let bob = self.needs.of(Player::Bob);
        writeln!(
            out,
            "Alice needs {alice} to fell her sticks, and Bob needs {bob} for his.\n{reason}"
        )?;
        if let Some(plan) = self.reason.plan() {
            writeln!(out, "  plan    {}", pairs(&plan.moves))?;
            writeln!(out, "  spares  {}", phrases::list(plan.spares))?;
        }
        let change = format!(
            "{mover}'s best move is {best}. {}",
            phrases::race_change(change)
        );
        writeln!(out, "\n{}\n", textwrap::fill(&change, WIDTH))?;
        self.write_moves(out, puzzle)
    }

    fn write_moves(&self, out: &mut impl Write, puzzle: &Puzzle) -> anyhow::Result<()> {
        writeln!(out, "  move       winner  turns  fells")?;
        for &(pair, Outcome { winner, turns }) in &self.ranked {
            let fells = puzzle.hits(pair) - self.position.down();
            let note = match puzzle.play(self.position, pair)?.ending() {
                Some(Ending::EmptyMove) => "nothing (empty move)",
                Some(Ending::Backfire) => " (backfire)",
                Some(Ending::Cleared) | None => "",
            };
            writeln!(out, "  {pair:<10} {winner:<7} {turns:>5}  {fells}{note}")?;
        }
        Ok(())
    }
}

fn pairs(moves: &[Move]) -> String {
    let pairs: Vec<String> = moves.iter().map(Move::to_string).collect();
    pairs.join(" ")
}
