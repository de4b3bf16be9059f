//! The columns of the table, and what gives way when they do not fit: first the heaps, then the headed bits, the
//! reasons, the commas in cell numbers, and last the bits below the highest that matters.

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use crate::tui::ui::theme::Theme;

/// The column of `+`, `-` and `~`.
const MARK: usize = 1;
/// The largest value that is drawn as a heap.
const TALLEST_HEAP: u64 = 16;
/// The most bits that get a heading each.
const MOST_HEADED: u32 = 8;
/// Bits without headings stand in groups of this many.
const GROUP: u32 = 4;
/// The heading "nim value".
const VALUE_HEADING: usize = 9;

/// The widths that a table's contents ask for.
#[derive(Default)]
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

/// Which binary columns are drawn, and how.
#[derive(Clone, Copy)]
pub enum Bits {
    None,
    /// This many, under 8 4 2 1.
    Headed(u32),
    /// Those from `low` up to but not including `high`, of `all`.
    Packed {
        low: u32,
        high: u32,
        all: u32,
    },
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
    pub fn fit(needs: &Needs, room: usize) -> Columns {
        let packed = if needs.bits == 0 {
            Bits::None
        } else {
            Bits::Packed {
                low: 0,
                high: needs.bits,
                all: needs.bits,
            }
        };
        let roomy = Columns {
            spacing: 2,
            number_spacing: 2,
            groups_cells: true,
            cell: needs.grouped_cell,
            color: needs.color,
            reason: needs.reason,
            number: needs.number,
            heap: if needs.largest_value <= TALLEST_HEAP {
                needs.largest_value as usize
            } else {
                0
            },
            bits: if (1..=MOST_HEADED).contains(&needs.bits) {
                Bits::Headed(needs.bits)
            } else {
                packed
            },
        };
        let close = Columns {
            spacing: 1,
            ..roomy
        };
        let closest = Columns {
            number_spacing: 1,
            ..close
        };
        let without_heaps = Columns { heap: 0, ..closest };
        let without_reasons = Columns { reason: 0, ..roomy };
        let bare = Columns {
            groups_cells: false,
            cell: needs.plain_cell,
            reason: 0,
            bits: packed,
            ..without_heaps
        };
        let candidates = [
            roomy,
            close,
            closest,
            without_heaps,
            without_reasons,
            Columns {
                reason: 0,
                ..without_heaps
            },
            Columns {
                number_spacing: 2,
                ..bare
            },
            bare,
        ];
        let cut = (GROUP..needs.bits).rev().map(|count| Columns {
            bits: window(needs, count),
            ..bare
        });
        let mut all = candidates.into_iter().chain(cut);
        all.find(|columns| columns.width() <= room)
            .unwrap_or(Columns {
                bits: Bits::None,
                ..bare
            })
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

/// This many bits, down from the highest that does not pair up, which is the one that decides a winning slide.
fn window(needs: &Needs, count: u32) -> Bits {
    let high = needs
        .nim_sum
        .checked_ilog2()
        .map_or(needs.bits, |highest| (highest + 1).max(count));
    Bits::Packed {
        low: high - count,
        high,
        all: needs.bits,
    }
}

impl Bits {
    pub fn width(self) -> usize {
        self.cells(0)
            .iter()
            .map(|(text, _)| text.chars().count())
            .sum()
    }

    pub fn heading(self) -> String {
        match self {
            Bits::None => String::new(),
            Bits::Headed(count) => (0..count)
                .rev()
                .map(|bit| (1 << bit).to_string())
                .collect::<Vec<String>>()
                .join(" "),
            Bits::Packed { low: 0, high, all } if high == all => "binary".to_owned(),
            Bits::Packed { low, high, .. } => format!("bits {}-{low}", high - 1),
        }
    }

    /// Each digit with the space before it, and its bit. An ellipsis has no bit.
    fn cells(self, value: u64) -> Vec<(String, u64)> {
        let digit = |bit: u32, width: usize| (format!("{:>width$}", value >> bit & 1), 1 << bit);
        let ellipsis = |is_cut: bool| is_cut.then(|| ("…".to_owned(), 0));
        match self {
            Bits::None => Vec::new(),
            Bits::Headed(count) => {
                let width =
                    |bit: u32| (1_u64 << bit).to_string().len() + usize::from(bit + 1 < count);
                (0..count).rev().map(|bit| digit(bit, width(bit))).collect()
            }
            Bits::Packed { low, high, all } => {
                let starts_group = |bit: u32| bit + 1 < high && (bit + 1).is_multiple_of(GROUP);
                let digits = (low..high)
                    .rev()
                    .map(|bit| digit(bit, 1 + usize::from(starts_group(bit))));
                ellipsis(high < all)
                    .into_iter()
                    .chain(digits)
                    .chain(ellipsis(low > 0))
                    .collect()
            }
        }
    }

    /// A value's digits. The 1s stand out, and most of all in the columns that do not pair up.
    pub fn line(self, value: u64, nim_sum: u64, theme: Theme) -> Line<'static> {
        let style = |bit: u64| match (value & bit, nim_sum & bit) {
            (0, _) => theme.faint(),
            (_, 0) => Style::new(),
            _ => theme.key(),
        };
        self.cells(value)
            .into_iter()
            .map(|(text, bit)| Span::styled(text, style(bit)))
            .collect()
    }
}
