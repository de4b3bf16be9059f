//! A board's nim sum: worked out in binary, and in words.

use maud::html;
use ringnim::Player;
use ringnim::chess::{Board, Rule, Standing};

use super::board::{MOST_PIECES, winning_slide};
use crate::export::figure::{Figure, Font, HIGHLIGHT, INK, MUTED};
use crate::phrases::chess::{grouped, reason, slide, under};

/// A sum of more gaps, or of larger ones, is only stated.
const MOST_TERMS: usize = 8;
const MOST_BITS: u32 = 8;
/// The table has room for a cell's number of three digits.
const HIGHEST_CELL: u64 = 999;

/// The pieces whose gaps count, if they are few enough to be written out.
fn terms(board: &Board, rule: Rule) -> Option<Vec<Standing>> {
    if board.piece_count() > MOST_PIECES {
        return None;
    }
    let counted = board.pieces().filter(|piece| piece.counts(rule));
    let terms: Vec<Standing> = counted.collect();
    (terms.len() <= MOST_TERMS).then_some(terms)
}

/// Who wins, such as `Alice wins the real game`.
pub fn verdict(board: &Board, rule: Rule) -> String {
    format!("{} wins {}", board.winner(rule), under(rule))
}

/// Such as `The nim sum is 5 XOR 2 = 7`.
pub fn arithmetic(board: &Board, rule: Rule) -> String {
    let terms = terms(board, rule).filter(|terms| terms.len() >= 2);
    let gaps: Vec<String> = terms
        .iter()
        .flatten()
        .map(|piece| grouped(piece.gap()))
        .collect();
    let equals = if gaps.is_empty() { "" } else { " = " };
    format!(
        "The nim sum is {}{equals}{}",
        gaps.join(" XOR "),
        grouped(board.nim_sum(rule))
    )
}

/// The sum, and why it names the winner.
pub fn explanation(board: &Board, rule: Rule) -> String {
    if board.piece_count() == 0 {
        return "There are no pieces, so Alice cannot move.".to_owned();
    }
    format!(
        "{}: {}",
        arithmetic(board, rule),
        reason(board.nim_sum(rule), Player::Alice)
    )
}

/// The winning slide of the real game, or that the formula is wrong.
pub fn in_play(board: &Board, rule: Rule) -> Option<String> {
    let winner = board.winner(Rule::Play);
    if winner != board.winner(rule) {
        return Some(format!(
            "The formula is wrong here: {winner} wins the real game."
        ));
    }
    Some(format!(
        "She slides {}, which makes it 0.",
        slide(winning_slide(board, rule)?)
    ))
}

/// The gaps and their sum in binary, with the columns that do not pair up marked. `None` if it would be large.
pub fn table(board: &Board, rule: Rule) -> Option<Figure> {
    const ROW: i32 = 20;
    const COLUMN: i32 = 26;
    /// Where the numbers end, and their binary digits begin.
    const NUMBERS_END: i32 = 100;
    const TEXT: Font = Font::new(15);
    const HEADING: Font = Font::new(12).colored(MUTED);

    let (terms, sum) = (terms(board, rule)?, board.nim_sum(rule));
    let bits = terms.iter().map(Standing::gap).max()?.checked_ilog2()? + 1;
    if bits > MOST_BITS || terms.last()?.cell.0 > HIGHEST_CELL {
        return None;
    }
    let columns = (0..).zip((0..bits).rev().map(|bit| 1_u64 << bit));
    let columns = columns.map(|(index, worth)| (NUMBERS_END + (index + 1) * COLUMN, worth));
    let (width, sum_top) = (
        NUMBERS_END + (bits as i32 + 1) * COLUMN,
        (terms.len() as i32 + 1) * ROW,
    );
    let height = sum_top + ROW + 4;
    let row = |font: Font, y: i32, name: &str, number: u64| {
        html! {
            (font.left(0, y, name))
            (font.right(NUMBERS_END, y, &number.to_string()))
            @for (x, worth) in columns.clone() {
                @if number & worth == 0 { (font.colored(MUTED).centered(x, y, "0")) }
                @else { (font.centered(x, y, "1")) }
            }
        }
    };
    let shapes = html! {
        @for (x, worth) in columns.clone() {
            @if sum & worth != 0 {
                rect x=(x - COLUMN / 2 + 1) width=(COLUMN - 2) height=(height) rx="4" fill=(HIGHLIGHT) {}
            }
            (HEADING.centered(x, ROW / 2, &format!("{worth}s")))
        }
        (HEADING.right(NUMBERS_END, ROW / 2, "heap"))
        @for (index, piece) in (1..).zip(&terms) {
            (row(TEXT, index * ROW + ROW / 2, &format!("cell {}", piece.cell), piece.gap()))
        }
        path d={ "M0 " (sum_top + 1) "H" (width - COLUMN / 2) } stroke=(INK) {}
        (row(TEXT.bold(), height - ROW / 2, "nim sum", sum))
    };
    Some(Figure {
        width,
        height,
        shapes,
    })
}
