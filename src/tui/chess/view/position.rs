//! The part of a board that a screen could show. A board may have millions of pieces, and a frame looks at only these.

use ringnim::chess::{Board, Cell, Color, Rule, Slide, Standing};

use super::hue;
use crate::phrases::chess::why_counted;
use crate::tui::chess::playout::{Playout, Shift};
use crate::tui::ui::visibility::Visibility;

/// So many pieces on each side of the focus fill the widest page.
const REACH: usize = 140;

#[derive(Clone)]
pub struct Position {
    pub cells: u64,
    pub piece_count: usize,
    /// The pieces around the focus, from left to right.
    pub pieces: Vec<Standing>,
    /// Whether the last of them is the last on the board.
    pub reaches_end: bool,
    /// The cell to keep in view.
    pub focus: Cell,
    /// The rule whose gaps count, and their XOR on the whole board. There is none while the answers are hidden.
    pub rule: Option<Rule>,
    pub nim_sum: u64,
}

impl Position {
    pub fn of_board(board: &Board, focus: Cell, rule: Option<Rule>) -> Position {
        let (pieces, reaches_end) = around(board.pieces_before(focus), board.pieces_from(focus));
        Position {
            cells: board.cells(),
            piece_count: board.piece_count(),
            pieces,
            reaches_end,
            focus,
            rule,
            nim_sum: rule.map_or(0, |rule| board.nim_sum(rule)),
        }
    }

    pub fn of_playout(playout: &Playout, focus: Cell, visibility: Visibility) -> Position {
        let game = playout.game();
        let (pieces, reaches_end) = around(game.pieces_before(focus), game.pieces_from(focus));
        Position {
            cells: playout.cells,
            piece_count: game.piece_count(),
            pieces,
            reaches_end,
            focus,
            rule: visibility.allow(|| Rule::Play),
            nim_sum: visibility.allow(|| game.nim_sum()).unwrap_or(0),
        }
    }

    pub fn counts(&self, piece: &Standing) -> bool {
        self.rule.is_some_and(|rule| piece.counts(rule))
    }

    /// Why a piece counts or not, such as "after pink".
    pub fn reason(&self, piece: &Standing, rule: Rule) -> String {
        let before = self.color_before(piece.cell).map(hue::name);
        why_counted(piece, before.as_deref().unwrap_or("another"), rule)
    }

    /// Whether it has all of the board's pieces.
    pub fn is_whole(&self) -> bool {
        self.pieces.len() == self.piece_count
    }

    /// How many of its pieces stand to the left of a cell.
    pub fn index_of(&self, cell: Cell) -> usize {
        self.pieces.partition_point(|piece| piece.cell < cell)
    }

    /// The piece on a cell, or else the one whose gap the cell is in.
    pub fn piece_from(&self, cell: Cell) -> Option<&Standing> {
        self.pieces.get(self.index_of(cell))
    }

    /// The color of the nearest piece to the left of a cell.
    pub fn color_before(&self, cell: Cell) -> Option<&Color> {
        Some(&self.pieces[self.index_of(cell).checked_sub(1)?].color)
    }

    /// The pieces that a slide takes along.
    pub fn dragged(&self, shift: Shift) -> &[Standing] {
        let after = |cell: Cell| self.index_of(Cell(cell.0 + 1));
        &self.pieces[after(shift.slide.cell)..after(shift.last)]
    }

    /// The position in which each piece stands where `moved` puts it.
    pub fn with_cells(&self, moved: impl Fn(Cell) -> Cell) -> Position {
        let mut position = self.clone();
        position.focus = moved(self.focus);
        for piece in &mut position.pieces {
            (piece.before, piece.cell) = (piece.before.map(&moved), moved(piece.cell));
        }
        position
    }

    /// Whether a rule counts just the gaps that decide the game when it is played out.
    pub fn is_explained_by(&self, rule: Rule) -> bool {
        let agrees = |it: &Standing| it.gap() == 0 || it.counts(rule) == it.counts(Rule::Play);
        rule == Rule::Play || self.is_whole() && self.pieces.iter().all(agrees)
    }

    /// A winning slide of one of its pieces, unless its rule's gaps are not the ones that make that win.
    pub fn explained_win(&self) -> Option<Shift> {
        self.rule.filter(|&rule| self.is_explained_by(rule))?;
        let mut pieces = self.pieces.iter();
        let (picked, distance) =
            pieces.find_map(|piece| Some((piece, piece.surplus(Rule::Play, self.nim_sum)?)))?;
        let dragged = pieces.take_while(|piece| piece.color != picked.color);
        let (cell, last) = (picked.cell, dragged.last().unwrap_or(picked).cell);
        let slide = Slide { cell, distance };
        Some(Shift { slide, last })
    }
}

/// The nearest pieces on both sides of a cell, and whether no other follows them.
fn around(
    before: impl Iterator<Item = Standing>,
    mut from: impl Iterator<Item = Standing>,
) -> (Vec<Standing>, bool) {
    let mut pieces: Vec<Standing> = before.take(REACH).collect();
    pieces.reverse();
    pieces.extend(from.by_ref().take(REACH));
    (pieces, from.next().is_none())
}
