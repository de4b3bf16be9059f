//! Who wins a board, and why: its gaps, their nim sum, every winning slide, and the board after one.

use maud::html;
use ringnim::Player::Alice;
use ringnim::chess::{Board, Cell, Game, Layout, Operation, Piece, Rule, Script, Slide, Standing};

use super::board::{Tints, View, WIDEST_COLOR};
use crate::export::figure::{Column, FAINT, Figure, Font, GAP, INK, MUTED, SLIDE_WIDTH};
use crate::phrases::chess::{self as phrases, RULES, from_to, grouped};
use crate::phrases::joined;

/// The sum of a board with more pieces is only stated, and one with more digits is not written in binary.
const MOST_SUMMED: usize = 12;
const MOST_BITS: u32 = 10;
/// A board with more pieces is not played, since that takes time at every step.
const MOST_PLAYED: usize = 1000;

const BODY: Font = Font::new(16);
const ASIDE: Font = Font::new(15).colored(MUTED);

/// The board at a step, or at the last one, as a slide. With `hide`, it has no gaps, slide, nim sum or winner.
pub fn diagram(script: &Script, step: usize, rule: Rule, hide: bool) -> anyhow::Result<String> {
    const MARGIN: i32 = 32;
    /// The content is laid out narrower than the slide, and then enlarged.
    const PERCENT: i32 = 112;
    let step = step.min(script.last_step());
    let (board, tints) = (script.board_after(step), Tints::new(script));
    let view = View::new(&board, &tints, script.operation(step));
    let mut column = Column::new((SLIDE_WIDTH - 2 * MARGIN) * 100 / PERCENT);
    column.title(script.title());
    column.paragraph(BODY.bold(), RULES[0]);
    column.paragraph(ASIDE, RULES[1]);
    column.heading(&heading(script, step));
    if hide {
        column.add(&view.figure(column.width()));
        column.paragraph(BODY.bold(), &format!("Alice starts. {}?", who_wins(rule)));
    } else {
        column.add(&Answer::new(view, rule)?.figure(column.width()));
    }
    let content = column.figure().scaled(PERCENT);
    let slide = Figure::new(
        SLIDE_WIDTH,
        content.height + 2 * MARGIN,
        content.at(MARGIN, MARGIN),
    );
    Ok(slide.file(&format!("The board at step {step}")))
}

/// The question of a rule, without its question mark.
pub fn who_wins(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => "Who wins by the formula",
        Rule::Play => "Who wins",
    }
}

/// An operation as it is typed, such as `insert 3 red`.
pub fn typed(operation: &Operation) -> String {
    /// Room for about 40 letters.
    const COLOR_WIDTH: i32 = 380;
    match operation {
        Operation::Insert(Piece { cell, color }) => {
            format!("insert {cell} {}", BODY.fitted(color.as_str(), COLOR_WIDTH))
        }
        Operation::Delete(cell) => format!("delete {cell}"),
    }
}

pub fn heading(script: &Script, step: usize) -> String {
    match script.operation(step) {
        Some(operation) => format!("Step {step}: {}", typed(operation)),
        None => "The starting board".to_owned(),
    }
}

/// The board that a slide leads to.
pub fn after(board: &Board, slide: Slide) -> anyhow::Result<Board> {
    let mut game = Game::new(board);
    game.play(slide)?;
    let placed = |Standing { cell, color, .. }| Piece { cell, color };
    let pieces = game.pieces_from(Cell(1)).map(placed).collect();
    Ok(Script::with_pieces(board.cells(), pieces, Layout::Standard)?.board_after(0))
}

/// A board, solved under a rule.
pub struct Answer<'a> {
    view: View<'a>,
    rule: Rule,
    /// Every slide that wins when the board is played out.
    slides: Vec<Slide>,
    /// The slide that is drawn, which shrinks a counted gap, and the board after it.
    drawn: Option<(Slide, Board)>,
}

impl<'a> Answer<'a> {
    pub fn new(view: View<'a>, rule: Rule) -> anyhow::Result<Answer<'a>> {
        let (board, mut slides, mut drawn) = (view.board, Vec::new(), None);
        if board.piece_count() <= MOST_PLAYED {
            let game = Game::new(board);
            slides.extend(game.winning_slides());
            if let Some(slide) = game.winning_move() {
                drawn = Some((slide, after(board, slide)?));
            }
        }
        Ok(Answer {
            view,
            rule,
            slides,
            drawn,
        })
    }

    /// The nim sum, the winner and every winning slide, in a sentence or two.
    pub fn in_words(&self) -> String {
        let (board, rule) = (self.view.board, self.rule);
        format!(
            "The nim sum is {}. {}",
            arithmetic(board, rule),
            self.verdict()
        )
    }

    /// What follows from the nim sum. Where the formula's gaps are not the ones that decide, it keeps the two apart.
    fn verdict(&self) -> String {
        let board = self.view.board;
        if board.piece_count() == 0 {
            return "There are no pieces, so Alice cannot move, and Bob wins.".to_owned();
        }
        let (winner, played_out) = (board.winner(self.rule), board.winner(Rule::Play));
        let slides = joined(self.slides.iter().copied().map(from_to), "or");
        let by = if slides.is_empty() {
            slides
        } else {
            format!(" by sliding {slides}")
        };
        let zero = if winner == Alice { "not 0" } else { "0" };
        if winner != played_out {
            format!(
                "It is {zero}, so the formula says {winner}. But played out, {played_out} wins{by}."
            )
        } else if self.has_other_gaps() && !by.is_empty() {
            format!("It is {zero}, so the formula says Alice. Played out, she wins{by}.")
        } else {
            format!("It is {zero}, so {winner} wins{by}.")
        }
    }

    /// Whether the rule counts other gaps than `play` does.
    fn has_other_gaps(&self) -> bool {
        let mut pieces = self.view.board.pieces().take(MOST_PLAYED);
        pieces.any(|piece| piece.gap() > 0 && piece.counts(self.rule) != piece.counts(Rule::Play))
    }

    /// The board with its gaps. It has the arrow only if those are the gaps that explain the slide.
    pub fn board(&self, width: i32) -> Figure {
        let view = self.view.with_gaps(self.rule);
        match &self.drawn {
            Some((slide, _)) if !self.has_other_gaps() => view.with_arrow(*slide).figure(width),
            _ => view.figure(width),
        }
    }

    /// The board after the slide that is drawn, and why that wins. It comes below [`Answer::board`].
    pub fn sequel(&self, width: i32) -> Option<Figure> {
        let (slide, after) = self.drawn.as_ref()?;
        let mut column = Column::new(width);
        if self.has_other_gaps() {
            let [_, counted] = phrases::sum_heading(Rule::Play);
            column.paragraph(BODY, &format!("Played out, other gaps count: {counted}."));
            column.add(
                &self
                    .view
                    .with_gaps(Rule::Play)
                    .with_arrow(*slide)
                    .figure(width),
            );
        }
        let (slid, sum) = (from_to(*slide), arithmetic(after, Rule::Play));
        column.paragraph(
            BODY,
            &format!("After {slid} the nim sum is {sum}, with Bob to move:"),
        );
        let mut view = View::new(after, self.view.tints, None).with_gaps(Rule::Play);
        view.focus = slide.cell;
        column.add(&view.figure(width));
        Some(column.figure())
    }

    /// All of the answer, with the sum worked out.
    pub fn figure(&self, width: i32) -> Figure {
        let (mut column, board) = (Column::new(width), self.view.board);
        column.add(&self.board(width));
        if (1..=MOST_SUMMED).contains(&board.piece_count()) {
            let [heading, counted] = phrases::sum_heading(self.rule);
            column.heading(heading);
            column.paragraph(ASIDE, counted);
            column.add(&table(board, self.rule));
            column.paragraph(BODY.bold(), &self.verdict());
        } else {
            column.paragraph(BODY.bold(), &self.in_words());
        }
        if let Some(sequel) = self.sequel(width) {
            column.skip(12);
            column.add(&sequel);
        }
        column.figure()
    }
}

/// A nim sum, such as `5 xor 2 = 7`.
fn arithmetic(board: &Board, rule: Rule) -> String {
    let (sum, pieces) = (
        grouped(board.nim_sum(rule)),
        board.pieces().take(MOST_SUMMED),
    );
    let counted = pieces.filter(|piece| piece.counts(rule) && piece.gap() > 0);
    let gaps: Vec<String> = counted.map(|piece| grouped(piece.gap())).collect();
    if gaps.len() < 2 || board.piece_count() > MOST_SUMMED {
        return sum;
    }
    format!("{} = {sum}", gaps.join(" xor "))
}

/// Each piece, why its gap counts or not, and its nim value, also in binary. The last row is their sum.
fn table(board: &Board, rule: Rule) -> Figure {
    const ROW: i32 = 21;
    const DIGIT: i32 = 18;
    const TEXT: Font = Font::new(15);
    let name = |piece: &Standing| TEXT.fitted(piece.color.as_str(), WIDEST_COLOR);
    let (mut rows, mut color_before) = (Vec::new(), String::new());
    for piece in board.pieces() {
        let why = phrases::why_counted(&piece, &color_before, rule);
        color_before = name(&piece);
        let value = piece.counts(rule).then(|| piece.gap());
        let why = format!("{} {why}", if value.is_some() { '✓' } else { '✗' });
        rows.push((format!("{color_before} on {}", piece.cell), why, value));
    }

    let (sum, values) = (board.nim_sum(rule), rows.iter().filter_map(|row| row.2));
    let largest = values.fold(sum, u64::max);
    let bits = Some(largest.max(1).ilog2() + 1).filter(|&bits| bits <= MOST_BITS);
    let widths = rows
        .iter()
        .map(|(piece, why, _)| (TEXT.width(piece), TEXT.width(why)));
    let (pieces, whys) = widths.fold((80, 100), |most, row| {
        (most.0.max(row.0), most.1.max(row.1))
    });
    let values_end = pieces + whys + TEXT.width(&grouped(largest)) + 70;
    let digit_x = |index: u32| values_end + (index as i32 + 2) * DIGIT;
    let number = |y: i32, label: &str, value: u64| {
        html! {
            (TEXT.bold().colored(GAP).right(values_end, y, &format!("{label}{}", grouped(value))))
            @for (index, bit) in (0..).zip((0..bits.unwrap_or(0)).rev()) {
                @if value >> bit & 1 == 1 { (TEXT.bold().centered(digit_x(index), y, "1")) }
                @else { (TEXT.colored(FAINT).centered(digit_x(index), y, "0")) }
            }
        }
    };
    let (width, bottom) = (digit_x(bits.unwrap_or(0)), rows.len() as i32 * ROW + 2);
    let shapes = html! {
        @for (y, (piece, why, value)) in (ROW / 2..).step_by(ROW as usize).zip(&rows) {
            (TEXT.left(0, y, piece))
            (TEXT.colored(value.map_or(MUTED, |_| INK)).left(pieces + 14, y, why))
            @if let Some(value) = *value { (number(y, "gap ", value)) }
        }
        path d={ "M0 " (bottom) "H" (width) } stroke=(FAINT) {}
        (TEXT.left(0, bottom + ROW / 2 + 2, "nim sum, the xor of these"))
        (number(bottom + ROW / 2 + 2, "", sum))
    };
    Figure::new(width, bottom + ROW + 10, shapes)
}
