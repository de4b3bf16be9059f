//! A chess board as a table in plain text, which works out the nim sum piece by piece.

use std::io::{self, Write};

use ringnim::chess::{Board, Cell, Rule, Script, Standing};
use ringnim::text::counted;
use unicode_width::UnicodeWidthStr;

use crate::phrases;

/// How many pieces on either side of an operation's cell [`write_operation`] shows.
const NEIGHBORS: usize = 10;
/// No column is padded beyond this, so that one very long color does not widen every row.
const WIDEST_COLUMN: usize = 64;
/// The mark of a row that an operation changes.
const CHANGED: char = '*';

/// Cell, color, reason, nim value and binary.
const COLUMNS: usize = 5;
/// Whether each column is aligned to the left.
const LEFT_ALIGNED: [bool; COLUMNS] = [false, true, true, false, false];

struct Row {
    is_marked: bool,
    columns: [String; COLUMNS],
}

/// Writes the board before and after the operation with this number, from 1, and marks the rows that differ.
pub fn write_operation(
    out: &mut impl Write,
    script: &Script,
    number: usize,
    rule: Rule,
) -> io::Result<()> {
    let operation = script
        .operation(number)
        .ok_or(io::ErrorKind::InvalidInput)?;
    let before = script.board_after(number - 1);
    let mut after = before.clone();
    after.apply(operation).map_err(io::Error::other)?;
    let shown_before = neighborhood(&before, operation.cell());
    let shown_after = neighborhood(&after, operation.cell());
    let is_missing_from = |piece: &Standing, others: &[Standing]| {
        !others
            .iter()
            .any(|other| reads_the_same(piece, other, rule))
    };

    writeln!(
        out,
        "\nBefore operation {number}, with {CHANGED} on the rows that it changes:"
    )?;
    write_marked(out, &before, &shown_before, rule, |piece| {
        is_missing_from(piece, &shown_after)
    })?;
    writeln!(out, "\nAfter operation {number} ({operation}):")?;
    write_marked(out, &after, &shown_after, rule, |piece| {
        is_missing_from(piece, &shown_before)
    })
}

/// The piece on a cell, if there is one, and its nearest neighbors on both sides.
fn neighborhood(board: &Board, cell: Cell) -> Vec<Standing> {
    let mut pieces: Vec<Standing> = board.pieces_before(cell).take(NEIGHBORS).collect();
    pieces.reverse();
    pieces.extend(
        board
            .pieces_from(cell)
            .next()
            .filter(|piece| piece.cell == cell),
    );
    pieces.extend(board.pieces_from(Cell(cell.0 + 1)).take(NEIGHBORS));
    pieces
}

fn reads_the_same(a: &Standing, b: &Standing, rule: Rule) -> bool {
    const ANY_WIDTH: usize = 0;
    a.cell == b.cell && piece_columns(a, rule, ANY_WIDTH) == piece_columns(b, rule, ANY_WIDTH)
}

/// Writes some of a board's pieces, one row for all the others, the nim sum and the winner.
pub fn write(
    out: &mut impl Write,
    board: &Board,
    shown: &[Standing],
    rule: Rule,
) -> io::Result<()> {
    write_marked(out, board, shown, rule, |_| false)
}

fn write_marked(
    out: &mut impl Write,
    board: &Board,
    shown: &[Standing],
    rule: Rule,
    is_marked: impl Fn(&Standing) -> bool,
) -> io::Result<()> {
    let sum = board.nim_sum(rule);
    let values = shown
        .iter()
        .filter(|piece| piece.counts(rule))
        .map(Standing::gap);
    let largest = values.clone().fold(sum, u64::max);
    let bits = largest.checked_ilog2().unwrap_or(0) as usize + 1;
    let plain = |columns| Row {
        is_marked: false,
        columns,
    };

    let mut rows = vec![plain(heading(rule))];
    rows.extend(shown.iter().map(|piece| Row {
        is_marked: is_marked(piece),
        columns: piece_columns(piece, rule, bits),
    }));
    let others = board.piece_count() - shown.len();
    if others > 0 {
        let their_sum = values.fold(sum, |rest, value| rest ^ value);
        rows.push(plain(sum_columns(
            counted(others, "other piece"),
            their_sum,
            bits,
        )));
    }
    rows.push(plain(sum_columns("nim sum".to_owned(), sum, bits)));

    write_aligned(out, &rows)?;
    let winner = board.winner(rule);
    writeln!(
        out,
        "Under the {rule} rule {winner} wins: the nim sum is {sum}."
    )
}

fn heading(rule: Rule) -> [String; COLUMNS] {
    let reason = match rule {
        Rule::Formula => "independent",
        Rule::Play => "counted if odd",
    };
    ["cell", "color", reason, "nim value", "binary"].map(str::to_owned)
}

fn piece_columns(piece: &Standing, rule: Rule, bits: usize) -> [String; COLUMNS] {
    let reason = match rule {
        Rule::Formula => phrases::chess::independence(piece).to_owned(),
        Rule::Play => format!("{} from right", phrases::chess::place(piece)),
    };
    let (value, binary) = if piece.counts(rule) {
        (
            phrases::chess::arithmetic(piece),
            format!("{:0bits$b}", piece.gap()),
        )
    } else {
        (String::new(), String::new())
    };
    [
        piece.cell.to_string(),
        piece.color.to_string(),
        reason,
        value,
        binary,
    ]
}

fn sum_columns(label: String, sum: u64, bits: usize) -> [String; COLUMNS] {
    [
        String::new(),
        String::new(),
        label,
        sum.to_string(),
        format!("{sum:0bits$b}"),
    ]
}

fn write_aligned(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row.columns[column].width()).max();
        widest.unwrap_or(0).min(WIDEST_COLUMN)
    });
    for row in rows {
        let mut cells = Vec::new();
        for (column, text) in row.columns.iter().enumerate() {
            let padding = " ".repeat(widths[column].saturating_sub(text.width()));
            cells.push(if LEFT_ALIGNED[column] {
                format!("{text}{padding}")
            } else {
                format!("{padding}{text}")
            });
        }
        let mark = if row.is_marked { CHANGED } else { ' ' };
        writeln!(out, "{mark} {}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
