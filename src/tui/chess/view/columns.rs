//! The columns of the table, and what gives way when they do not fit: first the heaps, then the headed bits, the
//! reasons, the commas in cell numbers, and last the bits below the highest that matters.

use super::bits::Bits;

/// The column of `+`, `-` and `~`.
const MARK: usize = 1;
/// The largest value that is drawn as a heap.
const TALLEST_HEAP: u64 = 16;
/// The heading "nim value".
const VALUE_HEADING: usize = 9;

/// The widths that a table's contents ask for.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub plain_cell: usize,
    pub grouped_cell: usize,
    pub color: usize,
    /// 0 if no reasons are given.
    pub reason: usize,
    pub number: usize,
    pub largest_value: u64,
    /// 0 if no bits are shown.
    pub bits: u32,
    pub nim_sum: u64,
}

impl Needs {
    /// Widened to suit another table of the same pieces too.
    pub fn shared_with(self, other: Needs) -> Needs {
        Needs {
            reason: self.reason.max(other.reason),
            number: self.number.max(other.number),
            largest_value: self.largest_value.max(other.largest_value),
            bits: self.bits.max(other.bits),
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub struct Columns {
    /// The space between two words, and before a number.
    spacing: usize,
    number_spacing: usize,
    pub groups_cells: bool,
    pub cell: usize,
    pub color: usize,
    /// 0 if they have given way.
    pub reason: usize,
    pub number: usize,
    /// 0 if they have given way.
    pub heap: usize,
    pub bits: Bits,
}

impl Columns {
    /// The fullest layout that fits.
    pub fn fit(needs: &Needs, room: usize) -> Columns {
        let (roomy, closest) = (Columns::roomy(needs), Columns::closest(needs));
        let bare = Columns::bare(needs);
        let with_every_bit = [
            roomy,
            Columns {
                spacing: 1,
                ..roomy
            },
            closest,
            closest.without_heaps(),
            roomy.without_reasons(),
            closest.without_heaps().without_reasons(),
            Columns {
                number_spacing: 2,
                ..bare
            },
            bare,
        ];
        let with_fewer_bits =
            Bits::windows(needs.bits, needs.nim_sum).map(|bits| bare.with_bits(bits));
        let mut layouts = with_every_bit.into_iter().chain(with_fewer_bits);
        layouts
            .find(|columns| columns.width() <= room)
            .unwrap_or(bare.with_bits(Bits::None))
    }

    /// Every column, two spaces apart.
    fn roomy(needs: &Needs) -> Columns {
        let has_heaps = needs.largest_value <= TALLEST_HEAP;
        Columns {
            spacing: 2,
            number_spacing: 2,
            groups_cells: true,
            cell: needs.grouped_cell,
            color: needs.color,
            reason: needs.reason,
            number: needs.number,
            heap: if has_heaps {
                needs.largest_value as usize
            } else {
                0
            },
            bits: Bits::roomy(needs.bits),
        }
    }

    /// Every column, one space apart.
    pub fn closest(needs: &Needs) -> Columns {
        Columns {
            spacing: 1,
            number_spacing: 1,
            ..Columns::roomy(needs)
        }
    }

    /// Only the cells without their commas, the colors, the values and the packed bits.
    fn bare(needs: &Needs) -> Columns {
        Columns {
            groups_cells: false,
            cell: needs.plain_cell,
            bits: Bits::packed(needs.bits),
            ..Columns::closest(needs).without_heaps().without_reasons()
        }
    }

    fn without_heaps(self) -> Columns {
        Columns { heap: 0, ..self }
    }

    fn without_reasons(self) -> Columns {
        Columns { reason: 0, ..self }
    }

    fn with_bits(self, bits: Bits) -> Columns {
        Columns { bits, ..self }
    }

    pub fn cell_start(self) -> usize {
        MARK
    }

    pub fn color_start(self) -> usize {
        self.cell_start() + self.cell + self.spacing
    }

    pub fn reason_start(self) -> usize {
        self.color_start() + self.color + self.spacing
    }

    pub fn value_start(self) -> usize {
        let words_end = match self.reason {
            0 => self.color_start() + self.color,
            reason => self.reason_start() + reason,
        };
        words_end + self.number_spacing
    }

    fn value_end(self) -> usize {
        let heap = if self.heap > 0 { 1 + self.heap } else { 0 };
        self.value_start() + VALUE_HEADING.max(self.number + heap)
    }

    pub fn bits_start(self) -> usize {
        self.value_end() + self.number_spacing
    }

    pub fn width(self) -> usize {
        match self.bits {
            Bits::None => self.value_end(),
            bits => self.bits_start() + bits.width(),
        }
    }
}
