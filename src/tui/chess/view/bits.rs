//! The table's binary columns.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::ui::theme::Theme;

/// The most bits that get a heading each.
const MOST_HEADED: u32 = 8;
/// Bits without headings stand in groups of this many.
const GROUP: u32 = 4;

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

impl Bits {
    /// This many bits, each under its heading if they are few.
    pub fn roomy(all: u32) -> Bits {
        if (1..=MOST_HEADED).contains(&all) {
            Bits::Headed(all)
        } else {
            Bits::packed(all)
        }
    }

    /// This many bits, without headings.
    pub fn packed(all: u32) -> Bits {
        match all {
            0 => Bits::None,
            _ => Bits::Packed {
                low: 0,
                high: all,
                all,
            },
        }
    }

    /// Ever fewer of this many bits. They start at the nim sum's highest 1, which decides a winning slide.
    pub fn windows(all: u32, nim_sum: u64) -> impl Iterator<Item = Bits> {
        (GROUP..all).rev().map(move |count| {
            let high = nim_sum
                .checked_ilog2()
                .map_or(all, |highest| (highest + 1).max(count));
            Bits::Packed {
                low: high - count,
                high,
                all,
            }
        })
    }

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

    /// A value's digits. The 1s stand out, and most of all in the columns that have an odd number of them.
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
