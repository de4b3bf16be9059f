//! The analysis of a sticks position.

use std::io::Write;

use ringnim::sticks::{Ending, Move, Outcome, Position, Puzzle, Table};
use ringnim::text::Text;
use serde::Serialize;

use super::{Args, json};
use crate::cli::{progress, report};

pub fn run(args: &Args, puzzle: &Puzzle, out: &mut impl Write) -> anyhow::Result<()> {
    let after = Text::from(args.after.as_deref().unwrap_or_default());
    let moves = puzzle
        .parse_moves(Position::START, &after)
        .map_err(|error| error.in_file("--after"))?;
    let position = puzzle.replay(&moves)?;
    let table = progress::watched(|monitor| Table::build(puzzle, monitor))?;
    if args.json {
        json(out, &SticksJson::new(&table, position))
    } else {
        sticks_text(out, &table, position)
    }
}

fn sticks_text(out: &mut impl Write, table: &Table, position: Position) -> anyhow::Result<()> {
    let (puzzle, mover, line) = (table.puzzle(), position.mover(), table.line(position));
    report::ring(out, puzzle, position)?;
    if position.ending().is_some() {
        return Ok(writeln!(
            out,
            "\nThe game is over: {} has won.",
            line.winner
        )?);
    }
    let pairs: Vec<String> = line.moves.iter().map(Move::to_string).collect();
    writeln!(
        out,
        "\n{mover} to move. {}: {}\n",
        line.outcome(),
        pairs.join(" ")
    )?;
    writeln!(out, "  move       winner  turns  fells")?;
    for (pair, Outcome { winner, turns }) in table.ranked(position) {
        let fells = puzzle.hits(pair) - position.down();
        let note = match puzzle.play(position, pair)?.ending() {
            Some(Ending::EmptyMove) => "nothing (empty move)",
            Some(Ending::Backfire) => " (backfire)",
            _ => "",
        };
        writeln!(out, "  {pair:<10} {winner:<7} {turns:>5}  {fells}{note}")?;
    }
    Ok(())
}

#[derive(Serialize)]
struct SticksJson {
    winner: &'static str,
    turns: u8,
    mover: &'static str,
    line: Vec<[usize; 2]>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    pattern: usize,
    rotation: usize,
    winner: &'static str,
    turns: u8,
}

impl SticksJson {
    fn new(table: &Table, position: Position) -> SticksJson {
        let line = table.line(position);
        let valued = |(pair, Outcome { winner, turns }): (Move, Outcome)| MoveJson {
            pattern: pair.pattern,
            rotation: pair.rotation.places(),
            winner: winner.name(),
            turns,
        };
        SticksJson {
            winner: line.winner.name(),
            turns: line.outcome().turns,
            mover: position.mover().name(),
            line: line
                .moves
                .iter()
                .map(|pair| [pair.pattern, pair.rotation.places()])
                .collect(),
            moves: table.ranked(position).into_iter().map(valued).collect(),
        }
    }
}
