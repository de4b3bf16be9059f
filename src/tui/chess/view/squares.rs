//! Where each cell in view stands. Squares narrow until the whole board fits. If it never does, long runs of empty
//! cells are folded, and if that is not enough, the row shows the part around the focus.

use std::ops::{Range, RangeInclusive};

use ringnim::chess::Cell;

use super::part::BoardPart;
use crate::phrases::chess::grouped;

/// The width of a square on a board that is folded.
const FOLDED: usize = 3;
/// A run of empty cells is folded only if that hides more than this many.
const FEWEST_HIDDEN: u64 = 4;

type Cells = RangeInclusive<u64>;

pub struct Square {
    /// One cell, or a fold of empty ones.
    pub cells: Cells,
    pub column: usize,
    pub width: usize,
}

impl Square {
    pub fn cell(&self) -> Option<Cell> {
        (self.cells.start() == self.cells.end()).then_some(Cell(*self.cells.start()))
    }

    pub fn middle(&self) -> usize {
        self.column + (self.width - 1) / 2
    }

    pub fn end(&self) -> usize {
        self.column + self.width
    }
}

pub struct Squares {
    pub all: Vec<Square>,
    /// The width of a square of one cell.
    pub cell_width: usize,
}

impl Squares {
    /// The width of a board that fits without a fold.
    pub fn whole_width(cells: u64, room: usize, widest: usize) -> Option<usize> {
        let cells = usize::try_from(cells).ok().filter(|&cells| cells <= room)?;
        // A wide square needs a middle column.
        let cell_width = match (room / cells).min(widest) {
            width @ (6 | 8) => width - 1,
            width => width,
        };
        Some(cells * cell_width)
    }

    /// The `landing` is never folded.
    pub fn new(part: &BoardPart, landing: Option<Cell>, room: usize, widest: usize) -> Squares {
        let whole = Squares::whole_width(part.cells, room, widest);
        let cell_width = whole.map_or(FOLDED, |width| width / part.cells as usize);
        let stretches = match whole {
            Some(_) => (1..=part.cells).map(alone).collect(),
            None => folded(part, landing, room),
        };
        let mut all: Vec<Square> = Vec::new();
        for cells in stretches {
            all.push(Square {
                column: all.last().map_or(0, Square::end),
                width: fold_width(&cells).unwrap_or(cell_width),
                cells,
            });
        }
        Squares { all, cell_width }
    }

    pub fn width(&self) -> usize {
        self.all.last().map_or(0, Square::end)
    }

    /// The cells in view.
    pub fn view(&self) -> Range<u64> {
        let start = self.all.first().map_or(1, |first| *first.cells.start());
        start..self.all.last().map_or(1, |last| last.cells.end() + 1)
    }

    /// The square that a cell has to itself, if it is in view.
    pub fn of(&self, cell: Cell) -> Option<&Square> {
        self.all.iter().find(|square| square.cell() == Some(cell))
    }

    /// The first and the last square in view among some cells.
    pub fn ends_of(&self, cells: Cells) -> Option<(&Square, &Square)> {
        let is_within = |square: &&Square| cells.contains(square.cells.start());
        let mut within = self.all.iter().filter(is_within);
        let first = within.next()?;
        Some((first, within.next_back().unwrap_or(first)))
    }
}

fn alone(cell: u64) -> Cells {
    cell..=cell
}

/// A fold has room for the size of its gap in a bracket. A single cell is no fold.
fn fold_width(cells: &Cells) -> Option<usize> {
    const BRACKET: usize = 4;
    let length = cells.end() - cells.start() + 1;
    (length > 1).then(|| grouped(length).len() + BRACKET)
}

fn total_width(stretches: &[Cells]) -> usize {
    let widths = stretches.iter().map(fold_width);
    widths.map(|width| width.unwrap_or(FOLDED)).sum()
}

/// The most cells that fit with every piece in view, or else as many pieces as fit around the focus.
fn folded(part: &BoardPart, landing: Option<Cell>, room: usize) -> Vec<Cells> {
    let by_reach = (0..room as u64).map(|reach| stretches(part, landing, reach));
    let fitting = by_reach.take_while(|stretches| total_width(stretches) <= room);
    let near_focus = || around(part.focus, &stretches(part, landing, 0), room).to_vec();
    fitting.last().unwrap_or_else(near_focus)
}

/// Every cell within `reach` of a piece, the focus or an end on its own, and the others in folds.
fn stretches(part: &BoardPart, landing: Option<Cell>, reach: u64) -> Vec<Cells> {
    let (first, last) = (part.pieces.first(), part.pieces.last());
    let start = first.map_or(1, |piece| piece.cell.0 - piece.gap());
    let last = last.filter(|_| !part.reaches_end);
    let end = last.map_or(part.cells, |piece| piece.cell.0);

    let pieces = part.pieces.iter().map(|piece| piece.cell);
    let anchors = pieces.chain([part.focus]).chain(landing);
    let mut anchors: Vec<u64> = anchors.map(|cell| cell.0).collect();
    anchors.retain(|cell| (start..=end).contains(cell));
    anchors.push(end + 1);
    anchors.sort_unstable();
    anchors.dedup();

    let (mut stretches, mut next) = (Vec::new(), start);
    for anchor in anchors {
        if anchor - next > 2 * reach + FEWEST_HIDDEN {
            stretches.extend((next..next + reach).map(alone));
            stretches.push(next + reach..=anchor - reach - 1);
            next = anchor - reach;
        }
        stretches.extend((next..=anchor).map(alone));
        next = anchor + 1;
    }
    stretches.pop();
    stretches
}

/// As many stretches as fit, with the focus near their middle.
fn around(focus: Cell, stretches: &[Cells], room: usize) -> &[Cells] {
    let middle = stretches.iter().position(|cells| cells.contains(&focus.0));
    let middle = middle.unwrap_or(0);
    let may_start = |&first: &usize| {
        total_width(&stretches[first..middle]) <= room / 2
            || total_width(&stretches[first..]) <= room
    };
    let first = (0..middle).rev().take_while(may_start).last();
    let rest = &stretches[first.unwrap_or(middle)..];
    let fitting = (0..rest.len()).take_while(|&last| total_width(&rest[..=last]) <= room);
    &rest[..fitting.count()]
}
