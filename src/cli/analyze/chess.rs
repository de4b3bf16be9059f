//! The analysis of a chess board.

use std::io::Write;

use anyhow::ensure;
use ringnim::chess::{Board, Game, Rule, Script, Slide};
use ringnim::text::counted;
use serde::{Serialize, Serializer};

use super::{Args, json};
use crate::cli::report;

pub fn run(args: &Args, script: &Script, out: &mut impl Write) -> anyhow::Result<()> {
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
