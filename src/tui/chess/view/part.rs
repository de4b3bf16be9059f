//! The part of a board that a screen could show. A board may have millions of pieces, and a frame looks at only these.

use ringnim::chess::{Board, Cell, Color, Rule, Standing};

use crate::tui::chess::playout::{Playout, Shift};

/// So many pieces on each side of the focus fill the widest page.
const REACH: usize = 140;

#[derive(Clone)]
pub struct BoardPart {
    pub cells: u64,
    pub piece_count: usize,
    /// The pieces around the focus, from left to right.
    pub pieces: Vec<Standing>,
    /// Whether the last of them is the last on the board.
    pub reaches_end: bool,
    /// The cell to keep in view.
    pub focus: Cell,
    /// Whether the gaps that count in play are marked. They are not while the answers are hidden.
    pub has_marks: bool,
    /// The XOR of the marked gaps of the whole board.
    pub nim_sum: u64,
}

impl BoardPart {
    pub fn of_board(board: &Board, focus: Cell) -> BoardPart {
        let around = around(board.pieces_before(focus), board.pieces_from(focus));
        BoardPart::new(board.cells(), board.piece_count(), around, focus)
    }

    pub fn of_playout(playout: &Playout, focus: Cell) -> BoardPart {
        let game = playout.game();
        let around = around(game.pieces_before(focus), game.pieces_from(focus));
        BoardPart::new(playout.cells, game.piece_count(), around, focus)
    }

    fn new(
        cells: u64,
        piece_count: usize,
        (pieces, reaches_end): (Vec<Standing>, bool),
        focus: Cell,
    ) -> BoardPart {
        BoardPart {
            cells,
            piece_count,
            pieces,
            reaches_end,
            focus,
            has_marks: false,
            nim_sum: 0,
        }
    }

    pub fn mark(&mut self, nim_sum: u64) {
        (self.has_marks, self.nim_sum) = (true, nim_sum);
    }

    pub fn is_marked(&self, piece: &Standing) -> bool {
        self.has_marks && piece.counts(Rule::Play)
    }

    /// The sizes of the gaps that count in play and are not empty.
    pub fn heaps(&self) -> Vec<u64> {
        let counted = self.pieces.iter().filter(|piece| piece.counts(Rule::Play));
        counted.map(Standing::gap).filter(|&gap| gap > 0).collect()
    }

    /// Whether the board has at most two heaps, which can be compared without any XOR.
    pub fn is_simple(&self) -> bool {
        self.is_whole() && self.heaps().len() <= 2
    }

    /// How many pieces of one color the board may have. With two or more, not every gap counts.
    pub fn most_of_a_color(&self) -> usize {
        let places = self.pieces.iter().map(|piece| piece.place);
        match self.is_whole() {
            true => places.max().unwrap_or(0),
            false => self.piece_count,
        }
    }

    /// Whether no piece can slide.
    pub fn is_stuck(&self) -> bool {
        self.is_whole() && self.pieces.iter().all(|piece| piece.gap() == 0)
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

    /// The part in which each piece stands where `moved` puts it.
    pub fn with_cells(&self, moved: impl Fn(Cell) -> Cell) -> BoardPart {
        let mut part = self.clone();
        part.focus = moved(self.focus);
        for piece in &mut part.pieces {
            (piece.before, piece.cell) = (piece.before.map(&moved), moved(piece.cell));
        }
        part
    }

    /// Whether the formula takes other gaps among these pieces than play does.
    pub fn has_other_gaps(&self) -> bool {
        let differs = |it: &Standing| it.counts(Rule::Formula) != it.counts(Rule::Play);
        self.pieces
            .iter()
            .any(|piece| piece.gap() > 0 && differs(piece))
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
