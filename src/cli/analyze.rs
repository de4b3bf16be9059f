//! `ringnim analyze`: the explorer's analysis, as text or JSON.

use std::io::Write;

use anyhow::ensure;
use ringnim::Problem;
use ringnim::chess::{Board, Game, Rule, Slide};
use ringnim::sticks::{Ending, Move, Outcome, Position, Table};
use ringnim::text::{Text, counted, printable};
use serde::{Serialize, Serializer};

use super::{Source, progress, report};

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Sticks: analyze the position after these moves
    #[arg(long, value_name = "P R P R")]
    after: Option<String>,
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    match args.file.problem()? {
        Problem::Sticks(study) => {
            let (puzzle, after) = (
                study.puzzle(),
                Text::from(args.after.as_deref().unwrap_or_default()),
            );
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
        Problem::Chess(script) => {
            ensure!(
                args.after.is_none(),
                "--after takes moves of a sticks puzzle, but this is a chess script"
            );
            let board = script.board_after(script.operations().len());
            if args.json {
                json(out, &ChessJson::new(&board))
            } else {
                chess_text(out, &board)
            }
        }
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

fn chess_text(out: &mut impl Write, board: &Board) -> anyhow::Result<()> {
    writeln!(
        out,
        "{}, {}\n",
        counted(board.cells(), "cell"),
        counted(board.piece_count(), "piece")
    )?;
    for rule in Rule::BOTH {
        report::pieces(out, board, || board.pieces(), rule)?;
        writeln!(out)?;
    }
    Ok(match Game::new(board).winning_move() {
        Some(Slide { cell, distance }) => {
            writeln!(
                out,
                "Winning move: slide the piece on cell {cell} left by {distance}."
            )
        }
        None => writeln!(out, "Alice has no winning move."),
    }?)
}

fn json(out: &mut impl Write, value: &impl Serialize) -> anyhow::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        TerminalSafe,
    ))?;
    Ok(writeln!(out)?)
}

/// Compact JSON that also escapes what JSON allows raw but a terminal would obey, such as the C1 controls.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> std::io::Result<()> {
        if printable(fragment) == fragment {
            return out.write_all(fragment.as_bytes());
        }
        fragment
            .encode_utf16()
            .try_for_each(|unit| write!(out, "\\u{unit:04x}"))
    }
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

#[derive(Serialize)]
struct ChessJson<'a> {
    cells: u64,
    #[serde(serialize_with = "each_piece")]
    pieces: &'a Board,
    formula: VerdictJson,
    play: PlayJson,
}

#[derive(Serialize)]
struct VerdictJson {
    nim_sum: u64,
    winner: &'static str,
}

#[derive(Serialize)]
struct PlayJson {
    #[serde(flatten)]
    verdict: VerdictJson,
    winning_move: Option<SlideJson>,
}

#[derive(Serialize)]
struct SlideJson {
    cell: u64,
    distance: u64,
}

#[derive(Serialize)]
struct PieceJson {
    cell: u64,
    color: String,
    gap: u64,
    independent: bool,
    counted: bool,
}

impl ChessJson<'_> {
    fn new(board: &Board) -> ChessJson<'_> {
        let verdict = |rule| VerdictJson {
            nim_sum: board.nim_sum(rule),
            winner: board.winner(rule).name(),
        };
        let winning_move = Game::new(board)
            .winning_move()
            .map(|Slide { cell, distance }| SlideJson {
                cell: cell.0,
                distance,
            });
        ChessJson {
            cells: board.cells(),
            pieces: board,
            formula: verdict(Rule::Formula),
            play: PlayJson {
                verdict: verdict(Rule::Play),
                winning_move,
            },
        }
    }
}

/// Streams the pieces, of which there may be millions.
fn each_piece<S: Serializer>(board: &&Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.pieces().map(|piece| PieceJson {
        cell: piece.cell.0,
        color: piece.color.as_str().to_owned(),
        gap: piece.gap(),
        independent: piece.counts(Rule::Formula),
        counted: piece.counts(Rule::Play),
    }))
}
