//! Who wins a board, and why: its gaps, their nim sum, every winning slide, and the board after one.

use ringnim::Player::Alice;
use ringnim::chess::{Board, Cell, Game, Layout, Piece, Rule, Script, Slide, Standing};

use super::board::{View, color_name};
use super::figure::{ASIDE, BODY, Figure, Font};
use crate::phrases::chess::{from_to, grouped, sum_heading, why_counted};
use crate::phrases::joined;

/// The sum of a board with more pieces is only stated, and one with more digits is not written in binary.
const MOST_SUMMED: usize = 12;
const MOST_BITS: u32 = 10;
/// A board with more pieces is not played, since that takes time at every step.
const MOST_PLAYED: usize = 1000;

/// The game that starts from a board, unless that is too large.
fn game(board: &Board) -> Option<Game> {
    (board.piece_count() <= MOST_PLAYED).then(|| Game::new(board))
}

/// The board that a slide leads to.
pub fn after(board: &Board, slide: Slide) -> anyhow::Result<Board> {
    let mut game = Game::new(board);
    game.play(slide)?;
    let placed = |Standing { cell, color, .. }| Piece { cell, color };
    let pieces = game.pieces_from(Cell(1)).map(placed).collect();
    Ok(Script::with_pieces(board.cells(), pieces, Layout::Standard)?.board_after(0))
}

/// The nim sum, the winner and every winning slide. Where the formula's gaps do not decide, it keeps the two apart.
pub fn in_words(board: &Board, rule: Rule) -> String {
    if board.piece_count() == 0 {
        return "There are no pieces, so Alice cannot move, and Bob wins.".to_owned();
    }
    let (winner, played_out) = (board.winner(rule), board.winner(Rule::Play));
    let slides = game(board).filter(|_| played_out == Alice);
    let slides = slides.map(|game| joined(game.winning_slides().map(from_to), "or"));
    let by = slides.map_or(String::new(), |slides| format!(" by sliding {slides}"));
    let zero = if winner == Alice { "not 0" } else { "0" };
    let sum = format!("The nim sum is {}. It is {zero}", arithmetic(board, rule));
    if winner != played_out {
        format!("{sum}, so the formula says {winner}. But played out, {played_out} wins{by}.")
    } else if has_other_gaps(board, rule) && !by.is_empty() {
        format!("{sum}, so the formula says Alice. Played out, she wins{by}.")
    } else {
        format!("{sum}, so {winner} wins{by}.")
    }
}

/// Whether a rule counts other gaps than `play` does.
fn has_other_gaps(board: &Board, rule: Rule) -> bool {
    let mut pieces = board.pieces().take(MOST_PLAYED);
    pieces.any(|piece| piece.gap() > 0 && piece.counts(rule) != piece.counts(Rule::Play))
}

/// The board with its gaps, then what is to stand `between`, and then the board after a winning slide, if there is one.
/// The slide's arrow is only ever drawn with the gaps that explain it.
pub fn boards(view: View, rule: Rule, between: &Figure) -> anyhow::Result<Figure> {
    let (board, width) = (view.board, between.width);
    let slide = game(board).and_then(|game| game.winning_move());
    let with_arrow = |slide: Slide| view.with_gaps(Rule::Play).with_arrow(slide);
    let (mut figure, has_other_gaps) = (Figure::blank(width), has_other_gaps(board, rule));
    let first = slide.filter(|_| !has_other_gaps).map(with_arrow);
    figure.add(&first.unwrap_or(view.with_gaps(rule)).figure(width));
    figure.add(between);
    let Some(slide) = slide else {
        return Ok(figure);
    };
    if has_other_gaps {
        let [_, counted] = sum_heading(Rule::Play);
        figure.paragraph(BODY, &format!("Played out, other gaps count: {counted}."));
        figure.add(&with_arrow(slide).figure(width));
    }
    let after = after(board, slide)?;
    let (slid, sum) = (from_to(slide), arithmetic(&after, Rule::Play));
    let caption = format!("After {slid} the nim sum is {sum}, with Bob to move:");
    figure.paragraph(BODY, &caption);
    let mut view = View::new(&after, None).with_gaps(Rule::Play);
    view.focus = slide.cell;
    figure.add(&view.figure(width));
    Ok(figure)
}

/// The boards, with the sum worked out between them.
pub fn worked_out(view: View, rule: Rule, width: i32) -> anyhow::Result<Figure> {
    let (mut sum, board) = (Figure::blank(width), view.board);
    if (1..=MOST_SUMMED).contains(&board.piece_count()) {
        let [heading, counted] = sum_heading(rule);
        sum.heading(heading);
        sum.paragraph(ASIDE, counted);
        sum.table(&rows(board, rule));
        sum.skip(8);
    }
    sum.paragraph(BODY.bold(), &in_words(board, rule));
    sum.skip(12);
    boards(view, rule, &sum)
}

/// A nim sum, such as `5 xor 2 = 7`.
fn arithmetic(board: &Board, rule: Rule) -> String {
    let (sum, pieces) = (grouped(board.nim_sum(rule)), board.pieces());
    let counts = |piece: &Standing| piece.counts(rule) && piece.gap() > 0;
    let counted = pieces.take(MOST_SUMMED).filter(counts);
    let gaps: Vec<String> = counted.map(|piece| grouped(piece.gap())).collect();
    if gaps.len() < 2 || board.piece_count() > MOST_SUMMED {
        return sum;
    }
    format!("{} = {sum}", gaps.join(" xor "))
}

/// Each piece, why its gap counts or not, and its nim value, also in binary. The last row is their sum.
fn rows(board: &Board, rule: Rule) -> Vec<(Font, [String; 4])> {
    const TEXT: Font = Font::new(15);
    let sum = board.nim_sum(rule);
    let counted = board.pieces().filter(|piece| piece.counts(rule));
    let bits = counted.fold(1, |all, piece| all | piece.gap()).ilog2() + 1;
    let binary = |value: u64| {
        let shown = (0..bits).rev().filter(|_| bits <= MOST_BITS);
        let digits = shown.map(|bit| format!("{} ", value >> bit & 1));
        digits.collect::<String>()
    };
    let (mut rows, mut color_before) = (Vec::new(), String::new());
    for piece in board.pieces() {
        let color = color_name(&piece.color);
        let why = why_counted(&piece, &color_before, rule);
        let (name, gap) = (format!("{color} on {}", piece.cell), piece.gap());
        rows.push(if piece.counts(rule) {
            let value = format!("gap {}", grouped(gap));
            (TEXT, [name, format!("✓ {why}"), value, binary(gap)])
        } else {
            let blank = String::new;
            (ASIDE, [name, format!("✗ {why}"), blank(), blank()])
        });
        color_before = color;
    }
    let total = ["nim sum,", "the xor of these", &grouped(sum), &binary(sum)];
    rows.push((TEXT.bold(), total.map(str::to_owned)));
    rows
}
