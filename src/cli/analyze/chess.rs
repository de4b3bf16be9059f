//! The analysis of a chess board.

use std::io::{self, Write};

use ringnim::chess::{Board, Cell, Game, Operation, Rule, Script, Slide};
use ringnim::text::{counted, printable};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::cli::options::{PlaceOptions, RuleOption};
use crate::cli::piece_table;
use crate::phrases::chess::from_to;
use crate::phrases::joined;

/// The most pieces, and winning slides, that the text lists.
const MOST_LISTED: usize = 50;

pub fn run(
    script: &Script,
    place: &PlaceOptions,
    rule_option: RuleOption,
    is_json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let step = place.step(script)?;
    let board = script.board_after(step);
    let rule = rule_option.of(script);
    if is_json {
        let mut writer = serde_json::Serializer::with_formatter(&mut *out, TerminalSafe);
        ChessJson::new(&board, rule).serialize(&mut writer)?;
        return Ok(writeln!(out)?);
    }
    let operation = script.operation(step);
    match (place.step, operation) {
        (None, _) => {}
        (Some(_), None) => write!(out, "At the start: ")?,
        (Some(_), Some(operation)) => write!(out, "After operation {step} ({operation}): ")?,
    }
    let focus = operation.map_or(Cell(1), Operation::cell);
    let cells = counted(board.cells(), "cell");
    let pieces = counted(board.piece_count(), "piece");
    let (winner, reason) = (board.winner(rule), rule_option.explain(script));
    writeln!(out, "{cells}, {pieces}\n{winner} wins. {reason}")?;
    Ok(write_sums(out, &board, focus, rule)?)
}

/// Works out both rules, this one first. Of a large board, only the pieces around `focus` are listed.
fn write_sums(out: &mut impl Write, board: &Board, focus: Cell, rule: Rule) -> io::Result<()> {
    let listed = board.pieces_around(focus, MOST_LISTED);
    if listed.len() < board.piece_count() {
        writeln!(
            out,
            "Only the {MOST_LISTED} pieces around cell {focus} are listed; --json gives them all."
        )?;
    }
    for rule in [rule, rule.other()] {
        let table = piece_table::table(board, &listed, rule, |_| false);
        writeln!(out, "\n{table}")?;
    }
    let game = Game::new(board);
    let mut wins = game.winning_slides();
    let slides = joined(wins.by_ref().take(MOST_LISTED).map(from_to), "or");
    match wins.count() {
        _ if slides.is_empty() => writeln!(out, "\nAlice has no winning move."),
        0 => writeln!(out, "\nPlayed out, Alice wins by sliding {slides}."),
        more => writeln!(
            out,
            "\nPlayed out, Alice wins by sliding {slides}, or by {more} more slides."
        ),
    }
}

#[derive(Serialize)]
struct ChessJson<'a> {
    rule: &'static str,
    winner: &'static str,
    cells: u64,
    #[serde(serialize_with = "each_piece")]
    pieces: &'a Board,
    formula: Value,
    play: Value,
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
    fn new(board: &Board, rule: Rule) -> ChessJson<'_> {
        let verdict =
            |rule| json!({"nim_sum": board.nim_sum(rule), "winner": board.winner(rule).name()});
        let slide = |Slide { cell, distance }| json!({"cell": cell.0, "distance": distance});
        let mut play = verdict(Rule::Play);
        play["winning_move"] = Game::new(board).winning_move().map(slide).into();
        ChessJson {
            rule: rule.name(),
            winner: board.winner(rule).name(),
            cells: board.cells(),
            pieces: board,
            formula: verdict(Rule::Formula),
            play,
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

/// Compact JSON that also escapes what JSON allows raw but a terminal would obey, such as the C1 controls.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if printable(text) == text {
            return out.write_all(text.as_bytes());
        }
        let mut units = text.encode_utf16();
        units.try_for_each(|unit| write!(out, "\\u{unit:04x}"))
    }
}
