//! Where each cell in view stands on the board's row. All cells are equally wide. If they do not all fit, those far
//! from any piece are folded into runs, and if that is not enough, the row shows the part around the focus.

use std::ops::RangeInclusive;

use ringnim::chess::Cell;

use super::scene::Position;
use crate::phrases::chess::grouped;
use crate::tui::chess::chip;
use crate::tui::ui::text::width;

/// A wide character, and the space after it.
const NARROWEST: usize = 3;
/// A five-letter color, and the space after it.
const COMFORTABLE: usize = 6;
/// Cells grow to this width to fill the room, or more for a long color.
const GENEROUS: usize = 13;
/// Room is made for numbers of this many digits, which the problem's bounds allow. Longer ones are cut.
const MOST_DIGITS: usize = 10;
/// On a board of narrow cells, this many stay in view on each side of a piece even if the row must then scroll.
const LEAST_REACH: u64 = 2;

pub struct Slot {
    /// One cell, or a run of empty ones.
    pub cells: RangeInclusive<u64>,
    pub column: usize,
    /// Without the space that follows it.
    pub width: usize,
}

impl Slot {
    pub fn cell(&self) -> Option<Cell> {
        (self.cells.start() == self.cells.end()).then_some(Cell(*self.cells.start()))
    }

    pub fn middle(&self) -> usize {
        self.column + self.width.saturating_sub(1) / 2
    }
}

pub struct Slots {
    pub all: Vec<Slot>,
    /// The width of a slot of one cell.
    pub cell_width: usize,
    /// Whether long cell numbers have commas.
    pub groups_numbers: bool,
}

type Stretches = Vec<RangeInclusive<u64>>;

impl Slots {
    /// The `landings` are cells that pieces slide to, and so are never folded.
    pub fn lay_out(position: &Position, landings: &[Cell], room: usize) -> Slots {
        // The last slot needs no space after it.
        let room = room + 1;
        let labels = position
            .pieces
            .iter()
            .map(|piece| width(&chip::label(&piece.color)) + 1);
        let label_pitch = labels.max().unwrap_or(0);
        let highest = *span(position).end();
        let plain_pitch = NARROWEST.max(MOST_DIGITS.min(highest.to_string().len()) + 1);
        let grouped_pitch = grouped(highest).len() + 1;

        let (stretches, pitch) = if position.cells <= (room / plain_pitch) as u64 {
            (stretches(position, landings, position.cells), plain_pitch)
        } else {
            let pitch = plain_pitch.max(label_pitch.min(COMFORTABLE));
            (
                around(
                    position.focus,
                    fullest(position, landings, pitch, room),
                    pitch,
                    room,
                ),
                pitch,
            )
        };
        let widest = GENEROUS.max(label_pitch).max(grouped_pitch);
        let fits = |&pitch: &usize| total_width(&stretches, pitch) <= room;
        let pitch = (pitch..=widest).rfind(fits).unwrap_or(pitch);

        let mut column = room.saturating_sub(total_width(&stretches, pitch)) / 2;
        let place = |cells: RangeInclusive<u64>| {
            let width = stretch_width(&cells, pitch) - 1;
            column += width + 1;
            Slot {
                cells,
                column: column - width - 1,
                width,
            }
        };
        Slots {
            all: stretches.into_iter().map(place).collect(),
            cell_width: pitch - 1,
            groups_numbers: pitch >= grouped_pitch,
        }
    }

    /// The slot that a cell has to itself, if it is in view.
    pub fn of(&self, cell: Cell) -> Option<&Slot> {
        self.all.iter().find(|slot| slot.cell() == Some(cell))
    }

    /// The first and the last slot in view among some cells.
    pub fn ends_of(&self, cells: RangeInclusive<u64>) -> Option<(&Slot, &Slot)> {
        let mut within = self
            .all
            .iter()
            .filter(|slot| cells.contains(slot.cells.start()));
        let first = within.next()?;
        Some((first, within.next_back().unwrap_or(first)))
    }
}

/// The cells that a position knows about.
fn span(position: &Position) -> RangeInclusive<u64> {
    let first = position
        .pieces
        .first()
        .map_or(1, |piece| piece.cell.0 - piece.gap);
    match position.pieces.last() {
        Some(piece) if !position.reaches_end => first..=piece.cell.0,
        _ => first..=position.cells,
    }
}

/// Every cell within `reach` of a piece, the focus or an end on its own, and the others in runs.
fn stretches(position: &Position, landings: &[Cell], reach: u64) -> Stretches {
    let span = span(position);
    let pieces = position.pieces.iter().map(|piece| piece.cell);
    let mut anchors: Vec<u64> = pieces
        .chain([position.focus])
        .chain(landings.iter().copied())
        .map(|cell| cell.0)
        .collect();
    anchors.retain(|cell| span.contains(cell));
    anchors.push(span.end() + 1);
    anchors.sort_unstable();
    anchors.dedup();

    let alone = |cell: u64| cell..=cell;
    let mut stretches = Vec::new();
    let mut first = *span.start();
    for anchor in anchors {
        if anchor - first <= 2 * reach + 1 {
            stretches.extend((first..anchor).map(alone));
        } else {
            stretches.extend((first..first + reach).map(alone));
            stretches.push(first + reach..=anchor - reach - 1);
            stretches.extend((anchor - reach..anchor).map(alone));
        }
        stretches.push(alone(anchor));
        first = anchor + 1;
    }
    stretches.pop();
    stretches
}

/// The stretches with the most cells that fit, or with the fewest that are worth showing if none do.
fn fullest(position: &Position, landings: &[Cell], pitch: usize, room: usize) -> Stretches {
    let fitting = (0..room as u64).map(|reach| stretches(position, landings, reach));
    let fitting = fitting.take_while(|stretches| total_width(stretches, pitch) <= room);
    let least_reach = if pitch < COMFORTABLE { LEAST_REACH } else { 0 };
    fitting
        .last()
        .unwrap_or_else(|| stretches(position, landings, least_reach))
}

/// As many stretches as fit, with the focus near their middle.
fn around(focus: Cell, stretches: Stretches, pitch: usize, room: usize) -> Stretches {
    let middle = stretches
        .iter()
        .position(|cells| cells.contains(&focus.0))
        .unwrap_or(0);
    let fits = |first: usize, end: usize| {
        stretches
            .get(first..end)
            .is_some_and(|part| total_width(part, pitch) <= room)
    };
    let (mut first, mut end) = (middle, stretches.len().min(middle + 1));
    for _ in 0..room {
        if first > 0 && fits(first - 1, end) {
            first -= 1;
        }
        if fits(first, end + 1) {
            end += 1;
        }
    }
    stretches[first..end].to_vec()
}

/// With the space after it. A run has room for its length in a bracket.
fn stretch_width(cells: &RangeInclusive<u64>, pitch: usize) -> usize {
    match cells.end() - cells.start() + 1 {
        1 => pitch,
        length => {
            let digits = MOST_DIGITS.min(length.ilog10() as usize + 1);
            digits + (digits - 1) / 3 + "╭╮ ".chars().count()
        }
    }
}

fn total_width(stretches: &[RangeInclusive<u64>], pitch: usize) -> usize {
    stretches
        .iter()
        .map(|cells| stretch_width(cells, pitch))
        .sum()
}
