//! The analysis of a sticks position as text.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::io::{self, Write};

use ringnim::Player;
use ringnim::sticks::{
    Defenses, Ending, Explanation, Move, Outcome, Position, Puzzle, Solver, Stick,
};
use ringnim::text::counted;

use crate::phrases::sticks::{self as phrases, pairs};

/// Sentences are wrapped to fit the narrowest usual terminal.
pub const WIDTH: usize = 79;
/// The opponent's answer is worked out for this many losing moves, the best first.
const MOST_REFUTED: usize = 240;

/// Explains the position after the moves that were `played`.
pub fn write(out: &mut impl Write, solver: &mut Solver, played: &[Move]) -> anyhow::Result<()> {
    let puzzle = &solver.puzzle().clone();
    let position = puzzle.replay(played)?;
    let ranked = solver.ranked(position)?;
    let (line, explanation) = (solver.line(position)?, solver.explain(position)?);
    write_ring(out, puzzle, position)?;
    let reason = textwrap::fill(&phrases::reason(position, &explanation), WIDTH);
    let Some(&best) = line.moves.first() else {
        let winner = line.winner;
        return Ok(writeln!(
            out,
            "\nThe game is over: {winner} has won.\n{reason}"
        )?);
    };
    let (mover, outcome) = (position.mover(), line.outcome());
    writeln!(
        out,
        "\n{mover} to move. {outcome}: {}\n",
        pairs(&line.moves)
    )?;
    if let Some((blunder, earlier)) = played.split_last()
        && let Some((winning, missed)) = solver.best(puzzle.replay(earlier)?)?
        && missed.winner != outcome.winner
    {
        let last = missed.winner;
        writeln!(
            out,
            "{last}'s {blunder} loses to {best}, where {winning} would have won."
        )?;
    }
    let needs = solver.needs(position)?;
    let (alice, bob) = (
        counted(needs.of(Player::Alice), "move"),
        needs.of(Player::Bob),
    );
    writeln!(
        out,
        "Alice needs {alice} to knock down her sticks, and Bob needs {bob} for his.\n{reason}"
    )?;
    match &explanation {
        Explanation::Plan(plan) => {
            writeln!(out, "  plan    {}", pairs(&plan.moves))?;
            writeln!(out, "  spares  {}", plan.spares)?;
        }
        Explanation::Defenses(defenses) => write_defenses(out, defenses)?,
        Explanation::Over(_) => {}
    }
    let needs = [needs, solver.needs(puzzle.after(position, best))?];
    let change = phrases::race_change(puzzle, position, best, needs);
    let change = format!("{mover}'s best move is {best}. {change}");
    writeln!(out, "\n{}\n", textwrap::fill(&change, WIDTH))?;
    write_moves(out, solver, position, &ranked)
}

/// The ring, with each stick's number and its owner's letter: upper case if it stands, lower case if it is down.
pub fn write_ring(out: &mut impl Write, puzzle: &Puzzle, position: Position) -> io::Result<()> {
    /// The ring's radius in rows, and in columns, which are about half as large.
    const ROW_RADIUS: f64 = 8.0;
    const COLUMN_RADIUS: f64 = 19.0;
    let mut rows = vec![" ".repeat(WIDTH); 2 * ROW_RADIUS as usize + 1];
    for stick in Stick::all() {
        let mut label = format!(" {:>2}{}", stick.number(), puzzle.owner(stick).letter());
        if position.down().contains(stick) {
            label.make_ascii_lowercase();
        }
        let (sin, cos) = (TAU * stick.number() as f64 / Stick::COUNT as f64).sin_cos();
        let row = (ROW_RADIUS - ROW_RADIUS * cos).round() as usize;
        let column = (COLUMN_RADIUS + COLUMN_RADIUS * sin).round() as usize;
        rows[row].replace_range(column..column + label.len(), &label);
    }
    for row in rows {
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "\nA is Alice's and B is Bob's; a and b are down.")
}

fn write_moves(
    out: &mut impl Write,
    solver: &mut Solver,
    position: Position,
    ranked: &[(Move, Outcome)],
) -> anyhow::Result<()> {
    let losing = ranked
        .iter()
        .filter(|(_, it)| it.winner != position.mover());
    let mut refutations: HashMap<Move, Move> = HashMap::new();
    for &(pair, _) in losing.take(MOST_REFUTED) {
        let best = solver.best(solver.puzzle().after(position, pair))?;
        refutations.extend(best.map(|(answer, _)| (pair, answer)));
    }
    writeln!(out, "  move       winner  turns  knocks down")?;
    let fells = |pair: Move| solver.puzzle().fells(position, pair).to_string();
    let widths = refutations.keys().map(|&pair| fells(pair).len());
    let width = widths.max().unwrap_or(0);
    for &(pair, Outcome { winner, turns }) in ranked {
        let (fells, ending) = (fells(pair), solver.puzzle().after(position, pair).ending());
        let effect = match (ending, refutations.get(&pair)) {
            (Some(Ending::EmptyMove), _) => "nothing (empty move)".to_owned(),
            (Some(Ending::Backfire), _) => format!("{fells} (backfire)"),
            (_, Some(answer)) => format!("{fells:<width$}  loses to {answer}"),
            _ => fells,
        };
        writeln!(out, "  {pair:<10} {winner:<7} {turns:>5}  {effect}")?;
    }
    Ok(())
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
