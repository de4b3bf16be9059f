//! The figure of a board: its cells in rows, with counters and a bracket for each heap, and a slide's arrow.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use ringnim::Player;
use ringnim::chess::{Board, Cell, Game, Operation, Rule, Slide, Standing};

use super::tints::Tints;
use crate::export::figure::{Column, FAINT, Figure, Font, HIGHLIGHT, INK, MUTED, hue};
use crate::phrases::chess::grouped;

/// No figure has more pieces or rows than these.
pub const MOST_PIECES: usize = 24;
const MOST_ROWS: i32 = 3;
/// A board of up to this many cells has every cell drawn, and fits on one row if its colors are short.
const SMALL_BOARD: u64 = 20;
/// On a larger board, a longer run of empty cells is drawn as one box.
const LONGEST_RUN: u64 = 4;

const CELL: i32 = 38;
const WIDEST_COLOR: i32 = 130;
const COLOR: Font = Font::new(15).bold();
const NUMBER: Font = Font::new(13).colored(MUTED);
const VALUE: Font = Font::new(16).bold();
// Heights within a row, from the top down.
const MARK_Y: i32 = 9;
const CELL_TOP: i32 = 20;
const NUMBER_Y: i32 = CELL_TOP + CELL + 12;
const BRACKET_Y: i32 = NUMBER_Y + 18;
const VALUE_Y: i32 = BRACKET_Y + 13;
/// Room at the sides for the outlines.
const MARGIN: i32 = 8;

/// What to draw of a board.
pub struct View<'a> {
    pub board: &'a Board,
    pub tints: &'a Tints,
    /// The operation that led to the board.
    pub operation: Option<&'a Operation>,
    /// The rule whose heaps are drawn. There is none while the answers are hidden.
    pub rule: Option<Rule>,
    pub slide: Option<Slide>,
}

/// Under the rule of the real game, a slide that wins. A board that is too large to draw whole gets none.
pub fn winning_slide(board: &Board, rule: Rule) -> Option<Slide> {
    let is_wanted = rule == Rule::Play && board.piece_count() <= MOST_PIECES;
    is_wanted.then(|| Game::new(board).winning_move()).flatten()
}

impl<'a> View<'a> {
    /// Only the pieces.
    pub fn plain(board: &'a Board, tints: &'a Tints) -> View<'a> {
        View {
            board,
            tints,
            operation: None,
            rule: None,
            slide: None,
        }
    }

    /// With the heaps and the winning slide.
    pub fn solved(
        board: &'a Board,
        tints: &'a Tints,
        operation: Option<&'a Operation>,
        rule: Rule,
    ) -> View<'a> {
        View {
            operation,
            rule: Some(rule),
            slide: winning_slide(board, rule),
            ..View::plain(board, tints)
        }
    }

    /// The board, in rows of up to `width`. Of a large one, it shows the pieces around the last operation, and says so.
    pub fn figure(&self, width: i32) -> Figure {
        let all = self.board.piece_count();
        let mut count = all.min(MOST_PIECES);
        let mut rows = self.rows(count, width);
        while rows.height > MOST_ROWS * self.row_height() && count > 1 {
            count -= 1;
            rows = self.rows(count, width);
        }
        if count == all {
            return rows;
        }
        let mut column = Column::new(width);
        column.add(&rows);
        let all = grouped(all as u64);
        column.paragraph(NUMBER, &format!("This shows {count} of the {all} pieces."));
        column.figure()
    }

    fn rows(&self, pieces: usize, width: i32) -> Figure {
        let (mut x, mut y, mut widest, mut parts) = (MARGIN, 0, 0, Vec::new());
        for group in self.groups(&self.nearest_pieces(pieces)) {
            if x > MARGIN && x + group.width + MARGIN > width {
                (x, y) = (MARGIN, y + self.row_height());
            }
            parts.push(group.at(x, y));
            x += group.width;
            widest = widest.max(x);
        }
        Figure {
            width: widest + MARGIN,
            height: y + self.row_height(),
            shapes: html! { @for part in &parts { (part) } },
        }
    }

    fn row_height(&self) -> i32 {
        match self.rule {
            Some(_) => VALUE_Y + 16,
            None => NUMBER_Y + 12,
        }
    }

    /// The pieces nearest to the operation's cell, from left to right.
    fn nearest_pieces(&self, count: usize) -> Vec<Standing> {
        let focus = self.operation.map_or(Cell(1), Operation::cell);
        let mut right: Vec<Standing> = self.board.pieces_from(focus).take(count).collect();
        let room = count - right.len().min(count.div_ceil(2));
        let mut pieces: Vec<Standing> = self.board.pieces_before(focus).take(room).collect();
        pieces.reverse();
        right.truncate(count - pieces.len());
        pieces.append(&mut right);
        pieces
    }

    /// The parts that a row is never broken within: each piece with its gap, and the board's two ends.
    fn groups(&self, pieces: &[Standing]) -> Vec<Figure> {
        let mut groups = Vec::new();
        if pieces.first().is_some_and(|piece| piece.before.is_some()) {
            groups.push(self.more_pieces());
        }
        groups.extend(pieces.iter().map(|piece| self.piece_with_gap(piece)));
        let rest = pieces.last().map_or(1, |piece| piece.cell.0 + 1);
        if self.board.pieces_from(Cell(rest)).next().is_some() {
            groups.push(self.more_pieces());
        } else {
            groups.extend(self.empty_cells(rest..=self.board.cells(), false));
        }
        groups
    }

    fn piece_with_gap(&self, piece: &Standing) -> Figure {
        let counts = self.rule.is_some_and(|rule| piece.counts(rule));
        let (mut gap_width, mut parts) = (0, Vec::new());
        for empty in self.empty_cells(piece.cell.0 - piece.gap()..=piece.cell.0 - 1, counts) {
            parts.push(empty.at(gap_width, 0));
            gap_width += empty.width;
        }
        let color = COLOR.fitted(piece.color.as_str(), WIDEST_COLOR);
        let cell = self.slot(piece.cell.0..=piece.cell.0, COLOR.width(&color), |width| {
            html! {
                rect x="3" y=(CELL_TOP + 3) width=(width - 6) height=(CELL - 6) rx="8"
                    fill=(self.tints.of(&piece.color)) stroke=(INK) {}
                (COLOR.centered(width / 2, CELL_TOP + CELL / 2, &color))
            }
        });
        Figure {
            width: gap_width + cell.width,
            height: self.row_height(),
            shapes: html! {
                @for part in &parts { (part) }
                (cell.at(gap_width, 0))
                @if counts && piece.gap() > 0 { (bracket(gap_width, piece.gap())) }
                @if let Some(slide) = self.slide.filter(|slide| slide.cell == piece.cell) {
                    (arrow(gap_width + cell.width / 2, landing(gap_width, piece.gap(), slide.distance)))
                }
            },
        }
    }

    /// Each cell of a heap holds a counter.
    fn empty_cells(&self, cells: RangeInclusive<u64>, is_heap: bool) -> Vec<Figure> {
        let count = cells.end() + 1 - cells.start();
        if count <= LONGEST_RUN || self.board.cells() <= SMALL_BOARD {
            let counter = |width: i32| html! { @if is_heap { circle cx=(width / 2) cy=(CELL_TOP + CELL / 2) r="6" {} } };
            return cells
                .map(|cell| self.slot(cell..=cell, 0, counter))
                .collect();
        }
        let words = format!("{} empty", grouped(count));
        let inside = |width| NUMBER.centered(width / 2, CELL_TOP + CELL / 2, &words);
        vec![self.slot(cells, NUMBER.width(&words), inside)]
    }

    /// A box for one cell or a run of them, wide enough for its content. `inside` draws that, given the box's width.
    fn slot(
        &self,
        cells: RangeInclusive<u64>,
        content_width: i32,
        inside: impl FnOnce(i32) -> Markup,
    ) -> Figure {
        const PADDING: i32 = 14;
        let number = if cells.start() == cells.end() {
            cells.start().to_string()
        } else {
            String::new()
        };
        let width = CELL.max(content_width.max(NUMBER.width(&number)) + PADDING);
        let mark = match self.operation {
            Some(Operation::Insert(piece)) if cells.contains(&piece.cell.0) => Some("new"),
            Some(Operation::Delete(cell)) if cells.contains(&cell.0) => Some("gone"),
            _ => None,
        };
        // An arrow has the row above the cells, and the cell's tint still marks the edit.
        let word = mark.filter(|_| self.slide.is_none());
        let fill = if mark.is_some() { HIGHLIGHT } else { "none" };
        Figure {
            width,
            height: self.row_height(),
            shapes: html! {
                rect y=(CELL_TOP) width=(width) height=(CELL) fill=(fill) stroke=(FAINT) {}
                (inside(width))
                (NUMBER.centered(width / 2, NUMBER_Y, &number))
                @if let Some(mark) = word { (Font::new(13).bold().centered(width / 2, MARK_Y, mark)) }
            },
        }
    }

    /// Stands for the pieces that are not drawn.
    fn more_pieces(&self) -> Figure {
        Figure {
            width: CELL,
            height: self.row_height(),
            shapes: VALUE.centered(CELL / 2, CELL_TOP + CELL / 2, "…"),
        }
    }
}

/// The bracket under a heap of this width, with its size.
fn bracket(width: i32, size: u64) -> Markup {
    let labels = [format!("heap of {}", grouped(size)), grouped(size)];
    let label = labels
        .iter()
        .find(|label| VALUE.width(label) <= width)
        .unwrap_or(&labels[1]);
    html! {
        path d={ "M4 " (BRACKET_Y - 8) "v8H" (width - 4) "v-8" } fill="none" stroke=(INK) stroke-width="2" stroke-linejoin="round" {}
        (VALUE.centered(width / 2, VALUE_Y, label))
    }
}

/// Where a slide ends in a gap of this width: the middle of its cell, or as far along a folded run.
fn landing(width: i32, gap: u64, distance: u64) -> i32 {
    let share = ((gap - distance) as f64 + 0.5) / gap as f64;
    (f64::from(width) * share).round() as i32
}

/// An arrow above the cells, from a piece down to where it lands.
fn arrow(from: i32, to: i32) -> Markup {
    const TOP: i32 = 3;
    const HEAD: i32 = 9;
    let color = hue(Player::Alice);
    html! {
        path d={ "M" (from) " " (CELL_TOP + 3) "V" (TOP) "H" (to) "V" (CELL_TOP - HEAD + 3) }
            fill="none" stroke=(color) stroke-width="3" stroke-linejoin="round" {}
        path d={ "M" (to) " " (CELL_TOP + 3) "l-6 -" (HEAD + 1) "h12z" } fill=(color) {}
    }
}
