//! A chess board as a table in plain text, which works out the nim sum piece by piece.

use ringnim::chess::{Board, Cell, Rule, Script, Standing};
use ringnim::text::counted;
use unicode_width::UnicodeWidthStr;

use crate::phrases;

/// How many pieces on either side of an operation's cell [`around_operation`] shows.
const NEIGHBORS: usize = 10;
/// No column is padded beyond this, so that one very long color does not widen every row.
const WIDEST_COLUMN: usize = 64;
/// The mark of a row that an operation changes.
const CHANGED: char = '*';

/// Cell, color, reason, nim value and binary.
type PieceColumns = [String; 5];
const LEFT_ALIGNED: [bool; 5] = [false, true, true, false, false];

/// The boards before and after the operation with this number, from 1, with a mark on the rows that differ.
pub fn around_operation(script: &Script, number: usize, rule: Rule) -> Option<String> {
    const ANY_WIDTH: usize = 0;
    let operation = script.operation(number)?;
    let before = script.board_after(number - 1);
    let mut after = before.clone();
    after.apply(operation).ok()?;
    let compared = |board: &Board, other: &Board| {
        let row = |piece: &Standing| piece_row(piece, rule, ANY_WIDTH);
        let others: Vec<PieceColumns> = neighborhood(other, operation.cell())
            .iter()
            .map(row)
            .collect();
        let shown = neighborhood(board, operation.cell());
        table(board, &shown, rule, |piece| !others.contains(&row(piece)))
    };
    let (before, after) = (compared(&before, &after), compared(&after, &before));
    Some(format!(
        "Before operation {number}, with {CHANGED} on the rows that it changes:\n{before}\n\n\
         After operation {number} ({operation}):\n{after}"
    ))
}

/// The piece on a cell, if there is one, and its nearest neighbors on both sides.
fn neighborhood(board: &Board, cell: Cell) -> Vec<Standing> {
    let mut pieces: Vec<Standing> = board.pieces_before(cell).take(NEIGHBORS).collect();
    pieces.reverse();
    let on_cell = board
        .pieces_from(cell)
        .take_while(|piece| piece.cell == cell);
    pieces.extend(board.pieces_from(cell).take(on_cell.count() + NEIGHBORS));
    pieces
}

/// Some of a board's pieces, one row for all the others, the nim sum and the winner.
pub fn table(
    board: &Board,
    shown: &[Standing],
    rule: Rule,
    is_marked: impl Fn(&Standing) -> bool,
) -> String {
    let sum = board.nim_sum(rule);
    let heaps = shown.iter().filter(|piece| piece.counts(rule));
    let values = heaps.map(Standing::gap);
    let largest = values.clone().fold(sum, u64::max);
    let bits = largest.checked_ilog2().unwrap_or(0) as usize + 1;
    let sum_row = |label: &str, sum: u64| {
        let (value, binary) = (sum.to_string(), format!("{sum:0bits$b}"));
        ["", "", label, &value, &binary].map(str::to_owned)
    };
    let reason = match rule {
        Rule::Formula => "independent",
        Rule::Play => "counted if odd",
    };

    let mut rows = vec![["cell", "color", reason, "nim value", "binary"].map(str::to_owned)];
    rows.extend(shown.iter().map(|piece| piece_row(piece, rule, bits)));
    let others = board.piece_count() - shown.len();
    if others > 0 {
        let their_sum = values.fold(sum, |rest, value| rest ^ value);
        rows.push(sum_row(&counted(others, "other piece"), their_sum));
    }
    rows.push(sum_row("nim sum", sum));

    let mut text = String::new();
    for (index, line) in aligned(&rows).enumerate() {
        let piece = index.checked_sub(1).and_then(|index| shown.get(index));
        let mark = piece
            .filter(|piece| is_marked(piece))
            .map_or(' ', |_| CHANGED);
        text += &format!("{mark} {}\n", line.trim_end());
    }
    let winner = board.winner(rule);
    format!("{text}Under the {rule} rule {winner} wins: the nim sum is {sum}.")
}

fn piece_row(piece: &Standing, rule: Rule, bits: usize) -> PieceColumns {
    let reason = match rule {
        Rule::Formula => phrases::chess::independence(piece).to_owned(),
        Rule::Play => format!("{} from right", phrases::chess::place(piece)),
    };
    let (mut value, mut binary) = Default::default();
    if piece.counts(rule) {
        value = phrases::chess::arithmetic(piece);
        binary = format!("{:0bits$b}", piece.gap());
    }
    let (cell, color) = (piece.cell.to_string(), piece.color.to_string());
    [cell, color, reason, value, binary]
}

fn aligned(rows: &[PieceColumns]) -> impl Iterator<Item = String> {
    let width = |column: usize| {
        let widths = rows.iter().map(|row| row[column].width());
        widths.max().unwrap_or(0).min(WIDEST_COLUMN)
    };
    let padded = move |(column, text): (usize, &String)| {
        let padding = " ".repeat(width(column).saturating_sub(text.width()));
        if LEFT_ALIGNED[column] {
            format!("{text}{padding}  ")
        } else {
            format!("{padding}{text}  ")
        }
    };
    rows.iter()
        .map(move |row| row.iter().enumerate().map(padded).collect())
}
