//! The figure of a board: rows of squares and pawns, a bracket over each gap that counts, and a slide's arrow.
//!
//! Each pawn has its color's name below it, so that the figure reads without color.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Game, Operation, Rule, Slide, Standing};

use super::figure::{Figure, Font, GAP, INK, MUTED, hue};
use super::words::shortened;
use crate::phrases::chess::grouped;

/// No figure has more pieces or rows than these.
const MOST_PIECES: usize = 24;
const MOST_ROWS: i32 = 3;
/// A board of up to this many cells has every cell drawn, and fits on one row if its colors are short.
const SMALL_BOARD: u64 = 20;
/// On a larger board, a longer run of empty cells is folded into one square.
const LONGEST_RUN: u64 = 4;

const SQUARE: i32 = 39;
/// The shades of even and odd cells.
const SHADES: [&str; 2] = ["#f3f4f6", "#dfe2e6"];
/// A pawn whose foot's middle is at (0, 0).
const PAWN: &str = "M-12 0v-4l7 -5l2 -9h-4v-3h4a6.5 6.5 0 1 1 6 0h4v3h-4l2 9l7 5v4Z";
const SMALL: Font = Font::new(13).colored(MUTED);
// Heights within a row, measured from the top of its squares.
const ROOM_ABOVE: i32 = 20;
const BRACKET_Y: i32 = -11;
const NUMBER_Y: i32 = SQUARE + 11;
const COLOR_Y: i32 = NUMBER_Y + 14;
const ARROW_Y: i32 = COLOR_Y + 20;

/// A color with one of these names gets its tint.
const TINTS: [(&str, &str); 10] = [
    ("pink", "#ee6fb5"),
    ("teal", "#2aa893"),
    ("purple", "#9d6fdb"),
    ("yellow", "#f3dc4c"),
    ("green", "#6cc162"),
    ("red", "#e5564b"),
    ("cyan", "#78dbe6"),
    ("tan", "#e8d9ad"),
    ("blue", "#6f86e8"),
    ("orange", "#f5a83c"),
];

/// A color is a user's word, and is never itself used as a tint. Consecutive numbers or letters get different ones.
fn tint(color: &Color) -> &'static str {
    let is_named = |(name, _): &(&str, &str)| color.as_str().eq_ignore_ascii_case(name);
    let by_spelling = || color.as_str().bytes().map(usize::from).sum::<usize>() % TINTS.len();
    TINTS[TINTS.iter().position(is_named).unwrap_or_else(by_spelling)].1
}

/// A color as it is written beside a pawn.
pub fn color_name(color: &Color) -> String {
    const LONGEST: usize = 20;
    shortened(color.as_str(), LONGEST)
}

/// What to draw of a board.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    /// The operation that led to the board.
    operation: Option<&'a Operation>,
    /// The rule whose gaps are bracketed. There is none while the answers are hidden.
    rule: Option<Rule>,
    /// A large board is shown around this cell.
    pub focus: Cell,
    /// A slide, with the cell of the last piece that follows it.
    slide: Option<(Slide, Cell)>,
}

impl<'a> View<'a> {
    /// Only the pieces, and the operation's mark.
    pub fn new(board: &'a Board, operation: Option<&'a Operation>) -> View<'a> {
        View {
            board,
            operation,
            rule: None,
            focus: operation.map_or(Cell(1), Operation::cell),
            slide: None,
        }
    }

    pub fn with_gaps(self, rule: Rule) -> View<'a> {
        let rule = Some(rule);
        View { rule, ..self }
    }

    pub fn with_arrow(self, slide: Slide) -> View<'a> {
        let last = Game::new(self.board).block_end(slide);
        View {
            focus: slide.cell,
            slide: last.ok().map(|last| (slide, last)),
            ..self
        }
    }

    /// The board, in rows of up to `width`. Of a large one, it shows the pieces around the focus, and says so.
    pub fn figure(&self, width: i32) -> Figure {
        let all = self.board.piece_count();
        let mut count = all.min(MOST_PIECES);
        let mut rows = self.rows(count, width);
        while rows.height > MOST_ROWS * self.row_height() && count > 1 {
            count -= 1;
            rows = self.rows(count, width);
        }
        if count < all {
            let all = grouped(all as u64);
            rows.paragraph(SMALL, &format!("This shows {count} of the {all} pieces."));
        }
        rows
    }

    /// The pieces nearest to the focus.
    fn rows(&self, count: usize, width: i32) -> Figure {
        let pieces = self.board.pieces_around(self.focus, count);
        let (mut x, mut y, mut rows) = (0, 0, Figure::blank(0));
        for group in self.groups(&pieces) {
            if x > 0 && x + group.width > width {
                (x, y) = (0, y + self.row_height());
            }
            rows.put(x, y + ROOM_ABOVE, &group);
            x += group.width;
        }
        rows.height = y + self.row_height();
        rows
    }

    fn row_height(&self) -> i32 {
        ROOM_ABOVE + self.slide.map_or(COLOR_Y, |_| ARROW_Y) + 10
    }

    /// The parts that a row is never broken within: each piece with its gap, and the board's two ends.
    fn groups(&self, pieces: &[Standing]) -> Vec<Figure> {
        let more = || Figure::new(SQUARE, SQUARE, SMALL.centered(SQUARE / 2, SQUARE / 2, "…"));
        let mut groups = Vec::new();
        if pieces.first().is_some_and(|piece| piece.before.is_some()) {
            groups.push(more());
        }
        groups.extend(pieces.iter().map(|piece| self.piece_with_gap(piece)));
        let rest = pieces.last().map_or(1, |piece| piece.cell.0 + 1);
        if self.board.pieces_from(Cell(rest)).next().is_some() {
            groups.push(more());
        } else {
            groups.extend(self.empty_cells(rest..=self.board.cells(), false));
        }
        groups
    }

    fn piece_with_gap(&self, piece: &Standing) -> Figure {
        let (cell, mut group) = (piece.cell.0, Figure::blank(0));
        let counts = self.rule.is_some_and(|rule| piece.counts(rule));
        for empty in self.empty_cells(cell - piece.gap()..=cell - 1, counts) {
            group.put(group.width, 0, &empty);
        }
        let color = color_name(&piece.color);
        let square = self.square(cell..=cell, &color, |middle| {
            html! {
                path d=(PAWN) transform={ "translate(" (middle) " " (SQUARE - 3) ")" }
                    fill=(tint(&piece.color)) stroke=(INK) stroke-linejoin="round" {}
                (Font::new(13).centered(middle, COLOR_Y, &color))
            }
        });
        if counts && piece.gap() > 0 {
            group.draw(bracket(group.width, piece.gap()));
        }
        group.draw(self.arrow(piece, group.width, square.width));
        group.put(group.width, 0, &square);
        group
    }

    /// Each cell of a gap that counts has a mark.
    fn empty_cells(&self, cells: RangeInclusive<u64>, counts: bool) -> Vec<Figure> {
        let count = cells.end() + 1 - cells.start();
        if count > LONGEST_RUN && self.board.cells() > SMALL_BOARD {
            let words = format!("{} empty", grouped(count));
            let inside = |middle: i32| SMALL.centered(middle, SQUARE / 2, &words);
            return vec![self.square(cells, &format!(" {words} "), inside)];
        }
        let mark = |middle: i32| html! { @if counts { rect x=(middle - 4) y=(SQUARE / 2 - 4) width="9" height="9" fill=(GAP) {} } };
        cells
            .map(|cell| self.square(cell..=cell, "", mark))
            .collect()
    }

    /// The square of one cell or a run of them, wide enough for its `words`. `inside` draws on it, given its middle.
    fn square(
        &self,
        cells: RangeInclusive<u64>,
        words: &str,
        inside: impl FnOnce(i32) -> Markup,
    ) -> Figure {
        const PADDING: i32 = 6;
        let number = if cells.start() == cells.end() {
            cells.start().to_string()
        } else {
            String::new()
        };
        let width = SQUARE.max(SMALL.width(words).max(SMALL.width(&number)) + PADDING);
        let is_edited = self
            .operation
            .is_some_and(|edit| cells.contains(&edit.cell().0));
        let shapes = html! {
            rect width=(width) height=(SQUARE) fill=(SHADES[(cells.start() % 2) as usize]) {}
            @if is_edited {
                rect x="1" y="1" width=(width - 2) height=(SQUARE - 2) fill="none" stroke=(INK) stroke-width="2" {}
            }
            (inside(width / 2))
            (SMALL.centered(width / 2, NUMBER_Y, &number))
        };
        Figure::new(width, SQUARE, shapes)
    }

    /// A piece's part of the arrow: from the sliding piece to where it lands, with a tie to each piece that follows.
    fn arrow(&self, piece: &Standing, gap_width: i32, square_width: i32) -> Markup {
        let moves = |(slide, last): &(Slide, Cell)| (slide.cell..=*last).contains(&piece.cell);
        let Some((slide, last)) = self.slide.filter(moves) else {
            return html! {};
        };
        let (middle, color) = (gap_width + square_width / 2, hue(Player::Alice));
        let line = |from: i32, to: i32, width: f32| {
            let path = format!("M{middle} {}V{ARROW_Y}M{from} {ARROW_Y}H{to}", ARROW_Y - 10);
            html! { path d=(path) fill="none" stroke=(color) stroke-width=(width) stroke-linecap="square" {} }
        };
        html! {
            @if piece.cell < last { (line(middle, gap_width + square_width, 1.2)) }
            @if piece.cell > slide.cell { (line(0, middle, 1.2)) }
            @else {
                // The middle of the cell where it lands, or as far along a folded run.
                @let share = ((piece.gap() - slide.distance) as f64 + 0.5) / piece.gap() as f64;
                @let tip = (f64::from(gap_width) * share).round() as i32;
                (line(tip + 6, middle, 3.0))
                path d={ "M" (tip - 3) " " (ARROW_Y) "l12 -7v14z" } fill=(color) {}
            }
        }
    }
}

/// The bracket over a gap of this width, with its size.
fn bracket(width: i32, size: u64) -> Markup {
    const LABEL: Font = Font::new(14).bold().colored(GAP);
    let labels = [format!("gap {}", grouped(size)), grouped(size)];
    let fitting = labels.iter().find(|label| LABEL.width(label) + 16 <= width);
    let label = fitting.unwrap_or(&labels[1]);
    let arm = ((width - LABEL.width(label)) / 2 - 5).max(0);
    let end = width - 2;
    let arms = format!("M2 -3V{BRACKET_Y}h{arm}M{end} -3V{BRACKET_Y}h-{arm}");
    html! {
        path d=(arms) fill="none" stroke=(GAP) stroke-width="1.5" stroke-linejoin="round" {}
        (LABEL.centered(width / 2, BRACKET_Y, label))
    }
}
