//! The analysis of a sticks position as text.

use std::collections::HashMap;
use std::io::Write;

use ringnim::Player;
use ringnim::sticks::{
    Defenses, Ending, Explanation, Line, Move, Needs, Outcome, Position, Puzzle, SolveError, Solver,
};
use ringnim::text::counted;

use super::ring;
use crate::phrases::sticks::{self as phrases, pairs};

/// Sentences are wrapped to fit the narrowest usual terminal.
pub const WIDTH: usize = 79;
/// The opponent's answer is worked out for this many losing moves, the best first.
const MOST_REFUTED: usize = 240;

/// All that the text says. It is worked out first, so that no progress bar is drawn amid the output.
pub struct Analysis {
    position: Position,
    line: Line,
    needs: Needs,
    explanation: Explanation,
    /// The move that led here, if it threw a win away, and the move that would have kept it.
    blunder: Option<(Move, Move)>,
    /// The optimal move and what the players need after it, unless the game has ended.
    best: Option<(Move, Needs)>,
    ranked: Vec<(Move, Outcome)>,
    /// The opponent's best answer to moves that lose.
    refutations: HashMap<Move, Move>,
}

impl Analysis {
    /// The moves that were `played` lead to `position`.
    pub fn new(
        solver: &mut Solver,
        played: &[Move],
        position: Position,
    ) -> Result<Analysis, SolveError> {
        let ranked = solver.ranked(position)?;
        let best = match ranked.first() {
            Some(&(pair, _)) => Some((pair, solver.needs(solver.puzzle().after(position, pair))?)),
            None => None,
        };
        Ok(Analysis {
            position,
            line: solver.line(position)?,
            needs: solver.needs(position)?,
            explanation: solver.explain(position)?,
            blunder: blunder(solver, played)?,
            best,
            refutations: refutations(solver, position, &ranked)?,
            ranked,
        })
    }

    pub fn write(&self, out: &mut impl Write, puzzle: &Puzzle) -> anyhow::Result<()> {
        ring::write(out, puzzle, self.position)?;
        let reason = phrases::reason(self.position, &self.explanation);
        let reason = textwrap::fill(&reason, WIDTH);
        let Some((best, needs_after)) = self.best else {
            let winner = self.line.winner;
            writeln!(out, "\nThe game is over: {winner} has won.\n{reason}")?;
            return Ok(());
        };
        let (mover, outcome) = (self.position.mover(), self.line.outcome());
        let line = pairs(&self.line.moves);
        writeln!(out, "\n{mover} to move. {outcome}: {line}\n")?;
        if let Some((blunder, winning)) = self.blunder {
            let last = mover.opponent();
            writeln!(
                out,
                "{last}'s {blunder} loses to {best}, where {winning} would have won."
            )?;
        }
        let alice = counted(self.needs.of(Player::Alice), "move");
        let bob = self.needs.of(Player::Bob);
        writeln!(
            out,
            "Alice needs {alice} to knock down her sticks, and Bob needs {bob} for his.\n{reason}"
        )?;
        match &self.explanation {
            Explanation::Plan(plan) => {
                writeln!(out, "  plan    {}", pairs(&plan.moves))?;
                writeln!(out, "  spares  {}", plan.spares)?;
            }
            Explanation::Defenses(defenses) => write_defenses(out, defenses)?,
            Explanation::Over(_) => {}
        }
        let change = format!(
            "{mover}'s best move is {best}. {}",
            phrases::race_change(puzzle, self.position, best, [self.needs, needs_after])
        );
        writeln!(out, "\n{}\n", textwrap::fill(&change, WIDTH))?;
        self.write_moves(out, puzzle)
    }

    fn write_moves(&self, out: &mut impl Write, puzzle: &Puzzle) -> anyhow::Result<()> {
        writeln!(out, "  move       winner  turns  knocks down")?;
        let fells = |pair: Move| puzzle.fells(self.position, pair).to_string();
        let widths = self.refutations.keys().map(|&pair| fells(pair).len());
        let width = widths.max().unwrap_or(0);
        for &(pair, Outcome { winner, turns }) in &self.ranked {
            let (fells, ending) = (fells(pair), puzzle.play(self.position, pair)?.ending());
            let effect = match (ending, self.refutations.get(&pair)) {
                (Some(Ending::EmptyMove), _) => "nothing (empty move)".to_owned(),
                (Some(Ending::Backfire), _) => format!("{fells} (backfire)"),
                (_, Some(answer)) => format!("{fells:<width$}  loses to {answer}"),
                _ => fells,
            };
            writeln!(out, "  {pair:<10} {winner:<7} {turns:>5}  {effect}")?;
        }
        Ok(())
    }
}

/// The last of these moves and the optimal one in its place, if the one loses and the other wins.
fn blunder(solver: &mut Solver, played: &[Move]) -> Result<Option<(Move, Move)>, SolveError> {
    let Some((&last, earlier)) = played.split_last() else {
        return Ok(None);
    };
    let before = solver.puzzle().replay(earlier).unwrap_or(Position::START);
    Ok(match (solver.best(before)?, solver.value(before, last)?) {
        (Some((best, optimal)), Some(value)) if value.winner != optimal.winner => {
            Some((last, best))
        }
        _ => None,
    })
}

fn refutations(
    solver: &mut Solver,
    position: Position,
    ranked: &[(Move, Outcome)],
) -> Result<HashMap<Move, Move>, SolveError> {
    let losing = ranked
        .iter()
        .filter(|(_, value)| value.winner != position.mover());
    let mut refutations = HashMap::new();
    for &(pair, _) in losing.take(MOST_REFUTED) {
        if let Ok(next) = solver.puzzle().play(position, pair)
            && let Some((answer, _)) = solver.best(next)?
        {
            refutations.insert(pair, answer);
        }
    }
    Ok(refutations)
}

fn write_defenses(out: &mut impl Write, defenses: &Defenses) -> anyhow::Result<()> {
    /// Leaves the line room for an answer.
    const WIDEST_REPLIES: usize = 48;
    let mut rows = vec![phrases::table_heading(defenses)];
    rows.extend(phrases::table_rows(defenses, usize::MAX, pairs));
    let widths = rows.iter().map(|[replies, _]| replies.len());
    let width = widths.max().unwrap_or(0).min(WIDEST_REPLIES);
    for [replies, answer] in rows {
        let lines = textwrap::wrap(&replies, width);
        writeln!(out, "  {:<width$}   {answer}", lines[0])?;
        for line in &lines[1..] {
            writeln!(out, "  {line}")?;
        }
    }
    Ok(())
}
