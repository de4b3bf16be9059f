//! Positions and boards as plain text.

use std::f64::consts::TAU;
use std::io::{self, Write};

use ringnim::Player;
use ringnim::chess::{Board, Rule, Standing};
use ringnim::sticks::{Position, Puzzle, Stick};
use ringnim::text::counted;
use unicode_width::UnicodeWidthStr;

use crate::phrases;

/// The ring, with each stick's number and its owner's letter: upper case if it stands, lower case if it is down.
pub fn ring(out: &mut impl Write, puzzle: &Puzzle, position: Position) -> io::Result<()> {
    const RADIUS: f64 = 8.0;
    let mut rows = vec![vec![' '; 46]; 2 * RADIUS as usize + 1];
    for stick in Stick::all() {
        let (sin, cos) = (TAU * stick.number() as f64 / Stick::COUNT as f64).sin_cos();
        let owner = if puzzle.owned(Player::Alice).contains(stick) {
            Player::Alice
        } else {
            Player::Bob
        };
        let letter = if position.down().contains(stick) {
            owner.letter().to_ascii_lowercase()
        } else {
            owner.letter()
        };
        let (column, row) = (
            (20.0 + 19.0 * sin).round() as usize,
            (RADIUS - RADIUS * cos).round() as usize,
        );
        let label = format!("{:>2}{letter}", stick.number());
        rows[row].splice(column..column + label.len(), label.chars());
    }
    rows.iter()
        .try_for_each(|row| writeln!(out, "{}", String::from_iter(row).trim_end()))?;
    writeln!(out, "\nA is Alice's and B is Bob's; a and b are down.")
}

/// A table of some or all of a board's pieces under one rule, down to the nim sum and the winner.
pub fn pieces<I: Iterator<Item = Standing>>(
    out: &mut impl Write,
    board: &Board,
    shown: impl Fn() -> I,
    rule: Rule,
) -> io::Result<()> {
    let sum = board.nim_sum(rule);
    let counting = || {
        shown()
            .filter(|piece| piece.counts(rule))
            .map(|piece| piece.gap())
    };
    let bits = (u64::BITS
        - counting()
            .fold(sum | 1, |all, gap| all | gap)
            .leading_zeros()) as usize;
    let valued = |label: String, value: u64| [label, format!("{value:0bits$b}")];
    let row = |piece: Standing| {
        let [value, binary] = match piece.counts(rule) {
            true => valued(phrases::chess::arithmetic(&piece), piece.gap()),
            false => Default::default(),
        };
        let reason = match rule {
            Rule::Formula => phrases::chess::independence(&piece).to_owned(),
            Rule::Play => format!("{} from right", phrases::chess::place(&piece)),
        };
        [
            piece.cell.to_string(),
            piece.color.to_string(),
            reason,
            value,
            binary,
        ]
    };
    let total = |label: String, value: u64| {
        let [value, binary] = valued(value.to_string(), value);
        [String::new(), String::new(), label, value, binary]
    };
    let hidden = board.piece_count() - shown().count();
    let rows = || {
        let counts = if rule == Rule::Formula {
            "independent"
        } else {
            "counted if odd"
        };
        let rest = (hidden > 0).then(|| {
            total(
                counted(hidden, "other piece"),
                counting().fold(sum, |rest, gap| rest ^ gap),
            )
        });
        let heading = ["cell", "color", counts, "nim value", "binary"].map(str::to_owned);
        [heading]
            .into_iter()
            .chain(shown().map(row))
            .chain(rest)
            .chain([total("nim sum".to_owned(), sum)])
    };

    // One very long color must not widen every row.
    let widths = rows().fold([0; 5], |widths, row| {
        std::array::from_fn(|i| row[i].width().min(64).max(widths[i]))
    });
    for row in rows() {
        let mut line = String::new();
        for (column, (text, width)) in row.iter().zip(widths).enumerate() {
            let padding = " ".repeat(width.saturating_sub(text.width()));
            line.extend(if matches!(column, 1 | 2) {
                ["  ", text, &padding]
            } else {
                ["  ", &padding, text]
            });
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(
        out,
        "Under the {rule} rule {} wins: the nim sum is {sum}.",
        board.winner(rule)
    )
}
